// Which scene an author's attributes and inline content ask for.
import { parseScene } from "../core/check.js";
import type { LessonParameters } from "../core/scene.js";
import { dedent } from "../model/csharp.js";
import { lessonParameters, parameterTexts } from "../model/lessons.js";
import { unpackState } from "../model/link.js";
import { setupOfFile } from "../model/scene-file.js";
import type { Setup } from "../model/setup.js";
import { parseNumber } from "../words/numbers.js";
import { isOn } from "./options.js";

/** What is to be run, as the author typed it. Two of these are compared to see whether it changed. */
export interface Declaration {
  lesson: string | null;
  state: string | null;
  parameters: [name: string, text: string][];
  json?: string;
  script?: string;
  compare: string | null;
}

export function readDeclaration(element: Element): Declaration {
  const scripts = [...element.querySelectorAll(":scope > script")];
  const isJson = (script: Element): boolean => /json/i.test(script.getAttribute("type") ?? "");
  const csharp = scripts.filter((script) => /csharp|plain/i.test(script.getAttribute("type") ?? ""));
  const lesson = element.getAttribute("lesson");
  return {
    lesson,
    state: element.getAttribute("state"),
    parameters: parameterTexts(lesson ?? "sled", (name) => element.getAttribute(name)),
    json: scripts.find(isJson)?.textContent ?? undefined,
    script:
      csharp.length > 0 ? csharp.map((script) => dedent(script.textContent ?? "")).join("\n") : undefined,
    compare: element.getAttribute("compare"),
  };
}

/** What is known before anything has loaded: enough to lay out a lesson's words and controls. */
export function outlineOf({ lesson, state, parameters, json, script }: Declaration): Setup {
  const isLesson = state === null && json === undefined && script === undefined;
  return isLesson
    ? { lesson: lesson ?? "sled", parameters: readParameters(lesson ?? "sled", parameters) }
    : {};
}

/** What a `state` or inline JSON holds, unchecked, as far as that can be read with no wasm. Loading reports any fault. */
export async function glanceAt({ state, json }: Declaration): Promise<Setup | undefined> {
  try {
    if (state !== null) return await unpackState(state);
    return json === undefined ? undefined : { scene: JSON.parse(json) };
  } catch {
    return undefined;
  }
}

/** The lesson of an unchecked setup, with those parameters that its controls can show. */
export function outlineOfSetup({ lesson, parameters }: Setup): Setup {
  const fitting = lessonParameters(lesson).flatMap(({ name, default: usual }) =>
    typeof parameters?.[name] === typeof usual ? [[name, parameters?.[name]]] : [],
  );
  return { lesson, parameters: Object.fromEntries(fitting) };
}

export async function setupOf({
  lesson,
  state,
  parameters,
  json,
  script,
  compare,
}: Declaration): Promise<Setup> {
  if (state !== null) {
    const setup = await unpackState(state);
    if (setup) return setup;
  }
  if (json !== undefined) return setupOfFile(parseScene(json));
  if (script !== undefined)
    return { script, options: compare === null ? {} : { compare: compare as "mode" } };
  return { lesson: lesson ?? "sled", parameters: readParameters(lesson ?? "sled", parameters) };
}

/** Parameters from the text of attributes or of an address. */
export function readParameters(lesson: string, texts: [name: string, text: string][]): LessonParameters {
  const values: LessonParameters = {};
  for (const [name, text] of texts) {
    const kind = typeof lessonParameters(lesson).find((parameter) => parameter.name === name)?.default;
    try {
      values[name] = kind === "number" ? parseNumber(text) : kind === "boolean" ? isOn(text) : text.trim();
    } catch {
      // Left as text, for the core to refuse with the parameter's name.
      values[name] = text;
    }
  }
  return values;
}
