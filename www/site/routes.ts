// Addresses. A page is a query on index.html, so the site works on any static host and under any path.
import type { LessonParameters } from "../core/scene.js";
import { readParameters } from "../element/declaration.js";
import { kebab, parameterTexts } from "../model/lessons.js";
import type { Setup } from "../model/setup.js";

export type Route = { page: "home" } | { page: "lesson" | "script"; setup: Setup };

export const SCRIPT_PAGE = "?page=script";

export function lessonAddress(lesson: string, parameters: LessonParameters = {}): string {
  const pairs = Object.entries(parameters).map(([name, value]) => [kebab(name), String(value)]);
  return `?${new URLSearchParams([["lesson", lesson], ...pairs])}`;
}

export function routeOfSetup(setup: Setup): Route {
  return { page: setup.script === undefined ? "lesson" : "script", setup };
}

export function routeOfQuery(search: string): Route {
  const query = new URLSearchParams(search);
  const lesson = query.get("lesson");
  if (lesson === null)
    return query.get("page") === "script" ? { page: "script", setup: {} } : { page: "home" };
  const texts = parameterTexts(lesson, (name) => query.get(name));
  return { page: "lesson", setup: { lesson, parameters: readParameters(lesson, texts) } };
}
