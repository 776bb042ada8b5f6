// What the lanes of an imported scene compare.
import type { ForceMode, Lane, Scene } from "../../core/scene.js";
import { Simulation } from "../../core/simulation.js";

export const FRAME_RATE_LANES: Lane[] = [30, 50, 60, 144].map((frameRate) => ({ frameRate }));

/** The scripts as written, then each mode but that of the first body's first push. None if it makes no push. */
export function modeLanes(
  scene: Pick<Scene, "scripts" | "leaveOut" | "bodies" | "world">,
): Lane[] | undefined {
  const [{ bodies, world }, program] = [scene, Simulation.serialized(scene)];
  const own = program.scripts.filter((script) =>
    bodies[0]?.components?.some((each) => each.script === script.class),
  );
  const ownPushes = program.pushes.filter(({ script }) => own.some(({ source }) => source === script));
  if (ownPushes.length === 0) return undefined;
  const all: ForceMode[] =
    world?.physics === "2D" ? ["Force", "Impulse"] : ["Force", "Acceleration", "Impulse", "VelocityChange"];
  const [first = "Force"] = all.filter((mode) => mode === ownPushes[0]?.mode);
  const isAlike = program.pushes.every(({ mode }) => mode === first);
  return [isAlike ? { mode: first } : {}, ...all.filter((mode) => mode !== first).map((mode) => ({ mode }))];
}
