// The figure as its reader will get it, run again after each change.
import type { Scene } from "../../core/scene.js";
import type { ForceModeLabElement } from "../../element/element.js";
import { edited, sceneOf } from "../../model/setup.js";
import { type Fixed, fixLanes } from "../editor/fix-view.js";
import type { Bench } from "./bench.js";
import type { Figure } from "./document/figure.js";

/** It runs again this long after the last of a burst of changes, in ms. */
const PAUSE = 150;

export class Preview {
  readonly element: ForceModeLabElement = document.createElement("forcemode-lab");
  #timer: ReturnType<typeof setTimeout> | undefined;
  #shown: { figure?: Figure; preset?: Bench["preset"] } = {};
  /** The fix that is running beside the script as written, until the figure next changes. */
  trial: Fixed | undefined;

  constructor(readonly bench: Bench) {
    this.element.setAttribute("panels", "all line advice");
    this.element.addEventListener("load", () => bench.site.refresh());
    this.element.addEventListener("change", () => this.#adoptEdits());
    this.#load();
  }

  /** Call after any change. */
  follow(): void {
    const { figure, preset, writing, site } = this.bench;
    for (const [name, value] of Object.entries({ lang: writing, theme: site.theme }))
      if (this.element.getAttribute(name) !== value) this.element.setAttribute(name, value);
    if (figure === this.#shown.figure && preset === this.#shown.preset) return;
    [this.#shown, this.trial] = [{ figure, preset }, undefined];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#load(), PAUSE);
  }

  /** Whether what is running is the figure as it now is. */
  get isCurrent(): boolean {
    return this.#timer === undefined && !this.trial && this.#shown.figure === this.bench.figure;
  }

  show(trial: Preview["trial"]): void {
    this.trial = trial;
    this.#load();
    this.bench.site.refresh();
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  #load(): void {
    const { figure, preset } = this.bench;
    clearTimeout(this.#timer);
    [this.#shown, this.#timer] = [{ figure, preset }, undefined];
    const setup = { scene: figure, parameters: preset && { [preset.name]: preset.option } };
    this.element.setup = this.trial ? { scene: this.#trialScene(sceneOf(setup), this.trial) } : setup;
  }

  /** Without the words that were written for its own lanes. */
  #trialScene(scene: Scene, hint: Fixed): Scene {
    const { words: _, parameters, variants, predict, line, ...plain } = scene;
    return { ...plain, lanes: fixLanes(this.bench.site, scene, hint) };
  }

  /** What is changed in the preview's own Inspector, or dragged in it, is the author's change too. */
  #adoptEdits(): void {
    const { edits = [] } = this.element.lab.setup;
    if (edits.length > 0) this.bench.change((draft) => edited(draft, edits));
  }
}
