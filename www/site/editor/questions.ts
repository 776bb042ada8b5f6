// What the pages ask about a script. Each answer follows from its arguments alone, so a worker can give it.
import { asLabError } from "../../core/error.js";
import type { Symptom } from "../../core/scene.js";
import { type Past, Simulation } from "../../core/simulation.js";
import type { Advice } from "../../core/types/Advice.js";
import type { Problem } from "../../core/types/Problem.js";

function withReplay<T>(past: Past, use: (sim: Simulation) => T): T {
  const sim = Simulation.replay(past);
  try {
    return use(sim);
  } finally {
    sim.free();
  }
}

const QUESTIONS = {
  scriptScene: Simulation.scriptScene,
  report: (past: Past, steps: number) => withReplay(past, (sim) => sim.report(steps)),
  tryFix: (scene: string, advice: Advice) => Simulation.tryFix(scene, advice),
  experiment: (scene: string, symptom: Symptom) => Simulation.experiment(scene, symptom),
};

export type Questions = typeof QUESTIONS;
export type Question = { name: keyof Questions; args: unknown[] };
export type Reply = { answer?: unknown; problem?: Problem };

export function replyTo({ name, args }: Question): Reply {
  try {
    return { answer: Reflect.apply(QUESTIONS[name], undefined, args) };
  } catch (thrown) {
    return { problem: asLabError(thrown).problem };
  }
}
