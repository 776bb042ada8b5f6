// The core's verdict on a scene from outside, so that every door words a fault alike.
import { refusal } from "./error.js";
import { inTasks } from "./job.js";
import { currentCore, guarded } from "./loader.js";
import type { Scene } from "./scene.js";
import { Simulation } from "./simulation.js";

/** Throws what `new Simulation` would, without holding the page up. */
export async function checkScene(scene: Scene | string): Promise<void> {
  (await inTasks(Simulation.load(scene))).free();
}

/** Only parses. It needs the core loaded if the text is not JSON. */
export function parseScene(text: string): Scene {
  try {
    return JSON.parse(text.replace(/^\ufeff+/, "")) as Scene;
  } catch (cause) {
    guarded(() => currentCore().load(text).free());
    throw refusal("invalid-json", "This is not valid JSON: {0}.", [(cause as Error).message], "scene");
  }
}
