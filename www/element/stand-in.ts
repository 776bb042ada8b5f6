// Shows a poster in the place of the canvases until the run is live, and then says where the run is to go on from.
import { dataAddress, fetchText } from "../core/fetched.js";
import type { Format } from "../model/arrangement.js";
import { previewOf } from "../model/downloads.js";
import { previewName } from "../model/previews.js";
import type { Setup } from "../model/setup.js";
import { HOLD_AT_END, timetable } from "../model/staging.js";
import type { Lab } from "./lab.js";
import { PREFERS_STILL } from "./options.js";
import { imagePoster, inlinePoster, loadImage, type Poster, retimedPoster } from "./posters.js";

export class StandIn {
  poster: Poster | undefined;
  /** Whether there is a poster to be had. */
  isExpected = false;
  /** The address of the one that is on show, or on its way. */
  #wanted: string | undefined;
  #isAuthors = false;
  #coming: Promise<Poster> | undefined;
  #offered: [HTMLImageElement, began: number] | undefined;
  /** What the poster was last made for. */
  #followed = { replays: 0, playing: true };

  constructor(readonly lab: Lab) {}

  /** An image that the page is showing already, to go on with if it is the one wanted. */
  offer(image: HTMLImageElement): void {
    image.remove();
    image.removeAttribute("style");
    if (image.dataset.began) this.#offered = [image, Number(image.dataset.began)];
  }

  /** Before a render. A poster is only ever of the very run that is being waited for. */
  choose(setup: Setup, format: Format | undefined): void {
    const { lab } = this;
    const { run, error, options, earlyChanges } = lab;
    const isWaiting = !run && lab.shows("stage") && (!error || isUnavailable(lab));
    const isWhole = options.lanes.length + options.bodies.length === 0 && options.duration === null;
    const own = isWaiting && !earlyChanges ? options.poster : "";
    const name = import.meta.env.MODE === "fetching" && isWaiting && isWhole && !own && previewName(setup);
    lab.preview = name ? previewOf(name) : undefined;
    this.isExpected = Boolean(own || name);
    this.#isAuthors = Boolean(own);
    const wanted =
      format && (name ? `${dataAddress(`posters/${name}.${format}.svg`)}#pictures` : own || undefined);
    if (wanted === this.#wanted) return;

    const [image, began] = this.#offered ?? [];
    [this.#wanted, this.#offered, this.#coming] = [wanted, undefined, undefined];
    this.#followed = { replays: lab.replays, playing: true };
    this.poster = image && image.src === wanted ? imagePoster(image, began) : undefined;
    if (wanted && !this.poster) this.#showWhenCome(loadImage(wanted).then((node) => imagePoster(node)));
  }

  /** After a render: Pause and Replay act on the poster. */
  follow(): void {
    const { playing, replays } = this.lab;
    const { poster } = this;
    poster?.follow(playing);
    const isReplayed = replays !== this.#followed.replays;
    const isSwitched = playing !== this.#followed.playing && poster?.node instanceof HTMLImageElement;
    if (!poster || !this.#wanted || !(isReplayed || isSwitched)) return;
    this.#followed = { replays, playing };
    const time = isReplayed ? 0 : poster.time();
    const remake = this.#isAuthors ? retimedPoster : inlinePoster;
    this.#showWhenCome(fetchText(this.#wanted).then((text) => remake(text, time, playing)));
  }

  /** One that fails to come leaves the frame as it is. */
  #showWhenCome(coming: Promise<Poster>): void {
    this.#coming = coming;
    const show = (poster: Poster): void => {
      if (coming === this.#coming) this.poster = poster;
      this.lab.listener.refresh();
    };
    coming.then(show, () => {});
  }

  /** Takes a new run to the poster's `time`, if there was one. For a reader who wants no motion, it goes to its end. */
  handOver(time: number | undefined): void {
    const { run, playing, options } = this.lab;
    if (run && !playing && matchMedia(PREFERS_STILL).matches) {
      run.seek(run.end);
    } else if (run && time !== undefined) {
      const times = timetable(run.staging, run.dt, run.end);
      const now = options.loop ? time % ((times.at(-1) ?? 0) + HOLD_AT_END) : time;
      run.seek(times.findLastIndex((reached) => reached <= now));
    }
  }
}

/** Whether the run will never be live here. */
export function isUnavailable({ error }: Lab): boolean {
  return error?.code === "no-webassembly" || error?.code === "not-downloaded";
}
