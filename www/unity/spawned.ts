// A player that a script spawns. The camera and the lanes need it from the first step, so a copy starts in the scene.
import type { Scene } from "../core/scene.js";
import { LabError, type Simulation } from "../index.js";
import type { Cast } from "./cast.js";
import { type GameObject, isInPlay, lineage } from "./hierarchy.js";
import type { Trials } from "./trials.js";

/** A spawner may wait a moment. */
const MOST_STEPS = 150;

/** Returns the copy. The prefab is switched off, so that what the script spawns is not a second player. */
export async function startInScene(cast: Cast, spawned: GameObject): Promise<GameObject | undefined> {
  const player = await cast.place(spawned);
  const { part, name } = lineage(spawned).at(-1) as GameObject;
  part.data = { ...part.data, m_IsActive: "0" };
  cast.project.notes.onObject("player-placed", name);
  return player;
}

/** Moves the copy to where the script spawns it, or else to a spawn point. `objects` are the scene's bodies. */
export async function moveToSpawn(
  scene: Scene,
  sim: Simulation,
  objects: GameObject[],
  trials: Trials,
): Promise<void> {
  const root = lineage(objects[0] as GameObject).at(-1) as GameObject;
  const point = objects.findIndex(
    (each) => isInPlay(each) && /^(player|re)?[ _]?(spawn|start)[ _]?(point|pos|player|$)/i.test(each.name),
  );
  const atPoint = point < 0 ? undefined : sim.body(0, point).position;
  let atClone: number[] | undefined;
  while (!atClone && sim.stepCount < MOST_STEPS && (await trials.step(sim, 1)))
    atClone = placeOf(sim, `${root.name}(Clone)`);
  const [body, position] = [scene.bodies[objects.indexOf(root)], atClone ?? atPoint];
  if (body && position?.every(Number.isFinite)) body.position = position;
}

function placeOf(sim: Simulation, name: string): number[] | undefined {
  try {
    return sim.body(0, name).position;
  } catch (thrown) {
    if (thrown instanceof LabError) return undefined;
    throw thrown;
  }
}
