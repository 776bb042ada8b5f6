// "Your script": an editor beside a scene that is built around whatever is pasted into it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ScriptOptions } from "../../core/scene.js";
import { isSetup } from "../../model/link.js";
import type { Setup } from "../../model/setup.js";
import type { Site } from "../context.js";
import example from "../editor/Example.cs?raw";
import { Workbench } from "../editor/workbench.js";
import { recall, remember } from "../storage.js";

const COMPARISONS = [
  [undefined, "compareAuto"],
  ["mode", "compareMode"],
  ["frameRate", "compareFrameRate"],
  ["none", "compareNone"],
] as const;
const BODY_COUNTS = [1, 2, 3, 5, 8];

function savedDraft(): Setup | undefined {
  try {
    const draft: unknown = JSON.parse(recall("script") ?? "null");
    return isSetup(draft) ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class ScriptPage {
  readonly #element = document.createElement("forcemode-lab");
  readonly #bench: Workbench;
  #options: ScriptOptions;

  /** A script from a link or a file replaces the saved draft only once the reader types in it. */
  constructor(
    readonly site: Site,
    given: Setup,
  ) {
    const start = given.script === undefined ? (savedDraft() ?? { script: example }) : given;
    const element = this.#element;
    const { lab } = element;
    this.#options = { ...start.options };
    const setupFor = (script: string): Setup => ({
      script,
      options: this.#options,
      edits: lab.run && hasRun ? lab.setup.edits : start.edits,
    });
    let hasRun = false;
    let isOwn = given.script === undefined;
    const save = (script: string): void => {
      isOwn = true;
      // Lanes are edited only while a fix is being tried, which is not the reader's work.
      const setup = setupFor(script);
      if (!setup.edits?.some(([place]) => place[0] === "lanes")) remember("script", JSON.stringify(setup));
      if (history.state || location.hash) history.replaceState(null, "", "?page=script");
    };
    element.setAttribute("panels", "stage controls more");
    this.#bench = new Workbench(
      site,
      element,
      { name: "Script", setupFor, save, refresh: () => site.refresh() },
      start.script ?? "",
    );
    element.addEventListener("change", () => {
      hasRun = true;
      if (isOwn) save(this.#bench.editor.text);
    });
    // The example stands in until the first text that runs.
    element.setup = { script: example };
    element.ready.then(() => this.#bench.run()).catch(() => {});
  }

  leave(): void {
    this.#bench.destroy();
  }

  #choose(options: ScriptOptions): void {
    this.#options = { ...this.#options, ...options };
    this.#bench.run();
  }

  /** What is typed is shared even while it has an error: that is when people ask for help. */
  #share(): void {
    const { setup } = this.#element;
    this.site.share(this.#element, { ...setup, script: this.#bench.editor.text });
  }

  render(): TemplateResult {
    const { site } = this;
    const element = this.#element;
    element.lang = site.language;
    element.setAttribute("theme", site.theme);
    element.classList.toggle("crowded", element.lab.lanes.length > 4);
    const chosen = (event: Event): number => (event.target as HTMLSelectElement).selectedIndex;
    const { compare, bodies = 1, everyStep = false } = this.#options;
    const hasBareStatements = element.lab.bodies.some((body) =>
      body.components.some(({ fields }) => fields.some(({ name }) => name === "everyStep")),
    );
    const reset = (): void => {
      this.#bench.editor.text = example;
    };
    return html`<section class="script-page">
      <div class="title"><h1>${site.say("scriptTitle")}</h1><button type="button" @click=${() => this.#share()}>${site.say("share")}</button></div>
      <p class="quiet">${site.say("scriptIntro")}</p>
      <div class="workbench">
        <div>${this.#bench.view()}
          <div class="row"><button type="button" @click=${() => site.chooseFile()}>${site.say("openScript")}</button>
            <button type="button" @click=${reset}>${site.say("resetScript")}</button></div>
        </div>
        <div>
          <div class="row">
            <label>${site.say("compare")}<select @change=${(event: Event) => this.#choose({ compare: COMPARISONS[chosen(event)]?.[0] })}>
              ${COMPARISONS.map(([value, word]) => html`<option value=${value ?? "auto"} .selected=${value === compare}>${site.say(word)}</option>`)}</select></label>
            <label>${site.say("bodies")}<select @change=${(event: Event) => this.#choose({ bodies: BODY_COUNTS[chosen(event)] })}>
              ${BODY_COUNTS.map((count) => html`<option .selected=${count === bodies}>${count}</option>`)}</select></label>
            ${hasBareStatements ? html`<label><input type="checkbox" .checked=${live(everyStep)} @change=${() => this.#choose({ everyStep: !everyStep })}>${site.say("everyStep")}</label>` : nothing}
          </div>
          ${this.#callsView()}${element}
        </div>
      </div>
    </section>`;
  }

  /** With several calls, a lane's mode can be kept to some of them. */
  #callsView(): TemplateResult | typeof nothing {
    const { run } = this.#element.lab;
    const all = [...new Set(run?.info.pushes.map(({ line }) => line))];
    if (all.length < 2 || all.length > 20 || !run?.info.lanes.some(({ mode }) => mode)) return nothing;
    const chosen = this.#options.lines?.filter((line) => all.includes(line)) ?? all;
    const toggle = (line: number) => () => {
      const lines = all.filter((other) => (other === line) !== chosen.includes(other));
      this.#choose({ lines: lines.length === all.length ? undefined : lines });
    };
    return html`<div class="row" role="group" aria-label=${this.site.say("changedCalls")}>${this.site.say("changedCalls")}
      ${all.map((line) => html`<label><input type="checkbox" .checked=${live(chosen.includes(line))} @change=${toggle(line)}>${this.site.say("line", line)}</label>`)}</div>`;
  }
}
