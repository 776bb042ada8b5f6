// A player that goes to the pointer would stand still with it resting on the player, as it often does at the origin.
import type { Scene } from "../core/scene.js";
import type { Simulation } from "../index.js";
import type { Notes } from "./notes.js";
import { mentions, type ScriptFile } from "./sources.js";

/** In m, from the player. */
const [RIGHT, UP] = [3, 1];

/** `scripts` are the player's, which is the first body. */
export function restPointer(scene: Scene, sim: Simulation, scripts: ScriptFile[], notes: Notes): void {
  if (!scripts.some((file) => mentions(file, /^Screen(ToWorldPoint|PointToRay)$/))) return;
  const [x, y, z] = sim.body(0, 0).position;
  // A 3D ray comes down at 45 degrees through the plane z = 0.
  const at = [x + RIGHT, y + UP + (scene.world?.physics === "2D" ? 0 : z)];
  if (!at.every((part) => Math.abs(part) < 1e5)) return;
  scene.pointer = [{ time: 0, at: at.map((part) => Number(part.toFixed(2))) }];
  notes.onObject("pointer-placed", scene.bodies[0]?.name ?? "");
}
