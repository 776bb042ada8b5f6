// Shows a poster in the place of the canvases until the run is live, and then says where the run is to go on from.
import type { Format } from "../model/arrangement.js";
import { previewOf } from "../model/downloads.js";
import { previewName } from "../model/previews.js";
import type { Run } from "../model/run.js";
import type { Setup } from "../model/setup.js";
import { HOLD_AT_END, timetable } from "../model/staging.js";
import type { Lab } from "./lab.js";
import { PREFERS_STILL } from "./options.js";
import { builtPoster, imagePoster, type Poster } from "./posters.js";

export class StandIn {
  poster: Poster | undefined;
  /** Whether there is a poster to be had. */
  isExpected = false;
  /** When the page's own copy of the poster began, in the milliseconds of `performance.now`. */
  began: number | undefined;
  /** The file that is on show, or on its way. */
  #wanted: string | undefined;
  /** Where a poster that is about to be shown is to begin. */
  #start: (() => number) | undefined;
  #replays = 0;

  constructor(readonly lab: Lab) {}

  /** Before a render. A poster is only ever of the very run that is being waited for. */
  choose(setup: Setup, format: Format | undefined): void {
    const { lab } = this;
    const { run, error, options, earlyChanges } = lab;
    const isWaiting = !run && lab.shows("stage") && (!error || isUnavailable(lab));
    const isWhole = options.lanes.length + options.bodies.length === 0 && options.duration === null;
    const own = isWaiting && !earlyChanges ? options.poster : "";
    const name = import.meta.env.MODE === "fetching" && isWaiting && isWhole && !own && previewName(setup);
    this.isExpected = Boolean(own || name);
    const wanted = format && (own || (name ? `posters/${name}.${format}.svg` : undefined));
    if (wanted !== this.#wanted) {
      [this.#wanted, this.poster] = [wanted, undefined];
      // Without one there is a quiet frame.
      if (wanted)
        (own ? imagePoster(own) : builtPoster(wanted)).then(
          (poster) => this.#arrive(wanted, poster),
          () => {},
        );
    }
    lab.preview = name && this.poster?.isInline !== false ? previewOf(name) : undefined;
  }

  #arrive(file: string, poster: Poster): void {
    if (file !== this.#wanted) return;
    const { began } = this;
    this.#start = () => (began === undefined ? 0 : (performance.now() - began) / 1000);
    [this.poster, this.began] = [poster, undefined];
    this.lab.listener.refresh();
  }

  /** After a render: Pause and Replay act on the poster. */
  follow(): void {
    const { playing, replays } = this.lab;
    this.poster?.follow(playing, replays === this.#replays ? this.#start?.() : 0);
    [this.#start, this.#replays] = [undefined, replays];
  }

  /** Takes a new run to the moment that the poster has reached. For a reader who wants no motion, that is its end. */
  handOver(run: Run): void {
    const { playing, options } = this.lab;
    if (!playing && matchMedia(PREFERS_STILL).matches) {
      run.seek(run.end);
    } else if (this.poster) {
      const [times, time] = [timetable(run.staging, run.dt, run.end), this.poster.time()];
      const now = options.loop ? time % ((times.at(-1) ?? 0) + HOLD_AT_END) : time;
      run.seek(times.findLastIndex((reached) => reached <= now));
    }
  }
}

/** Whether the run will never be live here. */
export function isUnavailable({ error }: Lab): boolean {
  return error?.code === "no-webassembly" || error?.code === "not-downloaded";
}
