// An error in the text, with a button that mends it where the error knows the answer.
import { html, nothing, type TemplateResult } from "lit";
import type { Problem } from "../../core/types/Problem.js";
import { wordProblem } from "../../words/index.js";
import type { Site } from "../context.js";
import type { CodeEditor } from "./code-editor.js";
import { faultItem, focusAround } from "./hints-view.js";
import { word } from "./words.js";

/** What stands at an error's place, and what was meant there. */
function slipOf({ code, args: [written, second, nearest] }: Problem): (string | undefined)[] {
  if (code === "compared-for-assigned") return ["==", "="];
  if (code === "lookalike-character" || code === "misspelt-name") return [written, second];
  return code.startsWith("unknown-") ? [written, nearest] : [];
}

/** `run` is called once the text has been mended. */
export function errorItem(
  site: Site,
  editor: CodeEditor,
  error: Problem,
  run: () => void,
  note?: string,
): TemplateResult {
  const { line = 0, column = 1 } = error;
  const text = wordProblem(site.language, {
    ...error,
    script: undefined,
    path: line ? undefined : error.path,
  });
  const [written = "", meant = ""] = slipOf(error);
  const mend = (event: Event): void => {
    // The button goes with the error, and the editor would bring up a phone's keyboard.
    focusAround(event);
    editor.replace(line, column, written, meant);
    run();
  };
  const canMend = line > 0 && meant !== "" && editor.holds(line, column, written);
  return faultItem(
    text,
    line ? site.say("line", line) : undefined,
    () => editor.goTo(line, column, written),
    html`${canMend ? html`<button type="button" @click=${mend}>${word(site.language, "mend", meant)}</button>` : nothing}
      ${note ? html`<span class="quiet">${note}</span>` : nothing}`,
  );
}
