// Values that change from frame to frame, as SMIL animations with few key frames.
import { type Attributes, short, tag } from "./markup.js";

/** How far the poster may stray from the drawings, in px. */
export const TOLERANCE = 0.4;

/** The frames in which something is in the picture. Each has a number in the film, from `first` on. */
export class Timeline {
  constructor(
    /** Each frame of the film, as a share of its loop. */
    readonly times: number[],
    /** The loop's length, in s. */
    readonly duration: number,
    readonly first: number,
    readonly count: number,
  ) {}

  /** An element whose `gliding` attributes move in straight lines between key frames. */
  element(name: string, fixed: Attributes, gliding: Record<string, Series>, inner = ""): string {
    const entries = Object.entries(gliding);
    const initial = entries.map(([key, { values, write = list }]) => [key, write(values[0] ?? [])]);
    const animations = entries.map(([key, series]) => this.#glide("animate", { attributeName: key }, series));
    return tag(name, { ...fixed, ...Object.fromEntries(initial) }, animations.join("") + inner);
  }

  transformed(type: "translate" | "rotate" | "scale", series: Series, inner: string): string {
    const initial = list(series.values[0] ?? []);
    const animation = this.#glide("animateTransform", { attributeName: "transform", type }, series);
    const isIdle = !animation && initial === { translate: "0 0", rotate: "0", scale: "1" }[type];
    return isIdle ? inner : tag("g", { transform: `${type}(${initial})` }, animation + inner);
  }

  /** An animation that jumps from each value to the next, or nothing if they are all alike. */
  steps(attributeName: string, values: string[]): string {
    const changes = [...values.keys()].filter((at) => values[at] !== values[at - 1]);
    const keys = changes.map((at): Key => [at === 0 ? 0 : this.#timeOf(at), values[at] ?? ""]);
    if (keys.length < 2) return "";
    return attributeName === "transform"
      ? this.#animation("animateTransform", { attributeName, type: "translate", calcMode: "discrete" }, keys)
      : this.#animation("animate", { attributeName, calcMode: "discrete" }, keys);
  }

  /** Shows `inner` only in this timeline's frames. */
  whilePresent(inner: string): string {
    const isPresent = (frame: number): boolean => frame >= this.first && frame < this.first + this.count;
    const shown = this.times.map((_, frame) => (isPresent(frame) ? "inherit" : "hidden"));
    const film = new Timeline(this.times, this.duration, 0, this.times.length);
    const animation = film.steps("visibility", shown);
    return animation ? tag("g", { visibility: shown[0] }, animation + inner) : inner;
  }

  #glide(
    name: string,
    target: Attributes,
    { values, tolerance = () => TOLERANCE, write = list }: Series,
  ): string {
    const times = values.map((_, at) => this.#timeOf(at));
    const keys = keyFrames(times, values, tolerance).map(
      (at): Key => [times[at] ?? 0, write(values[at] ?? [])],
    );
    const [first, last] = [keys[0], keys.at(-1)];
    if (!first || !last || keys.every(([, value]) => value === first[1])) return "";
    if (first[0] > 0) keys.unshift([0, first[1]]);
    return this.#animation(name, target, [...keys, [1, last[1]]]);
  }

  #timeOf(at: number): number {
    return this.times[this.first + at] ?? 1;
  }

  #animation(name: string, target: Attributes, keys: Key[]): string {
    const keyTimes = keys.map(([time]) => String(Number(time.toFixed(4))).replace(/^0\./, ".")).join(";");
    const values = keys.map(([, value]) => value).join(";");
    return tag(name, {
      ...target,
      dur: `${this.duration.toFixed(3)}s`,
      repeatCount: "indefinite",
      keyTimes,
      values,
    });
  }
}

/** Some numbers in each of a timeline's frames. */
export interface Series {
  values: number[][];
  /** How far they may stray in a frame, if they are not pixels. */
  tolerance?: (frame: number) => number;
  write?: (numbers: number[]) => string;
}

type Key = [time: number, value: string];

function list(numbers: number[]): string {
  return numbers.map(short).join(" ");
}

/** The frames to keep, such that gliding between them passes near all the others. */
export function keyFrames(
  times: number[],
  values: number[][],
  tolerance: (frame: number) => number,
): number[] {
  const passes = (from: number, to: number): boolean => {
    const [start = 0, end = 0, a = [], b = []] = [times[from], times[to], values[from], values[to]];
    for (let frame = from + 1; frame < to; frame++) {
      const [share, allowed] = [((times[frame] ?? 0) - start) / (end - start), tolerance(frame)];
      const isOff = (value: number, at: number): boolean =>
        Math.abs((a[at] ?? 0) * (1 - share) + (b[at] ?? 0) * share - value) > allowed;
      if (values[frame]?.some(isOff)) return false;
    }
    return true;
  };
  const last = values.length - 1;
  if (last < 1) return [0];
  // Most things never move.
  if (passes(0, last)) return [0, last];
  const kept = [0];
  for (let frame = 2; frame <= last; frame++) if (!passes(kept.at(-1) ?? 0, frame)) kept.push(frame - 1);
  return [...kept, last];
}
