// A setup's words, parameters and question: a built-in lesson's, or those in an author's own scene.
import type { LessonParameters } from "../core/scene.js";
import type { Language } from "../words/index.js";
import {
  type LessonText,
  lessonParameters,
  lessonPrediction,
  lessonText,
  type Parameter,
  type Prediction,
} from "./lessons.js";
import { ownParts } from "./own-parts.js";
import type { Setup } from "./setup.js";

const NO_WORDS: LessonText = {
  title: "",
  question: "",
  explanation: [],
  symptoms: [],
  predict: "",
  words: {},
};

/** Views tell that words have changed by their identity. */
const completed = new WeakMap<object, LessonText>();

/** An author's words are in the one language that they wrote. */
export function textOf({ lesson, scene }: Setup, language: Language): LessonText | undefined {
  const { words } = ownParts(scene);
  if (!words) return lessonText(lesson, language);
  if (!completed.has(words)) completed.set(words, { ...NO_WORDS, ...words });
  return completed.get(words);
}

export function parametersOf({ lesson, scene }: Setup): Parameter[] {
  return ownParts(scene).parameters ?? lessonParameters(lesson);
}

/** Every parameter's value, chosen or default. */
export function parameterValues(setup: Setup): LessonParameters {
  const defaults = parametersOf(setup).map((parameter) => [parameter.name, parameter.default]);
  return { ...Object.fromEntries(defaults), ...setup.parameters };
}

export function predictionOf({ lesson, scene }: Setup): Prediction | undefined {
  const { predict } = ownParts(scene);
  return predict ? { parameters: {}, ...predict } : lessonPrediction(lesson);
}
