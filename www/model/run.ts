// One scene being played: when to step, when to hold, when to begin again. It knows no DOM.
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
/** How long a new run may play ahead, in ms, to learn how much room it needs. */
const LOOK_AHEAD_BUDGET = 100;
/** It may go on for this many times as long if that looks like enough to reach the end. */
const LOOK_AHEAD_GRACE = 5;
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
  readonly errorsAhead: (LogEntry | null)[];
  /** How the run ends, once it has been played that far. */
  outcome: Outcome | undefined;
  readonly held = new Set<string>();

  #owed = 0;
  #hold = HOLD_AT_START;
  #lateTicks = 0;
  /** A step that is being sought a little at a time. */
  #goal: number | undefined;

  constructor(
    readonly scene: Scene,
    duration?: number,
  ) {
    this.sim = new Simulation(scene);
    this.info = JSON.parse(this.sim.use((core) => core.describe())) as Description;
    this.sky = JSON.parse(this.sim.use((core) => core.sky())) as Sky;
    this.dt = this.info.lanes[0]?.fixedDeltaTime ?? 0.02;
    this.end = Math.max(1, Math.round((duration ?? this.info.view.duration) / this.dt));
    // The first step is not timed: the browser is still compiling the code that it runs.
    this.sim.step(1);
    this.#stepWithin(this.end, LOOK_AHEAD_BUDGET);
    if (this.step * 2 * LOOK_AHEAD_GRACE > this.end)
      this.#stepWithin(this.end, LOOK_AHEAD_GRACE * LOOK_AHEAD_BUDGET);
    this.errorsAhead = this.info.lanes.map((_, lane) => this.status(lane, 0).firstError);
    this.sim.seek(0);
  }

  get step(): number {
    return this.sim.stepCount;
  }

  get staging(): Staging {
    return this.scene.view ?? {};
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

  status(lane: number, body: number): BodyStatus {
    return JSON.parse(this.sim.use((core) => core.status(lane, body))) as BodyStatus;
  }

  latestLog(lane: number, count: number): LogEntry[] {
    return JSON.parse(this.sim.use((core) => core.log(lane, count))) as LogEntry[];
  }

  /** Goes to a step. One that has never been played may take a few calls of `catchUp`. */
  seek(step: number): void {
    const goal = Math.min(Math.max(0, Math.round(step)), this.end);
    this.sim.seek(Math.min(goal, Math.max(this.sampled, this.step)));
    this.#goal = goal;
    this.#hold = this.#goal === 0 ? HOLD_AT_START : this.#goal === this.end ? HOLD_AT_END : 0;
    this.settle();
    this.catchUp();
  }

  catchUp(): void {
    if (this.#goal !== undefined && this.#stepWithin(this.#goal, 3 * FRAME_BUDGET)) this.#goal = undefined;
  }

  /** Shows the present step exactly, as a paused picture should. */
  settle(): void {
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
    const keptUp =
      this.#stepWithin(Math.min(this.step + due, this.end), FRAME_BUDGET) && seconds < 2 * LONGEST_TICK;
    this.#lateTicks = Math.min(Math.max(this.#lateTicks + (keptUp ? -1 : 3), 0), 40);
    this.slowed = this.#lateTicks > (this.slowed ? 0 : 20);
    this.blend = keptUp ? this.#owed : 1;
    if (this.step < this.end) return "moved";
    this.settle();
    this.#hold = HOLD_AT_END;
    return "ended";
  }

  setKey(key: string, down: boolean, isPlaying = false): void {
    if (down === this.held.has(key)) return;
    if (down) this.held.add(key);
    else this.held.delete(key);
    if (isPlaying) this.sim.setKeyInPlay(key, down);
    else this.sim.setKey(key, down);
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

  /** Whether it got to `step` in `budget` ms. It always makes one step. */
  #stepWithin(step: number, budget: number): boolean {
    const deadline = performance.now() + budget;
    while (this.step < step) {
      this.sim.step(1);
      if (performance.now() > deadline) break;
    }
    if (this.step === this.end) this.outcome ??= readOutcome(this.sim);
    return this.step >= step;
  }
}
