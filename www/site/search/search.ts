// Finds lessons from a reader's own words, in English or Japanese. Loaded with the first letter typed.
import MiniSearch from "minisearch";
import type { LessonParameters } from "../../core/scene.js";
import type { Language } from "../../words/language.js";
import { lessonEntry } from "../catalogue.js";
import { LESSONS } from "../pages/course.js";
import phrases from "./phrases.json";
import { termsOf } from "./terms.js";

export interface Symptom {
  lesson: string;
  parameters?: LessonParameters;
  text: string;
  language: Language;
}

const MOST_RESULTS = 5;
/** A lesson that scores less than this share of the best is left out. */
const LEAST_SHARE = 0.3;

const symptoms: Symptom[] = (["en", "ja"] as const).flatMap((language) => [
  ...LESSONS.flatMap((lesson) => {
    const { title = "", question = "", symptoms = [] } = lessonEntry(lesson, language) ?? {};
    return [...symptoms, { text: question }, { text: title }].map((entry) => ({
      ...entry,
      lesson,
      language,
    }));
  }),
  ...phrases.flatMap(({ lesson, parameters, [language]: texts }) =>
    texts.map((text) => ({ lesson, parameters: parameters as LessonParameters | undefined, text, language })),
  ),
]);

const index = new MiniSearch({ fields: ["text"], tokenize: termsOf });
index.addAll(symptoms.map(({ text }, id) => ({ id, text })));

/** The likeliest lessons, best first, each with its best match in `language`. A query may be in either. */
export function findSymptoms(query: string, language: Language): Symptom[] {
  const hits = index.search(query, {
    // The last word may be half typed, and a long one misspelt.
    prefix: (term, at, terms) => at === terms.length - 1 && term.length > 2,
    fuzzy: (term) => (term.length > 5 ? 1 : false),
  });
  const least = LEAST_SHARE * (hits[0]?.score ?? 0);
  const matches = hits.flatMap(({ id, score }) => (score >= least && symptoms[id]) || []);
  const lessons = [...new Set(matches.map(({ lesson }) => lesson))].slice(0, MOST_RESULTS);
  return lessons.flatMap((lesson) => {
    const fits = (symptom: Symptom): boolean => symptom.lesson === lesson && symptom.language === language;
    return matches.find(fits) ?? symptoms.find(fits) ?? [];
  });
}
