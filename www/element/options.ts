// What an author's attributes and inline content ask for.
import { refusal } from "../core/error.js";
import type { LessonParameters, Scene } from "../core/scene.js";
import { lessonParameters, parameterTexts } from "../model/lessons.js";
import { unpackSetup } from "../model/link.js";
import type { Setup } from "../model/setup.js";
import { type Language, pickLanguage } from "../words/index.js";
import { parseNumber } from "../words/numbers.js";

/** The panels that `more` holds as tabs. Each can also be asked for by itself. */
export const TABS = ["setup", "steps", "plots", "inspector", "target", "predict", "console"] as const;
export const PANELS = [
  "question",
  "stage",
  "notice",
  "controls",
  "more",
  "timeline",
  "settings",
  "formula",
  "code",
  ...TABS,
  "table",
] as const;
export type Tab = (typeof TABS)[number];
export type Panel = (typeof PANELS)[number];

const ALL: Panel[] = ["question", "stage", "notice", "controls", "more"];

/** How a scene is presented. */
export interface Options {
  language: Language;
  dark: boolean;
  autoplay: boolean;
  loop: boolean;
  /** Whether `more` starts open. */
  open: boolean;
  /** Whether the code has an Edit button, for a page that supplies an editor. */
  editable: boolean;
  panels: string[];
  /** The lanes and bodies to show, by name or index. Empty is all of them. */
  lanes: string[];
  bodies: string[];
  caption: string;
  duration: string | null;
  /** Where the site is, for the link that opens it larger. */
  site: string | null;
}

export const PREFERS_DARK = "(prefers-color-scheme: dark)";
export const PREFERS_STILL = "(prefers-reduced-motion: reduce)";

function isOn(text: string): boolean {
  return !/^(false|off|no|0)$/i.test(text.trim());
}

export function readOptions(element: Element): Options {
  const text = (name: string): string => element.getAttribute(name) ?? "";
  const flag = (name: string): boolean => element.hasAttribute(name) && isOn(text(name));
  const list = (name: string, separator: RegExp): string[] =>
    text(name)
      .split(separator)
      .map((item) => item.trim())
      .filter(Boolean);
  const panels = list("panels", /[\s,]/).flatMap((panel) => (panel === "all" ? ALL : [panel]));
  const theme = text("theme").toLowerCase();
  return {
    language: pickLanguage([element.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]),
    dark: theme === "dark" || (theme !== "light" && matchMedia(PREFERS_DARK).matches),
    autoplay: isOn(text("autoplay")) && !matchMedia(PREFERS_STILL).matches,
    loop: isOn(text("loop")),
    open: flag("open"),
    editable: flag("editable"),
    panels: panels.length > 0 ? panels : ["stage"],
    lanes: list("lanes", /,/),
    bodies: list("bodies", /,/),
    caption: text("caption"),
    duration: element.getAttribute("duration"),
    site: element.getAttribute("site"),
  };
}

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

/** A script inside HTML is indented with the HTML. */
function dedent(text: string): string {
  const lines = text.replace(/^\s*\n/, "").split("\n");
  const indent = lines
    .filter((line) => line.trim())
    .reduce((least, line) => Math.min(least, line.search(/\S/)), 80);
  return lines.map((line) => line.slice(indent)).join("\n");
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
    const setup = await unpackSetup(state.startsWith("s=") ? state : `s=${state}`);
    if (setup) return setup;
  }
  if (json !== undefined) return { scene: parseScene(json) };
  if (script !== undefined)
    return { script, options: compare === null ? {} : { compare: compare as "mode" } };
  return { lesson: lesson ?? "sled", parameters: readParameters(lesson ?? "sled", parameters) };
}

function parseScene(json: string): Scene {
  try {
    return JSON.parse(json) as Scene;
  } catch (cause) {
    throw refusal("invalid-json", "This is not valid JSON: {0}.", [(cause as Error).message], "scene");
  }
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
