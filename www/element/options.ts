// How an author's attributes ask for a scene to be presented.
import { type Language, pickLanguage } from "../words/index.js";

/** The panels that `more` holds as tabs. Each can also be asked for by itself. */
export const TABS = ["setup", "steps", "plots", "inspector", "target", "predict", "console"] as const;
export const PANELS = [
  "question",
  "line",
  "stage",
  "notice",
  "controls",
  "more",
  "timeline",
  "settings",
  "formula",
  "code",
  ...TABS,
  "advice",
  "table",
] as const;
export type Tab = (typeof TABS)[number];
export type Panel = (typeof PANELS)[number];

const ALL: Panel[] = ["question", "stage", "notice", "controls", "more"];

/** How a scene is presented. */
export interface Options {
  language: Language;
  dark: boolean;
  autoplay: boolean;
  loop: boolean;
  /** Whether `more` starts open. */
  open: boolean;
  /** Whether the code has an Edit button, for a page that supplies an editor. */
  editable: boolean;
  panels: string[];
  /** The lanes and bodies to show, by name or index. Empty is all of them. */
  lanes: string[];
  bodies: string[];
  caption: string;
  duration: string | null;
  /** Where the site is, for the link that opens it larger. */
  site: string | null;
}

export const PREFERS_DARK = "(prefers-color-scheme: dark)";
export const PREFERS_STILL = "(prefers-reduced-motion: reduce)";

export function isOn(text: string): boolean {
  return !/^(false|off|no|0)$/i.test(text.trim());
}

export function readOptions(element: Element): Options {
  const text = (name: string): string => element.getAttribute(name) ?? "";
  const flag = (name: string): boolean => element.hasAttribute(name) && isOn(text(name));
  const list = (name: string, separator: RegExp): string[] =>
    text(name)
      .split(separator)
      .map((item) => item.trim())
      .filter(Boolean);
  const panels = list("panels", /[\s,]/).flatMap((panel) => (panel === "all" ? ALL : [panel]));
  const theme = text("theme").toLowerCase();
  return {
    language: pickLanguage([element.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]),
    dark: theme === "dark" || (theme !== "light" && matchMedia(PREFERS_DARK).matches),
    autoplay: isOn(text("autoplay")) && !matchMedia(PREFERS_STILL).matches,
    loop: isOn(text("loop")),
    open: flag("open"),
    editable: flag("editable"),
    panels: panels.length > 0 ? panels : ["stage"],
    lanes: list("lanes", /,/),
    bodies: list("bodies", /,/),
    caption: text("caption"),
    duration: element.getAttribute("duration"),
    site: element.getAttribute("site"),
  };
}
