// Begins downloads that the page's script would otherwise ask for only once it had come itself.
import type { Language } from "../words/language.js";

export function preload(file: string, as: "fetch" | "image" = "fetch"): void {
  const href = `${import.meta.env.DATA_FOLDER}/${file}`;
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "preload",
      as,
      crossOrigin: as === "fetch" ? "anonymous" : null,
      href,
    }),
  );
}

/** Ids that are no lesson's are passed over. */
export function preloadWords(language: Language, lessons: (string | null)[]): void {
  if (language === "ja") preload("words/ja.json");
  for (const id of lessons)
    if (import.meta.env.LESSONS.includes(id)) preload(`lessons/${id}.${language}.json`);
}
