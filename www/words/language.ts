export type Language = "en" | "ja";

/** The first of some language tags that we speak. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const known = tags.map((tag) => /^(en|ja)\b/i.exec(tag ?? "")?.[1]).find(Boolean);
  return known?.toLowerCase() === "ja" ? "ja" : "en";
}
