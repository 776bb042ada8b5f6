// Runs in Node, for the build: each lesson's posters and previews, and the home page's first screen.
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { html, type TemplateResult } from "lit";
import { init } from "../core/loader.js";
import { Lab } from "../element/lab.js";
import { layout } from "../element/layout.js";
import { optionsOf } from "../element/options.js";
import { STYLES } from "../element/styles.js";
import { FORMATS, type Format } from "../model/arrangement.js";
import { lessonFiles } from "../model/lesson-files.js";
import { lessonOutline, lessonText } from "../model/lessons.js";
import { previewedSettings, previewName } from "../model/previews.js";
import type { Run } from "../model/run.js";
import type { Setup } from "../model/setup.js";
import type { Sketch } from "../model/staging.js";
import { naturalStage, posterOf } from "../poster/index.js";
import { escaped } from "../poster/markup.js";
import type { Site } from "../site/context.js";
import { DEMOS, LESSONS } from "../site/pages/course.js";
import { header } from "../site/pages/frame.js";
import { DEMO_PANELS, FIRST_SETTINGS } from "../site/pages/home.js";
import { type SiteWord, siteWord } from "../site/words.js";
import { japanese } from "../words/japanese.js";
import type { Language } from "../words/language.js";

const LANGUAGES: Language[] = ["en", "ja"];
const ALL_FORMATS = Object.keys(FORMATS) as Format[];
const FIRST: Setup = { lesson: DEMOS[0], parameters: FIRST_SETTINGS };

export { lessonPrograms } from "./programs.js";
export { DEMOS, LESSONS };
export const SHAPES = Object.fromEntries(LESSONS.map((id) => [id, lessonOutline(id).shape]));

/** The posters and previews of one lesson. */
export async function filmLesson(
  lesson: string,
): Promise<{ posters: Record<string, string>; previews: Record<string, Sketch> }> {
  await init();
  const [posters, previews]: [Record<string, string>, Record<string, Sketch>] = [{}, {}];
  for (const parameters of previewedSettings(lesson)) {
    const [lab, name = lesson] = [labOf({}, "en"), previewName({ lesson, parameters })];
    await lab.load({ lesson, parameters });
    const run = lab.run as Run;
    for (const format of ALL_FORMATS)
      posters[`posters/${name}.${format}.svg`] = await posterOf(lab, run, [format], () => {});
    previews[name] = { info: run.info, staging: run.staging, sky: run.sky, outcome: run.outcome };
    lab.unload();
  }
  return { posters, previews };
}

/** The data files of words and lessons, by name. `previews` are each lesson's. */
export function wordFiles(previews: Record<string, Record<string, Sketch>>): Record<string, unknown> {
  const lessons = LESSONS.flatMap((id) =>
    LANGUAGES.map((language) => [
      `lessons/${id}.${language}.json`,
      { text: lessonText(id, language), previews: previews[id], files: lessonFiles(id) },
    ]),
  );
  return { "words/ja.json": japanese, ...Object.fromEntries(lessons) };
}

/** The templates from which `first-screen.ts` puts it together, and a picture for a reader with no scripts. */
export function firstScreen(previews: Record<string, Record<string, Sketch>>, folder: string): string {
  const name = previewName(FIRST) ?? "";
  const template = (id: string, content: string): string => `<template id="${id}">${content}</template>`;
  const parts = ALL_FORMATS.map((format) =>
    template(
      `poster-${format}`,
      `<img class="poster" alt="" fetchpriority="high" src="${folder}/posters/${name}.${format}.svg#pictures">`,
    ),
  );
  for (const language of LANGUAGES) {
    const site = { language, say: (key: SiteWord) => siteWord(language, key) } as Site;
    const page = html`<div id="first-screen">${header(site, { language() {}, theme() {} })}
      <main><section class="demo-section"><div id="first-lab"></div></section></main>
      <p class="waiting">${site.say("downloading")}</p></div>`;
    parts.push(template(`page-${language}`, markup(page)));
    for (const format of ALL_FORMATS) {
      for (const theme of ["light", "dark"]) {
        // The advice lies below the first screen.
        const lab = labOf({ panels: DEMO_PANELS.replace("advice", ""), theme }, language);
        Object.assign(lab, { setup: FIRST, preview: previews[FIRST.lesson ?? ""]?.[name], playing: true });
        const room = { format, height: naturalStage(lab, format).height };
        const content = layout(lab, {
          room,
          poster: { node: "" },
          arrowScale: [],
          dragging: undefined,
          larger: undefined,
        });
        parts.push(
          template(
            `lab-${language}-${theme}-${format}`,
            markup(html`<div class="lab ${theme}" lang=${language}>${content}</div>`),
          ),
        );
      }
    }
  }
  const picture = `<img src="${folder}/posters/${name}.column.svg" alt="${lessonText(FIRST.lesson, "en")?.question}" style="max-width: 100%">`;
  return `${template("lab-styles", `<style>${STYLES.join("")}</style>`)}${parts.join("")}<noscript>${picture}</noscript>`;
}

/** Links that start the first poster's download before the rest of the page has been read. */
export function firstPosterLinks(folder: string): string {
  const links = ALL_FORMATS.map((format, order) => {
    const next = ALL_FORMATS[order + 1];
    // The page's gutters take 6% of its width.
    const [from, to] = [FORMATS[format].from, next && FORMATS[next].from].map(
      (width) => width && Math.ceil(width / 0.94),
    );
    const media = `(width >= ${from}px)${to ? ` and (width < ${to}px)` : ""}`;
    return `<link rel="preload" as="image" fetchpriority="high" media="${escaped(media)}" href="${folder}/posters/${previewName(FIRST)}.${format}.svg#pictures">`;
  });
  return links.join("");
}

/** With no script the query cannot be read, but a fragment such as `embed.html#throw` can pick a picture. */
export function framePictures(folder: string): string {
  const pictures = LESSONS.map(
    (id) =>
      `<img id="${id}" src="${folder}/posters/${id}.column.svg" alt="${escaped(lessonText(id, "en")?.question ?? "")}" loading="lazy">`,
  );
  return `<noscript>${pictures.join("")}</noscript>`;
}

function labOf(attributes: Record<string, string>, language: Language): Lab {
  const options = optionsOf((name) => attributes[name] ?? null, {
    language,
    prefersDark: false,
    prefersStill: false,
  });
  return new Lab(options, { refresh() {}, announce() {}, askToEdit() {} });
}

/** Without Lit's markers, since it is replaced and not hydrated. */
function markup(template: TemplateResult): string {
  return collectResultSync(render(template))
    .replace(/<!--.*?-->/g, "")
    .replace(/\s+/g, " ");
}
