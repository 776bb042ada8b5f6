// The import's own runs of a scene. They share an allowance of work, so that a heavy scene still opens soon.
import type { Simulation } from "../index.js";
import type { Reader } from "./reader.js";

/** In the core's effort, which is the same on every machine: about half a second. */
const ALLOWANCE = 50_000_000;

export class Trials {
  #left: number;

  constructor(
    readonly reader: Reader,
    allowance = ALLOWANCE,
  ) {
    this.#left = allowance;
  }

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  /** Returns whether it got there. */
  async step(sim: Simulation, count: number): Promise<boolean> {
    const goal = sim.stepCount + count;
    while (sim.stepCount < goal && !this.isSpent) {
      this.#left -= sim.approach(goal);
      await this.reader.pause();
    }
    return sim.stepCount === goal;
  }
}
