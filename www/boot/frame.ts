// Inline in embed.html. It starts the downloads that its address needs, and shows a plain lesson's
// poster where the stage will be, before `embed.js` has come.

import { FORMATS, formatFor, naturalHeight } from "../model/arrangement.js";
import { isLink } from "../model/link.js";
import { buildForAddress } from "../model/needs.js";
import { pickLanguage } from "../words/language.js";
import { preload, preloadWords } from "./preload.js";
import { noteWhenShown } from "./shown.js";

/** As the element has them, in px: its padding, and the line of buttons under the lanes. */
const [PADDING, FOOT] = [8, 40];

const query = new URLSearchParams(location.search);
const lesson = isLink(location.hash) ? null : (query.get("lesson") ?? "sled");

const hasOnly = (...keys: string[]): boolean => [...query.keys()].every((key) => keys.includes(key));
const width = document.body.clientWidth - 2 * PADDING;
const format = formatFor(width);
const file = `posters/${lesson}.${format}.svg#pictures`;
const isKnown = lesson && import.meta.env.LESSONS.includes(lesson);
if (isKnown && hasOnly("lesson", "lang", "theme")) {
  const natural = (width * naturalHeight(format, import.meta.env.SHAPES[lesson])) / FORMATS[format].width;
  const height = Math.min(natural, innerHeight - 2 * PADDING - FOOT);
  const poster = Object.assign(new Image(), {
    alt: "",
    className: "poster",
    src: `${import.meta.env.DATA_FOLDER}/${file}`,
  });
  const scheme = /^(light|dark)$/.test(query.get("theme") ?? "") ? query.get("theme") : "light dark";
  poster.style.cssText = `position: absolute; margin: ${PADDING}px; width: ${width}px; height: ${height}px; color-scheme: ${scheme}`;
  document.body.append(noteWhenShown(poster));
} else if (isKnown && hasOnly("lesson", "lang", "theme", "panels", "caption")) {
  preload(file, "image");
}
void buildForAddress(location).then(preload);
preloadWords(pickLanguage([query.get("lang"), ...navigator.languages]), [lesson]);
