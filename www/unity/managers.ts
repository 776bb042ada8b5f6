// The objects that an earlier scene, such as the menu, would have left behind with DontDestroyOnLoad.
import type { Cast } from "./cast.js";
import { type GameObject, isInPlay } from "./hierarchy.js";
import { stemOf } from "./paths.js";
import { type ScriptFile, withNeeds } from "./sources.js";

/** A game makes its managers in a splash screen, a loader or its menu. */
const FIRST_SCENES = 3;
/** Before Unity's default of 0, since they were awake before this scene was loaded. */
const EARLY = -10_000;

/** Adds those whose scripts the scene's own name, and that it lacks. Returns whether there were any. */
export async function bringManagers(
  cast: Cast,
  scriptsOf: (object: GameObject) => ScriptFile[],
): Promise<boolean> {
  const { project, build, scene } = cast;
  const attached = new Set(cast.objects.flatMap(scriptsOf));
  // The call may be in a base class such as `Singleton<T>`.
  const persists = (file: ScriptFile): boolean =>
    file.names.has("DontDestroyOnLoad") ||
    file.needs.some(({ name, names }) => /singleton/i.test(name) && names.has("DontDestroyOnLoad"));
  const missing = new Set(
    withNeeds([...attached], new Set()).filter((file) => !attached.has(file) && persists(file)),
  );
  const lacking = missing.size;
  const earlier = build.slice(0, build.indexOf(scene) >>> 0).slice(0, FIRST_SCENES);
  for (const path of earlier) {
    if (missing.size === 0) break;
    const isWanted = (object: GameObject): boolean =>
      scriptsOf(object).some((file) => missing.has(file)) && isInPlay(object);
    for (const manager of await cast.addFrom(path, isWanted)) {
      project.notes.onObject("manager-brought", manager.name, stemOf(path));
      for (const file of scriptsOf(manager))
        if (missing.delete(file)) project.executionOrder.set(file.path, EARLY);
    }
  }
  return missing.size < lacking;
}
