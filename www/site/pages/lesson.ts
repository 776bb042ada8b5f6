// One lesson, or a scene that someone shared.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { createRef, type Ref, ref } from "lit/directives/ref.js";
import { init } from "../../core/loader.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { textOf } from "../../model/document.js";
import { type Setup, scriptEditOf } from "../../model/setup.js";
import { lessonEntry } from "../catalogue.js";
import type { Site } from "../context.js";
import type { Keeper } from "../documents/keeper.js";
import type { Kept } from "../documents/store.js";
import type { InPlaceEditor } from "../editor/in-place.js";
import { lessonAddress, routeOfLink, type Unfinished } from "../routes.js";
import { whileWaiting } from "../waiting.js";
import { DEMOS, LESSONS, THEMES } from "./course.js";

export class LessonPage {
  readonly #lab: Ref<ForceModeLabElement> = createRef();
  #editor: InPlaceEditor | undefined;
  #hasLoaded = false;
  #isEdited = false;
  #keeping: Promise<Keeper> | undefined;
  /** The reader's own version of this lesson, while another is on show. */
  #waiting: Kept | undefined;

  constructor(
    readonly site: Site,
    readonly setup: Setup,
    readonly unfinished?: Unfinished,
  ) {}

  leave(): void {
    this.#editor?.close();
  }

