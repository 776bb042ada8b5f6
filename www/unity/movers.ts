// The scripts that are worth running alone, for a project that has no scene to run them in.
import { init } from "../index.js";
import { rootOf } from "./paths.js";
import { isPushed, readsInput } from "./player.js";
import { Project } from "./project.js";
import type { Reader } from "./reader.js";
import { isInAPack } from "./scenes.js";
import { mentions, readSources, type ScriptFile } from "./sources.js";

const MOST_OFFERED = 3;

/** Those that move something. One that pushes a Rigidbody comes first, then one that reads the keys. */
export async function moversOf(reader: Reader): Promise<ScriptFile[]> {
  const first = reader.paths.find((path) => /\.cs$/i.test(path));
  if (first === undefined) return [];
  await init();
  const files = await readSources(new Project(reader, rootOf(first)), new Set(), {});
  const score = (file: ScriptFile): number => 2 * Number(isPushed([file])) + Number(readsInput(file));
  const moves = (file: ScriptFile): boolean =>
    isPushed([file]) || (readsInput(file) && mentions(file, /^(Translate|position|CharacterController)$/));
  return [...files.values()]
    .filter((file) => !file.isJoystick && !isInAPack(file.path) && moves(file))
    .sort((a, b) => score(b) - score(a))
    .slice(0, MOST_OFFERED);
}
