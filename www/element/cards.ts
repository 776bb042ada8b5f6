// What the stage shows of a run, and where: the same for the page, a poster and an exported picture.
import { type Arrangement, arrange, type Format } from "../model/arrangement.js";
import type { Run } from "../model/run.js";
import { type Picture, picturesOf, planOf } from "../model/staging.js";
import type { Lab } from "./lab.js";
import { type Reading, readingsOf } from "./readouts.js";

export interface Staged extends Arrangement {
  pictures: Picture[];
  /** Which of a lane's readings its cells show. */
  shown: number[];
}

/** Nothing until the lanes are known. */
export function stageIn(lab: Lab, format: Format, height: number): Staged | undefined {
  const { sketch, lanes } = lab;
  if (!sketch) return undefined;
  const all = readingsOf(lab, undefined, lanes[0]?.index ?? 0);
  const main = all.slice(0, sketch.staging.mainReadouts);
  const arrangement = arrange(
    format,
    height,
    planOf(sketch.info, sketch.staging, lanes.length, main.length, lab.text?.phrases !== undefined),
  );
  const shown = arrangement.style === "terse" ? mostTelling(lab, all) : [...main.keys()];
  const indices = lanes.map(({ index }) => index);
  return { ...arrangement, shown, pictures: picturesOf(arrangement, indices) };
}

/** The readings in a lane's cells. Without a run they have their labels only. */
export function cellsOf(lab: Lab, run: Run | undefined, staged: Staged, lane: number): Reading[] {
  const all = readingsOf(lab, run, lane);
  return staged.shown.flatMap((index) => all[index] ?? []);
}

/** Where only one fits: the first of those that end with the most different values among the lanes. */
function mostTelling(lab: Lab, readings: Reading[]): number[] {
  const variety = readings.map(({ body, quantity }) => {
    const ends = lab.lanes.map(({ index }) => {
      const lane = lab.sketch?.outcome?.[index];
      return Number(lane?.figures[quantity] ?? lane?.bodies[body]?.figures[quantity]).toPrecision(2);
    });
    return new Set(ends).size;
  });
  return variety.length > 0 ? [variety.indexOf(Math.max(...variety))] : [];
}
