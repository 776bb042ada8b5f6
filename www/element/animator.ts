// Plays a playground in real time, and does nothing while it is paused or out of view.
import type { Lab } from "./lab.js";
import type { Painter } from "./painter.js";
import { describeLanes } from "./readouts.js";

/**
 * The time from one change of the numbers to the next, in ms. Faster, they cannot be read. Each
 * change costs a layout, so they slow down where frames come late, and leave the time to the picture.
 */
const TEXT_INTERVAL = { least: 110, most: 500, afterLateFrame: 30, afterPromptFrame: -0.2 };
/** A frame that comes this many seconds after the last has missed its turn on a 60 Hz screen. */
const LATE = 0.025;
/** After stepping for this many ms, painting gets a frame of its own, so that a press can come between the two. */
const LONG_WORK = 50;

/** The frame in which any playground last changed its numbers. */
let latestText: number | undefined;

export class Animator {
  inView = false;
  #request: number | undefined;
  #lastTime: number | undefined;
  #lastText = 0;
  #isPaintOwed = false;
  /** Whether the latest frame spent long on stepping. */
  #wasLong = false;
  #textInterval = TEXT_INTERVAL.least;
  /** The run whose end has been read out, so that a loop does not repeat it. */
  #described: unknown;

  constructor(
    readonly lab: Lab,
    readonly painter: Painter,
    readonly hasFocus: () => boolean,
    /** A refresh for when only time has passed. */
    readonly refreshNumbers: () => void,
  ) {}

  /** Starts or stops, as the state now needs. */
  update(): void {
    const { run, playing } = this.lab;
    const isUnfinished = run?.isSeeking || this.#isPaintOwed || this.painter.isBehind;
    if (run && !this.lab.isLoading && ((playing && this.inView) || isUnfinished)) {
      this.#request ??= requestAnimationFrame((time) => this.#frame(time));
    } else {
      this.stop();
    }
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#lastTime = undefined;
    this.#wasLong = false;
  }

  /** After a render. One that a resize asks for comes in the same task as the frame's stepping. */
  paint(): void {
    if (this.#wasLong) this.#isPaintOwed = true;
    else this.painter.paint();
  }

  #frame(time: number): void {
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#request = undefined;
    this.#lastTime = time;
    try {
      this.#advance(time, seconds);
    } catch (thrown) {
      // Only this playground stops. The loader gives the others a new instance.
      this.lab.playing = false;
      this.lab.attempt(() => {
        throw thrown;
      });
      return;
    }
    this.update();
  }

  #advance(time: number, seconds: number): void {
    const { lab } = this;
    const { run } = lab;
    if (!run) return;
    const began = performance.now();
    this.#wasLong = false;
    const refresh = (show = lab.listener.refresh): void => {
      [this.#lastText, latestText] = [time, time];
      this.#isPaintOwed = this.#wasLong;
      if (!this.#isPaintOwed) show();
    };
    if (this.#isPaintOwed) {
      refresh();
      return;
    }
    if (this.painter.isBehind) {
      this.painter.goOn();
      return;
    }
    if (run.isSeeking) {
      run.catchUp();
      this.#wasLong = performance.now() - began > LONG_WORK;
      // Painting every stop on the way would only make the way longer.
      if (!run.isSeeking || time - this.#lastText >= TEXT_INTERVAL.most) refresh();
      return;
    }
    const outcome = run.tick(seconds, lab.speed, lab.options.loop);
    this.#wasLong = performance.now() - began > LONG_WORK;
    if (outcome === "still") return;
    if (outcome === "ended") {
      // Spoken only to someone who is using this playground, and not to a reader elsewhere on the page.
      if (this.hasFocus() && this.#described !== run)
        lab.spoken = `${lab.say("finished")} ${describeLanes(lab, run)}`;
      if (this.hasFocus()) this.#described = run;
      if (!lab.options.loop) lab.setPlaying(false);
      lab.listener.announce("ended");
    }
    const { least, most, afterLateFrame, afterPromptFrame } = TEXT_INTERVAL;
    const interval = this.#textInterval + (seconds > LATE ? afterLateFrame : afterPromptFrame);
    this.#textInterval = Math.min(Math.max(interval, least), most);
    // With another playground's numbers if its own are nearly due, so that one layout serves both.
    const wait = this.#textInterval * (time === latestText ? 0.3 : 1);
    // A refresh paints too.
    if (outcome === "ended" || run.step === 0 || this.#wasLong) refresh();
    else if (time - this.#lastText >= wait) refresh(this.refreshNumbers);
    else this.painter.paintMotion();
  }
}
