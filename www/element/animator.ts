// Plays a playground in real time, and does nothing while it is paused or out of view.
import type { Lab } from "./lab.js";
import type { Painter } from "./painter.js";
import { describeLanes } from "./readouts.js";

/** Numbers change this often, in ms: faster, they cannot be read, and each change costs a layout. */
const TEXT_INTERVAL = 110;
/** On a slow device they wait for this many frames too, so that the picture gets most of the time. */
const TEXT_FRAMES = 5;

export class Animator {
  inView = false;
  #request: number | undefined;
  #lastTime: number | undefined;
  #lastText = 0;
  #frames = 0;
  /** The run whose end has been read out, so that a loop does not repeat it. */
  #described: unknown;

  constructor(
    readonly lab: Lab,
    readonly painter: Painter,
    readonly hasFocus: () => boolean,
  ) {}

  /** Starts or stops, as the state now needs. */
  update(): void {
    const { run, playing } = this.lab;
    if (run && ((playing && this.inView) || run.isSeeking)) {
      this.#request ??= requestAnimationFrame((time) => this.#frame(time));
    } else {
      this.stop();
    }
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    this.#lastTime = undefined;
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
    if (run.isSeeking) {
      run.catchUp();
      lab.listener.refresh();
      return;
    }
    const outcome = run.tick(seconds, lab.speed, lab.options.loop);
    if (outcome === "still") return;
    if (outcome === "ended") {
      // Spoken only to someone who is using this playground, and not to a reader elsewhere on the page.
      if (this.hasFocus() && this.#described !== run)
        lab.spoken = `${lab.say("finished")} ${describeLanes(lab, run)}`;
      if (this.hasFocus()) this.#described = run;
      if (!lab.options.loop) lab.setPlaying(false);
      lab.listener.announce("ended");
    }
    // A refresh paints too.
    if (
      outcome === "ended" ||
      run.step === 0 ||
      (++this.#frames >= TEXT_FRAMES && time - this.#lastText >= TEXT_INTERVAL)
    ) {
      [this.#lastText, this.#frames] = [time, 0];
      lab.listener.refresh();
    } else {
      this.painter.paint();
    }
  }
}
