// A script's saved values, read by the types that its fields have.
import type { Fields } from "../core/scene.js";
import type { Serialized } from "../core/types/Serialized.js";
import type { SerializedField } from "../core/types/SerializedField.js";
import type { Cast } from "./cast.js";
import { isReplaced } from "./components.js";
import type { GameObject } from "./hierarchy.js";
import { isLink, isNull, isTransform, type Part } from "./parts.js";
import { flag, isMapping, list, mapping, number, type Saved, text, unpacked, vector } from "./values.js";

/** A field's link to a GameObject, until the bodies have their places. */
export class Reference {
  constructor(
    readonly object: GameObject,
    /** Which of its colliders, where that is not the first. */
    readonly collider = 0,
  ) {}
}

/** What a UnityEvent calls is often an Animator or a sound, of which the event has a note of its own. */
const EVENT_TARGET = "m_Target";
/** As deep as Unity serializes. */
const DEEPEST = 10;
/** ScriptableObjects that hold each other would otherwise be written out without end. */
const MOST_RECORDS = 20_000;

export class FieldReader {
  #recordCount = 0;

  constructor(
    readonly cast: Cast,
    readonly records: Serialized["records"],
    /** Whether a component is in the scene, so that a field can hold it. */
    readonly isKept: (part: Part) => boolean,
    readonly colliderPlaces: Map<Part, number>,
  ) {}

  /** A field that is not saved keeps its initialiser. `owner` is the name of the script's object. */
  read(owner: string, holder: Part, fields: SerializedField[], data = holder.data, depth = 0): Fields {
    const entries = fields.flatMap((field) => {
      const key = savedKey(data, field);
      if (key === undefined) return [];
      const one = (saved: Saved): unknown => this.#value(owner, holder, field, saved, depth);
      const value = field.list
        ? itemsOf(field, data[key]).map((item) => one(item) ?? blank(field))
        : one(data[key]);
      const isLost = value === undefined || (Array.isArray(value) && value.includes(undefined));
      if (isLost && field.kind !== null && field.name !== EVENT_TARGET)
        this.cast.project.notes.onObject("field-left-out", owner, field.name);
      return isLost ? [] : [[field.name, value]];
    });
    return Object.fromEntries(entries);
  }

  #value(owner: string, holder: Part, field: SerializedField, saved: Saved, depth: number): unknown {
    const read = number(
      field.typeName === "LayerMask" && isMapping(saved) ? saved.m_Bits : saved,
      Number.NaN,
    );
    switch (field.kind) {
      case "float":
        return Number.isNaN(read) ? undefined : read;
      case "int":
        return field.typeName === "LayerMask" || Math.abs(read) < 2 ** 31 ? read | 0 : undefined;
      case "bool":
        return flag(saved);
      case "string":
        return text(saved);
      case "enum":
        return field.options.find(([, value]) => value === read)?.[0];
      case "vector":
        return vector(
          saved,
          !field.list && Array.isArray(field.value) ? (field.value as number[]) : zeroOf(field),
        );
      case "reference":
        return this.#reference(holder, saved);
    }
    const asset = this.cast.asset(saved);
    if (
      (isLink(saved) && !asset) ||
      !isMapping(saved) ||
      depth + 1 >= DEEPEST ||
      ++this.#recordCount > MOST_RECORDS
    )
      return undefined;
    return this.read(
      owner,
      asset ?? holder,
      this.records[field.typeName] ?? [],
      asset?.data ?? saved,
      depth + 1,
    );
  }

  #reference(holder: Part, link: Saved): Reference | null | undefined {
    if (isNull(link)) return null;
    const { project } = this.cast;
    const target = this.cast.target(holder, link);
    if (target) {
      const isWhole = target.part === target.object.part || isTransform(target.part);
      const collider = isReplaced(target.part.type) ? 0 : this.colliderPlaces.get(target.part);
      return isWhole || this.isKept(target.part) ? new Reference(target.object, collider) : undefined;
    }
    if (mapping(link).guid && !project.pathOf(link)) project.noteMissingMetas(/\.prefab$/i);
    return mapping(link).guid ? undefined : null;
  }
}

/** An auto-property is saved under the name of its hidden field. */
export function savedKey(data: object, { name, formerName }: SerializedField): string | undefined {
  return [name, `<${name}>k__BackingField`, formerName ?? name].find((key) => Object.hasOwn(data, key));
}

function itemsOf({ kind, typeName }: SerializedField, saved: Saved): Saved[] {
  if (typeof saved !== "string") return list(saved);
  return typeName === "long"
    ? unpacked(saved, 4).filter((_, index) => index % 2 === 0)
    : unpacked(saved, kind === "bool" ? 1 : 4);
}

function zeroOf({ typeName }: SerializedField): number[] {
  return Array(Number(/[23]/.exec(typeName)?.[0] ?? 4)).fill(0);
}

/** What an item of a list is when nothing usable is saved for it. */
function blank({ kind, options }: SerializedField): unknown {
  if (kind === null) return {};
  return kind === "reference" ? null : kind === "enum" ? options[0]?.[0] : 0;
}

/** Each reference within a script's fields. */
export function* referencesIn(value: unknown): Generator<Reference> {
  if (value instanceof Reference) yield value;
  else if (typeof value === "object" && value)
    for (const inner of Object.values(value)) yield* referencesIn(inner);
}