  /** A scene that is no lesson has only the workbench to open it again. */
  #keeper(): Promise<Keeper> {
    const page = this.setup.lesson === undefined ? "workbench" : `lesson:${this.setup.lesson}`;
    this.#keeping ??= import("../documents/keeper.js").then(({ Keeper }) => new Keeper(this.site, page));
    return this.#keeping;
  }

  async #edit(script: string, text?: string): Promise<void> {
    const [{ InPlaceEditor }, keeper] = await whileWaiting(
      this.site.say("downloading"),
      Promise.all([import("../editor/in-place.js"), this.#keeper(), init()]),
    );
    const lab = this.#lab.value;
    if (!lab) return;
    // The editor lies under More, which a demo opens without.
    lab.lab.attempt(() => Object.assign(lab.lab, { tab: "setup" }));
    this.#editor?.close();
    const save = (setup: Setup): void => {
      keeper.save(setup, script);
      if (!history.state?.isOwn) history.replaceState({ ...history.state, isOwn: true }, "");
    };
    this.#editor = new InPlaceEditor(this.site, lab, script, save, text);
    this.site.refresh();
  }

  async #onEdit(script: string): Promise<void> {
    try {
      await this.#edit(script);
      await this.#editor?.focus();
    } catch (thrown) {
      this.site.complain(script, thrown);
    }
  }

  /** Runs the reader's own version, with its script in the editor, even if that has an error. */
  async #openOwn(setup: Setup | undefined): Promise<void> {
    const [[, script] = [], text] = scriptEditOf(setup) ?? [];
    const lab = this.#lab.value;
    if (!setup || !lab || script === undefined) return;
    try {
      const route = await routeOfLink(setup);
      if (route.page === "home") return;
      lab.setup = route.setup;
      await lab.ready;
      await this.#edit(route.unfinished?.name ?? script, route.unfinished?.text ?? String(text));
    } catch (thrown) {
      this.site.complain(this.site.say("myDocuments"), thrown);
    }
  }

  async #openWaiting(): Promise<void> {
    const kept = this.#waiting;
    this.#waiting = undefined;
    await this.#openOwn((await this.#keeper()).adopt(kept));
  }

  /** With what is typed, even while that has an error. */
  get #shownSetup(): Setup {
    return this.#editor?.isOpen ? this.#editor.setup : (this.#lab.value?.setup ?? this.setup);
  }

  #share(): void {
    const lab = this.#lab.value;
    if (lab) this.site.share(lab, this.#editor?.isOpen ? this.#editor.setup : undefined);
  }

  /** The reader's own version opens by itself in the bare lesson, and after a reload. Any other address shows what it says. */
  async #onLoad(): Promise<void> {
    if (this.#hasLoaded) return;
    this.#hasLoaded = true;
    const { lesson, parameters = {}, edits = [] } = this.setup;
    const isAddressed = new URLSearchParams(location.search).has("lesson") && !location.hash;
    const isBare = isAddressed && Object.keys(parameters).length + edits.length === 0;
    const keeper = await this.#keeper();
    if (isBare || history.state?.isOwn) return this.#openOwn(await keeper.resume());
    if (this.unfinished) return this.#edit(this.unfinished.name, this.unfinished.text);
    const latest = lesson === undefined ? undefined : await keeper.latest();
    this.#waiting = scriptEditOf(latest?.setup) && latest;
    if (this.#waiting) this.site.refresh();
  }

  /** The reader's settings stay with this history entry, for a reload and for Back. */
  #onChange(): void {
    if (this.#editor?.isOnTrial) return;
    const setup = this.#lab.value?.setup;
    const isEdited = scriptEditOf(setup) !== undefined;
    if (isEdited) void this.#keepSettings();
    if (isEdited !== this.#isEdited) {
      this.#isEdited = isEdited;
      this.site.refresh();
    }
    const isPlain = setup?.lesson !== undefined && !setup.edits?.length && !setup.caption;
    const address = new URL(
      isPlain ? lessonAddress(setup.lesson ?? "", setup.parameters) : location.href,
      location.href,
    );
    const language = new URLSearchParams(location.search).get("lang");
    if (language) address.searchParams.set("lang", language);
    try {
      const route = isPlain ? undefined : { page: "lesson", setup };
      history.replaceState({ route, isOwn: history.state?.isOwn }, "", address);
    } catch {
      // Safari allows only so many of these in a row, as when a slider is dragged.
    }
  }

  /** After a reload the reader's own version comes from its document, so that must have their settings too. */
  async #keepSettings(): Promise<void> {
    const setup = this.#editor?.setup;
    const keeper = await this.#keeper();
    if (setup && keeper.hasDocument) keeper.save(setup);
  }

  render(): TemplateResult {
    const { site, setup } = this;
    const text = textOf(setup, site.language);
    const drafted = !this.#editor?.isOpen && this.#waiting;
    const theme = THEMES.find(({ lessons }) => lessons.includes(setup.lesson ?? ""));
    if (this.#editor?.isOpen) this.#editor.refresh();
    return html`<section class="demo-section lesson">
      <div class="title">
        <h1>${theme ? html`<span class="quiet">${site.say(theme.title)} / </span>` : nothing}${text?.title || site.say("sharedScene")}${this.#isEdited ? html`<span class="edited"> ${site.say("edited")}</span>` : nothing}</h1>
        <button type="button" @click=${() => this.#share()}>${site.say("share")}</button>
      </div>
      ${drafted ? html`<p class="row draft-note">${site.say("hasDraft")}<button type="button" @click=${() => this.#openWaiting()}>${site.say("openDraft")}</button></p>` : nothing}
      <forcemode-lab ${ref(this.#lab)} panels="all line advice" ?open=${!DEMOS.includes(setup.lesson ?? "")} editable lang=${site.language} theme=${site.theme} .setup=${guard([setup], () => setup)}
        @edit=${({ detail }: CustomEvent<string>) => this.#onEdit(detail)} @load=${() => this.#onLoad()}
        @change=${(event: Event) => event.target === this.#lab.value && this.#onChange()}></forcemode-lab>
    </section>
    ${text?.explanation.length ? html`<section class="prose"><h2>${site.say("why")}</h2>${text.explanation.map((paragraph) => html`<p>${paragraph}</p>`)}</section>` : nothing}
    <section class="row">${(["workbench", "present"] as const).map((page) => html`<button type="button" @click=${() => site.open({ page, setup: this.#shownSetup })}>${site.say(page === "present" ? page : "toWorkbench")}</button>`)}</section>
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
