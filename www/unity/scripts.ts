// Puts the project's scripts on the bodies, with their saved values.
import type { Body, Component, Fields } from "../core/scene.js";
import type { SerializedScript } from "../core/types/SerializedScript.js";
import { type Actions, isPlayerInput } from "./actions.js";
import type { Cast } from "./cast.js";
import type { Program } from "./compile.js";
import { isReplaced } from "./components.js";
import { FieldReader, savedKey } from "./fields.js";
import { componentOf, type GameObject } from "./hierarchy.js";
import type { Part } from "./parts.js";
import { nameOf, stemOf } from "./paths.js";
import { scriptPathOf } from "./sources.js";
import { suppliedValues } from "./supplied.js";
import { beyond, flag } from "./values.js";

/** A zero there stops something, where elsewhere it is as often a counter's start. */
const AMOUNT = /speed|force|power|thrust|jump|accel|torque|strength|velocity|impulse|radius|distance|height/i;

export function attachScripts(
  cast: Cast,
  bodies: Map<GameObject, Body>,
  program: Program,
  actions: Actions,
  colliderPlaces: Map<Part, number>,
): void {
  const { project } = cast;
  const { notes } = project;
  const files = new Map(program.files.map((file) => [file.path as string | undefined, file]));
  const classOf = (part: Part): SerializedScript | undefined => {
    const file = files.get(scriptPathOf(project, part));
    const declared = program.scripts.filter(({ source }) => source === file?.name);
    return declared.find((script) => script.class === stemOf(file?.path ?? "")) ?? declared[0];
  };
  const isKept = (part: Part): boolean =>
    colliderPlaces.has(part) ||
    isPlayerInput(part) ||
    /^(Rigidbody|ConstantForce|PlatformEffector)/.test(part.type) ||
    classOf(part) !== undefined;
  const reader = new FieldReader(cast, program.records, isKept, colliderPlaces);

  for (const [object, body] of bodies) {
    for (const part of object.components.filter(
      (each) => (each.type === "MonoBehaviour" && !isPlayerInput(each)) || isReplaced(each.type),
    )) {
      const [path, script] = [project.pathOf(part.data.m_Script), classOf(part)];
      if (!script) {
        if (path && files.has(path)) notes.onFile("not-a-component", path);
        if (!project.has(path) && !isScenery(object)) notes.onObject("missing-script", object.name);
        continue;
      }
      const isSentMessages = files.get(path)?.names.has("InputValue") ?? false;
      const fields = {
        ...suppliedValues(cast, part, script.supplied),
        ...reader.read(object.name, part, script.fields),
        ...actions.fieldsOf(object, part, script, isSentMessages),
      };
      const component = beyond<Component>(
        { enabled: true },
        { script: script.class, enabled: flag(part.data.m_Enabled, true) },
      );
      body.components = [
        ...(body.components ?? []),
        Object.keys(fields).length > 0 ? { ...component, fields } : component,
      ];
      // A script can make a material here, but a scene cannot give it one.
      for (const [key, link] of Object.entries(part.data))
        if (/\.physics?material(2d)?$/i.test(project.pathOf(link) ?? ""))
          notes.onObject("field-left-out", object.name, key);
      if (!isReplaced(part.type)) noteZeros(cast, object, part, script, fields);
    }
  }
  const isUnknown = ({ type, data }: Part): boolean =>
    type === "MonoBehaviour" && !project.pathOf(data.m_Script);
  if (cast.objects.some(({ components }) => components.some(isUnknown))) project.noteMissingMetas(/\.cs$/i);
}

/** Unity's own packages put scripts on these. */
function isScenery(object: GameObject): boolean {
  return (
    ["RectTransform", "Camera"].some((type) => componentOf(object, type)) ||
    /EventSystem|Light|Volume/.test(object.name)
  );
}

function noteZeros(
  { project }: Cast,
  object: GameObject,
  part: Part,
  script: SerializedScript,
  fields: Fields,
): void {
  const moves = componentOf(object, "Rigidbody") ?? componentOf(object, "Rigidbody2D");
  for (const field of script.fields) {
    const { name, kind, value } = field;
    if (
      fields[name] !== 0 ||
      typeof value !== "number" ||
      value === 0 ||
      !(AMOUNT.test(name) || (moves && kind === "float"))
    )
      continue;
    const file = part.overriders?.get(savedKey(part.data, field) ?? "") ?? part.file;
    if (/\.prefab$/i.test(file))
      project.notes.onObject("zero-in-prefab", object.name, name, value, nameOf(file));
    else project.notes.onObject("zero-in-scene", object.name, name, value);
  }
}
