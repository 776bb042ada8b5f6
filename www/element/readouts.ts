// The numbers beside a lane, and the same in words for a screen reader.
import type { LogEntry } from "../core/types/LogEntry.js";
import type { Quantity } from "../core/types/Quantity.js";
import type { Readout } from "../core/types/Readout.js";
import { fileBehind, objectsBehind } from "../model/blame.js";
import type { Run } from "../model/run.js";
import { entryText, type WordKey } from "../words/index.js";
import { figure, reading } from "../words/numbers.js";
import type { Lab } from "./lab.js";

const UNITS: Record<Quantity, string> = {
  speed: "m/s",
  verticalSpeed: "m/s",
  distance: "m",
  height: "m",
  peak: "m",
  range: "m",
  separation: "m",
  spin: "rad/s",
  turned: "°",
  pushes: "",
  period: "s",
  momentum: "kg·m/s",
  pairs: "",
  spread: "m",
};
const OF_THE_LANE: Quantity[] = ["momentum", "pairs", "spread"];
/** In m/s. */
const TRACE_OF_SPEED = 0.05;

export interface Reading extends Readout {
  label: string;
  /** The body's mass, where the bodies' masses are what differs. */
  mass: string;
  value: string;
  unit: string;
  /** Why the number is what it is, in a word and at length. */
  note?: { short: WordKey; long: WordKey };
}

export function quantityText(quantity: Quantity, value: number | undefined): { value: string; unit: string } {
  const isCount = UNITS[quantity] === "";
  // Momenta that cancel leave only rounding, which would fill the line with digits.
  if (quantity === "momentum" && value && value < 5e-4) return quantityText(quantity, 0);
  const text = value === undefined ? "–" : isCount ? value.toLocaleString("en-US") : reading(value);
  return { value: text, unit: UNITS[quantity] };
}

/** Without a run they have their labels only. */
export function readingsOf(lab: Lab, run: Run | undefined, lane: number): Reading[] {
  const scene = (run ?? lab.sketch)?.info;
  const bodies = scene?.lanes[lane]?.bodies ?? [];
  const shown = lab.bodies.map(({ index }) => index);
  const readouts = (scene?.view.readouts ?? []).filter(
    ({ body, quantity }) => shown.includes(body) || OF_THE_LANE.includes(quantity),
  );
  const ofBodies = readouts.filter(({ quantity }) => !OF_THE_LANE.includes(quantity));
  const byBody = new Set(ofBodies.map(({ body }) => body)).size > 1;
  const byQuantity = new Set(ofBodies.map(({ quantity }) => quantity)).size > 1;
  const byMass = new Set(ofBodies.map(({ body }) => bodies[body]?.mass)).size > 1;

  return readouts.map((readout) => {
    const { body, quantity } = readout;
    const [info, isOfBody] = [bodies[body], byBody && ofBodies.includes(readout)];
    const name = lab.word(info?.name ?? "");
    const value = run?.sim.use((core) => core.measure(lane, body, quantity));
    const status = quantity === "speed" || quantity === "spin" ? run?.status(lane, body) : undefined;
    let note: Reading["note"];
    if (status?.kinematic) note = { short: "kinematic", long: "kinematic" };
    else if (status?.sleeping) note = { short: "asleep", long: "asleepWhy" };
    else if (status?.held && quantity === "speed") note = { short: "held", long: "heldWhy" };
    else if (status?.spinCapped && quantity === "spin") note = { short: "spinCapped", long: "spinCappedWhy" };
    return {
      ...readout,
      label: isOfBody ? (byQuantity ? `${name} ${lab.say(quantity)}` : name) : lab.say(quantity),
      mass: isOfBody && byMass && !byQuantity && info?.rigidbody ? `${figure(info.mass)} kg` : "",
      ...(run ? quantityText(quantity, value) : { value: "", unit: "" }),
      // PhysX leaves a held body a trace of speed that moves it nowhere.
      ...(note?.short === "held" && value && value < TRACE_OF_SPEED ? { value: "≈ 0" } : {}),
      note,
    };
  });
}

/** The first error in a lane's console, which is why it may have stopped. */
export function laneError(lab: Lab, run: Run, lane: number): string | undefined {
  const entry = run.status(lane, 0).firstError;
  if (!entry) return undefined;
  const cause = entryText(lab.options.language, entry);
  return [placeOf(lab, run, entry), cause].filter(Boolean).join(": ");
}

/** Such as "Enemy › Patrol.cs, line 8", less what goes without saying. */
export function placeOf(lab: Lab, run: Run, entry: LogEntry): string {
  const inCode = [fileBehind(run, entry), entry.line && lab.say("atLine", entry.line)];
  return [objectsBehind(run, entry), inCode.filter(Boolean).join(", ")].filter(Boolean).join(" › ");
}

export function describeLanes(lab: Lab, run: Run): string {
  const lanes = lab.lanes.map(({ index, name }) => {
    const readings = readingsOf(lab, run, index).map(({ label, value, unit, note }) =>
      [label, value, unit, note && lab.say(note.short)].filter(Boolean).join(" "),
    );
    const error = laneError(lab, run, index);
    return `${name}: ${[...readings, ...(error ? [lab.say("errorInLane", error)] : [])].join(", ")}.`;
  });
  return [`${lab.say("timeAtStep", figure(run.step * run.dt), run.step)}.`, ...lanes].join(" ");
}
