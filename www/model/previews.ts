// The posters that the build makes of the lessons, and what comes with each for the page to lay out its words.
import type { LessonParameters } from "../core/scene.js";
import { lessonParameters } from "./lessons.js";
import type { Setup } from "./setup.js";

/** A lesson has a poster of its defaults, and one for each other position of its switch. */
export function previewedSettings(lesson: string): LessonParameters[] {
  const others = lessonParameters(lesson).flatMap(({ name, default: usual, switch: options = [] }) =>
    options.filter((option) => option !== usual).map((option) => ({ [name]: option })),
  );
  return [{}, ...others];
}

/** The name of the poster that shows just this setup, if there is one. */
export function previewName({ lesson, parameters, edits = [], turn }: Setup): string | undefined {
  const declared = lessonParameters(lesson);
  if (lesson === undefined || declared.length === 0 || edits.length > 0 || turn) return undefined;
  const changed = Object.entries(parameters ?? {}).filter(([name, value]) => {
    const usual = declared.find((parameter) => parameter.name === name)?.default;
    // An attribute's value may still be text.
    return String(value) !== String(usual);
  });
  const isBuilt = previewedSettings(lesson).some(
    (settings) => String(Object.entries(settings)) === String(changed),
  );
  return isBuilt ? [lesson, ...changed.map(([, value]) => value)].join("-") : undefined;
}
