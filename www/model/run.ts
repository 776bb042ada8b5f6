// One scene being played: when to step, when to hold, when to begin again. It knows no DOM.
import { finish, type Job, TASK_EFFORT } from "../core/job.js";
import type { Scene, Staging } from "../core/scene.js";
import { Simulation } from "../core/simulation.js";
import type { BodyStatus } from "../core/types/BodyStatus.js";
import type { Description } from "../core/types/Description.js";
import type { LogEntry } from "../core/types/LogEntry.js";
import { type Outcome, readOutcome } from "./outcome.js";
import { HOLD_AT_END, HOLD_AT_START, paceAt, type Sky } from "./staging.js";

/** After a longer gap, such as a hidden tab, the run carries on from where it was. */
const LONGEST_TICK = 0.1;
/** The most of a frame that stepping may take, in ms. Past it, the run slows down instead. */
const FRAME_BUDGET = 9;
/** A step that has been begun may take this much of a frame, in ms, since there is nothing to show until it is whole. */
const STEP_BUDGET = 40;
/** A step that has taken this long, in ms, shows its progress. */
const SLOW_STEP = 300;
/** The effort with which a new run plays ahead, to learn how it ends and how much room it needs. */
const LOOK_AHEAD = 5e6;
/** It may go on up to this if that looks like enough to reach the end. */
const LONG_LOOK_AHEAD = 20e6;
/** A run goes on this many seconds after a live key, and never past the second limit. */
const AFTER_KEY = 3;
const LONGEST_RUN = 3600;

export class Run {
  readonly sim: Simulation;
  readonly info: Description;
  readonly sky: Sky;
  /** The step's length, in s. */
  readonly dt: number;
  /** The step at which it ends. */
  end: number;
  /** How far the picture is from the poses before the last step to the present ones. */
  blend = 1;
  /** Whether the device is failing to keep up. */
  slowed = false;
  /** Changes when input replaces the future. */
  revision = 0;
  /** Whether the reader's key presses have replaced the scene's. */
  hasLiveKeys = false;
  /** Each lane's first error, as far as the run was played ahead. */
  errorsAhead: (LogEntry | null)[] = [];
  /** How the run ends, once it has been played that far. */
  outcome: Outcome | undefined;
  readonly held = new Set<string>();

  /** Where it ended before any live key. */
  readonly #plannedEnd: number;
  #owed = 0;
  #hold = HOLD_AT_START;
  #lateTicks = 0;
  /** A step that is being sought a little at a time. */
  #goal: number | undefined;
  /** The earliest step on the way to it. */
  #origin = 0;
  /** When playing began its latest step, in ms. */
  #stepBegan = 0;
  /** Key presses that wait for the lanes to come together. */
  #waiting: (() => void)[] = [];

