// The document: all that a reader has chosen. A link, a file, a draft and an embed each hold one.
import { currentCore, guarded, toJson } from "../core/loader.js";
import type { Body, LessonParameters, Scene, ScriptOptions } from "../core/scene.js";
import { Simulation } from "../core/simulation.js";
import { own } from "../words/index.js";
import { filesOf } from "./downloads.js";
import type { Parameter } from "./lessons.js";
import { checkOwnParts, ownParts } from "./own-parts.js";
import type { Place } from "./place.js";
import { partsOf, valueAt } from "./pointer.js";

export type { Place };

export type Edit = [place: Place, value: unknown];

/** One of `lesson`, `scene` and `script`, with the reader's changes. */
export interface Setup {
  lesson?: string;
  parameters?: LessonParameters;
  scene?: Scene;
  script?: string;
  options?: ScriptOptions;
  edits?: Edit[];
  /** Text under the figure. */
  caption?: string;
  /** The free view, if the reader has turned it. In radians. */
  turn?: { yaw: number; pitch: number };
}

export function lessonScene(id: string, parameters?: LessonParameters): Scene {
  const files = filesOf(id);
  return files ? Simulation.lessonSceneOf(files, parameters) : Simulation.lessonScene(id, parameters);
}

/** The scenes that a worker has guessed, the latest first: the one on show, and those on their way to it. */
let guesses: [key: string, scene: Scene][] = [];
const MOST_GUESSES = 4;

function guessKey({ script, options = {} }: Setup): string {
  return JSON.stringify([script, options]);
}

function knownGuess(setup: Setup): Scene | undefined {
  const wanted = guessKey(setup);
  return guesses.find(([key]) => key === wanted)?.[1];
}

/** Whether `sceneOf` would have to guess a scene, which can take some tenths of a second. */
export function needsGuess(setup: Setup): setup is Setup & { script: string } {
  return setup.script !== undefined && !knownGuess(setup);
}

/** Spares `sceneOf` that work. */
export function keepGuess(setup: Setup, scene: Scene): void {
  guesses = [[guessKey(setup), scene], ...guesses.slice(0, MOST_GUESSES - 1)];
}

function baseScene(setup: Setup): Scene {
  if (setup.script !== undefined)
    return structuredClone(knownGuess(setup)) ?? Simulation.scriptScene(setup.script, setup.options);
  if (setup.scene === undefined) return lessonScene(setup.lesson ?? "sled", setup.parameters);
  checkOwnParts(setup.scene);
  const { parameters = [], variants } = ownParts(setup.scene);
  const chosen = ({ name, default: usual }: Parameter): unknown => own(setup.parameters, name) ?? usual;
  const values = toJson(
    Object.fromEntries(parameters.map((each) => [each.name, chosen(each)])),
    "parameters",
  );
  const scene = variants
    ? (JSON.parse(guarded(() => currentCore().varyScene(toJson(setup.scene, "scene"), values))) as Scene)
    : structuredClone(setup.scene);
  return edited(
    scene,
    parameters.flatMap((each): Edit[] => (each.sets ? [[each.sets, chosen(each)]] : [])),
  );
}

export function sceneOf(setup: Setup): Scene {
  try {
    return edited(baseScene(setup), setup.edits ?? []);
  } catch (thrown) {
    // A scene too malformed to edit gets the core's error.
    if (setup.scene !== undefined) new Simulation(setup.scene).free();
    throw thrown;
  }
}

/** Changes `scene` itself. */
export function edited(scene: Scene, edits: Edit[]): Scene {
  for (const [place, value] of edits) {
    dropFromLanes(scene, place);
    for (const holder of laneHolders(scene, place)) delete holder[keyOf(place)];
    for (const holder of holders(scene, place)) {
      // Defined, not assigned: the key may be anyone's text, "__proto__" included.
      const property = {
        value: structuredClone(value),
        enumerable: true,
        writable: true,
        configurable: true,
      };
      Object.defineProperty(holder, keyOf(place), property);
    }
  }
  return scene;
}

