// The workbench: a scene built by hand, and the figure made of it.
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { init } from "../../core/loader.js";
import { textOf } from "../../model/document.js";
import type { Setup } from "../../model/setup.js";
import type { Site } from "../context.js";
import { Keeper } from "../documents/keeper.js";
import { DOCUMENTS_PAGE, WORKBENCH_PAGE } from "../routes.js";
import { originOf } from "../unity/origin.js";
import { shareImported } from "../unity/sharing.js";
import { unityTab } from "../unity/tab.js";
import { Bench } from "./bench.js";
import { chooser } from "./chooser.js";
import { nameOf } from "./document/figure.js";
import { figureOf } from "./document/opening.js";
import { Findings } from "./findings.js";
import { textBox } from "./panels/fields.js";
import { figureTab } from "./panels/figure-tab.js";
import { deleteSelected, duplicateSelected, hierarchy } from "./panels/hierarchy.js";
import { inspector } from "./panels/inspector.js";
import { ScriptsTab } from "./panels/scripts-tab.js";
import { Preview } from "./preview.js";
import { SceneView } from "./view/scene-view.js";
import "./styles/page.css";
import "./styles/panels.css";
import "./styles/view.css";

interface Parts {
  bench: Bench;
  view: SceneView;
  preview: Preview;
  findings: Findings;
  scripts: ScriptsTab;
}

export class WorkbenchPage {
  /** With none, the reader is choosing what to start from. */
  #parts: Parts | undefined;
  readonly #keeper: Keeper;
  readonly #onKey = (event: KeyboardEvent): void => this.#parts && shortcut(this.#parts.bench, event);

  /** With an empty setup, it goes on with the reader's own document. */
  static async open(site: Site, setup: Setup): Promise<WorkbenchPage> {
    const page = new WorkbenchPage(site);
    const isGiven = (setup.lesson ?? setup.scene ?? setup.script) !== undefined;
    const isNew = new URLSearchParams(location.search).has("start");
    const first = isGiven ? setup : isNew ? undefined : await page.#keeper.resume();
    if (first) await page.#start(first);
    // It cannot be had again without its files.
    if (setup.scene?.imported) page.#keep();
    return page;
  }

