// What there is to show of a scene: its pictures, and the pace at which they play.
import type { Staging } from "../core/scene.js";
import type { Description } from "../core/types/Description.js";
import type { Arrangement, Box, Plan } from "./arrangement.js";
import type { Outcome } from "./outcome.js";

/** The core's numbers for what a picture shows of its lanes. */
export const [ALONE, TOGETHER, RULER] = [0, 1, 2];

export interface Picture {
  subject: number;
  lanes: number[];
  box: Box;
}

/** On a light page, then on a dark one. */
export type Sky = [colors: [string, string], isDark: [boolean, boolean]];

/** All that the stage's words and layout need. A run has it, and so has the preview that comes with a poster. */
export interface Sketch {
  info: Description;
  staging: Staging;
  sky: Sky;
  outcome: Outcome | undefined;
}

/** The first and the last picture are held this long, in s, so that they can be read. */
export const HOLD_AT_START = 0.35;
export const HOLD_AT_END = 2.5;
/** A slow start begins at this share of real time. */
const SLOWEST = 0.1;

export function planOf(
  { view }: Description,
  staging: Staging,
  lanes: number,
  numbers: number,
  hasOwnPhrases: boolean,
): Plan {
  const [left, bottom, right, top] = view.window;
  return {
    layout: view.layout,
    isWide: right - left > 1.6 * (top - bottom),
    together: staging.together ?? false,
    ruler: view.layout === "rows" && view.overlays.includes("tracks"),
    lanes,
    numbers,
    // The modes' own phrases are about a push along a track.
    phrases: hasOwnPhrases || view.layout === "rows",
  };
}

/** `lanes` are the indices of those that the cards show. */
export function picturesOf({ cards, together, ruler }: Arrangement, lanes: number[]): Picture[] {
  return [
    ...(together ? [{ subject: TOGETHER, lanes, box: together }] : []),
    ...cards.map(({ picture }, order) => ({
      subject: ALONE,
      lanes: lanes.slice(order, order + 1),
      box: picture,
    })),
    ...(ruler ? [{ subject: RULER, lanes, box: ruler }] : []),
  ];
}

/** Seconds of the run for each real second, `time` seconds into it. */
export function paceAt({ slowStart = 0 }: Staging, time: number): number {
  return time >= slowStart ? 1 : SLOWEST + (1 - SLOWEST) * (time / slowStart) ** 2;
}

/** The real time at which each step from 0 to `end` is reached, in s. */
export function timetable(staging: Staging, dt: number, end: number): number[] {
  const times = [0];
  for (let step = 0; step < end; step++) times.push((times[step] ?? 0) + dt / paceAt(staging, step * dt));
  return times;
}
