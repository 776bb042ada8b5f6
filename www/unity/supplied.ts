// Values that the interpreter leaves to the scene, such as `Camera.main.transform`, and that the project can tell.
import { vec3 } from "gl-matrix";
import type { Fields } from "../core/scene.js";
import type { FieldInfo } from "../core/types/FieldInfo.js";
import type { Cast } from "./cast.js";
import { Reference } from "./fields.js";
import { componentOf, type GameObject, isInPlay, lineage } from "./hierarchy.js";
import type { Part } from "./parts.js";
import { stemOf } from "./paths.js";
import { number, vector } from "./values.js";

/** A component that is not simulated, then its object, or its place or one of its axes, or a part of that. */
const OF_AN_OBJECT =
  /^(?:this\.)?([\w.]+?)\.(?:gameObject|transform)(?:\.transform)?(?:\.(forward|right|up|position)(?:\.([xyz]))?)?$/;
const AXES = { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, 1] } satisfies Record<string, vec3>;
/** That of the interpreter's pointer, in pixels. */
const [WIDTH, HEIGHT] = [1920, 1080];

export function suppliedValues(cast: Cast, script: Part, supplied: FieldInfo[]): Fields {
  const entries = supplied.flatMap((field): [string, unknown][] => {
    const value = field.list ? undefined : (ofAnObject(cast, script, field) ?? ofTheGame(cast, field.name));
    return fits(field, value) ? [[field.name, value]] : [];
  });
  return Object.fromEntries(entries);
}

function fits({ kind, typeName }: FieldInfo, value: unknown): boolean {
  if (value instanceof Reference) return kind === "reference" && /^(Transform|GameObject)$/.test(typeName);
  if (Array.isArray(value)) return typeName === `Vector${value.length}`;
  if (typeof value === "number")
    return (kind === "float" && Number.isFinite(value)) || (kind === "int" && Number.isInteger(value));
  if (typeof value === "boolean") return kind === "bool";
  return typeof value === "string" && kind === "string";
}

function ofTheGame(cast: Cast, name: string): unknown {
  // Nothing has been saved yet, so it is the default that the script gives.
  const fallback = /^PlayerPrefs\.Get(?:Int|Float)\([^()]*,(-?[\d.]+)f?\)$/.exec(name)?.[1];
  if (fallback) return number(fallback, 0);
  // A float with no default is left to the guess: it is a speed or the like, which a menu would have saved.
  if (/^PlayerPrefs\.GetInt\([^(),]*\)$/.test(name)) return 0;
  if (/^PlayerPrefs\.HasKey\([^()]*\)$/.test(name)) return false;
  const test = /^\w*gamepad(?:\.current)?([!=])=null$/i.exec(name)?.[1];
  if (test) return test === "=";
  // In a networked game, the one player that there is belongs to the reader.
  if (/(^|\.)(isMine|isOwner|isLocalPlayer|isOwned|hasAuthority)$/i.test(name)) return true;
  // Of two unknowns, the interpreter asks for the product or the quotient.
  const [, left, operator, right] = /^([\w.]+)([*/])([\w.]+)$/.exec(name) ?? [];
  if (left && right) {
    const [a, b] = [Number(ofTheGame(cast, left)), Number(ofTheGame(cast, right))];
    return operator === "*" ? a * b : a / b;
  }
  if (!/^[\w.()]+$/.test(name)) return undefined;
  if (/Scene(\(\))?\.name$|loadedLevelName$/i.test(name)) return stemOf(cast.scene);
  if (/Scene(\(\))?\.buildIndex$|loadedLevel$/i.test(name)) return cast.build.indexOf(cast.scene);
  if (name.endsWith("sceneCountInBuildSettings")) return cast.build.length;
  if (/Screen\.width$|\.pixelWidth$/.test(name)) return WIDTH;
  if (/Screen\.height$|\.pixelHeight$/.test(name)) return HEIGHT;
  if (name.endsWith(".aspect")) return WIDTH / HEIGHT;
  const camera = name.endsWith(".orthographicSize") ? mainCamera(cast) : undefined;
  return camera && number(componentOf(camera, "Camera")?.data["orthographic size"], 5);
}

/** A place or an axis is as the scene starts, and does not follow the object. */
function ofAnObject(cast: Cast, script: Part, { name, typeName }: FieldInfo): unknown {
  const [, holder, property, part] = OF_AN_OBJECT.exec(name) ?? [];
  const object =
    holder && (cast.target(script, script.data[holder])?.object ?? (/cam/i.test(holder) && mainCamera(cast)));
  if (!object) return undefined;
  if (!property) return new Reference(object);
  const value = inWorld(object, AXES[property as keyof typeof AXES]);
  return part ? value["xyz".indexOf(part)] : value.slice(0, typeName === "Vector2" ? 2 : 3);
}

function mainCamera({ objects }: Cast): GameObject | undefined {
  return objects.find(
    (each) => each.part.data.m_TagString === "MainCamera" && componentOf(each, "Camera") && isInPlay(each),
  );
}

/** One of its axes, or with none, its position. */
function inWorld(object: GameObject, axis?: vec3): number[] {
  const value = vec3.clone(axis ?? [0, 0, 0]);
  for (const { transform } of lineage(object)) {
    if (!axis) vec3.multiply(value, value, vector(transform.m_LocalScale, [1, 1, 1], 1e6));
    vec3.transformQuat(value, value, vector(transform.m_LocalRotation, [0, 0, 0, 1], 1));
    if (!axis) vec3.add(value, value, vector(transform.m_LocalPosition, [0, 0, 0]));
  }
  return [...value].map((part) => number(part.toFixed(5), 0) + 0);
}
