// Keeps the list of how an imported document now differs from its project.
import type { Body } from "../../core/scene.js";
import { fingerprintOf } from "../../model/scene-file.js";
import { OBJECT_DEFAULTS, RIGIDBODY_DEFAULTS, WORLD_DEFAULTS } from "../../unity/defaults.js";
import {
  collidersOf,
  Directory,
  type Figure,
  hasRigidbody,
  is2D,
  nameOf,
} from "../workbench/document/figure.js";
import { type Change, originOf } from "./origin.js";

/** Values by their property, as JSON. */
type Values = Map<string, unknown>;

const IN_TRANSFORM = ["position", "eulerAngles", "scale", "parent"];
const IN_GAME_OBJECT = ["name", "tag", "layer", "active"];
const COLLIDER_DEFAULTS = { isTrigger: false, enabled: true };

/** Adds what `figure` changes of `before`. A value that is back as it was imported leaves the list. */
export function followChanges(figure: Figure, before: Figure): void {
  const origin = originOf(figure);
  if (!origin) return;
  const keyOf = ({ object, property, isScript }: Change): string =>
    JSON.stringify([object, property, isScript]);
  const listed = new Map(origin.changes.map((change) => [keyOf(change), change]));
  for (const change of [
    ...settingChanges(figure, before),
    ...bodyChanges(figure, before),
    ...scriptChanges(figure, before),
  ]) {
    const { from, original } = listed.get(keyOf(change)) ?? change;
    listed.set(keyOf(change), { ...change, from, original });
  }
  figure.imported = {
    ...figure.imported,
    changes: [...listed.values()].filter(({ from, to }) => differ(from, to)),
  };
}

function differ(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) !== JSON.stringify(b);
}

function between(object: string, now: Values, then: Values): Change[] {
  const keys = [...new Set([...then.keys(), ...now.keys()])].filter((key) =>
    differ(then.get(key), now.get(key)),
  );
  const changes = keys.map(
    (key): Change => ({ object, property: JSON.parse(key), from: then.get(key), to: now.get(key) }),
  );
  // A component that comes or goes takes its values with it.
  const whole = changes.filter(({ property }) => property.length === 1).map(({ property }) => property[0]);
  return changes.filter(({ property }) => property.length === 1 || !whole.includes(property[0]));
}

function table(parts: [string, object][]): Values {
  const entries = parts.flatMap(([part, values]) => [
    [JSON.stringify([part]), true] as const,
    ...Object.entries(values).map(([key, value]) => [JSON.stringify([part, key]), value] as const),
  ]);
  return new Map(entries);
}

function settingChanges(figure: Figure, before: Figure): Change[] {
  const valuesOf = ({ world }: Figure): Values => table([["", { ...WORLD_DEFAULTS, ...world }]]);
  return between("Project Settings", valuesOf(figure), valuesOf(before));
}

function valuesOfBody(body: Body, figure: Figure): Values {
  const suffix = is2D(figure) ? " 2D" : "";
  const all: Record<string, unknown> = { ...OBJECT_DEFAULTS, ...RIGIDBODY_DEFAULTS, ...body };
  const pick = (keys: string[]): object => Object.fromEntries(keys.map((key) => [key, all[key]]));
  const colliders = collidersOf(body).map(([, { shape, ...values }], index): [string, object] => [
    `${shape.charAt(0).toUpperCase()}${shape.slice(1)} Collider${suffix}${index > 0 ? ` (${index + 1})` : ""}`,
    { ...COLLIDER_DEFAULTS, ...values },
  ]);
  const components = (body.components ?? []).map(
    ({ script, builtin, enabled = true, fields }): [string, object] => [
      script ?? builtin ?? "",
      { enabled, ...fields },
    ],
  );
  const rigidbody: [string, object][] = hasRigidbody(body)
    ? [[`Rigidbody${suffix}`, pick([...Object.keys(RIGIDBODY_DEFAULTS), "centerOfMass", "inertiaTensor"])]]
    : [];
  return table([
    ["", pick(IN_GAME_OBJECT)],
    ["Transform", pick(IN_TRANSFORM)],
    ...rigidbody,
    ...colliders,
    ...components,
  ]);
}

function bodyChanges(figure: Figure, before: Figure): Change[] {
  const pathsOf = (of: Figure): string[] => {
    const directory = new Directory(of);
    return of.bodies.map((_, index) =>
      directory
        .lineage(index)
        .map((each) => nameOf(of, each))
        .reverse()
        .join("/"),
    );
  };
  if (!differ(figure.bodies, before.bodies)) return [];
  const [now, then] = [pathsOf(figure), pathsOf(before)];
  if (now.length === then.length) {
    return figure.bodies.flatMap((body, index) => {
      const old = before.bodies[index] ?? {};
      return differ(body, old)
        ? between(then[index] ?? "", valuesOfBody(body, figure), valuesOfBody(old, figure))
        : [];
    });
  }
  // Adding and deleting renumber the references to other bodies, which is no change in Unity.
  const [longer, shorter] = now.length > then.length ? [now, [...then]] : [then, [...now]];
  const odd = longer.filter((path) => !shorter.includes(path) || !shorter.splice(shorter.indexOf(path), 1));
  return odd.map((object) => ({ object, property: [], [longer === now ? "to" : "from"]: true }));
}

function scriptChanges({ scripts: now = {} }: Figure, { scripts: then = {} }: Figure): Change[] {
  const print = (text: string | undefined): string | undefined => text && fingerprintOf(text);
  return [...new Set([...Object.keys(then), ...Object.keys(now)])]
    .filter((name) => then[name] !== now[name])
    .map((object) => ({
      object,
      property: [],
      isScript: true,
      from: print(then[object]),
      to: print(now[object]),
      original: then[object],
    }));
}
