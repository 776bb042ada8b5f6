// Which lanes answer a lesson's question.
import type { Prediction } from "./lessons.js";

/** Values closer than this share of the largest differ only by rounding. */
const ROUNDING = 1e-5;

/** The indices of the most or the least of `values`. A good question has one, or else all of them. */
export function winnersOf(values: number[], pick: Prediction["pick"]): number[] {
  const known = values.filter(Number.isFinite);
  const best = Math[pick === "most" ? "max" : "min"](...known);
  const noise = ROUNDING * Math.max(...known.map(Math.abs));
  return values.flatMap((value, lane) => (Math.abs(value - best) <= noise ? [lane] : []));
}
