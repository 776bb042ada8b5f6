// "Your script": an editor beside a scene that is built around whatever is pasted into it.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ScriptOptions } from "../../core/scene.js";
import { type Setup, sceneOf } from "../../model/setup.js";
import type { Site } from "../context.js";
import { Keeper } from "../documents/keeper.js";
import example from "../editor/Example.cs?raw";
import { assumptionsView, overridesView } from "../editor/scene-notes.js";
import { ScriptBench } from "../editor/script-bench.js";
import { SymptomView } from "../editor/symptom-view.js";
import { DOCUMENTS_PAGE } from "../routes.js";

const COMPARISONS = [
  [undefined, "compareAuto"],
  ["mode", "compareMode"],
  ["frameRate", "compareFrameRate"],
  ["none", "compareNone"],
] as const;
const BODY_COUNTS = [1, 2, 3, 5, 8];

export class ScriptPage {
  readonly #element = document.createElement("forcemode-lab");
  readonly #bench: ScriptBench;
  readonly #symptoms: SymptomView;
  #options: ScriptOptions = {};
  /** What was opened, until it has run. From then on the playground holds its edits. */
  #opened: Setup | undefined;
  /** Whether any version of the script in the editor has run. */
  #hasRun = false;

  /** A script from a link or a file becomes a document, a new one, only once the reader types in it. */
  static async open(site: Site, given: Setup): Promise<ScriptPage> {
    const keeper = new Keeper(site, "script");
    const own = given.script === undefined ? await keeper.resume() : undefined;
    return new ScriptPage(site, keeper, own ?? { script: example, ...given });
  }

  constructor(
    readonly site: Site,
    readonly keeper: Keeper,
    start: Setup,
  ) {
    const element = this.#element;
    [this.#opened, this.#options] = [start, { ...start.options }];
    const withText = (setup: Setup, script: string): Setup => ({
      ...(this.#opened ?? setup),
      script,
      options: this.#options,
    });
    const save = (): void => {
      // Until the text has run, the class on show is another script's.
      const title = this.#opened ? undefined : element.lab.bodies[0]?.components[0]?.script;
      keeper.save(this.#bench.ownWork(element.lab.setup), title);
      if (history.state || location.hash) history.replaceState(null, "", "?page=script");
    };
    element.setAttribute("panels", "stage controls more");
    this.#bench = new ScriptBench(
      site,
      element,
      {
        name: "Script",
        withText,
        save,
        ran: () => {
          this.#hasRun = true;
        },
        showsAnother: () => !this.#hasRun || element.lab.setup.script === example,
        keeping: () => this.#keepComparison(),
        refresh: () => site.refresh(),
      },
      start.script ?? "",
    );
    this.#symptoms = new SymptomView(this.#bench, (obstacle) => this.#choose({ obstacle }));
    // Another script is a fresh start, and the one before stays among the reader's documents.
    this.#bench.editor.onReplace = () => {
      keeper.startAnother();
      [this.#opened, this.#options, this.#hasRun] = [{}, {}, false];
    };
    element.addEventListener("change", () => {
      this.#opened = undefined;
      if (keeper.hasDocument) save();
    });
    // The example stands in until the first text that runs.
    element.setup = { script: example };
    element.ready.then(() => this.#bench.run()).catch(() => {});
  }

  leave(): void {
    this.#bench.destroy();
  }

  /**
   * Left to choose, the scene would compare something else once the mistake is gone, and lanes
   * that fly off in other modes would make the fix look broken.
   */
  #keepComparison(): void {
    const lanes = sceneOf(this.#bench.ownWork(this.#element.lab.setup)).lanes ?? [];
    const compare = lanes.some(({ frameRate }) => frameRate) ? "frameRate" : "none";
    this.#options = { ...this.#options, compare: this.#options.compare ?? compare };
  }

  #choose(options: ScriptOptions): void {
    this.#options = { ...this.#options, ...options };
    this.#bench.run();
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
    // The run on show may be from before the last tick.
    const assumptions = (element.lab.run?.sim.assumptions() ?? []).map((assumption) => ({
      ...assumption,
      refused: this.#options.refuse?.includes(assumption.id) ?? false,
    }));
    const assumed = assumptionsView(this.#bench, assumptions, (refuse) => this.#choose({ refuse }));
    const reset = (): void => {
      this.#bench.editor.text = example;
      this.#bench.run();
    };
    const notes = html`${overridesView(this.#bench)}${this.#symptoms.view(this.#options.obstacle)}${assumed}`;
    const tools = html`<div class="choices"><div class="row">
            <label>${site.say("compare")}<select @change=${(event: Event) => this.#choose({ compare: COMPARISONS[chosen(event)]?.[0] })}>
              ${COMPARISONS.map(([value, word]) => html`<option value=${value ?? "auto"} .selected=${value === compare}>${site.say(word)}</option>`)}</select></label>
            <label>${site.say("bodies")}<select @change=${(event: Event) => this.#choose({ bodies: BODY_COUNTS[chosen(event)] })}>
              ${BODY_COUNTS.map((count) => html`<option .selected=${count === bodies}>${count}</option>`)}</select></label>
            ${hasBareStatements ? html`<label><input type="checkbox" .checked=${live(everyStep)} @change=${() => this.#choose({ everyStep: !everyStep })}>${site.say("everyStep")}</label>` : nothing}
          </div>${this.#callsView()}</div>
      <div class="row"><button type="button" @click=${() => site.chooseFile()}>${site.say("openScript")}</button>
            <button type="button" @click=${reset}>${site.say("resetScript")}</button>
            <button type="button" @click=${() => site.open({ page: "workbench", setup: this.#bench.ownWork(element.setup) })}>${site.say("toWorkbench")}</button>
            <a href=${DOCUMENTS_PAGE}>${site.say("myDocuments")}</a></div>`;
    return html`<section class="script-page">
      <div class="title"><h1>${site.say("scriptTitle")}</h1><button type="button" @click=${() => site.share(element, this.#bench.ownWork(element.setup))}>${site.say("share")}</button></div>
      <p class="quiet">${site.say("scriptIntro")}</p>
      <div class="script-bench">
        <div class="shown ${element.lab.tab ? "opened" : ""}">${element}${this.#bench.badge()}${this.#bench.coverView()}</div>
        ${this.#bench.view(this.#bench.isCovered ? nothing : notes, tools)}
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
