// The core's record of a step, remembered while it is on show, and a call's arithmetic as text.
import type { ForceMode } from "../../core/scene.js";
import type { Explanation } from "../../core/types/Explanation.js";
import type { Term } from "../../core/types/Term.js";
import type { Run } from "../../model/run.js";
import { figure, vectorText } from "../../words/numbers.js";
import type { Lab } from "../lab.js";
import { FORCE_UNITS, TORQUE_UNITS } from "../labels.js";

/** A record is a replay. One that takes longer than this, in ms, is not renewed while playing. */
const AFFORDABLE = 4;

const records = new WeakMap<Run, Map<string, { key: string; cost: number; record: Explanation }>>();

export function explained(
  lab: Lab,
  run: Run,
  use: string,
  lane: number,
  body: number,
  step: number,
): Explanation {
  const known = records.get(run) ?? new Map();
  records.set(run, known);
  const [slot, key] = [`${use} ${lane} ${body}`, `${run.revision} ${step}`];
  const last = known.get(slot);
  if (last && (last.key === key || (lab.playing && last.cost > AFFORDABLE))) return last.record;
  const start = performance.now();
  const record = run.sim.explain(lane, body, step);
  known.set(slot, { key, cost: performance.now() - start, record });
  return record;
}

/** `1 N × 0.02 s ÷ 20 kg`, with the value as a vector or as its length. */
export function arithmetic(
  term: Term,
  { mass, dt }: Explanation,
  asVector: boolean,
  ofSpin = term.cause === "AddTorque",
): string {
  const mode = term.mode as ForceMode;
  const isTorque = term.cause === "AddTorque";
  const value = asVector ? vectorText(term.value) : figure(Math.hypot(...term.value));
  const given = `${value} ${(isTorque ? TORQUE_UNITS : FORCE_UNITS)[mode]}`;
  const time = mode === "Force" || mode === "Acceleration" ? ` × ${figure(dt)} s` : "";
  const usesMass = mode === "Force" || mode === "Impulse";
  if (ofSpin && !isTorque) return `r × ${given}${time}${usesMass ? "" : ` × ${figure(mass)} kg`} ÷ I`;
  return `${given}${time}${usesMass ? (isTorque ? " ÷ I" : ` ÷ ${figure(mass)} kg`) : ""}`;
}
