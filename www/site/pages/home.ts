// The three demos, then the way to everything else.
import { html, noChange, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { lessonEntry } from "../catalogue.js";
import type { Site } from "../context.js";
import { addressOf, lessonAddress, SCRIPT_PAGE, UNITY_PAGE } from "../routes.js";
import { DEMOS, FIRST_STEPS, lessonIcon, THEMES } from "./course.js";
import { keepDemo, keptDemo } from "./demo-settings.js";
import { symptoms } from "./symptoms.js";

export const DEMO_PANELS = "all line advice";
/** One call shows most plainly how the modes differ. */
export const FIRST_SETTINGS = { push: "once" };

export function homePage(site: Site): TemplateResult {
  return html`<h1 class="unseen">ForceMode Lab: ${site.say("tagline")}</h1>
    ${DEMOS.map((id) => demo(site, id))}
    ${path(site)}${symptoms(site)}${course(site)}
    <section class="invitation">
      <div><h2>${site.say("pasteTitle")}</h2><p>${site.say("pasteIntro")}</p></div>
      <p class="row"><a class="button primary" href=${SCRIPT_PAGE}>${site.say("pasteGo")}</a>
        <a class="button" href=${UNITY_PAGE}>${site.say("unityTitle")}</a></p>
    </section>`;
}

function demo(site: Site, id: string): TemplateResult {
  const share = (event: Event): void => {
    const lab = (event.target as Element).closest("section")?.querySelector("forcemode-lab");
    if (lab) site.share(lab);
  };
  // The lesson opens as the reader has set its demo.
  const follow = async ({ type, currentTarget }: Event): Promise<void> => {
    const lab = currentTarget as ForceModeLabElement;
    if (type === "change") keepDemo(id, lab.setup);
    lab.parentElement?.querySelector(".actions a")?.setAttribute("href", await addressOf(lab.setup));
  };
  return html`<section id=${id} class="demo-section">
    <forcemode-lab lesson=${id} push=${id === DEMOS[0] ? FIRST_SETTINGS.push : nothing} panels=${DEMO_PANELS} lang=${site.language} theme=${site.theme}
      .setup=${guard([], () => keptDemo(id) ?? noChange)} @change=${follow} @load=${follow}></forcemode-lab>
    <p class="actions">
      <a href=${lessonAddress(id, id === DEMOS[0] ? FIRST_SETTINGS : {})}>${site.say("openLesson")}</a>
      <button type="button" @click=${share}>${site.say("shareThis")}</button>
    </p>
  </section>`;
}

function card(site: Site, id: string): TemplateResult {
  const text = lessonEntry(id, site.language);
  return html`<li><a class="card" href=${lessonAddress(id)}>${lessonIcon(id)}<b>${text?.title}</b><span>${text?.question}</span></a></li>`;
}

function path(site: Site): TemplateResult {
  return html`<section id="path"><h2>${site.say("path")}</h2><p class="quiet">${site.say("pathIntro")}</p>
    <ol class="path">${FIRST_STEPS.map((id) => card(site, id))}</ol></section>`;
}

function course(site: Site): TemplateResult {
  return html`<section id="course"><h2>${site.say("course")}</h2>
    <div class="themes">${THEMES.map(({ title, lessons }) => html`<div><h3>${site.say(title)}</h3><ul>${lessons.map((id) => card(site, id))}</ul></div>`)}</div></section>`;
}
