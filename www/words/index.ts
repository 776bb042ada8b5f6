import { fill } from "../core/error.js";
import type { LogEntry } from "../core/types/LogEntry.js";
import type { Problem } from "../core/types/Problem.js";
import { en, type Words } from "./en.js";
import { ja } from "./ja.js";
import { kindsJa, problemsJa, unknownJa } from "./problems.js";
import { meantJa, scriptProblemsJa } from "./script.js";

export type Language = "en" | "ja";
export type WordKey = keyof Words;

/** The first of some language tags that we speak. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const known = tags.map((tag) => /^(en|ja)\b/i.exec(tag ?? "")?.[1]).find(Boolean);
  return known?.toLowerCase() === "ja" ? "ja" : "en";
}

export function say(language: Language, key: WordKey, ...args: unknown[]): string {
  return fill((language === "ja" ? ja : en)[key], args);
}

/** The cause of a problem, without its place. */
export function causeOf(
  language: Language,
  { code, message, args }: Pick<Problem, "code" | "message" | "args">,
): string {
  if (language === "en") return message;
  const unknown = code.startsWith("unknown-") ? unknownJa[args.length - 1] : undefined;
  // A scene's "Unknown field" shares its code with the interpreter's, but has no class among its arguments.
  const ofScript = unknown && message.startsWith("Unknown ") ? undefined : scriptProblemsJa[code];
  const meant = code.startsWith("unknown-") && args.length === 3 ? meantJa : "";
  const template = problemsJa[code] ?? (ofScript ? ofScript + meant : unknown);
  const worded = code === "wrong-type" ? args.map((arg) => own(kindsJa, arg) ?? arg) : args;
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