  /** Ready at once, however long that takes, unless `Run.load` gives it the simulation. */
  constructor(
    readonly scene: Scene,
    duration?: number,
    sim?: Simulation,
  ) {
    this.sim = sim ?? new Simulation(scene);
    this.info = JSON.parse(this.sim.use((core) => core.describe())) as Description;
    this.sky = JSON.parse(this.sim.use((core) => core.sky())) as Sky;
    this.dt = this.info.lanes[0]?.fixedDeltaTime ?? 0.02;
    this.end = Math.max(1, Math.round((duration ?? this.info.view.duration) / this.dt));
    this.#plannedEnd = this.end;
    if (!sim) finish(this.#lookAhead());
  }

  /** As the constructor, in slices. */
  static *load(scene: Scene, duration?: number): Job<Run> {
    const run = new Run(scene, duration, yield* Simulation.load(scene));
    let isReady = false;
    try {
      yield* run.#lookAhead();
      isReady = true;
      return run;
    } finally {
      if (!isReady) run.sim.free();
    }
  }

  *#lookAhead(): Job<void> {
    const isWorthIt = (spent: number): boolean =>
      spent < LOOK_AHEAD || (spent / this.step) * this.end < LONG_LOOK_AHEAD;
    for (let spent = 0; !this.#isAt(this.end) && isWorthIt(spent); ) {
      const effort = this.#approach(this.end);
      spent += effort;
      yield { effort, share: 1 };
    }
    this.errorsAhead = this.info.lanes.map((_, lane) => this.status(lane, 0).firstError);
    while (!this.#isAt(0)) yield { effort: this.#approach(0), share: 1 };
  }

  get step(): number {
    return this.sim.stepCount;
  }

  get staging(): Staging {
    return this.scene.view ?? {};
  }

  /** Only a body with a Rigidbody2D has one. */
  gravityScale(lane: number, body: number): number | undefined {
    return this.sim.use((core) => core.gravityScale(lane, body));
  }

  /** Under 1 during a slow start. */
  get pace(): number {
    return paceAt(this.staging, this.step * this.dt);
  }

  /** How far the history reaches. */
  get sampled(): number {
    return this.sim.use((core) => core.lastSampledStep());
  }

  get isSeeking(): boolean {
    return this.#goal !== undefined;
  }

  /** The step that it is at, or on its way to. */
  get destination(): number {
    return this.#goal ?? this.step;
  }

  /** While the reader is kept waiting: the share that is done of a seek, or of one slow step. */
  get progress(): number | undefined {
    const share = this.sim.underway;
    if (this.#goal === undefined) return performance.now() - this.#stepBegan > SLOW_STEP ? share : undefined;
    return (this.step + (share ?? 0) - this.#origin) / Math.max(this.#goal - this.#origin, 1);
  }

  status(lane: number, body: number): BodyStatus {
    return JSON.parse(this.sim.use((core) => core.status(lane, body))) as BodyStatus;
  }

  latestLog(lane: number, count: number): LogEntry[] {
    return JSON.parse(this.sim.use((core) => core.log(lane, count))) as LogEntry[];
  }

  /** Goes to a step. In a heavy scene, that takes some calls of `catchUp`. */
  seek(step: number): void {
    this.#goal = Math.min(Math.max(0, Math.round(step)), this.end);
    this.#origin = this.step;
    this.#hold = this.#goal === 0 ? HOLD_AT_START : this.#goal === this.end ? HOLD_AT_END : 0;
    this.#settle();
    this.catchUp();
  }

  /** Works on the seek for up to `effort`. */
  catchUp(effort = TASK_EFFORT): void {
    const goal = this.#goal;
    if (goal === undefined) return;
    for (let spent = 0; spent < effort && !this.#isAt(goal); ) {
      const before = this.step;
      spent += this.#approach(goal);
      // A jump to a checkpoint is no part of the way.
      if (this.step < before || this.step > before + 1) this.#origin = this.step;
    }
    if (!this.#isAt(goal)) return;
    this.#goal = undefined;
    this.#pressWaitingKeys();
  }

  /** Stops at the next whole step, even on the way to another. */
  pause(): void {
    this.#origin = this.step;
    this.#goal = this.sim.underway === undefined ? undefined : this.sim.nextWholeStep;
    this.#settle();
  }

  /** Shows the present step exactly, as a paused picture should. */
  #settle(): void {
    this.blend = 1;
    this.#owed = 1;
  }

  /** Plays `seconds` of real time at `speed`. Says whether the picture changed, or the run just ended. */
  tick(seconds: number, speed: number, loops: boolean): "still" | "moved" | "ended" {
    const elapsed = Math.min(seconds, LONGEST_TICK);
    if (this.#hold > 0) {
      this.#hold -= elapsed;
      return "still";
    }
    if (this.held.size > 0) this.#extend();
    if (this.step >= this.end) {
      if (loops) this.seek(0);
      return loops ? "moved" : "still";
    }
    this.#owed += (elapsed * speed * this.pace) / this.dt;
    const due = Math.floor(this.#owed);
    this.#owed -= due;
    const goal = Math.max(Math.min(this.step + due, this.end), this.sim.nextWholeStep);
    const keptUp = this.#stepInFrame(goal) && seconds < 2 * LONGEST_TICK;
    this.#pressWaitingKeys();
    this.#lateTicks = Math.min(Math.max(this.#lateTicks + (keptUp ? -1 : 3), 0), 40);
    this.slowed = this.#lateTicks > (this.slowed ? 0 : 20);
    this.blend = keptUp ? this.#owed : 1;
    if (this.step < this.end) return "moved";
    this.#settle();
    this.#hold = HOLD_AT_END;
    return "ended";
  }

  setKey(key: string, down: boolean, isPlaying = false): void {
    if (down === this.held.has(key)) return;
    if (down) this.held.add(key);
    else this.held.delete(key);
    this.#waiting.push(() => (isPlaying ? this.sim.setKeyInPlay(key, down) : this.sim.setKey(key, down)));
    this.#pressWaitingKeys();
  }

  /** Goes back to the start with no presses to come, neither the scene's nor the reader's. */
  startOver(): void {
    this.held.clear();
    this.end = this.#plannedEnd;
    // Any live input takes the place of all that came later, even the release of no key.
    this.#waiting = [() => this.sim.setKey("None", false)];
    this.hasLiveKeys = true;
    this.seek(0);
    this.#hold = HOLD_AT_START;
  }

  /** Whether the reader has taken the keys, and has yet to press one. */
  get awaitsKeys(): boolean {
    return this.hasLiveKeys && this.sim.keyPresses().every(({ up }) => up === 0);
  }

  #pressWaitingKeys(): void {
    if (this.#waiting.length === 0 || this.isSeeking || this.sim.underway !== undefined) return;
    for (const press of this.#waiting.splice(0)) press();
    this.hasLiveKeys = true;
    this.revision++;
    this.outcome = undefined;
    this.#hold = 0;
    this.#extend();
  }

  #extend(): void {
    this.end = Math.max(
      this.end,
      Math.ceil(Math.min(this.step + AFTER_KEY / this.dt, LONGEST_RUN / this.dt)),
    );
  }

  /** Whether it got to `step` in the time that a frame has. */
  #stepInFrame(step: number): boolean {
    const start = performance.now();
    while (!this.#isAt(step)) {
      if (this.sim.underway === undefined) this.#stepBegan = performance.now();
      this.#approach(step);
      const budget = this.sim.underway === undefined ? FRAME_BUDGET : STEP_BUDGET;
      if (performance.now() - start > budget) break;
    }
    return this.#isAt(step);
  }

  #approach(step: number): number {
    const effort = this.sim.approach(step);
    if (this.#isAt(this.end)) this.outcome ??= readOutcome(this.sim);
    return effort;
  }

  #isAt(step: number): boolean {
    return this.step === step && this.sim.underway === undefined;
  }
}
