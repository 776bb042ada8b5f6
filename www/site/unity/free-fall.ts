// Tells of an imported player that has nothing to stand on, which no line of its scripts is to blame for.
import type { Run } from "../../model/run.js";
import { PLOTTED, Series, STEP } from "../../model/series.js";
import type { Bench } from "../workbench/bench.js";
import { collidersOf, nameOf } from "../workbench/document/figure.js";
import { say } from "./words.js";

/** In m. */
const LONG_FALL = 10;
/** The shares of the run at which a step is looked into, since a slide down a slope also only gains speed. */
const LOOKED_INTO = [0.1, 0.3, 0.6, 1];

/** Whether a body of the first lane falls from the start, and touches nothing as far as the run has been played. */
export function fallsFreely(run: Run, body: number): boolean {
  const series = new Series(run, 0, body);
  const [heights = [], speeds = []] = [PLOTTED.position, PLOTTED.velocity].map(({ first }) =>
    series.column(first + 1).filter(Number.isFinite),
  );
  const isEverSlowed = speeds.some((speed, at) => speed > (speeds[at - 1] ?? speed) + 1e-3);
  if (isEverSlowed || !heights.some((height) => height < (heights[0] ?? 0) - LONG_FALL)) return false;
  const last = series.column(STEP)[heights.length - 1] ?? 1;
  return LOOKED_INTO.every((share) => {
    const causes = run.sim.explain(0, body, Math.ceil(share * last)).terms.map(({ cause }) => cause);
    return causes.includes("gravity") && !causes.includes("contacts");
  });
}

export function aboutFall({ site, figure, directory }: Bench, body: number): string {
  const isSolid = directory
    .family(body)
    .flatMap((index) => collidersOf(figure.bodies[index] ?? {}))
    .some(([, { isTrigger, enabled = true }]) => enabled && !isTrigger);
  return say(site, isSolid ? "noGround" : "notSolid", nameOf(figure, body));
}
