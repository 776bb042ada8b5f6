// Large plug-ins, such as for pathfinding. They cannot run here, and trying takes long and spoils the scripts that can.
import type { Notes } from "./notes.js";
import { isPushed, readsInput } from "./player.js";
import { type ScriptFile, withNeeds } from "./sources.js";

/** In characters: some 5,000 lines. */
const LEAST_TEXT = 200_000;

/** The files of each large namespace that `attached` needs, unless one of the player's `own` scripts in it moves the player. */
export function libraryFiles(attached: ScriptFile[], own: ScriptFile[], notes: Notes): ScriptFile[] {
  const moving = own.filter((file) => readsInput(file) || isPushed([file])).map(({ namespace }) => namespace);
  const files = withNeeds(attached, new Set());
  return [...new Set(files.map(({ namespace }) => namespace))].flatMap((name) => {
    const members = files.filter(({ namespace }) => namespace === name);
    const size = members.reduce((sum, { text }) => sum + text.length, 0);
    if (!name || moving.includes(name) || size < LEAST_TEXT) return [];
    notes.onObject("library-left-out", name);
    return members;
  });
}
