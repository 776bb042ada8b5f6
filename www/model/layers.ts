// The names of a scene's layers.
import type { Scene } from "../core/scene.js";

export const BUILT_IN_LAYERS = { Default: 0, TransparentFX: 1, "Ignore Raycast": 2, Water: 4, UI: 5 };

/** A scene that names no layers has one for the ground. */
export function layersOf({ world }: Pick<Scene, "world">): Record<string, number> {
  return { ...BUILT_IN_LAYERS, ...(world?.layers ?? { Ground: 3 }) };
}
