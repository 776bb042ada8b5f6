// What a document remembers of the Unity project that it came from, under its key `imported`.
import type { Note } from "../../unity/notes.js";
import { list, mapping, text } from "../../unity/values.js";
import type { Figure } from "../workbench/document/figure.js";

export interface Change {
  /** A GameObject's path, a script's name, or Project Settings. */
  object: string;
  /** Such as `["Rigidbody", "mass"]`. With none, it is the object itself. */
  property: string[];
  /** `undefined` where there was none, or is none. A script's text is only a fingerprint. */
  from?: unknown;
  to?: unknown;
  isScript?: boolean;
  /** A script's text as it was imported. */
  original?: string;
}

export interface Origin {
  scene: string;
  /** Its name, if that is known. */
  project: string;
  notes: Pick<Note, "kind" | "words" | "objects" | "field">[];
  scriptPaths: Record<string, unknown>;
  changes: Change[];
}

/** A file or a link may hold anything there. */
export function originOf({ imported }: Figure): Origin | undefined {
  if (!imported) return undefined;
  const { scene, project, notes, scriptPaths, changes } = mapping(imported);
  return {
    scene: text(scene),
    project: text(project),
    notes: list(notes)
      .map(mapping)
      .map(({ kind, words, objects, field }) => ({
        kind: text(kind) as Note["kind"],
        words: { en: text(mapping(words).en), ja: text(mapping(words).ja) },
        objects: list(objects).map(text),
        field: text(field),
      })),
    scriptPaths: mapping(scriptPaths),
    changes: list(changes)
      .map(mapping)
      .map((change) => ({
        ...change,
        object: text(change.object),
        property: list(change.property).map(text),
        original: text(change.original) || undefined,
      })),
  };
}
