// How a run has gone, as the named figures of `src/simulation/outcome.rs`.
import type { Simulation } from "../core/simulation.js";

/** `null` is a figure with no value, such as the period of something that never swung. */
export type Figures = Record<string, number | boolean | null>;

export interface LaneOutcome {
  figures: Figures;
  bodies: { name: string; figures: Figures }[];
}

export type Outcome = LaneOutcome[];

/** Up to the simulation's present step. */
export function readOutcome(sim: Simulation): Outcome {
  return JSON.parse(sim.use((core) => core.outcome())) as Outcome;
}
