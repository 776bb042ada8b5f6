// The header and the footer.
import { html, nothing, type TemplateResult } from "lit";
import { lessonEntry } from "../catalogue.js";
import type { Site } from "../context.js";
import { DOCUMENTS_PAGE, type Route, SCRIPT_PAGE, UNITY_PAGE, WORKBENCH_PAGE } from "../routes.js";
import { DEMOS } from "./course.js";

function tutorialAddress({ language }: Site): string {
  return language === "ja" ? "tutorial.ja.html" : "tutorial.html";
}

export function header(
  site: Site,
  switches: { language(): void; theme(): void },
  page?: Route["page"],
): TemplateResult {
  const current = (linked: Route["page"]): unknown => (linked === page ? "page" : nothing);
  const skip = (event: Event): void => {
    // Not by the fragment, which may be holding a shared scene.
    event.preventDefault();
    document.querySelector("main")?.focus();
  };
  return html`<header>
    <a class="skip" href="#content" @click=${skip}>${site.say("skip")}</a>
    <a class="brand" href="./"><img src="icon.svg" alt="" width="22" height="22">ForceMode Lab</a>
    <nav aria-label=${site.say("site")}>
      ${DEMOS.map((id) => html`<a class="demo" href="./#${id}">${lessonEntry(id, site.language)?.title}</a>`)}
      <a href="./#lessons">${site.say("lessons")}</a>
      <a href=${SCRIPT_PAGE} aria-current=${current("script")}>${site.say("yourScript")}</a>
      <a href=${UNITY_PAGE} aria-current=${current("unity")}>${site.say("unityLink")}</a>
      <a href=${WORKBENCH_PAGE} aria-current=${current("workbench")}>${site.say("workbench")}</a>
      <a href=${tutorialAddress(site)}>${site.say("tutorial")}</a>
    </nav>
    <button type="button" lang=${site.language === "ja" ? "en" : "ja"} @click=${switches.language}>${site.say("otherLanguage")}</button>
    <button type="button" aria-label=${site.say("switchTheme")} title=${site.say("switchTheme")} @click=${switches.theme}>
      <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
        <circle cx="10" cy="10" r="7.5" fill="none" stroke="currentColor" stroke-width="1.8"></circle>
        <path d="M10 2.5a7.5 7.5 0 0 1 0 15z" fill="currentColor"></path>
      </svg>
    </button>
  </header>`;
}

/** On a phone the header's links scroll sideways. */
export function revealCurrentLink(): void {
  const link = document.querySelector("header nav [aria-current]");
  const nav = link?.parentElement;
  if (!link || !nav) return;
  const middle = (box: DOMRect): number => box.left + box.width / 2;
  nav.scrollLeft += middle(link.getBoundingClientRect()) - middle(nav.getBoundingClientRect());
}

export function footer(site: Site): TemplateResult {
  return html`<footer>
    <p class="actions">
      <a href=${SCRIPT_PAGE}>${site.say("yourScript")}</a>
      <a href=${UNITY_PAGE}>${site.say("unityLink")}</a>
      <a href=${WORKBENCH_PAGE}>${site.say("workbench")}</a>
      <a href=${DOCUMENTS_PAGE}>${site.say("myDocuments")}</a>
      <a href=${tutorialAddress(site)}>${site.say("tutorial")}</a>
      <a href="THIRD-PARTY-NOTICES.txt">${site.say("notices")}</a>
      <button type="button" @click=${() => site.chooseFile()}>${site.say("openFile")}</button>
    </p>
    <p>${site.say("footer")}</p>
  </footer>`;
}
