// A level that is a model has no colliders here. Its player gets a floor in their place.
import type { Body, Scene } from "../core/scene.js";
import type { Simulation } from "../index.js";
import type { Notes } from "./notes.js";

/** A fall of this many m within 2 s has met nothing. */
const FREE_FALL = 15;

/** `lost` are the indices of the bodies whose mesh was left out. The player is the first body. */
export function addFloorIfNeeded(scene: Scene, sim: Simulation, lost: number[], notes: Notes): void {
  const [player] = scene.bodies;
  if (scene.world?.physics !== "3D" || !player?.components || lost.length === 0) return;
  const start = sim.body(0, 0).position;
  const places = lost.map((index) => ({
    body: scene.bodies[index] as Body,
    at: sim.body(0, index).position,
  }));
  const distance = ({ at }: (typeof places)[number]): number =>
    Math.hypot(...at.map((part, axis) => part - (start[axis] ?? 0)));
  const nearest = places
    .filter(({ at }) => at[1] <= start[1] && at.concat(start).every(Number.isFinite))
    .sort((a, b) => distance(a) - distance(b))[0];
  if (!nearest) return;
  sim.step(Math.min(Math.ceil(2 / (scene.world?.fixedDeltaTime ?? 0.02)), 400));
  if (start[1] - sim.body(0, 0).position[1] < FREE_FALL) return;
  const { name = "", tag, layer } = nearest.body;
  const position = [start[0], nearest.at[1] - 0.5, start[2]];
  scene.bodies.push({
    name,
    ...(tag && { tag }),
    ...(layer && { layer }),
    rigidbody: false,
    position,
    colliders: [{ shape: "box", size: [200, 1, 200] }],
  });
  notes.onObject("floor-added", player.name ?? "", name);
}
