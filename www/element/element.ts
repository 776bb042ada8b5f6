import { html, LitElement, type TemplateResult, unsafeCSS } from "lit";
import { type Build, hasCompiler } from "../core/builds.js";
import { asLabError, type LabError } from "../core/error.js";
import { load } from "../core/loader.js";
import type { LessonParameters, Scene } from "../core/scene.js";
import type { Simulation } from "../core/simulation.js";
import { downloadToPlay, downloadWords } from "../model/downloads.js";
import { buildFor, buildForState } from "../model/needs.js";
import { type Setup, withParameters } from "../model/setup.js";
import { wordProblem } from "../words/index.js";
import { Animator } from "./animator.js";
import { glanceAt, outlineOf, outlineOfSetup, readDeclaration, setupOf } from "./declaration.js";
import { Dragging } from "./dragging.js";
import { giveKeysBack, onKey } from "./keys.js";
import { Lab } from "./lab.js";
import { largerAddress } from "./larger.js";
import { layout, needsRun } from "./layout.js";
import { readOptions } from "./options.js";
import { Painter } from "./painter.js";
import { RoomWatcher } from "./room.js";
import { type StageHost, stage } from "./stage.js";
import { isUnavailable, StandIn } from "./stand-in.js";
import { STYLES } from "./styles.js";
import { watch } from "./watch.js";

/** None of them bubbles. */
export interface ForceModeLabEventMap {
  /** A scene has loaded. */
  load: Event;
  /** A scene could not be loaded. */
  error: CustomEvent<LabError>;
  /** The reader changed a parameter or a setting. */
  change: Event;
  play: Event;
  pause: Event;
  /** A run reached its end. It then loops, unless `loop="false"`. */
  ended: Event;
  /** With `editable`: the reader pressed Edit on the script named in `detail`. */
  edit: CustomEvent<string>;
}

/** `<forcemode-lab>`. Its attributes are in `docs/embedding.md`. */
export class ForceModeLabElement extends LitElement {
  static override styles = STYLES.map(unsafeCSS);

