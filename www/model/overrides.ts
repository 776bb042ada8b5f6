// Fields that a lesson sets from outside a script. As in Unity's Inspector, that wins over the script's own value.

import type { Scene } from "../core/scene.js";
import type { FieldInfo } from "../core/types/FieldInfo.js";
import { own } from "../words/index.js";

import { parameterValues } from "./document.js";
import { lessonParameters, type Parameter } from "./lessons.js";
import type { Run } from "./run.js";
import { lessonScene, type Setup } from "./setup.js";

export interface WrittenField {
  name: string;
  line: number;
  /** What the text says. */
  written: number | boolean | string;
  /** The different values that it starts with, over all lanes and bodies. */
  running: FieldInfo["value"][];
}

/** The fields of a script to which its text gives a plain value. */
export function writtenFields(run: Run, script: string): WrittenField[] {
  const isShared = (lane: number): boolean => own(run.scene.lanes?.[lane]?.scripts, script) === undefined;
  const first = run.info.lanes.findIndex((_, lane) => isShared(lane));
  const places = first < 0 ? undefined : run.sim.written(first, script)?.fields;
  const all = run.info.lanes
    .filter((_, lane) => isShared(lane))
    .flatMap(({ bodies }) => bodies.flatMap(({ components }) => components))
    .flatMap((component) => (component.script === script ? component.fields : []));
  const found = new Map<string, WrittenField | undefined>();
  for (const field of all) {
    const { name, line, value } = field;
    if (!found.has(name)) {
      const written = places?.find((place) => place.name === name && place.line === line)?.value;
      found.set(
        name,
        written === undefined || typeof written === "object"
          ? undefined
          : { name, line, written, running: [] },
      );
    }
    const running = found.get(name)?.running;
    if (running && !running.includes(value)) running.push(value);
  }
  return [...found.values()].flatMap((field) => field ?? []);
}

export function isOverridden({ written, running }: WrittenField): boolean {
  const rounded = (value: unknown): unknown => (typeof value === "number" ? Math.fround(value) : value);
  return running.some((value) => rounded(value) !== rounded(written));
}

/** The lesson's parameter by which a field would get the value that its text says. */
export function parameterBehind(
  { lesson, parameters }: Setup,
  script: string,
  { name, written }: WrittenField,
): Parameter | undefined {
  if (lesson === undefined || typeof written !== "number") return undefined;
  const givenIn = (scene: Scene): unknown[] =>
    scene.bodies
      .flatMap(({ components = [] }) => components)
      .filter((component) => component.script === script)
      .map(({ fields }) => own(fields, name));
  const values = parameterValues({ lesson, parameters });
  return lessonParameters(lesson).find(({ name, min = -Infinity, max = Infinity }) => {
    if (typeof values[name] !== "number" || written < min || written > max) return false;
    const given = givenIn(lessonScene(lesson, { ...values, [name]: written }));
    return given.length > 0 && given.every((value) => value === written);
  });
}
