// The first screen of a new document: what to start from.
import { html, nothing, svg, type TemplateResult } from "lit";
import type { Setup } from "../../model/setup.js";
import { lessonEntry } from "../catalogue.js";
import type { Site } from "../context.js";
import { LESSONS } from "../pages/course.js";
import { DOCUMENTS_PAGE, UNITY_PAGE } from "../routes.js";
import { Directory } from "./document/figure.js";
import { STARTERS } from "./starters/index.js";
import { drawBodies } from "./view/drawing.js";
import { say } from "./words.js";

export function chooser(site: Site, start: (setup: Setup) => void): TemplateResult {
  const starter = (name: keyof typeof STARTERS): TemplateResult => {
    const scene = STARTERS[name]();
    const [left, bottom, right, top] = scene.view?.window ?? [0, 0, 1, 1];
    const isFromTop = scene.view?.camera === "top";
    return html`<button type="button" class="card" @click=${() => start({ scene })}>
      <svg viewBox="${left} ${-top} ${right - left} ${top - bottom + 0.6}" aria-hidden="true"><g class="world" transform="scale(1 -1)">
        <rect class="ground" x="-50" y="-50" width="100" height=${scene.world?.ground && !isFromTop ? 50 : 0}></rect>
        ${drawBodies(new Directory(scene), isFromTop ? "top" : "front").map(({ picture }) => picture())}</g>
        ${scene.bodies.length === 0 ? svg`<text y="-1.6">${scene.world?.physics}</text>` : nothing}</svg>
      <b>${say(site, name)}</b></button>`;
  };
  const submit =
    (key: "lesson" | "script") =>
    (event: SubmitEvent): void => {
      event.preventDefault();
      start({ [key]: String(new FormData(event.target as HTMLFormElement).get(key)) });
    };
  return html`<section class="chooser">
    <h1>${site.say("newScene")}</h1><p class="quiet">${say(site, "aboutStart")}</p>
    <div class="starters">${(Object.keys(STARTERS) as (keyof typeof STARTERS)[]).map(starter)}</div>
    <form class="row" @submit=${submit("lesson")}><label>${say(site, "fromLesson")}
      <select name="lesson">${LESSONS.map((id) => html`<option value=${id}>${lessonEntry(id, site.language)?.title}</option>`)}</select></label>
      <button>${say(site, "openLesson")}</button></form>
    <form class="content" @submit=${submit("script")}><label for="pasted">${say(site, "fromScript")}</label>
      <textarea id="pasted" name="script" rows="4" required spellcheck="false"></textarea><div><button>${say(site, "buildScene")}</button></div></form>
    <p class="row"><a class="button" href=${UNITY_PAGE}>${site.say("unityTitle")}</a><button type="button" @click=${() => site.chooseFile()}>${site.say("openFile")}</button><a href=${DOCUMENTS_PAGE}>${site.say("myDocuments")}</a></p>
  </section>`;
}
