// Tilemaps and composite colliders, as merged outlines.
import type { Collider2D } from "../core/scene.js";
import { componentOf, type GameObject, lineage, worldScale } from "./hierarchy.js";
import { outlinesOf } from "./outlines.js";
import type { Part } from "./parts.js";
import type { Project } from "./project.js";
import { pointsOf } from "./shapes.js";
import { flag, list, mapping, number, vector } from "./values.js";

/** The scene's limit for one collider. */
const MOST_POINTS = 4000;
/** A tile's Collider Type. */
const [NONE, SPRITE] = [0, 1];

export async function tilemapShapes(project: Project, object: GameObject): Promise<Collider2D[]> {
  const tilemap = componentOf(object, "Tilemap")?.data ?? {};
  const grid = lineage(object).flatMap((each) => componentOf(each, "Grid") ?? [])[0]?.data ?? {};
  if (flag(grid.m_CellLayout)) {
    project.notes.onObject("component-left-out", object.name, "Tilemap (Hexagon, Isometric)");
    return [];
  }
  const types: number[] = [];
  const links = list(tilemap.m_TileAssetArray).map((entry) => mapping(entry).m_Data);
  await project.readMetas("assets");
  await project.readAhead(links);
  for (const link of links) {
    const tile = (await project.asset(link))?.data;
    types.push(number(tile?.m_ColliderType ?? tile?.m_DefaultColliderType, SPRITE));
  }
  const tiles = list(tilemap.m_Tiles)
    .map(mapping)
    .map(({ first, second }) => ({
      cell: vector(first, [0, 0], 1e6).map(Math.round) as [number, number],
      type: types[number(mapping(second).m_TileIndex, 0)] ?? SPRITE,
    }));
  if (tiles.some(({ type }) => type === SPRITE)) project.notes.onObject("tiles-as-cells", object.name);
  const [size, gap] = [vector(grid.m_CellSize, [1, 1]), vector(grid.m_CellGap, [0, 0])];
  const outlines = outlinesOf(tiles.filter(({ type }) => type !== NONE).map(({ cell }) => cell));
  return filled(
    outlines.map((path) =>
      path.map((corner) => corner.map((at, axis) => at * ((size[axis] ?? 1) + (gap[axis] ?? 0)))),
    ),
  );
}

/** Unity saves the merged paths, with the object's scale already in them. */
export function compositeShapes(object: GameObject, { data }: Part): Collider2D[] {
  const scale = worldScale(object);
  const unscaled = (point: number[]): number[] =>
    point.map((at, axis) => Number((at / (scale[axis] || 1)).toFixed(4)));
  const paths = list(mapping(data.m_CompositePaths).m_Paths).map((path) => pointsOf(path).map(unscaled));
  return flag(data.m_GeometryType) ? filled(paths) : hollow(paths, number(data.m_EdgeRadius, 0, 0));
}

/** Whether a collider is merged into a composite that has its paths saved. */
export function isMerged(object: GameObject, { data }: Part): boolean {
  const hasPaths = (each: GameObject): boolean =>
    list(mapping(componentOf(each, "CompositeCollider2D")?.data.m_CompositePaths).m_Paths).length > 0;
  return flag(data.m_UsedByComposite ?? data.m_CompositeOperation) && lineage(object).some(hasPaths);
}

/** One too large for a polygon is only its outlines. */
function filled(paths: number[][][]): Collider2D[] {
  if (paths.length === 0) return [];
  return paths.flat().length <= MOST_POINTS ? [{ shape: "polygon", paths }] : hollow(paths, 0);
}

function hollow(paths: number[][][], edgeRadius: number): Collider2D[] {
  return paths.flatMap((path) => {
    const loop = [...path, ...path.slice(0, 1)];
    const stride = MOST_POINTS - 1;
    return Array.from({ length: Math.ceil(path.length / stride) }, (_, piece): Collider2D => {
      return { shape: "edge", points: loop.slice(piece * stride, (piece + 1) * stride + 1), edgeRadius };
    });
  });
}
