import { fill } from "../core/error.js";
import type { LogEntry } from "../core/types/LogEntry.js";
import type { Problem } from "../core/types/Problem.js";
import { en, type Words } from "./en.js";
import { japanese as carried, type Japanese } from "./japanese.js";
import type { Language } from "./language.js";

export { type Language, pickLanguage } from "./language.js";
export type WordKey = keyof Words;

let japanese = import.meta.env.MODE === "fetching" ? undefined : carried;

export function learnJapanese(words: Japanese): void {
  japanese = words;
}

export function say(language: Language, key: WordKey, ...args: unknown[]): string {
  return fill(((language === "ja" && japanese?.ja) || en)[key], args);
}

/** The cause of a problem, without its place. */
export function causeOf(
  language: Language,
  { code, message, args }: Pick<Problem, "code" | "message" | "args">,
): string {
  if (language === "en" || !japanese) return message;
  const { kindsJa, problemsJa, unknownJa, meantJa, scriptProblemsJa } = japanese;
  const unknown = code.startsWith("unknown-") ? unknownJa[args.length - 1] : undefined;
  // A scene's "Unknown field" shares its code with the interpreter's, but has no class among its arguments.
  const ofScript = unknown && message.startsWith("Unknown ") ? undefined : scriptProblemsJa[code];
  const meant = code.startsWith("unknown-") && args.length === 3 ? meantJa : "";
  const template = problemsJa[code] ?? (ofScript ? ofScript + meant : unknown);
  const namesKinds = code === "wrong-type" || code === "body-limit";
  const worded = namesKinds ? args.map((arg) => own(kindsJa, arg) ?? arg) : args;
  return template ? fill(template, worded) : message;
}

/** The place and the cause. */
export function wordProblem(language: Language, problem: Problem): string {
  const { script, path, line, column } = problem;
  const position = language === "ja" ? `${line}行${column}列` : `line ${line}, column ${column}`;
  return [script ?? path, line && position, causeOf(language, problem)].filter(Boolean).join(": ");
}

/** Looks up a key that may be anyone's text, "constructor" included. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A console entry: the engine's own in the reader's language, and a script's as it wrote it. */
export function entryText(language: Language, { code, text, args = [] }: LogEntry): string {
  return code ? causeOf(language, { code, message: text, args }) : text;
}
