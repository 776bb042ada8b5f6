// The editor in the place of a lesson's script.
import { html, render } from "lit";
import type { ForceModeLabElement } from "../../element/element.js";
import { inDialect } from "../../model/csharp.js";
import { type Setup, sceneOf, withEdit } from "../../model/setup.js";
import { own } from "../../words/index.js";
import type { Site } from "../context.js";
import { draftKey, recall, remember } from "../storage.js";
import { Workbench } from "./workbench.js";

export class InPlaceEditor {
  readonly #box = Object.assign(document.createElement("div"), { slot: "editor", className: "editor" });
  readonly #bench: Workbench;
  readonly #original: string;

  /** `given` is a text from a link. It replaces the saved draft only once the reader types in it. */
  constructor(
    readonly site: Site,
    element: ForceModeLabElement,
    name: string,
    given?: string,
  ) {
    const { lab } = element;
    const textIn = (setup: Setup): string => own(sceneOf(setup).scripts, name) ?? "";
    const dialect = { comments: lab.text?.comments };
    this.#original = inDialect(textIn(withEdit(lab.setup, ["scripts", name], undefined)), dialect);
    const key = lab.setup.lesson && draftKey(lab.setup.lesson, name);
    const changed = (text: string): string | undefined => (text === this.#original ? undefined : text);
    const current = inDialect(textIn(lab.setup), dialect);
    const text = given ?? changed(current) ?? (key && recall(key)) ?? current;
    this.#bench = new Workbench(
      site,
      element,
      {
        name,
        setupFor: (text) => withEdit(lab.setup, ["scripts", name], changed(text)),
        save: (text) => key && remember(key, changed(text)),
        // Another exercise may have other scripts.
        refresh: () => (own(lab.run?.scene.scripts, name) === undefined ? this.close() : this.refresh()),
      },
      text,
    );
    element.append(this.#box);
    this.#bench.run();
  }

  /** The lesson with what is typed, even while that has an error: that is when people ask for help. */
  get setup(): Setup {
    const { element, editor, subject, hasError } = this.#bench;
    return hasError ? withEdit(element.setup, ["scripts", subject.name], editor.text) : element.setup;
  }

  focus(): void {
    this.#bench.editor.view.focus();
  }

  refresh(): void {
    const reset = (): void => {
      this.#bench.editor.text = this.#original;
      this.#bench.run();
    };
    render(
      html`${this.#bench.view()}<div class="row">
        <button type="button" @click=${reset}>${this.site.say("resetScript")}</button>
        <button type="button" @click=${() => this.close()}>${this.site.say("closeEditor")}</button></div>`,
      this.#box,
    );
  }

  close(): void {
    this.#bench.destroy();
    this.#box.remove();
  }

  get isOpen(): boolean {
    return this.#box.isConnected;
  }
}
