// `forcemode-lab.js`: the element, with the wasm and every word inside it.
import "./register.js";
import { carriedWasm } from "../core/bytes.js";
import { CARRIED_EVENT, type Carried } from "../core/fetched.js";
import { lessonText } from "../model/lessons.js";
import type { Language } from "../words/index.js";
import { japanese } from "../words/japanese.js";

export type { ForceModeLabElement, ForceModeLabEventMap } from "./element.js";

// The loader includes this script where it may not fetch those.
const detail: Carried = {
  wasm: carriedWasm,
  json(name) {
    const [folder, id, language] = name.split(/[/.]/);
    return folder === "words" ? japanese : { text: lessonText(id, language as Language) };
  },
};
document.currentScript?.dispatchEvent(new CustomEvent(CARRIED_EVENT, { detail }));
