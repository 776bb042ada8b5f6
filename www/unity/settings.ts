// Project Settings, as a scene's `world` and the defaults of its bodies.
import type { InputAxis, World } from "../core/scene.js";
import { BUILT_IN_LAYERS } from "../model/layers.js";
import { WORLD_DEFAULTS } from "./defaults.js";
import { labelOf } from "./hierarchy.js";
import { managerKey } from "./keys.js";
import type { Project } from "./project.js";
import {
  beyond,
  flag,
  isMapping,
  list,
  type Mapping,
  mapping,
  number,
  type Saved,
  text,
  unpacked,
  vector,
} from "./values.js";

export interface Settings {
  world: World;
  physics: Mapping;
  physics2D: Mapping;
}

/** The length of a frame in the slowest lane that the page offers, in s. */
const LONGEST_FRAME = 1 / 30;
const MOST_AXES = 200;

export async function readSettings(project: Project, is2D: boolean): Promise<Settings> {
  const time = await project.settings("TimeManager");
  const [physics, physics2D] = [
    await project.settings("DynamicsManager"),
    await project.settings("Physics2DSettings"),
  ];
  const [gravity, gravity2D] = [
    vector(physics.m_Gravity, [0, -9.81, 0]),
    vector(physics2D.m_Gravity, [0, -9.81]),
  ];
  const own = is2D ? physics2D : physics;
  const world: World = {
    physics: is2D ? "2D" : "3D",
    fixedDeltaTime: timestep(time["Fixed Timestep"]),
    timeScale: number(time.m_TimeScale, 1, 0, 100),
    gravity,
    gravity2D: String(gravity2D) === String(gravity.slice(0, 2)) ? undefined : gravity2D,
    layers: layersOf(await project.settings("TagManager")),
    ignoreLayers: ignoredPairs(physics.m_LayerCollisionMatrix),
    ignoreLayers2D: ignoredPairs(physics2D.m_LayerCollisionMatrix),
    bounceThreshold: number(physics.m_BounceThreshold, 2, 0),
    bounceThreshold2D: number(physics2D.m_BounceThreshold ?? physics2D.m_VelocityThreshold, 1, 0),
    queriesHitTriggers: flag(own.m_QueriesHitTriggers, true),
    queriesStartInColliders: flag(physics2D.m_QueriesStartInColliders, true),
    autoSyncTransforms: flag(own.m_AutoSyncTransforms),
    axes: axesOf(await project.settings("InputManager")),
  };
  const ignore = (setting: string): void =>
    project.notes.onObject("setting-ignored", "Project Settings", setting);
  if (number(time["Maximum Allowed Timestep"], 1) < LONGEST_FRAME) ignore("Maximum Allowed Timestep");
  if (flag(own.m_SimulationMode) || !flag(own.m_AutoSimulation, true)) ignore("Simulation Mode");
  return { world: beyond(WORLD_DEFAULTS, world), physics, physics2D };
}

/** Later versions of Unity 6 save it as a count of ticks. */
function timestep(saved: Saved): number {
  if (!isMapping(saved)) return number(saved, 0.02, 0.0001, 1);
  const rate = mapping(saved.m_Rate);
  const seconds = (number(saved.m_Count, 0) * number(rate.m_Denominator, 1)) / number(rate.m_Numerator, 1);
  return number(seconds.toPrecision(8), 0.02, 0.0001, 1);
}

/** With no TagManager there is no list, and any name that a script asks for is a layer. */
function layersOf({ layers }: Mapping): World["layers"] {
  if (!Array.isArray(layers)) return undefined;
  const named = layers.slice(0, 32).map((name, index) => [labelOf(name), index] as const);
  return Object.fromEntries(
    named.filter(([name]) => name && !Object.hasOwn(BUILT_IN_LAYERS, name)).reverse(),
  );
}

function ignoredPairs(matrix: Saved): number[][] {
  const masks = unpacked(text(matrix), 4).slice(0, 32).map(Number);
  return masks.flatMap((mask, row) =>
    masks
      .map((_, column) => [row, column])
      .filter(([, column = 0]) => column >= row && !((mask >> column) & 1)),
  );
}

/** A mouse's or a joystick's axis has no keys, and stays at 0. */
function axesOf({ m_Axes }: Mapping): InputAxis[] {
  const axes = list(m_Axes)
    .map(mapping)
    .map((axis): InputAxis => {
      const keys = (...names: Saved[]): string[] =>
        flag(axis.type) ? [] : names.flatMap((name) => managerKey(text(name)) ?? []);
      const sides = [
        keys(axis.negativeButton, axis.altNegativeButton),
        keys(axis.positiveButton, axis.altPositiveButton),
      ];
      const [negative = [], positive = []] = flag(axis.invert) ? sides.reverse() : sides;
      const name = labelOf(axis.m_Name);
      if (negative.length + positive.length === 0) return { name };
      const feel = {
        gravity: number(axis.gravity, 3, 0),
        sensitivity: number(axis.sensitivity, 3, 0),
        snap: flag(axis.snap),
      };
      return beyond<InputAxis>(
        { negative: [], positive: [], gravity: 3, sensitivity: 3, snap: true },
        { name, negative, positive, ...feel },
      );
    });
  const hasKeys = (axis: InputAxis): boolean => "negative" in axis || "positive" in axis;
  const played = new Set(axes.filter(hasKeys).map(({ name }) => name));
  return axes.filter((axis) => hasKeys(axis) || !played.has(axis.name)).slice(0, MOST_AXES);
}