/** Whether its bodies, world, lanes or scripts are no longer those that its words were written for. */
export function isEdited({ edits = [] }: Setup): boolean {
  return edits.some(([[part]]) => part !== "view" && part !== "keys");
}

/** Whether an edit gives every lane the same value for something that set them apart. */
export function levelsLanes(setup: Setup): boolean {
  const scene = baseScene(setup);
  return (setup.edits ?? []).some(([place]) => {
    const values = laneHolders(scene, place).flatMap(
      (holder) => JSON.stringify(own(holder, keyOf(place))) ?? [],
    );
    return values.length > 0 && (values.length < (scene.lanes?.length ?? 0) || new Set(values).size > 1);
  });
}

export function editAt({ edits }: Setup, place: Place): unknown {
  return edits?.find(([other]) => JSON.stringify(other) === JSON.stringify(place))?.[1];
}

export function withEdit(setup: Setup, place: Place, value: unknown): Setup {
  const others = (setup.edits ?? []).filter(([other]) => JSON.stringify(other) !== JSON.stringify(place));
  return { ...setup, edits: value === undefined ? others : [...others, [place, value]] };
}

/** An edit of something that the parameters now change is dropped, or their control would do nothing. */
export function withParameters(setup: Setup, changed: LessonParameters): Setup {
  const next = { ...setup, parameters: { ...setup.parameters, ...changed } };
  if (!setup.edits?.length) return next;
  const [before, after] = [baseScene(setup), baseScene(next)];
  const valueIn = (scene: Scene, place: Place): string =>
    JSON.stringify(holders(scene, place).map((holder) => own(holder, keyOf(place))));
  return {
    ...next,
    edits: setup.edits.filter(([place]) => valueIn(before, place) === valueIn(after, place)),
  };
}

type Holder = Record<string, unknown>;

function keyOf(place: Place): string {
  return place.at(-1) ?? "";
}

function named(scene: Scene, name: string): Body[] {
  return scene.bodies.filter((body, index) => (body.name ?? `Body ${index}`) === name);
}

/** The objects that hold the value at a place. */
function holders(scene: Scene, place: Place): Holder[] {
  switch (place[0]) {
    case "keys":
    case "lanes":
      return [scene as unknown as Holder];
    case "bodies":
      return named(scene, place[1]) as Holder[];
    case "fields":
      return named(scene, place[1])
        .flatMap((body) => body.components ?? [])
        .filter((component) => (component.script ?? component.builtin) === place[2])
        .map((component) => Object.assign(component, { fields: component.fields ?? {} }).fields);
    default:
      scene[place[0]] ??= {};
      return [scene[place[0]] as Holder];
  }
}

/** Those of the lanes that would override it. An edit is for every lane. */
function laneHolders(scene: Scene, place: Place): Holder[] {
  const overrides = (Array.isArray(scene.lanes) ? scene.lanes : []).map((lane) => {
    if (place[0] === "bodies") return own(lane?.bodies, place[1]);
    return place[0] === "fields" || place[0] === "world" ? lane?.[place[0]] : undefined;
  });
  return overrides.filter(Boolean) as Holder[];
}

/** The same for what the lanes `set` by pointer. */
function dropFromLanes(scene: Scene, place: Place): void {
  const changed = holders(scene, place);
  for (const { set = {} } of (Array.isArray(scene.lanes) ? scene.lanes : []).filter((lane) => lane?.set)) {
    for (const pointer of Object.keys(set)) {
      const path = partsOf(pointer);
      const passes = (key: string, depth: number): boolean =>
        key === keyOf(place) && changed.includes(valueAt(scene, path.slice(0, depth)) as Holder);
      if (path.some(passes)) delete set[pointer];
    }
  }
}

/** The latest of a setup's changes to a script. */
export function scriptEditOf(setup: Setup | undefined): Edit | undefined {
  return setup?.edits?.findLast(([[part]]) => part === "scripts");
}
