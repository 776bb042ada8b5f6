// CodeMirror, set up for Unity C#: colours, completion of the API that we run, and marks on lines.
import { autocompletion } from "@codemirror/autocomplete";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import { EditorView, lineNumbers, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { complete } from "./completion.js";
import { lineNotes, type Note, setNotes } from "./line-notes.js";

export interface Mark {
  line: number;
  column?: number;
  severity: Diagnostic["severity"];
  message: string;
}

/** A run begins this long after the last keystroke, in ms. */
const PAUSE = 300;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.typeName, color: "var(--type)" },
  { tag: [tags.number, tags.string, tags.atom], color: "var(--literal)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const theme = EditorView.theme({
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-gutters": { background: "var(--well)", color: "var(--soft)", border: "none" },
  ".cm-cursor": { borderLeftColor: "var(--text)" },
  "&.cm-focused": { outline: "2px solid var(--text)" },
  ".cm-selectionBackground": { background: "#4d8fe04d !important" },
  ".cm-lintRange-warning": { backgroundColor: "var(--mark)" },
  ".cm-tooltip": {
    background: "var(--paper)",
    color: "var(--text)",
    border: "1px solid var(--edge)",
    maxWidth: "min(440px, 90vw)",
  },
});

export const csharpLook = [
  StreamLanguage.define(csharp),
  syntaxHighlighting(colours),
  EditorView.lineWrapping,
  theme,
];

/** Whether one change has left less than half of a text's lines: another script, and no edit of this one. */
function isReplaced({ startState, state, transactions }: ViewUpdate): boolean {
  const lines = ({ doc }: EditorState): string[] =>
    [...doc.iterLines()].map((line) => line.trim()).filter((line) => line.length > 1);
  const isWhole = transactions.some(
    ({ changes }) =>
      changes.touchesRange(startState.doc.length / 4, (3 * startState.doc.length) / 4) === "cover",
  );
  if (!isWhole || transactions.some((change) => change.isUserEvent("undo") || change.isUserEvent("redo")))
    return false;
  const [before, after] = [lines(startState), new Set(lines(state))];
  return before.filter((line) => after.has(line)).length < before.length / 2;
}

export class CodeEditor {
  /** Hears, before `onType` does, that the text is another script. */
  onReplace: (() => void) | undefined;
  readonly view: EditorView;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onType` hears every change, and `onPause` the last of a burst. Tab is left to move the focus. */
  constructor(text: string, onType: (text: string) => void, onPause: () => void) {
    const listener = EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      if (isReplaced(update)) this.onReplace?.();
      onType(this.text);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.settle();
        onPause();
      }, PAUSE);
    });

    this.view = new EditorView({
      doc: text,
      extensions: [
        minimalSetup,
        lineNumbers(),
        csharpLook,
        indentUnit.of("    "),
        indentOnInput(),
        lineNotes,
        autocompletion({ override: [complete] }),
        listener,
      ],
    });
    this.view.contentDOM.tabIndex = 0;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As one edit of its own, so that it can be undone. Only what differs is replaced, so that the view stays. */
  set text(text: string) {
    const old = this.text;
    const shared = Math.min(old.length, text.length);
    let [from, tail] = [0, 0];
    while (from < shared && old[from] === text[from]) from++;
    while (tail < shared - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    const changes = { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
    this.view.dispatch({ changes, userEvent: "input.replace" });
  }

  /** Whether there is typing that `onPause` has yet to hear of. */
  get isTyping(): boolean {
    return this.#timer !== undefined;
  }

  /** Whoever runs the text now has no need to hear of it again. */
  settle(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  note(notes: Note[]): void {
    this.view.dispatch({ effects: setNotes.of(notes) });
  }

  mark(marks: Mark[]): void {
    const { doc } = this.view.state;
    const diagnostics = marks.map(({ line, column, severity, message }): Diagnostic => {
      const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
      const start = Math.min(from + (column ? column - 1 : Math.max(text.search(/\S/), 0)), to);
      return { from: start, to, severity, message };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  #offset(line: number, column: number): number {
    const { from, to } = this.view.state.doc.line(Math.min(line, this.view.state.doc.lines));
    return Math.min(from + column - 1, to);
  }

  holds(line: number, column: number, text: string): boolean {
    return this.text.startsWith(text, this.#offset(line, column));
  }

  /** Selects `text`, if that stands there. */
  goTo(line: number, column = 1, text = ""): void {
    const anchor = this.#offset(line, column);
    const head = anchor + (this.holds(line, column, text) ? text.length : 0);
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view.focus();
  }

  /** Puts `meant` in the place of `written`, if that still stands there. */
  replace(line: number, column: number, written: string, meant: string): void {
    if (!this.holds(line, column, written)) return;
    const from = this.#offset(line, column);
    const changes = { from, to: from + written.length, insert: meant };
    this.view.dispatch({ changes, userEvent: "input.replace" });
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.view.destroy();
  }
}
