// Keeps an import within what a scene may have.
import type { Body } from "../core/scene.js";
import { type GameObject, lineage } from "./hierarchy.js";
import type { Notes } from "./notes.js";

/** Each is under the scene's own limit, which leaves room for what scripts make. */
export const MOST_OBJECTS = 8000;
const [MOST_COLLIDERS, MOST_RIGIDBODIES, MOST_POINTS] = [7000, 450, 28_000];
const [MOST_ON_OBJECT, MOST_ON_RIGIDBODY] = [16, 64];
const POINTS = { en: "points of 2D outlines", ja: "2Dコライダーの頂点" };

/** What comes first is kept. */
export function keepWithinLimits(bodies: Map<GameObject, Body>, notes: Notes): void {
  const counts = { GameObject: 0, Collider: 0, Rigidbody: 0, Points: 0 };
  const limits = {
    GameObject: MOST_OBJECTS,
    Collider: MOST_COLLIDERS,
    Rigidbody: MOST_RIGIDBODIES,
    Points: MOST_POINTS,
  };
  const onRigidbody = new Map<GameObject | undefined, number>();
  const [first] = bodies.keys();
  const needed = new Set(first && lineage(first));
  for (const [object, body] of bodies) {
    const colliders = body.colliders?.length ?? 0;
    // A static Rigidbody2D does nothing that its colliders would not do alone.
    if (body.bodyType === "Static" && collidersUnder(object, bodies) > MOST_ON_RIGIDBODY)
      body.rigidbody = false;
    const owner = lineage(object).find((each) => bodies.get(each)?.rigidbody);
    const onOwner = (onRigidbody.get(owner) ?? 0) + colliders;
    if (owner && onOwner > MOST_ON_RIGIDBODY) {
      notes.onObject("too-many-on-rigidbody", object.name, MOST_ON_RIGIDBODY);
      delete body.colliders;
    } else onRigidbody.set(owner, onOwner);
    const own = {
      GameObject: 1,
      Collider: colliders,
      Rigidbody: Number(body.rigidbody),
      Points: pointsOf(body),
    };
    const kinds = Object.keys(own) as (keyof typeof own)[];
    const passed = kinds.find((kind) => counts[kind] + own[kind] > limits[kind]);
    if (!needed.has(object) && (passed || (object.parent && !bodies.has(object.parent)))) {
      if (passed)
        notes.onObject("over-limit", object.name, limits[passed], passed === "Points" ? POINTS : passed);
      bodies.delete(object);
    } else {
      for (const kind of kinds) counts[kind] += own[kind];
    }
  }
}

function pointsOf({ colliders = [] }: Body): number {
  const paths = colliders.flatMap((each) => [
    ...(each.shape === "polygon" ? (each.paths ?? []) : []),
    (each.shape === "polygon" || each.shape === "edge") && each.points ? each.points : [],
  ]);
  return paths.reduce((sum, path) => sum + path.length, 0);
}

function collidersUnder(object: GameObject, bodies: Map<GameObject, Body>): number {
  return object.children.reduce(
    (sum, child) => sum + collidersUnder(child, bodies),
    bodies.get(object)?.colliders?.length ?? 0,
  );
}

/** Moves the colliders that an object has no room for to children that pass for it. */
export function spillColliders(bodies: Body[]): void {
  for (const [parent, body] of [...bodies.entries()]) {
    const { name, tag, layer, physics, colliders = [] } = body;
    const components = body.components?.filter(({ builtin }) => builtin === "PlatformEffector2D");
    while (colliders.length > MOST_ON_OBJECT)
      bodies.push({
        name,
        tag,
        layer,
        physics,
        parent,
        components,
        colliders: colliders.splice(MOST_ON_OBJECT, MOST_ON_OBJECT),
      });
  }
}
