// Runs in Node, for the build: compiles each lesson's scripts for `lessons.wasm`.
import { analysingCore, init } from "../core/loader.js";
import type { LessonParameters } from "../core/scene.js";
import { Simulation } from "../core/simulation.js";
import { lessonParameters } from "../model/lessons.js";

/** Nothing if that wasm cannot play the lesson. */
export async function lessonPrograms(id: string): Promise<Uint8Array | undefined> {
  await init();
  const scenes = choicesOf(id).map((chosen) => JSON.stringify(Simulation.lessonScene(id, chosen)));
  return analysingCore().storePrograms(scenes);
}

/** Every combination of its options and switches. A number only ever sets a field. */
function choicesOf(id: string): LessonParameters[] {
  let all: LessonParameters[] = [{}];
  for (const { name, default: usual, options } of lessonParameters(id)) {
    const values = options ?? (typeof usual === "boolean" ? [false, true] : [usual]);
    all = all.flatMap((chosen) => values.map((value) => ({ ...chosen, [name]: value })));
  }
  return all;
}
