// The three demos, then the way to everything else.
import { html, nothing, type TemplateResult } from "lit";
import { lessonEntry } from "../catalogue.js";
import type { Site } from "../context.js";
import { lessonAddress, SCRIPT_PAGE } from "../routes.js";
import { DEMOS, LESSONS, lessonIcon, THEMES } from "./course.js";

export const DEMO_PANELS = "all line advice";
/** One call shows most plainly how the modes differ. */
export const FIRST_SETTINGS = { push: "once" };

export function homePage(site: Site): TemplateResult {
  return html`<h1 class="unseen">ForceMode Lab: ${site.say("tagline")}</h1>
    ${DEMOS.map((id) => demo(site, id))}
    ${symptoms(site)}${course(site)}
    <section class="invitation">
      <div><h2>${site.say("pasteTitle")}</h2><p>${site.say("pasteIntro")}</p></div>
      <a class="button primary" href=${SCRIPT_PAGE}>${site.say("pasteGo")}</a>
    </section>`;
}

function demo(site: Site, id: string): TemplateResult {
  const share = (event: Event): void => {
    const lab = (event.target as Element).closest("section")?.querySelector("forcemode-lab");
    if (lab) site.share(lab);
  };
  return html`<section id=${id} class="demo-section">
    <forcemode-lab lesson=${id} push=${id === DEMOS[0] ? FIRST_SETTINGS.push : nothing} panels=${DEMO_PANELS} lang=${site.language} theme=${site.theme}></forcemode-lab>
    <p class="actions">
      <a href=${lessonAddress(id)}>${site.say("openLesson")}</a>
      <button type="button" @click=${share}>${site.say("shareThis")}</button>
    </p>
  </section>`;
}

function symptoms(site: Site): TemplateResult {
  const links = LESSONS.flatMap((id) =>
    (lessonEntry(id, site.language)?.symptoms ?? []).map(
      ({ text, parameters }) => html`<li><a href=${lessonAddress(id, parameters)}>${text}</a></li>`,
    ),
  );
  return html`<section id="lessons"><h2>${site.say("symptoms")}</h2><p class="quiet">${site.say("symptomsIntro")}</p>
    <ul class="symptoms">${links}</ul></section>`;
}

function course(site: Site): TemplateResult {
  const item = (id: string): TemplateResult => {
    const text = lessonEntry(id, site.language);
    return html`<li><a class="card" href=${lessonAddress(id)}>${lessonIcon(id)}<b>${text?.title}</b><span>${text?.question}</span></a></li>`;
  };
  return html`<section id="course"><h2>${site.say("course")}</h2>
    <div class="themes">${THEMES.map(({ title, lessons }) => html`<div><h3>${site.say(title)}</h3><ul>${lessons.map(item)}</ul></div>`)}</div></section>`;
}
