// The Scripts tab: the editor on one of the figure's scripts.
import { html, nothing, type TemplateResult } from "lit";
import type { Hint } from "../../../core/simulation.js";
import type { Report } from "../../../core/types/Report.js";
import { valueAt } from "../../../model/pointer.js";
import { wordProblem } from "../../../words/index.js";
import { CodeEditor } from "../../editor/code-editor.js";
import { wordHint } from "../../editor/hint-words.js";
import { notesOf } from "../../editor/line-notes.js";
import type { Bench } from "../bench.js";
import { type Figure, put } from "../document/figure.js";
import { scriptOf } from "../document/links.js";
import { addScript, dropStaleFields, followClass, followField } from "../document/scripts.js";
import { findExcerpt, lineAt } from "./excerpt.js";
import { refusalOf, removeButton, select } from "./fields.js";

const TYPING = "typing";
/** Of the errors that are skipped. The editor marks them all. */
const MOST_LISTED = 5;

export class ScriptsTab {
  #open: { name: string; editor: CodeEditor } | undefined;
  #found: { report: Report; hints: Hint[] } | undefined;

  constructor(readonly bench: Bench) {}

  close(): void {
    this.#open?.editor.destroy();
    this.#open = undefined;
  }

  goTo(script: string, line: number): void {
    this.bench.show({ tab: "scripts", script });
    // Once it is on the page.
    requestAnimationFrame(() => this.#open?.editor.goTo(line));
  }

  /** Puts beside each line what a run did there. */
  annotate(report: Report, hints: Hint[]): void {
    this.#found = { report, hints };
    this.#showFound();
  }

  #showFound(): void {
    if (!this.#open || !this.#found || this.#open.editor.isTyping || this.bench.scriptProblem) return;
    const [{ name, editor }, { report, hints }, { language }] = [this.#open, this.#found, this.bench.site];
    editor.note(notesOf(report, name, language));
    const warnings = [
      ...this.#skipped(name),
      ...hints
        .filter(({ script }) => script === name)
        .map((hint) => ({ line: hint.line, message: wordHint(hint, language) })),
    ];
    editor.mark(warnings.map((warning) => ({ ...warning, severity: "warning" })));
  }

  #skipped(name: string): { line: number; message: string }[] {
    const { skippedErrors, say, site } = this.bench;
    return skippedErrors
      .filter(({ script }) => script === name)
      .map((error) => ({
        line: error.line ?? 1,
        message: say("skippedError", wordProblem(site.language, error)),
      }));
  }

  #type(text: string): void {
    const name = this.#open?.name ?? "";
    const { figure } = this.bench;
    if (valueAt(figure.scripts, [name]) === text) return;
    this.#found = undefined;
    this.bench.change((draft) => {
      put(draft, ["scripts", name], text);
      // The lines on show were edited, and stay on show.
      const excerpt = !findExcerpt(draft) && findExcerpt(figure);
      if (excerpt) draft.line = lineAt(draft, excerpt);
    }, TYPING);
  }

  #settle(): void {
    const [{ bench }, open] = [this, this.#open];
    const [before, { parameters = [] }] = [bench.scripts, bench.figure];
    bench.compile();
    const problem = bench.scriptProblem;
    const isHere = problem?.line && problem.script === open?.name;
    open?.editor.mark(
      isHere
        ? [
            {
              line: problem.line ?? 1,
              column: problem.column,
              severity: "error",
              message: wordProblem(bench.site.language, problem),
            },
          ]
        : [],
    );
    if (open && !problem) {
      bench.change((draft) => {
        followField(draft, before, bench.scripts, open.name);
        dropStaleFields(draft, bench.scripts);
        bench.script = open.name = followClass(draft, bench.scripts, open.name);
      }, TYPING);
      bench.compile();
    }
    bench.endGesture();
    this.#showFound();
    const gone = parameters.flatMap(({ name }) =>
      bench.figure.parameters?.some((kept) => kept.name === name) ? [] : name,
    );
    bench.show({
      refusal:
        gone.length > 0 ? { id: "script", text: bench.say("controlsGone", gone.join(", ")) } : undefined,
    });
  }

  #editorFor(name: string, text: string): CodeEditor {
    if (this.#open?.name !== name) {
      if (this.#open) this.bench.compile();
      this.close();
      this.#open = {
        name,
        editor: new CodeEditor(
          text,
          (typed) => this.#type(typed),
          () => this.#settle(),
        ),
      };
      this.#showFound();
    }
    const { editor } = this.#open;
    // After an undo. The editor itself has only one kind of line break.
    if (editor.text !== text.replace(/\r\n?/g, "\n")) queueMicrotask(() => Object.assign(editor, { text }));
    editor.view.contentDOM.setAttribute("aria-label", `${name}.cs`);
    return editor;
  }

  #remove(draft: Figure, name: string): void {
    for (const { components = [] } of draft.bodies) {
      const kept = components.filter(
        (each) => (scriptOf(this.bench.scripts, each)?.source ?? each.script) !== name,
      );
      components.splice(0, components.length, ...kept);
    }
    put(draft, ["scripts", name], undefined);
  }

  render(): TemplateResult {
    const { bench } = this;
    const { say, figure, scriptProblem } = bench;
    const all = Object.entries(figure.scripts ?? {});
    const [name, text] = all.find(([name]) => name === bench.script) ?? all[0] ?? [];
    const add = html`<button type="button" @click=${() => bench.change((draft) => Object.assign(bench, { script: addScript(draft) }))}>${say("newScript")}</button>`;
    if (name === undefined || text === undefined)
      return html`<p class="quiet">${say("needsScript")}</p><div>${add}</div>`;
    const isUsed = figure.bodies.some(({ components }) =>
      components?.some((each) => (scriptOf(bench.scripts, each)?.source ?? each.script) === name),
    );
    const isComponent = bench.scripts.some(({ source }) => source === name);
    return html`<div class="inputs">${select(
      { label: say("script"), value: name, set: (script) => bench.show({ script }) },
      all.map(([each]) => [each, `${each}.cs`]),
    )}
        ${removeButton(bench, `${name}.cs`, () => bench.rearrange((draft) => this.#remove(draft, name)))}${add}</div>
      ${this.#editorFor(name, text).view.dom}
      ${refusalOf(bench, "script")}<div role="status">${scriptProblem ? html`<p class="refusal">${wordProblem(bench.site.language, scriptProblem)}</p>` : isComponent && !isUsed ? html`<p class="quiet">${say("notAttached")}</p>` : nothing}
        ${this.#skipped(name)
          .slice(0, MOST_LISTED)
          .map(({ message }) => html`<p class="quiet">${message}</p>`)}</div>`;
  }
}
