// CodeMirror, set up for Unity C#: colours, completion of the API that we run, and marks on lines.
import { autocompletion } from "@codemirror/autocomplete";
import { HighlightStyle, indentUnit, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { csharp } from "@codemirror/legacy-modes/mode/clike";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { complete } from "./completion.js";

export interface Mark {
  line: number;
  column?: number;
  severity: Diagnostic["severity"];
  message: string;
}

/** A run begins this long after the last keystroke, in ms. */
const PAUSE = 350;

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.typeName, color: "var(--type)" },
  { tag: [tags.number, tags.string, tags.atom], color: "var(--literal)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const theme = EditorView.theme({
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", minHeight: "180px" },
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

export class CodeEditor {
  readonly view: EditorView;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onType` hears every change, and `onPause` the last of a burst. Tab is left to move the focus. */
  constructor(text: string, onType: (text: string) => void, onPause: () => void) {
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      onType(this.text);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(onPause, PAUSE);
    });
    const language = [StreamLanguage.define(csharp), syntaxHighlighting(colours), indentUnit.of("    ")];
    this.view = new EditorView({
      doc: text,
      extensions: [
        minimalSetup,
        lineNumbers(),
        EditorView.lineWrapping,
        language,
        autocompletion({ override: [complete] }),
        theme,
        listener,
      ],
    });
    this.view.contentDOM.tabIndex = 0;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** As an edit, so that it can be undone. */
  set text(text: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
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

  goTo(line: number, column = 1): void {
    const { from, to } = this.view.state.doc.line(Math.min(line, this.view.state.doc.lines));
    this.view.dispatch({ selection: { anchor: Math.min(from + column - 1, to) }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.view.destroy();
  }
}
