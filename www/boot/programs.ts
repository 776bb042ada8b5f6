// Runs in Node, for the build: compiles each lesson's scripts for a wasm with no compiler.
import { type Build, PRECOMPILED } from "../core/builds.js";
import { analysingCore, init } from "../core/loader.js";
import type { LessonParameters } from "../core/scene.js";
import { Simulation } from "../core/simulation.js";
import { lessonParameters } from "../model/lessons.js";

/** The least wasm that plays the lesson, and what that needs. */
export async function lessonPrograms(id: string): Promise<{ build: Build; programs?: Uint8Array }> {
  await init();
  const scenes = choicesOf(id).map((chosen) => JSON.stringify(Simulation.lessonScene(id, chosen)));
  for (const build of PRECOMPILED) {
    const programs = analysingCore().storePrograms(scenes, build === "lessons-2d.wasm");
    if (programs) return { build, programs };
  }
  return { build: "core.wasm" };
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
