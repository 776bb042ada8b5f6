// A script that is not the project's, on an object of its own.
import type { Body, Fields } from "../core/scene.js";
import type { GameObject } from "./hierarchy.js";
import type { ScriptFile } from "./sources.js";

export interface Added {
  file: ScriptFile;
  object: GameObject;
  body: Body;
}

/** `script` is the name of its class. */
export function added(script: string, text: string, fields: Fields): Added {
  const name = `${script} (stand-in)`;
  const part = { type: "GameObject", data: {}, scope: new Map(), file: "" };
  return {
    file: { path: `${script}.cs`, name: script, text, names: new Set(), strings: [], needs: [] },
    object: { name, part, transform: {}, components: [], children: [], isPrefab: false },
    body: { name, empty: true, rigidbody: false, components: [{ script, fields }] },
  };
}
