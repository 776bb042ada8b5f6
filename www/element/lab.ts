// The state of one playground, and all that a reader can do to it. The views only read and call this.
import { asLabError, type LabError, refusal } from "../core/error.js";
import { advance, type Job, nextTask, TASK_EFFORT } from "../core/job.js";
import type { LessonParameters } from "../core/scene.js";
import type { BodyInfo } from "../core/types/BodyInfo.js";
import { parametersOf, parameterValues, textOf } from "../model/document.js";
import { holds, type LessonText, type Parameter } from "../model/lessons.js";
import { Run } from "../model/run.js";
import { type Place, type Setup, sceneOf, withEdit, withParameters } from "../model/setup.js";
import type { Sketch } from "../model/staging.js";
import { own, say, type WordKey } from "../words/index.js";
import { parseNumber } from "../words/numbers.js";
import { type LaneLabel, labelLanes } from "./labels.js";
import { type Options, PANELS, type Panel, type Tab } from "./options.js";
import { sentenceOf, withdrawFalseLabels } from "./verdicts.js";

export type LabEvent = "change" | "play" | "pause" | "ended";

/** `refresh` is called after any change; `announce` also when the page may want to know. */
export interface Listener {
  refresh(): void;
  announce(event: LabEvent): void;
  askToEdit(script: string): void;
}

type ShownBody = BodyInfo & { index: number };

interface Shown {
  sketch: Sketch | undefined;
  options: Options;
  lane: number;
  lanes: LaneLabel[];
  bodies: ShownBody[];
}

const USUAL_TURN = { yaw: -0.95, pitch: 0.42 };
/** A scene that takes less effort than this to load is ready when `load` returns. */
const LOAD_AT_ONCE = 2e6;

/** A heavy scene on its way. */
interface Loading {
  job: Job<Run>;
  share: number;
  /** The setup to go back to if it is refused. */
  before: Setup;
  done?: Promise<void>;
}

export class Lab {
  setup: Setup = {};
  run: Run | undefined;
  /** Until the first run: the setup that is on its way, unchecked, of which `setup` has only the outline. */
  awaited: Setup | undefined;
  /** Stands in for the run while its poster is on show. */
  preview: Sketch | undefined;
  /** The parameters that the reader has changed while waiting for the run. */
  earlyChanges: LessonParameters | undefined;
  /** Counts the presses of Replay, for a poster to follow. */
  replays = 0;
  error: LabError | undefined;
  playing = false;
  speed = 1;
  /** The free view's yaw and pitch, in radians. */
  turn = { ...USUAL_TURN };
  /** The open tab of `more`. */
  tab: Tab | undefined;
  /** The lane and the body that the instruments look at. */
  chosen = { lane: 0, body: 0 };
  /** What a screen reader is to say next. */
  spoken = "";
  #loading: Loading | undefined;
  #lastShown: Shown | undefined;
  readonly #views = new Map<() => object, object>();

  constructor(
    public options: Options,
    readonly listener: Listener,
  ) {}

  readonly say = (key: WordKey, ...args: unknown[]): string => say(this.options.language, key, ...args);

  /** The lesson's word for a parameter, an option, a body or a lane. */
  readonly word = (name: string): string => own(this.text?.words, name) ?? name;

  get sketch(): Sketch | undefined {
    return this.run ?? this.preview;
  }

  get text(): LessonText | undefined {
    return textOf(this.setup, this.options.language);
  }

  /** What to notice in the run as it is now set. */
  get sentence(): string | undefined {
    return sentenceOf(this);
  }

  get caption(): string {
    return this.options.caption || (this.setup.caption ?? "");
  }

  get values(): LessonParameters {
    return parameterValues(this.setup);
  }

  /** The lesson's parameters that apply with the present values. */
  get parameters(): Parameter[] {
    const values = this.values;
    return parametersOf(this.setup).filter(({ when }) => holds(when, values));
  }

  shows(panel: Panel): boolean {
    return this.options.panels.includes(panel);
  }

  /** The lanes that are shown. */
  get lanes(): LaneLabel[] {
    return this.#shown.lanes;
  }

  /** The bodies that are shown, as the chosen lane has them at the start. */
  get bodies(): ShownBody[] {
    return this.#shown.bodies;
  }

