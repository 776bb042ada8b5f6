// Words by language and lessons by need. Once a download has settled, the ordinary getters have its words.
import { type Build, hasCompiler } from "../core/builds.js";
import { fetchGzipped, fetchJson } from "../core/fetched.js";
import { expectsCompiler, init, keepPrograms, load } from "../core/loader.js";
import { type Language, learnJapanese } from "../words/index.js";
import type { Japanese } from "../words/japanese.js";
import { type LessonText, learnLessonText, lessonParameters } from "./lessons.js";
import { buildFor, type Subject } from "./needs.js";
import type { Sketch } from "./staging.js";

/** `lessons/<id>.<language>.json`. */
export interface LessonFile {
  text: LessonText;
  /** By the poster's name. */
  previews?: Record<string, Sketch>;
  /** Its `lesson.json` and its scripts, by name. */
  files?: Record<string, string>;
}

const compiled = new Map<string, Promise<void>>();
const previews = new Map<string, Sketch>();
const folders = new Map<string, Record<string, string> | undefined>();
/** `undefined` once it has settled. */
const downloads = new Map<string, Promise<void> | undefined>();

export function previewOf(name: string): Sketch | undefined {
  return previews.get(name);
}

/** Without them, a lesson needs the whole wasm, which has every one. */
export function filesOf(lesson: string): Record<string, string> | undefined {
  return folders.get(lesson);
}

/** Settles when a language's words, and a lesson's in it, are here or cannot be had. Nothing if that is so already. */
export function downloadWords(language: Language, lesson?: string): Promise<unknown> | undefined {
  if (import.meta.env.MODE !== "fetching") return undefined;
  const learnLesson = (file: LessonFile): void => {
    learnLessonText(lesson ?? "", language, file.text);
    folders.set(lesson ?? "", file.files);
    for (const [name, sketch] of Object.entries(file.previews ?? {})) previews.set(name, sketch);
  };
  const pending = [
    language === "ja" && download<Japanese>("words/ja.json", learnJapanese),
    lessonParameters(lesson).length > 0 && download(`lessons/${lesson}.${language}.json`, learnLesson),
  ].filter(Boolean);
  return pending.length > 0 ? Promise.all(pending) : undefined;
}

/** Settles when there is enough to run a setup. */
export async function downloadToPlay(setup: Subject, language: Language): Promise<void> {
  const isLesson = setup.scene === undefined && setup.script === undefined;
  const id = isLesson ? (setup.lesson ?? "sled") : setup.lesson;
  const build = buildFor(setup);
  await Promise.all([
    id && !hasCompiler(build) ? downloadCompiled(id, build) : load(build),
    downloadWords(language, id),
  ]);
  if (isLesson && !filesOf(id ?? "")) await init();
}

/** This build with a lesson's compiled scripts, or else a wasm that can compile them. */
function downloadCompiled(id: string, build: Build): Promise<void> {
  const download = async (): Promise<void> => {
    const file = expectsCompiler() ? undefined : fetchGzipped(`lessons/${id}.bin`).catch(() => undefined);
    const [bytes] = await Promise.all([file, load(build)]);
    if (!bytes || !keepPrograms(bytes)) await load("core.wasm");
  };
  const compiling = compiled.get(id) ?? download();
  compiled.set(id, compiling);
  return compiling;
}

function download<T>(name: string, learn: (data: T) => void): Promise<void> | undefined {
  if (!downloads.has(name)) {
    const learning = fetchJson(name).then((data) => learn(data as T));
    // Then the wasm cannot be had either, and its error is the one to show.
    downloads.set(
      name,
      learning.catch(() => {}).finally(() => downloads.set(name, undefined)),
    );
  }
  return downloads.get(name);
}