  constructor(readonly site: Site) {
    this.#keeper = new Keeper(site, "workbench");
    addEventListener("keydown", this.#onKey);
  }

  leave(): void {
    removeEventListener("keydown", this.#onKey);
    this.#parts?.preview.close();
    this.#parts?.findings.close();
    this.#parts?.scripts.close();
  }

  async #start(setup: Setup): Promise<void> {
    try {
      await init();
      const bench = new Bench(this.site, await figureOf(setup), () => this.#save());
      this.#keeper.startFrom({ scene: bench.figure });
      const [preview, scripts] = [new Preview(bench), new ScriptsTab(bench)];
      const findings = new Findings(bench, preview, scripts);
      this.#parts = { bench, view: new SceneView(bench), preview, findings, scripts };
    } catch (thrown) {
      this.site.complain(this.site.say("workbench"), thrown);
    }
  }

  async #choose(setup: Setup): Promise<void> {
    await this.#start(setup);
    if (!this.#parts) return;
    // A reload opens this again, and a pasted script is worth keeping as it is.
    history.replaceState({ route: { page: "workbench", setup } }, "", addressHere());
    if (setup.script !== undefined) this.#keep();
    this.site.refresh();
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }

  #keep(): void {
    this.#keeper.startFrom({});
    this.#save();
  }

  #save(): void {
    if (!this.#parts) return;
    const { figure } = this.#parts.bench;
    const text = textOf({ scene: figure }, this.site.language);
    const names = figure.bodies.slice(0, 3).map((_, index) => nameOf(figure, index));
    const title = text?.title || text?.question || names.join(", ");
    // Most projects have a SampleScene.
    this.#keeper.save({ scene: figure }, [originOf(figure)?.project, title].filter(Boolean).join(" › "));
    // From here on, a reload brings the work back, and not what it started from.
    if (history.state?.route || location.href !== addressHere())
      history.replaceState(null, "", addressHere());
  }

  render(): TemplateResult {
    const { site } = this;
    if (!this.#parts) return chooser(site, (setup) => this.#choose(setup));
    const { bench, view, preview, findings, scripts } = this.#parts;
    const { say, tab, figure, writing } = bench;
    preview.follow();
    const title = {
      id: "title",
      label: say("title"),
      value: textOf({ scene: figure }, writing)?.title ?? "",
      set: (typed: string) => bench.set(["words", writing, "title"], typed.trim()),
    };
    const origin = originOf(figure);
    const share = (): unknown =>
      origin ? shareImported(bench, preview.element) : site.share(preview.element, { scene: figure });
    const panel = {
      unity: () => origin && unityTab(bench, origin),
      inspector: () => inspector(bench),
      figure: () => figureTab(bench, preview.element),
      scripts: () => scripts.render(),
    };
    // Each tab gets an element of its own, and so opens at its top.
    const content = html`<div id="bench-panel" class="content" role="tabpanel" tabindex="-1" aria-labelledby="bench-${tab}">${panel[tab]()}</div>`;
    return html`<section class="bench showing-${tab} ${origin ? "imported" : ""}">
      <div class="strip top"><h1>${site.say("workbench")}</h1>${textBox(bench, title, { longest: 80, hint: say("untitled") })}
        <div class="joined"><button type="button" aria-disabled=${!bench.canUndo} title="Ctrl+Z" @click=${() => bench.undo()}>${say("undo")}</button>
          <button type="button" aria-disabled=${!bench.canRedo} title="Ctrl+Y" @click=${() => bench.redo()}>${say("redo")}</button></div>
        ${findings.badge()}<span class="gap"></span>
        <a class="button" href="${WORKBENCH_PAGE}&start=choose">${say("new")}</a>
        <a class="button" href=${DOCUMENTS_PAGE}>${site.say("myDocuments")}</a>
        <button type="button" @click=${() => site.open({ page: "present", setup: { scene: figure } })}>${site.say("present")}</button>
        <button type="button" class="primary" @click=${share}>${site.say("share")}</button></div>
      ${hierarchy(bench, () => view.freePlace)}
      ${view.render()}
      <div class="side">${tabs(bench)}${keyed(tab, content)}</div>
      <div class="game"><h2 class="quiet">${say(origin ? "ownGame" : "game")}</h2>${preview.element}${figure.bodies.length === 0 ? html`<p class="quiet">${say("needsBody")}</p>` : nothing}${findings.render()}</div>
    </section>`;
  }
}

function addressHere(): string {
  const language = new URLSearchParams(location.search).get("lang");
  return new URL(
    WORKBENCH_PAGE + (language ? `&${new URLSearchParams({ lang: language })}` : ""),
    location.href,
  ).href;
}

function tabs(bench: Bench): TemplateResult {
  const move = (event: KeyboardEvent): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    bench.show({ tab: bench.tabs.at((bench.tabs.indexOf(bench.tab) + by) % bench.tabs.length) });
    document.getElementById(`bench-${bench.tab}`)?.focus();
  };
  return html`<div class="tabs" role="tablist" aria-label=${bench.site.say("workbench")} @keydown=${move}>${bench.tabs.map(
    (tab) =>
      html`<button type="button" role="tab" id="bench-${tab}" aria-controls="bench-panel" aria-selected=${tab === bench.tab} tabindex=${tab === bench.tab ? 0 : -1}
      @click=${() => bench.show({ tab })}>${bench.say(tab)}</button>`,
  )}</div>`;
}

/** Text that is being typed has its own undo, and a dialog its own keys. */
function shortcut(bench: Bench, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  const isUnconfirmed =
    target instanceof HTMLInputElement && target.type === "text" && target.value !== target.dataset.value;
  if (isUnconfirmed || target.closest("[contenteditable]") || document.querySelector("dialog[open]")) return;
  const isOnObjects = target.closest(".surface, [role=tree]") !== null;
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (key === "y" || (key === "z" && event.shiftKey)) bench.redo();
  else if (key === "z") bench.undo();
  else if (key === "d" && isOnObjects) duplicateSelected(bench);
  else if (isOnObjects && (event.key === "Delete" || event.key === "Backspace")) deleteSelected(bench);
  else if (event.key === "Escape" && bench.menu) bench.show({ menu: undefined });
  else return;
  event.preventDefault();
}
