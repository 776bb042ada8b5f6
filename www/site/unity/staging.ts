// An imported scene as a document: lanes, a camera on the player, and key presses that show it move.
import type { Scene } from "../../core/scene.js";
import type { Imported } from "../../unity/importer.js";
import { stemOf } from "../../unity/paths.js";
import { Directory, type Figure } from "../workbench/document/figure.js";
import { placementOf } from "../workbench/document/placement.js";
import { type Bounds, type Direction, flatten } from "../workbench/view/camera.js";
import { FRAME_RATE_LANES, modeLanes } from "./comparisons.js";
import { boundsOf, clearBackdrops } from "./extents.js";
import type { Origin } from "./origin.js";

const [FORWARD, RIGHT] = [
  ["UpArrow", "W"],
  ["RightArrow", "D"],
];
const NOT_FOR_MOVING = ["Escape", "Return", "R", "P", "Tab", "DownArrow", "LeftArrow", "S", "A"];
/** When a button goes down, in s. Read in FixedUpdate, a press at 0.548 s is doubled at 30 fps and lost at 144. */
const TAPS = [0.548, 1.6, 2.56];
/** How many players high the picture is, and the least that is in m. */
const [PLAYERS_HIGH, LEAST_HEIGHT] = [7, 3];
/** Of a player with no collider, in m. */
const USUAL_SIZE = 1.5;

export function staged(path: string, { scene, notes, scriptPaths, keys }: Imported): Scene {
  const is2D = scene.world?.physics === "2D";
  const camera = is2D ? "front" : directionFor(scene.bodies[0]?.constraints);
  const directory = new Directory(scene as Figure);
  const player = scene.bodies.length > 0 ? directory.family(0) : [];
  const isSideOn = !is2D && (camera === "front" || camera === "side");
  const cleared = isSideOn && !scene.pointer ? clearBackdrops(directory, player, camera).list() : [];
  const imported: Origin = { scene: path, notes: [...notes, ...cleared], scriptPaths, changes: [] };
  return {
    ...scene,
    imported,
    words: { title: stemOf(path).slice(0, 80) },
    keys: pressesOf(keys, is2D),
    lanes: modeLanes(scene) ?? FRAME_RATE_LANES,
    view: {
      ...scene.view,
      duration: 5,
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

/** Each direction is held in turn, and one button is tapped. */
function pressesOf(keys: string[], is2D: boolean): Scene["keys"] {
  const held = (is2D ? [RIGHT, FORWARD] : [FORWARD, RIGHT]).flatMap(
    (names) => names.find((name) => keys.includes(name)) ?? [],
  );
  const others = keys.filter((key) => ![...FORWARD, ...RIGHT, ...NOT_FOR_MOVING].includes(key));
  const button = others.includes("Space") ? "Space" : held.length === 0 ? (others[0] ?? keys[0]) : undefined;
  return [
    ...held.map((key, turn) => ({ key, down: 0.3 + 1.5 * turn, up: 1.8 + turn })),
    ...(button ? TAPS.map((down) => ({ key: button, down, up: Number((down + 0.3).toFixed(3)) })) : []),
  ];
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
