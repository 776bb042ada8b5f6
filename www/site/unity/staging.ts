// An imported scene as a document: lanes, a camera on the player, and key presses that show it move.
import type { Scene } from "../../core/scene.js";
import type { Cast } from "../../unity/cast.js";
import type { Imported } from "../../unity/importer.js";
import { stemOf } from "../../unity/paths.js";
import { Trials } from "../../unity/trials.js";
import { Directory, type Figure } from "../workbench/document/figure.js";
import { placementOf } from "../workbench/document/placement.js";
import { type Bounds, type Direction, flatten } from "../workbench/view/camera.js";
import { FRAME_RATE_LANES, modeLanes } from "./comparisons.js";
import { boundsOf, clearBackdrops, floorUnderPrefab } from "./extents.js";
import type { Origin } from "./origin.js";
import { planRun } from "./presses.js";

/** How many players high the picture is, and the least that is in m. */
const [PLAYERS_HIGH, LEAST_HEIGHT] = [7, 3];
/** Of a player with no collider, in m. */
const USUAL_SIZE = 1.5;

/** The work that trying out key presses may take, in the core's effort: about a fifth of a second. */
const ALLOWANCE = 20_000_000;

export async function staged(
  { scene: path, project }: Cast,
  { scene, notes, scriptPaths, keys }: Imported,
): Promise<Scene> {
  const is2D = scene.world?.physics === "2D";
  const camera = is2D ? "front" : directionFor(scene.bodies[0]?.constraints);
  const directory = new Directory(scene as Figure);
  const player = scene.bodies.length > 0 ? directory.family(0) : [];
  const isSideOn = !is2D && (camera === "front" || camera === "side");
  const cleared = isSideOn && !scene.pointer ? clearBackdrops(directory, player, camera).list() : [];
  const floored = /\.prefab$/i.test(path) && scene.view ? floorUnderPrefab(directory, player).list() : [];
  const imported: Origin = {
    scene: path,
    project: await project.name(),
    notes: [...floored, ...notes, ...cleared],
    scriptPaths,
    changes: [],
  };
  const lanes = modeLanes(scene) ?? FRAME_RATE_LANES;
  const plan = await planRun({ ...scene, lanes }, keys, new Trials(project.reader, ALLOWANCE));
  return {
    ...scene,
    imported,
    words: { title: stemOf(path).slice(0, 80) },
    keys: plan.keys,
    lanes,
    view: {
      ...scene.view,
      duration: plan.duration,
      camera,
      window: windowOf(directory, player, camera),
      fit: "none",
      mainReadouts: 1,
      overlays: ["trail", "arrows"],
      readouts: scene.view
        ? [
            { body: 0, quantity: "distance" },
            { body: 0, quantity: "speed" },
          ]
        : [],
    },
  };
}

/** A player that keeps to a plane is seen square on. */
function directionFor(constraints: string[] = []): Direction {
  if (constraints.includes("FreezePositionZ")) return "front";
  if (constraints.includes("FreezePositionX")) return "side";
  return constraints.includes("FreezePositionY") ? "top" : "3d";
}

/** `player` is the first body and all that is under it. */
function windowOf(directory: Directory, player: number[], camera: Direction): Bounds {
  const [left, bottom, right, top] = boundsOf(directory, [0], "front") ??
    boundsOf(directory, player, "front") ?? [0, 0, USUAL_SIZE, 0];
  const height = Math.max(PLAYERS_HIGH * Math.max(right - left, top - bottom), LEAST_HEIGHT);
  const [x, y] = flatten(camera, placementOf(directory, player.length > 0 ? 0 : undefined).position);
  const tidy = (value: number): number => Number(value.toFixed(1));
  return [tidy(x - 0.8 * height), tidy(y - 0.4 * height), tidy(x + 0.8 * height), tidy(y + 0.6 * height)];
}
