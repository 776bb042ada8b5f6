// The scenes that can be imported, the likeliest first.
import { ImportError } from "./notes.js";
import { fromRoot, rootOf } from "./paths.js";
import { Project } from "./project.js";
import type { Reader } from "./reader.js";

const NOT_THE_AUTHORS = /demo|example|samples?\/|showcase|plugins\/|textmesh|standard ?assets|_recovery/i;
/** Surely so, unlike an author's own Demo.unity. */
const IN_A_PACK =
  /^Assets\/(Samples|Plugins|_Recovery)\/|\/(TextMesh ?Pro|Standard ?Assets)\/|^Assets\/(?!_?Scenes\/).+\/(demo|example|sample|showcase)[^/]*\//i;

export function isInAPack(path: string): boolean {
  return IN_A_PACK.test(fromRoot(path));
}

/** Those of the build, then the others but for asset packs' samples. Prefabs count only where there is no scene. */
export async function scenesOf(reader: Reader): Promise<string[]> {
  const ofKind = (kind: RegExp): string[] => reader.paths.filter((path) => kind.test(path));
  const scenes = ofKind(/\.unity$/i);
  const built: string[] = [];
  for (const root of new Set(scenes.map(rootOf))) built.push(...(await new Project(reader, root).build()));
  // Those that came with an asset pack lie deeper than the author's own.
  const remoteness = (path: string): number => {
    const inner = fromRoot(path);
    return (
      (NOT_THE_AUTHORS.test(inner) ? 100 : 0) +
      (inner.startsWith("Assets/Scenes/") ? 0 : inner.split("/").length)
    );
  };
  const rest = (scenes.length > 0 ? scenes : ofKind(/\.prefab$/i)).sort(
    (a, b) => remoteness(a) - remoteness(b),
  );
  if (rest.length === 0) throw new ImportError("no-scene");
  const own = [...built, ...rest.filter((path) => !isInAPack(path))];
  return [...new Set(own.length > 0 ? own : rest)];
}
