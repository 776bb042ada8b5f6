// The key presses that show an imported player move, tried out so that they do not drive it off its level.
import type { Scene } from "../../core/scene.js";
import { Simulation } from "../../core/simulation.js";
import type { Trials } from "../../unity/trials.js";
import { collidersOf, Directory, type Figure, is2D } from "../workbench/document/figure.js";
import { boundsOf } from "./extents.js";

type Presses = NonNullable<Scene["keys"]>;

/** Each key for a direction, with the one that undoes it. */
const FORWARD = { UpArrow: "DownArrow", W: "S" };
const RIGHT = { RightArrow: "LeftArrow", D: "A" };
const NOT_FOR_MOVING = ["Escape", "Return", "R", "P", "Tab"];
/** When a button goes down, in s. Read in FixedUpdate, a press at 0.548 s is doubled at 30 fps and lost at 144. */
const TAPS = [0.548, 1.6, 2.56];
/** How long a direction is held where holding it on would end in a fall, in s. */
const NUDGES = [0.3, 0.1];
/** In s: a whole run, the least of one, and what is shown of a fall. */
const [DURATION, LEAST_DURATION, AFTER_FALL] = [5, 2, 0.5];
/** A player this many m lower than it started, with nothing under it, has fallen off. */
const DROP = 2;
/** It is looked at so often, in s. */
const STRIDE = 0.1;

/** If the player falls off whatever is pressed, the run ends soon after. `keys` are those that the scripts read. */
export async function planRun(
  scene: Scene,
  keys: string[],
  trials: Trials,
): Promise<{ keys: Presses; duration: number }> {
  const usual = pressesOf(keys, is2D(scene as Figure));
  let best = { keys: usual, time: scene.view ? await timeOnLevel(scene, usual, trials) : DURATION };
  for (const nudge of NUDGES) {
    const presses = pressesOf(keys, is2D(scene as Figure), nudge);
    if (best.time === DURATION || JSON.stringify(presses) === JSON.stringify(usual)) break;
    const time = await timeOnLevel(scene, presses, trials);
    if (!trials.isSpent && (time === DURATION || time > best.time + AFTER_FALL))
      best = { keys: presses, time };
  }
  const duration = Math.min(Math.max(best.time + AFTER_FALL, LEAST_DURATION), DURATION);
  return { keys: best.keys, duration: tidy(duration) };
}

function tidy(seconds: number): number {
  return Number(seconds.toFixed(3));
}

/** Each direction is held in turn, and one button is tapped. With a `nudge`, a direction goes there and back. */
function pressesOf(keys: string[], isFlat: boolean, nudge?: number): Presses {
  const held = (isFlat ? [RIGHT, FORWARD] : [FORWARD, RIGHT]).flatMap((pairs) =>
    Object.entries(pairs)
      .filter(([key]) => keys.includes(key))
      .slice(0, 1),
  );
  const taken = [...Object.entries({ ...FORWARD, ...RIGHT }).flat(), ...NOT_FOR_MOVING];
  const others = keys.filter((key) => !taken.includes(key));
  const button = others.includes("Space") ? "Space" : held.length === 0 ? (others[0] ?? keys[0]) : undefined;
  const press = (key: string, down: number, length: number): Presses[number] => ({
    key,
    down: tidy(down),
    up: tidy(down + length),
  });
  const moves = held.flatMap(([key, back], turn) => {
    const start = 0.3 + 1.5 * turn;
    if (!nudge) return [press(key, start, 1.5 - 0.5 * turn)];
    if (!keys.includes(back)) return [press(key, start, nudge)];
    // This leaves it where it was and at rest, whether the keys set its velocity or push it.
    return [
      press(key, start, nudge),
      press(back, start + nudge, 2 * nudge),
      press(key, start + 3 * nudge, nudge),
    ];
  });
  return [...moves, ...(button ? TAPS.map((down) => press(button, down, 0.3)) : [])];
}

/** When the first lane's player falls off for good, in s. The whole run if it does not, or if that is too slow to find out. */
async function timeOnLevel(scene: Scene, keys: Presses, trials: Trials): Promise<number> {
  if (trials.isSpent) return DURATION;
  const sim = new Simulation({ ...scene, keys, lanes: scene.lanes?.slice(0, 1) });
  try {
    const dt = scene.world?.fixedDeltaTime ?? 0.02;
    const stride = Math.ceil(STRIDE / dt);
    const path = [sim.body(0, 0).position];
    while (sim.stepCount * dt < DURATION) {
      if (!(await trials.step(sim, stride))) return DURATION;
      path.push(sim.body(0, 0).position);
    }
    const isLow = ([, y = 0]: number[]): boolean => y < (path[0]?.[1] ?? 0) - DROP;
    if (!isLow(path.at(-1) ?? [])) return DURATION;
    const isOver = levelOf(scene as Figure);
    const left = path.findLastIndex((at) => !isLow(at) || isOver(at)) + 1;
    // It may have come to rest on something that a script made.
    const hasLanded = (sim.body(0, 0).linearVelocity?.[1] ?? 0) > -DROP;
    return left === path.length || hasLanded ? DURATION : Math.min(left * stride * dt, DURATION);
  } finally {
    sim.free();
  }
}

/** Tells whether a place has anything solid under it, as the scene starts. */
function levelOf(figure: Figure): (at: number[]) => boolean {
  const directory = new Directory(figure);
  const solids = [...figure.bodies.entries()]
    .filter(([, body]) => collidersOf(body).some(([, { isTrigger }]) => !isTrigger))
    .filter(([index]) => directory.lineage(index).every((each) => each > 0 && !figure.bodies[each]?.prefab))
    .map(([index]) => {
      const [left = 0, bottom = 0, right = 0] = boundsOf(directory, [index], "front") ?? [];
      const [, near = -Infinity, , far = Infinity] =
        (!is2D(figure) && boundsOf(directory, [index], "top")) || [];
      return { left, bottom, right, near, far };
    });
  return ([x = 0, y = 0, z = 0]) =>
    solids.some(
      ({ left, bottom, right, near, far }) => y > bottom && x >= left && x <= right && z >= near && z <= far,
    );
}
