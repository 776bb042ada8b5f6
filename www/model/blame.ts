// Where in a scene a console entry comes from. The core knows its script and line, and the scene tells the rest.
import type { LogEntry } from "../core/types/LogEntry.js";
import { own } from "../words/index.js";
import type { Run } from "./run.js";

const NAMES_SHOWN = 3;

/** For a null reference in a scene with several scripted objects: those on which that field is not assigned. */
export function objectsBehind(
  { scene, info }: Run,
  { script, code, args: [name = ""] = [] }: LogEntry,
): string {
  if (code !== "null-reference") return "";
  const fields = (info.lanes[0]?.bodies ?? [])
    .flatMap(({ components }) => components)
    .flatMap((each) =>
      each.fields.flatMap((field) => (field.name === name ? [{ ...field, of: each.script }] : [])),
    );
  const declared = fields.find(({ of }) => of === script);
  // A class that inherits the field has it from the same line.
  const classes = fields.filter(({ line }) => line === declared?.line).map(({ of }) => of);
  const scripted = scene.bodies.filter(({ components }) => components?.length);
  const lacking = scripted.filter(({ components = [] }) =>
    components.some((each) => classes.includes(each.script ?? "") && own(each.fields, name) == null),
  );
  const names = scripted.length > 1 ? [...new Set(lacking.flatMap((body) => body.name ?? []))] : [];
  return names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? ", …" : "");
}

/** Its file, where the scene has several. */
export function fileBehind({ scene: { scripts = {} } }: Run, { script }: LogEntry): string {
  return script && Object.keys(scripts).length > 1 ? `${script}.cs` : "";
}
