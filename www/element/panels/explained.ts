// The core's record of a step, remembered while it is on show, and a call's arithmetic as text.
import { html, type TemplateResult } from "lit";
import type { ForceMode } from "../../core/scene.js";
import type { Explanation } from "../../core/types/Explanation.js";
import type { Term } from "../../core/types/Term.js";
import { Records } from "../../model/records.js";
import type { Run } from "../../model/run.js";
import { figure, vectorText } from "../../words/numbers.js";
import type { Lab } from "../lab.js";
import { FORCE_UNITS, TORQUE_UNITS } from "../labels.js";

const records = new WeakMap<Run, Records>();

function recordsOf(lab: Lab, run: Run): Records {
  const known = records.get(run) ?? new Records(run, () => lab.listener.refresh());
  records.set(run, known);
  return known;
}

/** Nothing while it is being worked out. */
export function explained(
  lab: Lab,
  run: Run,
  use: string,
  lane: number,
  body: number,
  step: number,
): Explanation | undefined {
  return recordsOf(lab, run).get(use, lane, body, step, lab.playing);
}

/** What stands in a record's place until it comes. */
export function awaited(lab: Lab, run: Run, step: number): TemplateResult {
  return html`<p class="quiet"><label>${lab.say("workingOnStep", step)}
    <progress value=${recordsOf(lab, run).share}></progress></label></p>`;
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
