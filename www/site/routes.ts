// Addresses. A page is a query on index.html, so the site works on any static host and under any path.
import { checkScene } from "../core/check.js";
import { asLabError } from "../core/error.js";
import type { LessonParameters } from "../core/scene.js";
import { readParameters } from "../element/declaration.js";
import { downloadToPlay } from "../model/downloads.js";
import { kebab, parameterTexts } from "../model/lessons.js";
import { packSetup } from "../model/link.js";
import { previewName } from "../model/previews.js";
import { type Setup, sceneOf, withEdit } from "../model/setup.js";
import { preferredLanguage } from "./preferences.js";

/** A script that was shared with an error in it. */
export interface Unfinished {
  name: string;
  text: string;
}

export type Route =
  | { page: "home" }
  | {
      page: "lesson" | "script" | "workbench" | "present" | "documents" | "unity";
      setup: Setup;
      unfinished?: Unfinished;
    };

export const SCRIPT_PAGE = "?page=script";
export const WORKBENCH_PAGE = "?page=workbench";
export const UNITY_PAGE = "?page=unity";
export const DOCUMENTS_PAGE = "?page=documents";

export function lessonAddress(lesson: string, parameters: LessonParameters = {}): string {
  const pairs = Object.entries(parameters).map(([name, value]) => [kebab(name), String(value)]);
  return `?${new URLSearchParams([["lesson", lesson], ...pairs])}`;
}

/** A lesson as the reader has it: by its parameters, or as a link if they have changed more than those. */
export async function addressOf(setup: Setup): Promise<string> {
  const { lesson = "", parameters, edits, turn } = setup;
  if (!edits?.length && !turn) return lessonAddress(lesson, parameters);
  return `${lessonAddress(lesson)}#${await packSetup(setup)}`;
}

export function routeOfSetup(setup: Setup): Route {
  return { page: setup.script === undefined ? "lesson" : "script", setup };
}

/** Throws if a link's scene cannot run, unless the fault is in an edited script: that opens in the editor. */
export async function routeOfLink(setup: Setup): Promise<Route> {
  // What has a poster is known to be good, and can move before the wasm has come.
  if (setup.script !== undefined || previewName(setup)) return routeOfSetup(setup);
  await downloadToPlay(setup, preferredLanguage());
  try {
    await checkScene(sceneOf(setup));
    return routeOfSetup(setup);
  } catch (thrown) {
    const name = asLabError(thrown).script;
    const [place, text] = setup.edits?.find(([[kind, key]]) => kind === "scripts" && key === name) ?? [];
    if (!name || !place || typeof text !== "string") throw thrown;
    const rest = withEdit(setup, place, undefined);
    await checkScene(sceneOf(rest));
    return { page: "lesson", setup: rest, unfinished: { name, text } };
  }
}

export function routeOfQuery(search: string): Route {
  const query = new URLSearchParams(search);
  const lesson = query.get("lesson");
  const page = (["script", "workbench", "present", "documents", "unity"] as const).find(
    (page) => page === query.get("page"),
  );
  if (lesson === null) return page ? { page, setup: {} } : { page: "home" };
  const texts = parameterTexts(lesson, (name) => query.get(name));
  return {
    page: page === "workbench" || page === "present" ? page : "lesson",
    setup: { lesson, parameters: readParameters(lesson, texts) },
  };
}
