// An editor tied to a playground: each pause in typing runs the text, and its errors and hints are listed.
import { html, nothing, type TemplateResult } from "lit";
import { asLabError } from "../../core/error.js";
import type { Hint } from "../../core/types/Hint.js";
import type { LogEntry } from "../../core/types/LogEntry.js";
import type { Problem } from "../../core/types/Problem.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { editAt, type Place, type Setup, sceneOf, withEdit } from "../../model/setup.js";
import { causeOf, entryText, say, wordProblem } from "../../words/index.js";
import type { Site } from "../context.js";
import { lessonAddress } from "../routes.js";
import { CodeEditor, type Mark } from "./code-editor.js";
import { HINTS, wordHint } from "./hint-words.js";

export interface Subject {
  /** The name that errors and hints give the script. */
  name: string;
  /** `setup`, with `text` as its script. */
  withText(setup: Setup, text: string): Setup;
  /** Keeps the text through a reload. */
  save(text: string): void;
  /** A new text has just begun to run. */
  ran?(): void;
  refresh(): void;
}

/** What trying a fix changes. */
const TRIAL_PLACES: Place[] = [["lanes"], ["view", "fit"]];

export class Workbench {
  readonly editor: CodeEditor;
  #error: Problem | undefined;
  /** The first error that the text logs as it runs. */
  #thrown: LogEntry | undefined;
  #hints: Hint[] = [];
  #notes: Problem[] = [];
  /** While a fix runs beside the original: its text, and the setup from before it. */
  #trial: { fix: string; before: Setup } | undefined;
  #marked = "";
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
  }

  get isOnTrial(): boolean {
    return this.#trial !== undefined;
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
    this.editor.destroy();
  }

  /** While the text has an error, the last good run stays. */
  run(): void {
    const { lab } = this.element;
    lab.setup = this.#withoutTrial(lab.setup);
    this.#trial = undefined;
    const setup = this.subject.withText(lab.setup, this.editor.text);
    // A value typed for a field that the text no longer has must not stop it from running.
    const withoutFields = { ...setup, edits: setup.edits?.filter(([place]) => place[0] !== "fields") };
    for (const candidate of [setup, withoutFields]) {
      try {
        void lab.load(candidate, false, () => lab.listener.announce("change"));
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
    if (run && !this.#trial) {
      const isHere = ({ script }: { script?: string }): boolean => script === this.subject.name;
      this.#hints = run.sim.hints().filter(isHere);
      this.#thrown = run.errorsAhead
        .flatMap((ahead, lane) => ahead ?? run.status(lane, 0).firstError ?? [])
        .find(isHere);
      this.#notes = run.info.notes.filter(isHere);
    }
    this.subject.refresh();
  }

  #tryFix(fix: string): void {
    const { lab } = this.element;
    const before = this.#withoutTrial(lab.setup);
    const { name } = this.subject;
    // Both at two frame rates if those are what is being compared, since that is where they differ.
    const isByRate = new Set(sceneOf(before).lanes?.map(({ frameRate }) => frameRate)).size > 1;
    const lanes = (isByRate ? [30, 144] : [60]).flatMap((frameRate) => {
      const label = (word: "original" | "fixed"): string =>
        this.site.say(word) + (isByRate ? `, ${frameRate} fps` : "");
      return [
        { label: label("original"), frameRate },
        { label: label("fixed"), frameRate, scripts: { [name]: fix } },
      ];
    });
    this.#trial = { fix, before };
    lab.change(() => withEdit(withEdit(before, ["lanes"], lanes), ["view", "fit"], "all"), false);
    if (lab.options.autoplay) lab.replay();
    this.element.scrollIntoView({ block: "nearest" });
  }

  #keepFix(fix: string): void {
    this.editor.text = fix;
    this.run();
  }

  view(): TemplateResult {
    const { site } = this;
    const error = this.#error;
    const hints = error ? [] : this.#hints;
    const notes = error ? [] : this.#notes;
    const thrown = error ? undefined : this.#thrown;
    const mark = (severity: Mark["severity"], message: string, line = 1, column?: number): Mark => ({
      line,
      column,
      severity,
      message,
    });
    const marks = [
      ...(error?.line ? [mark("error", causeOf(site.language, error), error.line, error.column)] : []),
      ...(thrown ? [mark("error", entryText(site.language, thrown), thrown.line)] : []),
      ...hints.map(({ line, code }) => mark("warning", HINTS[code]?.[site.language] ?? code, line)),
      ...notes.map((note) => mark("info", causeOf(site.language, note), note.line)),
    ];
    if (JSON.stringify(marks) !== this.#marked) this.editor.mark(marks);
    this.#marked = JSON.stringify(marks);
    this.editor.view.contentDOM.ariaLabel = site.say("editorLabel");

    return html`<div class="editor">${this.editor.view.dom}
      <div role="status"><ul class="findings">${error ? this.#errorView(error) : nothing}${thrown ? this.#thrownView(thrown) : nothing}${hints.map((hint) => this.#hintView(hint))}</ul>
        ${!error && !thrown && hints.length === 0 ? html`<p class="quiet">${site.say("noHints")}</p>` : nothing}</div>
      ${notes.length > 0 ? this.#notesView(notes) : nothing}</div>`;
  }

  #lineButton(line: number, column?: number): TemplateResult {
    return html`<button type="button" @click=${() => this.editor.goTo(line, column)}>${this.site.say("line", line)}</button>`;
  }

  #errorView(error: Problem): TemplateResult {
    const { site } = this;
    return html`<li class="fault"><p>${wordProblem(site.language, { ...error, script: undefined, path: error.line ? undefined : error.path })}</p>
      <div class="row">${error.line ? this.#lineButton(error.line, error.column) : nothing}
        ${this.element.lab.run ? html`<span class="quiet">${site.say("lastGoodRun")}</span>` : nothing}</div></li>`;
  }

  #thrownView(entry: LogEntry): TemplateResult {
    return html`<li class="fault"><p>${entryText(this.site.language, entry)}</p>
      ${entry.line ? html`<div class="row">${this.#lineButton(entry.line)}</div>` : nothing}</li>`;
  }

  #hintView(hint: Hint): TemplateResult {
    const { code, line, fix } = hint;
    const { site } = this;
    const words = HINTS[code];
    const button = (label: string, act: () => void): TemplateResult =>
      html`<button type="button" @click=${act}>${label}</button>`;
    const inspect = (): void => {
      const { lab } = this.element;
      lab.attempt(() => Object.assign(lab, { tab: "inspector" }));
      void this.element.updateComplete.then(() =>
        this.element.renderRoot.querySelector<HTMLElement>("[id^=fields]")?.focus(),
      );
    };
    const isTried = fix !== undefined && this.#trial?.fix === fix;
    return html`<li data-hint=${code}><p>${wordHint(hint, site.language)}</p>
      <div class="row">${this.#lineButton(line)}
        ${fix ? button(site.say(isTried ? "keepFix" : "tryFix"), () => (isTried ? this.#keepFix(fix) : this.#tryFix(fix))) : nothing}
        ${isTried ? button(site.say("dropFix"), () => this.run()) : nothing}
        ${code === "zero-field" ? button(say(site.language, "tabInspector"), inspect) : nothing}
        ${words?.lesson ? html`<a href=${lessonAddress(words.lesson, words.parameters)}>${site.say("seeLesson")}</a>` : nothing}</div></li>`;
  }

  /** Open from the start if a guessed value is in use, since that can change the answer. */
  #notesView(notes: Problem[]): TemplateResult {
    const { site } = this;
    const guesses = this.element.lab.bodies.some((body) =>
      body.components.some(({ fields }) => fields.some(({ supplied }) => supplied)),
    );
    return html`<details ?open=${guesses}><summary>${site.say("skipped", notes.length)}</summary>
      <ul>${notes.slice(0, 100).map((note) => html`<li><b>${site.say("line", note.line)}</b> ${causeOf(site.language, note)}</li>`)}</ul>
      ${guesses ? html`<p class="quiet">${site.say("supply")}</p>` : nothing}</details>`;
  }
}
