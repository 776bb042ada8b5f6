// A script without its .meta has no guid, but what a scene saved of it often tells which file it is.
import type { Cast } from "./cast.js";
import { Notes } from "./notes.js";
import { type Mapping, mapping, text } from "./values.js";

/** What Unity saves of every script. */
const USUAL_KEYS =
  /^m_(ObjectHideFlags|Corresponding\w+|Prefab\w+|GameObject|Enabled|Editor\w+|Script|Name)$/;

export async function adoptOrphans({ project, objects }: Cast): Promise<void> {
  const scripts = objects.flatMap(({ components }) =>
    components.filter(({ type }) => type === "MonoBehaviour"),
  );
  const unknown = new Map(
    scripts.flatMap(({ data }) => (project.pathOf(data.m_Script) ? [] : [[guidOf(data), data] as const])),
  );
  const orphans = new Map<string, { declared: string[]; names: Set<string> }>();
  for (const path of unknown.size > 0 ? project.withoutMetas(/\.cs$/i) : []) {
    const unheard = new Notes();
    const { declared, names } = project.reader.vocabulary(
      (await unheard.unlessFaulty(project.reader.text(path))) ?? "",
    );
    orphans.set(path, { declared, names: new Set(names) });
  }
  for (const [guid, data] of unknown) {
    // Later versions of Unity 6 save the class's name.
    const name = /\w+$/.exec(text(data.m_EditorClassIdentifier))?.[0];
    const fields = Object.keys(data).filter((key) => !USUAL_KEYS.test(key));
    const [path, ...others] = [...orphans].flatMap(([each, { declared, names }]) =>
      (name ? declared.includes(name) : fields.length > 0 && fields.every((key) => names.has(key)))
        ? [each]
        : [],
    );
    if (!guid || !path || others.length > 0) continue;
    project.adopt(guid, path);
    project.notes.onFile("missing-meta-matched", path);
    orphans.delete(path);
  }
}

function guidOf({ m_Script }: Mapping): string {
  return text(mapping(m_Script).guid);
}
