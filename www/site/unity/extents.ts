// How much room an imported scene's objects take, and which of them would only hide the rest.
import type { Body } from "../../core/scene.js";
import { Simulation } from "../../core/simulation.js";
import { Notes } from "../../unity/notes.js";
import {
  collidersOf,
  type Directory,
  freeName,
  hasRigidbody,
  is2D,
  nameOf,
} from "../workbench/document/figure.js";
import { placementOf } from "../workbench/document/placement.js";
import { around, type Bounds, type Direction, flatten, type Point } from "../workbench/view/camera.js";
import { outlinesOf } from "../workbench/view/outlines.js";

const GROUND = /^(ground|floor|platform)s?$/i;

/** Around the solid colliders of these bodies, or around their triggers if that is all they have. */
export function boundsOf(directory: Directory, indices: number[], direction: Direction): Bounds | undefined {
  const { bodies, world } = directory.figure;
  const all = indices.flatMap((index) =>
    collidersOf(bodies[index] ?? {}).map(([, collider]) => ({ index, collider })),
  );
  const solid = all.filter(({ collider }) => !collider.isTrigger && collider.enabled !== false);
  const corners = (solid.length > 0 ? solid : all)
    .flatMap(({ index, collider }) =>
      outlinesOf(collider, placementOf(directory, index), world?.physics === "2D", direction),
    )
    .flatMap(({ bounds: [left, bottom, right, top] }): Point[] => [
      [left, bottom],
      [right, top],
    ]);
  return corners.length > 0 ? around(corners) : undefined;
}

/** A prefab that is opened alone gets a floor, with the layer and the tag that a ground check would most likely ask for. */
export function floorUnderPrefab(directory: Directory, player: number[]): Notes {
  const [{ figure }, notes] = [directory, new Notes()];
  const [, bottom] = boundsOf(directory, player, "front") ?? [];
  if (bottom === undefined || !hasRigidbody(figure.bodies[0] ?? {})) return notes;
  const [x, , z] = placementOf(directory, 0).position;
  const layer = Object.entries(figure.world?.layers ?? {}).find(([name]) => GROUND.test(name))?.[1];
  const tag = Object.values(figure.scripts ?? {})
    .flatMap((text) => Simulation.vocabulary(text).strings)
    .find((name) => GROUND.test(name));
  figure.bodies.push({
    name: freeName(
      "Floor",
      figure.bodies.map((_, index) => nameOf(figure, index)),
    ),
    ...(tag && { tag }),
    ...(layer && { layer }),
    rigidbody: false,
    position: [x, bottom - 0.5, z],
    colliders: [{ shape: "box", size: is2D(figure) ? [200, 1] : [200, 1, 200] }],
  });
  notes.onObject("prefab-alone", nameOf(figure, 0));
  return notes;
}

/**
 * A 3D game that is seen square on often has walls and rocks behind it all, which would hide the level. This switches
 * off the colliders of each plain object that is behind or in front of the player, which keeps to a plane and cannot touch it.
 */
export function clearBackdrops(directory: Directory, player: number[], camera: "front" | "side"): Notes {
  const [{ figure }, notes] = [directory, new Notes()];
  // From above, z runs upwards and x across.
  const depthOf = (indices: number[]): number[] =>
    boundsOf(directory, indices, "top")?.filter((_, side) => side % 2 === Number(camera === "front")) ?? [];
  const isUnder = (index: number, test: (body: Body) => unknown): boolean =>
    directory.lineage(index).some((each) => test(figure.bodies[each] ?? {}));
  const placed = [...figure.bodies.entries()].filter(
    ([index, { colliders }]) =>
      colliders && !player.includes(index) && !isUnder(index, ({ prefab }) => prefab),
  );
  const own = depthOf(player);
  const others = placed.filter(([index]) => isUnder(index, hasRigidbody)).map(([index]) => depthOf([index]));
  const [x, y] = flatten(camera, placementOf(directory, 0).position);
  for (const [index, { colliders = [], components }] of own.length > 0 ? placed : []) {
    if (components || isUnder(index, hasRigidbody)) continue;
    const [from = -Infinity, to = Infinity] = depthOf([index]);
    const meets = ([near = 0, far = 0]: number[]): boolean => from <= far && to >= near;
    const [left = x, bottom = y, right = x, top = y] = boundsOf(directory, [index], camera) ?? [];
    const hidesPlayer = x > left && x < right && y > bottom && y < top;
    // Another body may stand on it.
    if (meets(own) || (!hidesPlayer && others.some(meets))) continue;
    for (const collider of colliders) collider.enabled = false;
    notes.onObject("backdrop-cleared", nameOf(figure, index));
  }
  return notes;
}
