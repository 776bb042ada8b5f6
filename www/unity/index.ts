/** `forcemode-lab/unity`: a Unity project's files as a scene, for browsers and Node. */
import type { Scene } from "../core/scene.js";
import { likeliest } from "./choice.js";
import { importScene, surveyScene } from "./importer.js";
import { ImportError, type Note } from "./notes.js";
import { tidyPath } from "./paths.js";
import { Reader } from "./reader.js";
import { scenesOf } from "./scenes.js";

export type { Note };

export interface UnityFile {
  /** From the project's root, or from any folder above it. */
  path: string;
  bytes: Uint8Array;
}

/**
 * `options.scene` is the path of a scene or a prefab, by default the first in the build. What cannot run here is
 * left out or replaced, and named in `notes`. It throws a `LabError` if the scene's own file cannot be read.
 */
export async function importUnity(
  files: readonly UnityFile[],
  options?: { scene?: string },
): Promise<{ scene: Scene; notes: Note[] }> {
  const isFile = (file: UnityFile): boolean =>
    typeof file?.path === "string" && ArrayBuffer.isView(file.bytes);
  if (!Array.isArray(files) || !files.every(isFile)) throw new ImportError("not-files");
  const reader = new Reader(files.map(({ path, bytes }) => ({ path, read: () => bytes })));
  const asked = options?.scene === undefined ? undefined : tidyPath(String(options.scene));
  const found =
    reader.paths.find((path) => path === asked) ?? reader.paths.find((path) => path.endsWith(`/${asked}`));
  const [survey, faults] =
    asked === undefined
      ? await likeliest(reader, await scenesOf(reader), 0)
      : [await surveyScene(reader, found ?? asked), []];
  const { scene, notes } = await importScene(survey);
  return { scene, notes: [...faults.map((fault) => fault.asNote()), ...notes] };
}
