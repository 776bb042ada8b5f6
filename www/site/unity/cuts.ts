// Ways to make a scene smaller. Each changes the figure that it is given.
import { Simulation } from "../../core/simulation.js";
import { valueAt } from "../../model/pointer.js";
import { collidersOf, Directory, type Figure, hasRigidbody, is2D } from "../workbench/document/figure.js";
import { linksIn, type Script, scriptOf } from "../workbench/document/links.js";
import { placementOf, type Triple } from "../workbench/document/placement.js";
import { around, flatten } from "../workbench/view/camera.js";
import { outlinesOf } from "../workbench/view/outlines.js";

/** What is within this many m of the player's path may have been touched. */
const REACH = 3;

/** So many characters of JSON may go on walls that the run did not need. A link then grows by about a fifth of that. */
const WALLS_ALLOWANCE = 10_000;

export function playerOf(figure: Figure): number {
  return new Directory(figure).indexOf(figure.view?.follow) ?? 0;
}

export function sourcesOn(figure: Figure, scripts: Script[], bodies = [...figure.bodies.keys()]): string[] {
  const components = bodies.flatMap((index) => figure.bodies[index]?.components ?? []);
  return [...new Set(components.flatMap((each) => scriptOf(scripts, each)?.source ?? []))];
}

/** `sources`, and the scripts whose types those name, up to `depth` steps away. */
export function withNamed({ scripts = {} }: Figure, sources: string[], depth: number): string[] {
  const files = Object.entries(scripts).map(([name, text]) => ({ name, ...Simulation.vocabulary(text) }));
  const depths = new Map(files.filter(({ name }) => sources.includes(name)).map((file) => [file, 0]));
  for (const [{ names }, away] of depths) {
    const named =
      away < depth ? files.filter(({ declared }) => declared.some((type) => names.includes(type))) : [];
    for (const file of named) if (!depths.has(file)) depths.set(file, away + 1);
  }
  return [...depths.keys()].map(({ name }) => name);
}

/** Takes these scripts off every body. */
export function detach(figure: Figure, scripts: Script[], sources: string[]): void {
  for (const body of figure.bodies)
    body.components &&= body.components.filter(
      (each) => !sources.includes(scriptOf(scripts, each)?.source ?? ""),
    );
}

/** A parent stays as long as a child of it does. */
export function removeBodies(figure: Figure, indices: number[]): void {
  const [directory, going] = [new Directory(figure), new Set(indices)];
  const staying = new Set(
    [...figure.bodies.keys()].flatMap((index) => (going.has(index) ? [] : directory.lineage(index))),
  );
  figure.bodies = figure.bodies.filter((_, index) => staying.has(index));
}

/** The bodies that have no script, that no script holds, and that the player never comes near, but for its walls. */
export function bystanders(figure: Figure, scripts: Script[], places: Triple[][]): number[] {
  const directory = new Directory(figure);
  const held = figure.bodies.flatMap((body, index) => {
    const links = linksIn(body, scripts).filter(({ holder }) => holder !== body);
    const named = links.map(({ holder, key }) => directory.indexOf(valueAt(holder, [key])));
    return body.components?.length ? [index, ...named] : [];
  });
  const involved = new Set([playerOf(figure), ...held]);
  const walls = new Set(nearestWalls(figure));
  const strides = places.flatMap((lanes, time) =>
    lanes.map((at, lane) => [at, places[time + 1]?.[lane] ?? at]),
  );
  const isNear = (index: number): boolean => {
    const [body = {}, placement] = [figure.bodies[index], placementOf(directory, index)];
    return (["front", "top"] as const).slice(0, is2D(figure, body) ? 1 : 2).every((direction) => {
      const outlines = collidersOf(body).flatMap(([, collider]) =>
        outlinesOf(collider, placement, is2D(figure, body), direction),
      );
      return outlines.some(({ bounds }) =>
        strides.some((ends) => {
          const [left, bottom, right, top] = around(
            ends.map((at) => flatten(direction, at)),
            REACH,
          );
          return left <= bounds[2] && right >= bounds[0] && bottom <= bounds[3] && top >= bounds[1];
        }),
      );
    });
  };
  return [...figure.bodies.keys()].filter(
    (index) =>
      !walls.has(index) && !directory.lineage(index).some((each) => involved.has(each)) && !isNear(index),
  );
}

/** The solid, fixed objects nearest the player, which a reader who plays with other keys will meet first. */
export function nearestWalls(figure: Figure): number[] {
  const directory = new Directory(figure);
  const start = placementOf(directory, playerOf(figure)).position;
  const distanceTo = (body: Figure["bodies"][number], index: number): number => {
    const solids = collidersOf(body).filter(([, { isTrigger }]) => !isTrigger);
    const gaps = (["front", "top"] as const).slice(0, is2D(figure, body) ? 1 : 2).map((direction) => {
      const [x, y] = flatten(direction, start);
      return solids
        .flatMap(([, collider]) =>
          outlinesOf(collider, placementOf(directory, index), is2D(figure, body), direction),
        )
        .map(({ bounds: [left, bottom, right, top] }) => Math.max(left - x, x - right, bottom - y, y - top))
        .reduce((least, gap) => Math.min(least, gap), Number.POSITIVE_INFINITY);
    });
    return Math.max(...gaps);
  };
  const isFixed = (index: number): boolean =>
    directory.lineage(index).every((each) => {
      const body = figure.bodies[each] ?? {};
      return !body.prefab && (!hasRigidbody(body) || body.bodyType === "Static");
    });
  let left = WALLS_ALLOWANCE;
  return figure.bodies
    .map((body, index) => ({ body, index, distance: isFixed(index) ? distanceTo(body, index) : Number.NaN }))
    .filter(({ distance }) => Number.isFinite(distance))
    .sort((a, b) => a.distance - b.distance)
    .filter(({ body }) => {
      const { length } = JSON.stringify({ ...body, components: undefined, parent: undefined });
      if (length > left) return false;
      left -= length;
      return true;
    })
    .map(({ index }) => index);
}

export function keepScripts(figure: Figure, sources: string[]): void {
  figure.leaveOut &&= figure.leaveOut.filter(
    (item) => sources.includes(item.replace(/^errors in /, "")) || !item.startsWith("errors in "),
  );
  figure.scripts = Object.fromEntries(
    Object.entries(figure.scripts ?? {}).filter(([name]) => sources.includes(name)),
  );
}

export function dropUnusedInput({ world = {}, scripts = {}, bodies }: Figure): void {
  const words = Object.values(scripts)
    .map(Simulation.vocabulary)
    .flatMap(({ names, strings }) => [...names, ...strings]);
  const said = `${words} ${JSON.stringify(bodies)}`.replaceAll(" ", "").toLowerCase();
  const isSaid = ({ name }: { name: string }): boolean =>
    said.includes(name.replaceAll(" ", "").toLowerCase());
  world.axes &&= world.axes.filter(isSaid);
  world.actions &&= world.actions.filter(isSaid);
}
