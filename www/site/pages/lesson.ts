// One lesson, or a scene that someone shared.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createRef, type Ref, ref } from "lit/directives/ref.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { textOf } from "../../model/document.js";
import { editAt, type Setup } from "../../model/setup.js";
import { lessonEntry } from "../catalogue.js";
import type { Site } from "../context.js";
import { type Draft, lessonDraft } from "../drafts.js";
import type { InPlaceEditor } from "../editor/in-place.js";
import { lessonAddress, type Unfinished } from "../routes.js";
import { DEMOS, LESSONS, THEMES } from "./course.js";

export class LessonPage {
  readonly #lab: Ref<ForceModeLabElement> = createRef();
  #editor: InPlaceEditor | undefined;
  #hasLoaded = false;
  readonly #drafts = new Map<string, Draft>();

  constructor(
    readonly site: Site,
    readonly setup: Setup,
    readonly unfinished?: Unfinished,
  ) {}

  leave(): void {
    this.#editor?.close();
  }

  async #edit(script: string, text?: string): Promise<void> {
    const { InPlaceEditor } = await import("../editor/in-place.js");
    const lab = this.#lab.value;
    if (!lab) return;
    // The editor lies under More, which a demo opens without.
    lab.lab.attempt(() => Object.assign(lab.lab, { tab: "setup" }));
    this.#editor?.close();
    this.#editor = new InPlaceEditor(this.site, lab, script, this.#draftOf(script), text);
    this.site.refresh();
  }

  #draftOf(script: string): Draft | undefined {
    const { lesson } = this.setup;
    if (lesson !== undefined && !this.#drafts.has(script))
      this.#drafts.set(script, lessonDraft(lesson, script));
    return this.#drafts.get(script);
  }

  /** A script of the running scene of which the reader has a draft that is not running. */
  get #drafted(): string | undefined {
    const scripts = Object.keys(this.#lab.value?.lab.run?.scene.scripts ?? {});
    return scripts.find((script) => this.#draftOf(script)?.isWaiting);
  }

  #openDraft(script: string): Promise<void> {
    this.#draftOf(script)?.open();
    return this.#edit(script);
  }

  #share(): void {
    const lab = this.#lab.value;
    if (lab) this.site.share(lab, this.#editor?.isOpen ? this.#editor.setup : undefined);
  }

  /** A draft opens by itself only in the bare lesson. An address that says more shows just what it says. */
  #onLoad(): void {
    if (this.#hasLoaded) return;
    this.#hasLoaded = true;
    const [drafted, { parameters = {}, edits = [] }] = [this.#drafted, this.setup];
    const isAddressed = new URLSearchParams(location.search).has("lesson") && !location.hash;
    const isBare = isAddressed && Object.keys(parameters).length + edits.length === 0;
    // After a reload, the draft is what is running.
    const isRunning = drafted && editAt(this.setup, ["scripts", drafted]) === this.#draftOf(drafted)?.other;
    if (this.unfinished) void this.#edit(this.unfinished.name, this.unfinished.text);
    else if (drafted && (isBare || isRunning)) void this.#openDraft(drafted);
    else if (drafted) this.site.refresh();
  }

  /** The reader's settings stay with this history entry, for a reload and for Back. */
  #onChange(): void {
    if (this.#editor?.isOnTrial) return;
    const setup = this.#lab.value?.setup;
    const isPlain = setup?.lesson !== undefined && !setup.edits?.length && !setup.caption;
    const address = new URL(
      isPlain ? lessonAddress(setup.lesson ?? "", setup.parameters) : location.href,
      location.href,
    );
    const language = new URLSearchParams(location.search).get("lang");
    if (language) address.searchParams.set("lang", language);
    try {
      history.replaceState(isPlain ? null : { route: { page: "lesson", setup } }, "", address);
    } catch {
      // Safari allows only so many of these in a row, as when a slider is dragged.
    }
  }

  render(): TemplateResult {
    const { site, setup } = this;
    const text = textOf(setup, site.language);
    const drafted = this.#editor?.isOpen ? undefined : this.#drafted;
    const theme = THEMES.find(({ lessons }) => lessons.includes(setup.lesson ?? ""));
    if (this.#editor?.isOpen) this.#editor.refresh();
    return html`<section class="demo-section lesson">
      <div class="title">
        <h1>${theme ? html`<span class="quiet">${site.say(theme.title)} / </span>` : nothing}${text?.title || site.say("sharedScene")}</h1>
        <button type="button" @click=${() => this.#share()}>${site.say("share")}</button>
      </div>
      ${drafted ? html`<p class="row draft-note">${site.say("hasDraft")}<button type="button" @click=${() => this.#openDraft(drafted)}>${site.say("openDraft")}</button></p>` : nothing}
      <forcemode-lab ${ref(this.#lab)} panels="all line advice" ?open=${!DEMOS.includes(setup.lesson ?? "")} editable lang=${site.language} theme=${site.theme} .setup=${guard([setup], () => setup)}
        @edit=${({ detail }: CustomEvent<string>) => this.#edit(detail).then(() => this.#editor?.focus())} @load=${() => this.#onLoad()}
        @change=${(event: Event) => event.target === this.#lab.value && this.#onChange()}></forcemode-lab>
    </section>
    ${text?.explanation.length ? html`<section class="prose"><h2>${site.say("why")}</h2>${text.explanation.map((paragraph) => html`<p>${paragraph}</p>`)}</section>` : nothing}
    <nav class="onward" aria-label=${site.say("lessons")}>${this.#neighbour(-1)}${this.#neighbour(1)}</nav>`;
  }

  #neighbour(offset: -1 | 1): TemplateResult {
    const { site } = this;
    const at = LESSONS.indexOf(this.setup.lesson ?? "");
    const id = at < 0 ? undefined : LESSONS[at + offset];
    const text = lessonEntry(id, site.language);
    if (!id || !text)
      return offset < 0
        ? html`<span></span>`
        : html`<a class="card" href="./#course"><b>${site.say("course")}</b></a>`;
    return html`<a class="card" href=${lessonAddress(id)} rel=${offset < 0 ? "prev" : "next"}>
      <span>${site.say(offset < 0 ? "previous" : "next")}</span><b>${text.title}</b><span>${text.question}</span></a>`;
  }
}
