// What the lanes of an imported scene compare.
import { LabError } from "../../core/error.js";
import type { ForceMode, Lane, Scene } from "../../core/scene.js";
import { Simulation } from "../../core/simulation.js";

type Subject = Pick<Scene, "scripts" | "leaveOut" | "bodies" | "world" | "lanes">;

export const FRAME_RATE_LANES: Lane[] = [30, 50, 60, 144].map((frameRate) => ({ frameRate }));

/** The scripts as written, then each mode but that of the first body's first push. None if it makes no push. */
export function modeLanes(scene: Subject): Lane[] | undefined {
  const [{ bodies, world }, program] = [scene, Simulation.serialized(scene)];
  const own = program.scripts.filter((script) =>
    bodies[0]?.components?.some((each) => each.script === script.class),
  );
  const ownPushes = program.pushes.filter(({ script }) => own.some(({ source }) => source === script));
  if (ownPushes.length === 0) return undefined;
  const all: ForceMode[] =
    world?.physics === "2D" ? ["Force", "Impulse"] : ["Force", "Acceleration", "Impulse", "VelocityChange"];
  const [first = "Force"] = all.filter((mode) => mode === ownPushes[0]?.mode);
  // The first lane is the one that is diagnosed, so it overrules no mode, whichever is written later.
  return [{}, ...all.filter((mode) => mode !== first).map((mode) => ({ mode }))];
}

/** Once the scripts name other modes, lanes that are still those of `modeLanes` show the rest again. */
export function followModes(scene: Subject, before: Subject): void {
  // Compiling is too slow for every keystroke.
  const named = ({ scripts = {} }: Subject): string =>
    String(
      Object.values(scripts)
        .join()
        .match(/ForceMode(2D)?\.\w+/g),
    );
  const shape = (lanes: Lane[] = []): string => JSON.stringify(lanes.map((lane) => Object.keys(lane)));
  if (named(scene) === named(before)) return;
  try {
    const lanes = modeLanes(scene);
    if (lanes && shape(lanes) === shape(scene.lanes)) scene.lanes = lanes;
  } catch (thrown) {
    // The editor names the error in a text that is half typed.
    if (!(thrown instanceof LabError)) throw thrown;
  }
}
