// The prefabs that scripts load from a Resources folder, and an added script that hands them out.
import { type Added, added } from "./added.js";
import type { Cast } from "./cast.js";
import { Reference } from "./fields.js";
import type { ScriptFile } from "./sources.js";

const SCRIPT = `using UnityEngine;

// Not from your project. It stands in for the prefabs in your Resources folders.
public class Resources : MonoBehaviour
{
    public string[] paths;
    public GameObject[] prefabs;
    static Resources here;

    public static Object Load(string path, System.Type type = default)
    {
        if (!here) here = FindObjectOfType<Resources>();
        for (int i = 0; here && i < here.paths.Length; i++)
            if (here.paths[i] == path.ToLower()) return here.prefabs[i];
        return null;
    }

    public static T Load<T>(string path)
    {
        object found = Load(path);
        return found == null || found is T ? (T)found : ((GameObject)found).GetComponent<T>();
    }
}
`;
const MOST_PREFABS = 40;
/** A shorter text begins too many paths by chance. */
const SHORTEST_START = 4;

/** It adds to the cast each prefab whose path, or the start of it, is a text in one of these scripts. */
export async function standInForResources(cast: Cast, files: ScriptFile[]): Promise<Added | undefined> {
  const texts = files
    .filter(({ names }) => names.has("Resources"))
    .flatMap(({ strings }) => strings.map((each) => each.toLowerCase()));
  const fields: { paths: string[]; prefabs: Reference[] } = { paths: [], prefabs: [] };
  for (const path of cast.project.paths) {
    const inner = /^.*\/Resources\/(.+)\.prefab$/.exec(path)?.[1]?.toLowerCase();
    const isNamed = (each: string): boolean =>
      each === inner || (each.length >= SHORTEST_START && !!inner?.startsWith(each));
    const root =
      inner && fields.paths.length < MOST_PREFABS && texts.some(isNamed) && (await cast.addPrefab(path));
    if (!root) continue;
    fields.paths.push(inner);
    fields.prefabs.push(new Reference(root));
    cast.project.notes.onObject("resource-found", root.name);
  }
  return fields.paths.length > 0 ? added("Resources", SCRIPT, fields) : undefined;
}
