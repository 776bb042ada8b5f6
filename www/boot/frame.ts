// Inline in embed.html: starts the downloads that its address needs.
import { formatFor } from "../model/arrangement.js";
import { pickLanguage } from "../words/language.js";
import { preload, preloadWords } from "./preload.js";

/** The element's padding on both sides, in px. */
const PADDING = 16;

const query = new URLSearchParams(location.search);
const lesson = location.hash.startsWith("#s=") ? null : (query.get("lesson") ?? "sled");
preloadWords(pickLanguage([query.get("lang"), ...navigator.languages]), [lesson]);
const isPlain = [...query.keys()].every((key) =>
  ["lesson", "lang", "theme", "panels", "caption"].includes(key),
);
if (isPlain && import.meta.env.LESSONS.includes(lesson))
  preload(`posters/${lesson}.${formatFor(innerWidth - PADDING)}.svg#pictures`, "image");
