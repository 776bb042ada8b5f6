// Compiles as much of a scene's scripts as can run here. The interpreter skips the rest.
import type { Problem } from "../core/types/Problem.js";
import type { Serialized } from "../core/types/Serialized.js";
import { LabError, Simulation } from "../index.js";
import { causeIn } from "./causes.js";
import { libraryFiles } from "./libraries.js";
import { listed } from "./notes.js";
import type { Project } from "./project.js";
import { type ScriptFile, withNeeds } from "./sources.js";

export interface Program extends Serialized {
  files: ScriptFile[];
  leaveOut: string[];
}

/** Half of what a scene may be, in characters. */
const MOST_TEXT = 1 << 20;

/** `attached` has the most wanted first, and `own` are the player's. */
export async function compile(project: Project, attached: ScriptFile[], own: ScriptFile[]): Promise<Program> {
  const out = new Set(libraryFiles(attached, own, project.notes));
  for (const file of beyondLimit(withNeeds(attached, out))) {
    out.add(file);
    project.notes.onObject("over-limit", file.name, MOST_TEXT, { en: "characters of C#", ja: "C#の文字数" });
  }
  // Most projects compile whole, and the core then has the program ready for the scene.
  for (let isWhole = true; ; isWhole = false) {
    await project.reader.pause();
    const files = withNeeds(attached, out);
    try {
      const leaveOut = isWhole ? [] : files.map(errorsIn);
      const saved = Simulation.serialized({ scripts: textsOf(files), leaveOut });
      return { ...saved, files, leaveOut: noteFaults(project, files, saved.faults).map(errorsIn) };
    } catch (thrown) {
      if (!(thrown instanceof LabError)) throw thrown;
      const culprit = files.find(({ name }) => name === thrown.script) ?? files.at(-1);
      if (!culprit) throw thrown;
      if (isWhole) continue;
      out.add(culprit);
      project.notes.onFile("script-left-out", culprit.path, thrown.line ?? 1, causeIn(thrown.problem));
    }
  }
}

function errorsIn({ name }: ScriptFile): string {
  return `errors in ${name}`;
}

/** Returns the files that have any. */
function noteFaults({ notes }: Project, files: ScriptFile[], faults: Problem[]): ScriptFile[] {
  return files.filter(({ name, path }) => {
    const own = faults.filter(({ script }) => script === name);
    const lines = own.map(({ line = 1 }) => line).sort((a, b) => a - b);
    if (own[0])
      notes.onFile("lines-left-out", path, listed(lines.map(String)), own[0].line ?? 1, causeIn(own[0]));
    return own.length > 0;
  });
}

export function textsOf(files: ScriptFile[]): Record<string, string> {
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

function beyondLimit(files: ScriptFile[]): ScriptFile[] {
  let total = 0;
  return files.filter(({ text }) => {
    const fits = total + text.length <= MOST_TEXT;
    if (fits) total += text.length;
    return !fits;
  });
}
