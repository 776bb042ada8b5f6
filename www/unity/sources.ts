// The project's C# files, and which of them each one needs.
import { isReplaced } from "./components.js";
import { joystickFor } from "./joysticks.js";
import { Notes } from "./notes.js";
import type { Part } from "./parts.js";
import { stemOf } from "./paths.js";
import type { Project } from "./project.js";

export interface ScriptFile {
  path: string;
  /** What the scene calls it. */
  name: string;
  text: string;
  names: Set<string>;
  strings: string[];
  /** The first part of the namespace that its types are in. */
  namespace?: string;
  /** The files that declare the types that it names. */
  needs: ScriptFile[];
  /** Its text is a stand-in for an on-screen joystick's. */
  isJoystick?: boolean;
}

/** Unity's class for an input asset. The interpreter knows what its members mean without it. */
const GENERATED_INPUT = /^IInputActionCollection2?$/;

/** Whichever comes first: a namespace, or a type that is in none. */
const FIRST_DECLARATION =
  /^[ \t]*(?:namespace\s+(\w+)|(?:\[.*\] *)?(?:\w+ +)*(?:class|struct|enum|interface)\s)/m;

export function standInPath(name: string): string {
  return `${name}.cs (stand-in)`;
}

/** The file of a component's script, which may not be there. */
export function scriptPathOf(project: Project, { type, data }: Part): string | undefined {
  return isReplaced(type) ? standInPath(type) : project.pathOf(data.m_Script);
}

/** By path. `standIns` are texts by name, for types that the project may lack. */
export async function readSources(
  project: Project,
  attached: Set<string>,
  standIns: Record<string, string>,
): Promise<Map<string, ScriptFile>> {
  const [files, declarers, taken] = [
    new Map<string, ScriptFile>(),
    new Map<string, ScriptFile[]>(),
    new Set<string>(),
  ];
  // Of two files that declare one name, the one in use counts.
  const others = project.paths.filter((path) => /\.cs$/i.test(path) && !attached.has(path));
  await project.reader.readAhead([...attached, ...others]);
  const written = new Map(Object.entries(standIns).map(([name, text]) => [standInPath(name), text]));
  for (const path of [...attached, ...others, ...written.keys()]) {
    const notes = attached.has(path) ? project.notes : new Notes();
    const own = written.get(path) ?? (await notes.unlessFaulty(project.reader.text(path, notes)));
    if (own === undefined) continue;
    const vocabulary = project.reader.vocabulary(own);
    const joystick = joystickFor(vocabulary);
    const [text, { declared, names, strings }] = joystick
      ? [joystick, project.reader.vocabulary(joystick)]
      : [own, vocabulary];
    if (!attached.has(path) && names.some((name) => GENERATED_INPUT.test(name))) continue;
    const name = taken.has(stemOf(path)) ? `${stemOf(path)} (${files.size})` : stemOf(path);
    const namespace = FIRST_DECLARATION.exec(text)?.[1];
    const file = {
      path,
      name,
      text,
      names: new Set(names),
      strings,
      namespace,
      needs: [],
      isJoystick: !!joystick,
    };
    taken.add(name);
    files.set(path, file);
    for (const type of declared) declarers.set(type, [...(declarers.get(type) ?? []), file]);
  }
  for (const file of files.values()) {
    // A plug-in's `Path` or `Log` is not meant by a script that never names the plug-in's namespace.
    const isSeen = ({ namespace }: ScriptFile): boolean => !namespace || file.names.has(namespace);
    const needs = [...file.names].flatMap((name) => declarers.get(name)?.find(isSeen) ?? []);
    file.needs = [...new Set(needs)].filter((other) => other !== file);
  }
  return files;
}

/** `roots` and all that they need, the nearest first, without going through any of `without`. */
export function withNeeds(roots: ScriptFile[], without: Set<ScriptFile>): ScriptFile[] {
  const found = new Set(roots.filter((file) => !without.has(file)));
  for (const file of found) for (const needed of file.needs) if (!without.has(needed)) found.add(needed);
  return [...found];
}

export function mentions(file: ScriptFile, pattern: RegExp): boolean {
  return [...file.names].some((name) => pattern.test(name));
}