  /** Every view asks for these, many times a second. */
  get #shown(): Shown {
    const { sketch, options, chosen } = this;
    const last = this.#lastShown;
    if (last && last.sketch === sketch && last.options === options && last.lane === chosen.lane) return last;
    this.#lastShown = {
      sketch,
      options,
      lane: chosen.lane,
      lanes: this.#chooseLanes(),
      bodies: this.#chooseBodies(),
    };
    return this.#lastShown;
  }

  #chooseLanes(): LaneLabel[] {
    const all = this.sketch ? labelLanes(this.sketch.info.lanes, this.options, this.text) : [];
    withdrawFalseLabels(this, all);
    // A pasted script comes first in its own mode. The name says so, since a narrow lane shows no phrase.
    if (this.setup.script !== undefined && all[0]?.phrase)
      Object.assign(all[0], { name: this.say("asWritten"), phrase: all[0].name });
    const wanted = this.options.lanes.flatMap(
      (name) => all.find((lane) => lane.aliases.includes(name.toLowerCase())) ?? [],
    );
    return wanted.length > 0 ? [...new Set(wanted)] : all;
  }

  #chooseBodies(): ShownBody[] {
    const all = (this.sketch?.info.lanes[this.chosen.lane]?.bodies ?? []).map((body, index) => ({
      ...body,
      index,
    }));
    const wanted = all.filter(({ name, index }) =>
      this.options.bodies.some((alias) => alias === name || alias === String(index)),
    );
    return wanted.length > 0 ? wanted : all;
  }

  /** A view's own state, made by `initial` on first use. */
  state<T extends object>(initial: () => T): T {
    if (!this.#views.has(initial)) this.#views.set(initial, initial());
    return this.#views.get(initial) as T;
  }

  /** Runs something that the reader asked for. If it fails they see why, and all stays as it was. */
  attempt(action: () => void): void {
    try {
      action();
    } catch (thrown) {
      this.error = asLabError(thrown);
    }
    this.listener.refresh();
  }

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  /** While the reader is kept waiting: the share that is done. */
  get progress(): number | undefined {
    return this.#loading?.share ?? this.run?.progress;
  }

  /**
   * Replaces the run, and then calls `loaded`. With `keepTime` the new one goes on from the same moment, so a
   * change shows at once. All that is done, or an error thrown, before it returns, unless the scene is heavy.
   */
  load(setup: Setup, keepTime = false, loaded = (): void => {}): Promise<void> {
    const { duration } = this.options;
    const job = Run.load(
      sceneOf(setup),
      duration === null ? undefined : parseNumber(duration.replace(/s$/, ""), 0.01, 3600),
    );
    const isPlainLesson = setup.scene === undefined && setup.script === undefined && !setup.edits?.length;
    const first = advance(job, isPlainLesson ? Number.POSITIVE_INFINITY : LOAD_AT_ONCE);
    const before = this.#loading?.before ?? this.setup;
    const isNewSubject = setup.lesson !== before.lesson || !this.run;
    const show = (run: Run): void => {
      if (setup.turn && (isNewSubject || setup.turn !== before.turn)) this.turn = { ...setup.turn };
      this.#show(run, setup, keepTime, isNewSubject);
      loaded();
    };
    this.#stopLoading();
    if (first.done) {
      show(first.value);
      return Promise.resolve();
    }
    if (isNewSubject) this.unload();
    // Further edits build on this one, while the old run stays on show.
    this.setup = setup;
    const loading: Loading = { job, share: first.value.share, before };
    this.#loading = loading;
    loading.done = this.#goOnLoading(loading, show);
    // The error is on show, so a caller need not wait for it.
    loading.done.catch(() => {});
    return loading.done;
  }

  async #goOnLoading(loading: Loading, show: (run: Run) => void): Promise<void> {
    try {
      for (;;) {
        await nextTask();
        if (this.#loading !== loading) break;
        const next = advance(loading.job, TASK_EFFORT);
        if (next.done) {
          this.#loading = undefined;
          return show(next.value);
        }
        loading.share = next.value.share;
        this.listener.refresh();
      }
    } catch (thrown) {
      [this.#loading, this.setup, this.error] = [undefined, loading.before, asLabError(thrown)];
      throw thrown;
    } finally {
      this.listener.refresh();
    }
    return this.#loading?.done;
  }

  #stopLoading(): void {
    this.#loading?.job.return(undefined as never);
    this.#loading = undefined;
  }

  #show(run: Run, setup: Setup, keepTime: boolean, isNewSubject: boolean): void {
    if (keepTime && this.run) run.seek((this.run.destination * this.run.dt) / run.dt);
    this.run?.sim.free();
    Object.assign(this, { run, setup, error: undefined, awaited: undefined });

    const lanes = this.lanes;
    if (isNewSubject) this.#views.clear();
    if (isNewSubject || !lanes.some((lane) => lane.index === this.chosen.lane))
      this.chosen.lane = lanes[0]?.index ?? 0;
    const isShown = (index: number): boolean => this.bodies.some((body) => body.index === index);
    if (isNewSubject || !isShown(this.chosen.body)) {
      this.chosen.body =
        run.info.view.readouts.map(({ body }) => body).find(isShown) ?? this.bodies[0]?.index ?? 0;
    }
  }

  /** Names in the attributes that match nothing. The rest is still shown. */
  get unknownName(): LabError | undefined {
    const lanes =
      this.options.lanes.length === 0
        ? []
        : this.run && labelLanes(this.run.info.lanes, this.options, this.text);
    const bodies = this.run?.info.lanes[0]?.bodies;
    const lists: [string, string[], string[] | undefined][] = [
      ["panels", this.options.panels, [...PANELS]],
      ["lanes", this.options.lanes.map((name) => name.toLowerCase()), lanes?.flatMap((lane) => lane.aliases)],
      ["bodies", this.options.bodies, bodies?.flatMap(({ name }, index) => [name, String(index)])],
    ];
    for (const [attribute, given, known] of lists) {
      const stray = known && given.find((name) => !known.includes(name));
      if (stray)
        return refusal("not-among", '"{0}" is not one of: {1}.', [stray, known.join(", ")], attribute);
    }
    return undefined;
  }

  unload(): void {
    this.#stopLoading();
    this.run?.sim.free();
    this.run = undefined;
    this.#views.clear();
  }

  change(next: () => Setup, keepTime: boolean): void {
    const loaded = (): void => {
      // At step 0 a paused picture would show no change at all.
      if (!this.playing && !keepTime && !this.tab) this.run?.seek(this.run.end);
      this.listener.announce("change");
    };
    this.attempt(() => this.load(next(), keepTime, loaded));
  }

  setParameters(changed: LessonParameters): void {
    if (!this.run && !this.error) {
      this.setup = { ...this.setup, parameters: { ...this.setup.parameters, ...changed } };
      this.earlyChanges = { ...this.earlyChanges, ...changed };
      this.listener.refresh();
      return;
    }
    const keepTime = Object.values(changed).every((value) => typeof value !== "string") || !this.playing;
    this.change(() => withParameters(this.setup, changed), keepTime);
  }

  edit(place: Place, value: unknown, keepTime = true): void {
    this.change(() => withEdit(this.setup, place, value), keepTime);
  }

  /** `setup`, with all that its outline leaves out while the first run is awaited. */
  get expectedSetup(): Setup {
    const { awaited, setup } = this;
    return { ...awaited, ...setup, parameters: { ...awaited?.parameters, ...setup.parameters } };
  }

  /** The setup, with the view as the reader has turned it and any keys that they have pressed. */
  get sharedSetup(): Setup {
    if (this.awaited) return this.earlyChanges ? this.expectedSetup : this.awaited;
    const { yaw, pitch } = this.setup.turn ?? USUAL_TURN;
    const isTurned = this.turn.yaw !== yaw || this.turn.pitch !== pitch;
    const setup = isTurned ? { ...this.setup, turn: { ...this.turn } } : this.setup;
    if (!this.run?.hasLiveKeys || this.run.awaitsKeys) return setup;
    const withKeys = withEdit(setup, ["keys"], this.run.sim.keyPresses());
    return withEdit(withKeys, ["view", "duration"], Math.min(Math.ceil(this.run.end * this.run.dt), 3600));
  }

  setPlaying(playing: boolean): void {
    this.attempt(() => {
      if (playing === this.playing) return;
      if (playing && this.run && this.run.destination >= this.run.end) this.run.seek(0);
      if (!playing) this.run?.pause();
      this.playing = playing;
      this.listener.announce(playing ? "play" : "pause");
    });
  }

  replay(): void {
    this.replays++;
    this.attempt(() => this.run?.seek(0));
    this.setPlaying(true);
  }

  /** The reader's own game, from its beginning. */
  startOver(): void {
    this.attempt(() => this.run?.startOver());
    this.setPlaying(true);
  }

  /** One who steps by hand has chosen their moment, so a key neither starts the run nor begins it again. */
  get isSteppingByHand(): boolean {
    return this.tab === "steps";
  }

  /** A demonstration may have lost the game by now. */
  takeOver(): void {
    if (!this.run?.hasLiveKeys && !this.isSteppingByHand) this.startOver();
  }

  /** Pauses at a step. */
  seek(step: number): void {
    this.setPlaying(false);
    this.attempt(() => this.run?.seek(step));
  }

  stepBy(count: number): void {
    this.seek((this.run?.destination ?? 0) + count);
  }

  /** Arrives where it is seeking now, however long that takes. */
  arrive(): void {
    this.attempt(() => this.run?.catchUp(Number.POSITIVE_INFINITY));
  }

  setKey(key: string, down: boolean): void {
    this.attempt(() => this.run?.setKey(key, down, this.playing));
    if (down && !this.isSteppingByHand) this.setPlaying(true);
  }

  releaseKeys(): void {
    for (const key of this.run?.held ?? []) this.setKey(key, false);
  }
}
