// An editor tied to a playground: each pause in typing runs the text, and its errors and hints are listed.

import type { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import { asLabError } from "../../core/error.js";
import type { Lane } from "../../core/scene.js";
import type { Hint } from "../../core/simulation.js";
import type { LogEntry } from "../../core/types/LogEntry.js";
import type { Problem } from "../../core/types/Problem.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { copyOrSelect } from "../../element/transfer.js";
import type { Run } from "../../model/run.js";
import {
  editAt,
  keepGuess,
  needsGuess,
  type Place,
  type Setup,
  sceneOf,
  withEdit,
} from "../../model/setup.js";
import { causeOf, entryText, say } from "../../words/index.js";
import type { Site } from "../context.js";
import { Analyst } from "./analyst.js";
import { CodeEditor, type Mark } from "./code-editor.js";
import { byKind, Diagnosis, isQuoted } from "./diagnosis.js";
import { errorItem } from "./error-view.js";
import { diffOf, type Fixed, fixButtons, fixLanes, fixView, focusKept, keptView } from "./fix-view.js";
import { meaningOf } from "./hint-words.js";
import { allClear, badge, faultItem, hintItems } from "./hints-view.js";
import { notesOf } from "./line-notes.js";
import { word } from "./words.js";

export interface Subject {
  /** The name that errors and hints give the script. */
  name: string;
  /** `setup`, with `text` as its script. */
  withText(setup: Setup, text: string): Setup;
  /** Keeps the text through a reload. */
  save(text: string): void;
  /** A new text has just begun to run. */
  ran?(): void;
  /** The text is about to become a fix of itself. */
  keeping?(): void;
  /** Whether what is playing is another script, and no earlier version of this one. */
  showsAnother?(): boolean;
  refresh(): void;
}

/** What trying a fix changes. */
const TRIAL_PLACES: Place[] = [["lanes"], ["view", "fit"]];

export class ScriptBench {
  readonly editor: CodeEditor;
  #error: Problem | undefined;
  /** The first error that the text logs as it runs. */
  #thrown: LogEntry | undefined;
  readonly analyst = new Analyst();
  readonly #diagnosis = new Diagnosis(this.analyst, () => this.subject.refresh());
  /** Whether the run on show is from before a text or an option that has no scene yet. */
  #isGuessing = false;
  #notes: Problem[] = [];
  /** While other lanes are on show: the setup from before, and if they try a fix, that with its diff. */
  #trial: { before: Setup; fix?: string; diff?: EditorView } | undefined;
  /** The fix that was kept last, and the text that it replaced. */
  #kept: { fix: string; before: string; copying?: "copied" | "selectedToCopy" } | undefined;
  #marked = "";
  #loaded: Promise<void> = Promise.resolve();
  /** The run that stays on show while the latest text loads. Nothing that it shows is about that text. */
  #outgoing: Run | undefined;
  readonly #stop = new AbortController();

  constructor(
    readonly site: Site,
    readonly element: ForceModeLabElement,
    readonly subject: Subject,
    text: string,
  ) {
    this.editor = new CodeEditor(text, subject.save, () => this.run());
    // A changed field can cure a hint, and a run can bring one.
    for (const type of ["change", "ended"])
      element.addEventListener(type, () => this.#readRun(), { signal: this.#stop.signal });
    const toStage = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      void this.#playWithKeys();
    };
    this.editor.view.dom.addEventListener("keydown", toStage, { capture: true });
    // Esc takes the keys from the game, and would leave them with nothing.
    const fromStage = (event: Event): void => {
      const isEscape = (event as KeyboardEvent).key === "Escape";
      if (isEscape && document.activeElement === document.body) this.editor.view.focus();
    };
    element.addEventListener("keydown", fromStage, { signal: this.#stop.signal });
  }

  async #playWithKeys(): Promise<void> {
    if (this.editor.isTyping) this.run();
    await this.#untilLoaded();
    await this.element.updateComplete;
    this.element.renderRoot.querySelector<HTMLElement>(".play-keys")?.click();
  }

  get isOnTrial(): boolean {
    return this.#trial !== undefined;
  }

  get #isBusy(): boolean {
    const isAwaited = this.#diagnosis.isBusy || this.element.lab.run === this.#outgoing;
    return this.#isGuessing || (!this.#error && isAwaited);
  }

  /** An obstacle takes the script's own keys away, so standing still then says nothing of the script. */
  get #hints(): Hint[] {
    const hasObstacle = this.element.lab.setup.options?.obstacle !== undefined;
    return this.#diagnosis.hints.filter(
      ({ script, isMistake }) => script === this.subject.name && (isMistake || !hasObstacle),
    );
  }

  /** Whether the latest text has been looked at, and has no hint of this code. */
  isClearOf(code: string): boolean {
    return !this.#isBusy && !this.#error && this.#hints.every((hint) => hint.code !== code);
  }

  /** Waits until the latest text has been loaded and looked at. */
  async settled(): Promise<void> {
    await this.#untilLoaded();
    await this.#diagnosis.done;
  }

  /** A guess, once it has come, begins the load. */
  async #untilLoaded(): Promise<void> {
    const awaited = this.#loaded;
    await awaited;
    if (awaited !== this.#loaded) await this.#untilLoaded();
  }

  get isOnExperiment(): boolean {
    return this.isOnTrial && this.#trial?.fix === undefined;
  }

  /** `setup` with what is typed, even while that has an error: that is when people ask for help. */
  ownWork(setup: Setup): Setup {
    return this.subject.withText(this.#withoutTrial(setup), this.editor.text);
  }

  #withoutTrial(setup: Setup): Setup {
    const before = this.#trial?.before;
    if (!before) return setup;
    return TRIAL_PLACES.reduce((rest, place) => withEdit(rest, place, editAt(before, place)), setup);
  }

  destroy(): void {
    if (this.#trial) this.run();
    this.#stop.abort();
    this.analyst.close();
    this.editor.destroy();
  }

  /** While the text has an error, the last good run stays. */
  run(): void {
    const { lab } = this.element;
    lab.setup = this.#withoutTrial(lab.setup);
    this.#trial?.diff?.destroy();
    this.#trial = undefined;
    this.editor.settle();
    const setup = this.subject.withText(lab.setup, this.editor.text);
    if (needsGuess(setup)) this.#loaded = this.#guess(setup);
    else this.#load(setup);
  }

  async #guess(setup: Setup & { script: string }): Promise<void> {
    this.#isGuessing = true;
    const asked = this.analyst.ask("scriptScene", setup.script, setup.options);
    this.subject.refresh();
    try {
      const scene = await asked;
      if (!scene) return;
      keepGuess(setup, scene);
    } catch (thrown) {
      [this.#error, this.#isGuessing] = [asLabError(thrown).problem, false];
      return this.subject.refresh();
    }
    // The setup may have been edited meanwhile. If the text has, its own pause is still to come.
    if (!this.editor.isTyping) this.run();
  }

  #load(setup: Setup): void {
    const { lab } = this.element;
    if (this.#isGuessing) this.analyst.drop();
    this.#isGuessing = false;
    // A value typed for a field that the text no longer has must not stop it from running.
    const withoutFields = { ...setup, edits: setup.edits?.filter(([place]) => place[0] !== "fields") };
    for (const candidate of [setup, withoutFields]) {
      try {
        const outgoing = lab.run;
        this.#loaded = lab.load(candidate, false, () => lab.listener.announce("change"));
        this.#outgoing = outgoing;
        this.#error = undefined;
        break;
      } catch (thrown) {
        this.#error = asLabError(thrown).problem;
      }
    }
    if (!this.#error) this.subject.ran?.();
    // With autoplay off, the end of the run says more than its start.
    if (!this.#error && !lab.playing) lab.seek(lab.run?.end ?? 0);
    lab.listener.refresh();
    this.#readRun();
  }

  #readRun(): void {
    const { run } = this.element.lab;
    if (run && !this.#trial && !this.#isGuessing) {
      const isHere = ({ script }: { script?: string }): boolean => script === this.subject.name;
      this.#diagnosis.examine(run).catch((thrown) => {
        this.#error = asLabError(thrown).problem;
        this.subject.refresh();
      });
      this.#thrown = run.errorsAhead
        .flatMap((ahead, lane) => ahead ?? run.status(lane, 0).firstError ?? [])
        .find(isHere);
      this.#notes = run.info.notes.filter(isHere);
    }
    this.subject.refresh();
  }

  /** Shows these lanes in place of the setup's own, until the text next runs. */
  showLanes(lanes: Lane[], { fix, fit = "all" }: { fix?: string; fit?: "all" | "first" }): void {
    const { lab } = this.element;
    const before = this.#withoutTrial(lab.setup);
    this.#trial?.diff?.destroy();
    this.#trial = {
      before,
      fix,
      diff: fix === undefined ? undefined : diffOf(this.site, this.editor.text, fix),
    };
    lab.change(() => withEdit(withEdit(before, ["lanes"], lanes), ["view", "fit"], fit), false);
    if (lab.options.autoplay) lab.replay();
    this.subject.refresh();
  }

  /** At the field of this name, or else at the script's first. */
  async openInspector(name?: string): Promise<void> {
    const { lab, renderRoot } = this.element;
    lab.attempt(() => Object.assign(lab, { tab: "inspector" }));
    await this.element.updateComplete;
    const rows = [...renderRoot.querySelectorAll<HTMLElement>("[data-field]")];
    const row = rows.find(({ dataset }) => dataset.field === name) ?? rows[0];
    row?.querySelector<HTMLElement>("input, select")?.focus();
  }

  #tryFix(hint: Fixed): void {
    const scene = sceneOf(this.#withoutTrial(this.element.lab.setup));
    this.showLanes(fixLanes(this.site, scene, hint), { fix: hint.fix });
  }

  #keepFix(fix: string): void {
    this.subject.keeping?.();
    this.#kept = { fix, before: this.editor.text };
    this.editor.text = fix;
    this.run();
    focusKept();
  }

  /** Only until the text next changes, since the undoing would take that too. */
  #keptView(): TemplateResult | typeof nothing {
    const kept = this.#kept;
    if (kept?.fix !== this.editor.text) return nothing;
    const { language } = this.site;
    const undo = (): void => {
      this.editor.text = kept.before;
      this.run();
    };
    const copy = async (): Promise<void> => {
      kept.copying = await copyOrSelect(kept.fix, undefined);
      if (kept.copying === "selectedToCopy") this.editor.goTo(1, 1, kept.fix);
      this.subject.refresh();
    };
    const label = kept.copying ? say(language, kept.copying) : word(language, "copyScript");
    return keptView(
      this.site,
      undo,
      html`<button type="button" aria-live="polite" @click=${copy}>${label}</button>`,
    );
  }

  /** An error in the text stands alone. */
  get #found(): { hints: Hint[]; thrown?: LogEntry } {
    if (this.#error) return { hints: [] };
    const hints = this.#hints;
    return { hints, thrown: isQuoted(this.#thrown, hints) ? undefined : this.#thrown };
  }

  badge(): TemplateResult | typeof nothing {
    const { hints, thrown } = this.#found;
    const count = byKind(hints).length + (this.#error || thrown ? 1 : 0);
    return this.isCovered ? nothing : badge(this.site, count, ".told");
  }

  /** `more` goes under the hints, and `tools` under the text, or last on a narrow page. */
  view(more: unknown = nothing, tools: unknown = nothing): TemplateResult {
    const { site } = this;
    const error = this.#error;
    const [{ report }, isBusy] = [this.#diagnosis, this.#isBusy];
    const { hints, thrown } = this.#found;
    const notes = error ? [] : this.#notes;
    const mark = (severity: Mark["severity"], message: string, line = 1, column?: number): Mark => ({
      line,
      column,
      severity,
      message,
    });
    const marks = [
      ...(error?.line ? [mark("error", causeOf(site.language, error), error.line, error.column)] : []),
      ...(thrown ? [mark("error", entryText(site.language, thrown), thrown.line)] : []),
      ...hints.map((hint) => mark("warning", meaningOf(hint, site.language), hint.line)),
      ...notes.map((note) => mark("info", causeOf(site.language, note), note.line)),
    ];
    const lines = report && !error ? notesOf(report, this.subject.name, site.language) : [];
    const shown = JSON.stringify([marks, lines]);
    if (shown !== this.#marked && !this.editor.isTyping) {
      this.editor.mark(marks);
      this.editor.note(lines);
      this.#marked = shown;
    }
    this.editor.view.contentDOM.ariaLabel = site.say("editorLabel");

    const items = hintItems(site, hints, {
      goTo: (_script, line) => this.editor.goTo(line),
      buttons: (hint) => this.#hintButtons(hint),
      detail: (hint) =>
        this.#trial?.diff && this.#trial.fix === hint.fix ? fixView(site, hint, this.#trial.diff) : nothing,
    });
    const hasKeys = Boolean(this.element.lab.run?.info.keys.length);
    return html`<div class="editor"><div>${this.editor.view.dom}
      <p class="quiet key-to-notes">${word(site.language, "keyToNotes")}</p>
      ${hasKeys ? html`<button type="button" class="to-stage" @click=${() => this.#playWithKeys()}>${word(site.language, "toStage")}</button>` : nothing}</div>
      <div class="told" tabindex="-1">${this.#keptView()}<div role="status" aria-busy=${isBusy}><ul class="findings">${error ? this.#errorView(error) : nothing}${thrown ? this.#thrownView(thrown) : nothing}${items}</ul>
        ${hints.some(({ fix }) => fix) && hints.some(({ fix }) => !fix) ? html`<p class="quiet">${word(site.language, "moreFixes")}</p>` : nothing}
        ${!error && !thrown && hints.length === 0 ? this.#allClearView() : nothing}</div>
      ${more}${notes.length > 0 ? this.#notesView(notes) : nothing}</div>
      ${tools === nothing ? nothing : html`<div class="tools">${tools}</div>`}</div>`;
  }

  /** Says what was looked at, and only once that has been done. */
  #allClearView(): TemplateResult {
    const { site } = this;
    const { report } = this.#diagnosis;
    if (!report || this.#isBusy) return html`<p class="quiet">${word(site.language, "looking")}</p>`;
    return allClear(site, report);
  }

  #thrownView(entry: LogEntry): TemplateResult {
    const { site } = this;
    const { line } = entry;
    return faultItem(entryText(site.language, entry), line ? site.say("line", line) : undefined, () =>
      this.editor.goTo(line ?? 1),
    );
  }

  #errorView(error: Problem): TemplateResult {
    const isOwnRun = this.element.lab.run && !this.subject.showsAnother?.();
    return errorItem(
      this.site,
      this.editor,
      error,
      () => this.run(),
      isOwnRun ? this.site.say("lastGoodRun") : undefined,
    );
  }

  /** Whether an error leaves another script playing on the stage. */
  get isCovered(): boolean {
    return Boolean(this.#error && this.subject.showsAnother?.());
  }

  coverView(): TemplateResult | typeof nothing {
    if (!this.#error || !this.isCovered) return nothing;
    return html`<div class="cover"><b>${word(this.site.language, "notYours")}</b>
      <ul class="findings">${this.#errorView(this.#error)}</ul></div>`;
  }

  #hintButtons(hint: Hint): unknown {
    const { site } = this;
    const { code, fix } = hint;
    // A fix is of the text that last ran, and must not take the place of newer typing.
    const ifFresh = (act: () => void) => () => (this.editor.isTyping || this.#isBusy ? this.run() : act());
    const buttons =
      fix !== undefined &&
      fixButtons(site, this.#trial?.fix === fix, {
        tryFix: ifFresh(() => this.#tryFix({ ...hint, fix })),
        keepFix: ifFresh(() => this.#keepFix(fix)),
        dropFix: () => this.run(),
      });
    return html`${buttons || nothing}
      ${code === "zero-field" ? html`<button type="button" @click=${() => this.openInspector(hint.field)}>${say(site.language, "tabInspector")}</button>` : nothing}`;
  }

  /** Open from the start if a guessed value is in use, since that can change the answer. */
  #notesView(notes: Problem[]): TemplateResult {
    const { site } = this;
    const guesses = this.element.lab.bodies.some((body) =>
      body.components.some(({ fields }) => fields.some(({ supplied }) => supplied)),
    );
    return html`<details class="skipped" ?open=${guesses}><summary>${site.say("skipped", notes.length)}</summary>
      <ul>${notes.slice(0, 100).map((note) => html`<li><b>${site.say("line", note.line)}</b> ${causeOf(site.language, note)}</li>`)}</ul>
      ${guesses ? html`<p class="quiet">${site.say("supply")}</p>` : nothing}</details>`;
  }
}