  /** @internal */
  readonly lab: Lab = new Lab(readOptions(this), {
    refresh: () => this.requestUpdate(),
    announce: (type) => {
      if (type === "change") this.#updateLink();
      this.dispatchEvent(new Event(type));
    },
    askToEdit: (script) => this.dispatchEvent(new CustomEvent("edit", { detail: script })),
  });
  /** @internal */
  readonly standIn: StandIn = new StandIn(this.lab);
  readonly #painter = new Painter(this.lab, () => this.renderRoot);
  readonly #room = new RoomWatcher(() => {
    // Sooner than the observer of nearness can say so, which delays the poster by a frame or two.
    const { top, bottom } = this.getBoundingClientRect();
    if (!this.#isWanted && top < innerHeight && bottom > 0) void this.ready;
    this.requestUpdate();
  });
  readonly #dragging = new Dragging(this.lab, this.#painter);
  readonly #animator = new Animator(
    this.lab,
    this.#painter,
    () => this.matches(":focus-within"),
    () => this.#refreshNumbers(),
  );

  /** The attributes and inline content last acted on, as JSON. */
  #declared = "";
  /** A setup given by property, which stands until the attributes next change. */
  #assigned: Setup | undefined;
  #loading: Promise<void> | undefined;
  #loads = 0;
  #isWanted = false;
  #hasOnlyTimePassed = false;
  #larger: string | undefined;
  #stopWatching: (() => void) | undefined;

  /** Settles when the present scene has loaded, or could not be. Reading it loads one that is out of view. */
  get ready(): Promise<void> {
    this.#isWanted = true;
    this.#readAttributes();
    this.#loading ??= this.#load();
    return this.#loading;
  }

  /** The running simulation, once `ready`. The element frees it when the scene changes. */
  get simulation(): Simulation | undefined {
    // Whoever takes it may step it, and the picture should follow.
    this.requestUpdate();
    return this.lab.run?.sim;
  }

  get playing(): boolean {
    return this.lab.playing;
  }

  /** The lesson, scene or script, with the reader's changes. Setting it loads it. */
  get setup(): Setup {
    return structuredClone(this.lab.sharedSetup);
  }

  set setup(setup: Setup) {
    this.#readAttributes();
    [this.#assigned, this.lab.earlyChanges] = [setup, undefined];
    this.#expect(setup ?? {});
    this.#reload();
  }

  /** Until it has loaded, its own frame and words stand in, and not those of the default lesson. */
  #expect(setup: Setup): void {
    if (this.lab.run) return;
    Object.assign(this.lab, { awaited: setup, setup: outlineOfSetup(setup) });
    this.requestUpdate();
  }

  /** The scene that is running. Setting it loads it. */
  get scene(): Scene | undefined {
    return structuredClone(this.lab.run?.scene);
  }

  set scene(scene: Scene | undefined) {
    if (scene) this.setup = { scene };
  }

  play(): void {
    this.lab.setPlaying(true);
  }

  pause(): void {
    this.lab.setPlaying(false);
  }

  replay(): void {
    this.lab.replay();
  }

  /** Pauses, `count` steps on or back. */
  step(count = 1): void {
    this.lab.stepBy(count);
    this.lab.arrive();
  }

  /** Pauses after `step` steps. */
  seek(step: number): void {
    this.lab.seek(step);
    this.lab.arrive();
  }

  /** Changes some of a lesson's parameters, as its controls do. */
  setParameters(parameters: LessonParameters): void {
    this.lab.setParameters(parameters);
  }

  override addEventListener<K extends keyof ForceModeLabEventMap>(
    type: K,
    listener: (event: ForceModeLabEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  override addEventListener(
    type: string,
    listener: unknown,
    options?: boolean | AddEventListenerOptions,
  ): void {
    super.addEventListener(type, listener as EventListener, options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching ??= watch(this, {
      changed: () => this.#readAttributes(),
      near: () => {
        if (!this.#isWanted && needsRun(this.lab.options.panels)) void this.ready;
        this.requestUpdate();
      },
      inView: (inView) => {
        this.#animator.inView = inView;
        if (!inView) giveKeysBack(this.shadowRoot);
        this.#animator.update();
      },
    });
    this.#readAttributes();
    // The download takes longest, so it does not wait for a layout. Loading the scene reports a failure.
    if (import.meta.env.MODE === "fetching" && needsRun(this.lab.options.panels))
      this.#build()
        .then(load)
        .catch(() => {});
  }

  /** The wasm that it needs, as far as can be told while its content may not all be parsed. */
  async #build(): Promise<Build> {
    if (this.#assigned) return buildFor(this.#assigned);
    const declaration = readDeclaration(this);
    const isKnown = this.hasAttribute("lesson") || document.readyState !== "loading";
    const stated = declaration.state && (await buildForState(declaration.state));
    return stated || buildFor(isKnown ? outlineOf(declaration) : {});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Later, since moving an element removes it and puts it back at once.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stopWatching?.();
      if (this.lab.run) this.#assigned = this.lab.setup;
      [this.#stopWatching, this.#loading, this.#isWanted] = [undefined, undefined, false];
      this.#animator.stop();
      this.#painter.release();
      this.#room.watch(undefined);
      this.lab.unload();
    });
  }

  #readAttributes(): void {
    const { lab } = this;
    const [before, options, declaration] = [lab.options, readOptions(this), readDeclaration(this)];
    const declared = JSON.stringify(declaration);
    if (this.#declared === declared && JSON.stringify(before) === JSON.stringify(options)) return;
    const isFirst = this.#declared === "";
    lab.options = options;
    if (isFirst || before.open !== options.open) lab.tab = options.open ? "setup" : undefined;
    if (isFirst || before.autoplay !== options.autoplay) lab.setPlaying(options.autoplay);
    this.#isWanted ||= this.#animator.inView && needsRun(options.panels);

    if (this.#declared !== declared) {
      [this.#declared, this.#assigned, lab.earlyChanges] = [declared, undefined, undefined];
      if (!lab.run) [lab.setup, lab.awaited] = [outlineOf(declaration), undefined];
      void glanceAt(declaration).then((setup) => {
        if (setup && this.#declared === declared && !this.#assigned && !lab.isLoading) this.#expect(setup);
      });
      this.#reload();
    } else if (before.duration !== options.duration || (this.#isWanted && !this.#loading)) {
      if (lab.run) this.#assigned = lab.setup;
      this.#reload();
    }
    this.#updateLink();
    this.requestUpdate();
  }

  #reload(): void {
    this.#loading = this.#isWanted ? this.#load() : undefined;
  }

  #load(): Promise<void> {
    const loading = this.#loadScene(++this.#loads);
    // The error is on show already, so a page that never asks should not get an unhandled rejection.
    loading.catch(() => {});
    return loading;
  }

  async #loadScene(turn: number): Promise<void> {
    let error: LabError | undefined;
    const isCurrent = (): boolean => turn === this.#loads && this.#loading !== undefined;
    try {
      // A lesson's tag can be read with no wasm, and its other files should not wait for that.
      const build = await this.#build();
      if (hasCompiler(build)) await load(build);
      // While the page is being parsed, a scene inside the tag may not all be there yet.
      if (document.readyState === "loading" && !this.hasAttribute("lesson")) {
        await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed, { once: true }));
      }
      const setup = this.#assigned ?? (await setupOf(readDeclaration(this)));
      await downloadToPlay(setup ?? {}, this.lab.options.language);
      // Those in view come first.
      if (!this.#animator.inView && !this.lab.run) await new Promise((resume) => setTimeout(resume));
      if (isCurrent()) await this.#begin(setup);
    } catch (thrown) {
      error = asLabError(thrown);
    }
    // Whoever waits for a scene that has since been replaced is waiting for its replacement.
    if (!isCurrent()) return this.#loading;
    this.lab.error = error;
    this.#updateLink();
    this.requestUpdate();
    await this.updateComplete;
    this.dispatchEvent(error ? new CustomEvent("error", { detail: error }) : new Event("load"));
    if (error) throw error;
  }

  async #begin(setup: Setup): Promise<void> {
    const { lab } = this;
    const changes = lab.earlyChanges;
    lab.earlyChanges = undefined;
    // The poster stands still while a load holds the page, so that time does not count.
    const before = this.standIn.poster?.time();
    this.#painter.takesOver = before !== undefined;
    const loading = lab.load(changes ? withParameters(setup, changes) : setup);
    const wasAtOnce = !lab.isLoading;
    await loading;
    this.standIn.handOver(wasAtOnce ? before : this.standIn.poster?.time());
    if (changes) lab.listener.announce("change");
  }

  /** Whether its words are still on their way. It renders again when they have come. */
  #awaitsWords(): boolean {
    const { lab } = this;
    const download = downloadWords(lab.options.language, lab.setup.lesson);
    void download?.then(() => {
      // Views keep their words for as long as the options are the same object.
      lab.options = { ...lab.options };
      this.requestUpdate();
    });
    return download !== undefined;
  }

  #updateLink(): void {
    const { run, setup, options } = this.lab;
    if (!run || this.lab.shows("controls")) return;
    void largerAddress(setup, options).then((address) => {
      this.#larger = address;
      this.requestUpdate();
    });
  }

  /** Renders at once, so that nothing else can have changed by then. */
  #refreshNumbers(): void {
    this.#hasOnlyTimePassed = !this.isUpdatePending;
    this.requestUpdate();
    try {
      this.performUpdate();
    } finally {
      this.#hasOnlyTimePassed = false;
    }
  }

  protected override render(): TemplateResult {
    const { lab } = this;
    const { room } = this.#room;
    const isWordless = this.#awaitsWords();
    // While the parser is inside the tag, what looks like the default lesson may yet be an author's scene.
    const isUnread = document.readyState === "loading" && !this.nextSibling && !this.hasAttribute("lesson");
    this.standIn.choose(isUnread ? {} : lab.expectedSetup, this.#isWanted ? room?.format : undefined);
    const { poster } = this.standIn;
    const host = {
      room,
      poster,
      dragging: this.#dragging,
      arrowScale: this.#painter.arrowScale,
      larger: this.#larger,
      hasOnlyTimePassed: this.#hasOnlyTimePassed,
    };
    if (isUnavailable(lab)) return this.#withoutWasm(host);
    const content = (): TemplateResult => layout(lab, host);
    // Not on a touch screen, where the keyboard needs the room.
    const isEditing =
      lab.tab === "setup" &&
      this.querySelector("[slot=editor]") !== null &&
      matchMedia("(pointer: fine)").matches;
    const isPinned =
      lab.shows("more") && (isEditing || ["steps", "plots", "inspector", "console"].includes(lab.tab ?? ""));
    const key = (event: KeyboardEvent): void => onKey(lab, event);
    return html`<div class="lab ${lab.options.dark ? "dark" : ""} ${isPinned ? "pinned" : ""} ${isWordless ? "wordless" : ""}" lang=${lab.options.language}
      @keydown=${key} @keyup=${key} @focusout=${(event: FocusEvent) => this.#onFocusOut(event)}>${this.#safely(content) ?? content()}</div>`;
  }

  /** The poster, if there is one, and the author's own fallback or else the cause. */
  #withoutWasm(host: StageHost): TemplateResult {
    const { lab } = this;
    const { language, dark } = lab.options;
    const hasFallback = [...this.childNodes].some(
      (node) =>
        node.nodeName !== "SCRIPT" && (node instanceof Element || (node instanceof Text && node.data.trim())),
    );
    const cause =
      lab.error?.code === "not-downloaded"
        ? wordProblem(language, lab.error.problem)
        : lab.say("needsWebAssembly");
    return html`${this.standIn.isExpected ? html`<div class="lab ${dark ? "dark" : ""}" lang=${language}>${stage(lab, host)}</div>` : ""}
      ${hasFallback ? html`<slot></slot>` : html`<p lang=${language}>${cause}</p>`}`;
  }

  /** If the run can no longer be read or painted, as when a page frees it, the error takes its place. */
  #safely<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (thrown) {
      this.lab.unload();
      this.lab.error = asLabError(thrown);
      queueMicrotask(() => this.requestUpdate());
      return undefined;
    }
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!this.renderRoot.contains(relatedTarget as Node | null)) this.lab.releaseKeys();
  }

  protected override updated(): void {
    if (!this.isConnected) return;
    const scale = this.#painter.arrowScale.join();
    if (!this.#hasOnlyTimePassed) {
      this.#room.watch(this.renderRoot.querySelector(".lanes") ?? undefined);
      this.standIn.follow();
      this.#painter.survey(this);
    }
    this.#safely(() => this.#animator.paint());
    // The legend states the scale that painting has just settled on.
    if (scale !== this.#painter.arrowScale.join()) queueMicrotask(() => this.requestUpdate());
    this.#animator.update();
  }
}
