// Plays a run from its start to its end, and keeps the drawings and the numbers of some of its steps.
import type { Shape } from "../core/types/Shape.js";
import { cellsOf, type Staged } from "../element/cards.js";
import type { Lab } from "../element/lab.js";
import { setStage } from "../element/painter.js";
import type { Reading } from "../element/readouts.js";
import type { Run } from "../model/run.js";
import { timetable } from "../model/staging.js";

export interface Frame {
  /** In real seconds. */
  time: number;
  /** For each of the stage's pictures. */
  drawings: Shape[][];
  /** For each lane. */
  readings: Reading[][];
}

/** In real seconds: the least from one frame to the next, and from one change of the numbers to the next. */
const INTERVAL = { frames: 0.039, numbers: 0.15 };
const MOST_FRAMES = 260;
/** A film of a crowded scene has fewer frames, so as to hold about this many shapes. */
const MOST_SHAPES = 150_000;
/** A speck costs about as much as this share of a shape, and a swarm shows only so many. */
const SPECKS = { weight: 8, most: 200 };
/** A line with more points than this counts as several shapes. */
const POINTS_IN_A_SHAPE = 256;
/** A drawing at this blend has the slowly changing numbers of a run that is playing. */
const PLAYING = 0.9999;

/** `pause` is awaited often, so that a page can answer meanwhile. It may throw, to cancel. */
export async function film(
  lab: Lab,
  run: Run,
  staged: Staged,
  pause: (share: number) => unknown,
): Promise<Frame[]> {
  const times = timetable(run.staging, run.dt, run.end);
  const length = times.at(-1) ?? 0;
  const shoot = async (step: number, share: number): Promise<Frame> => {
    await reach(run, step, () => pause(share));
    const drawings = staged.pictures.map(({ subject, lanes, box }) => {
      const [size, blend] = [Float32Array.of(box.width, box.height), step === run.end ? 1 : PLAYING];
      const text = run.sim.use((core) => core.drawing(subject, Uint32Array.from(lanes), size, blend));
      return (JSON.parse(text) as Shape[]).map(thinned);
    });
    const readings = lab.lanes.map(({ index }) => cellsOf(lab, run, staged, index));
    return { time: times[step] ?? length, drawings, readings };
  };

  setStage(lab, run);
  // The end comes first, since playing to it settles the scale.
  const last = await shoot(run.end, 0);
  const cost = last.drawings.flat().reduce((sum, { form }) => sum + weightOf(form), 0);
  const interval = Math.max(INTERVAL.frames, length / Math.min(MOST_FRAMES, Math.max(MOST_SHAPES / cost, 8)));
  const frames: Frame[] = [];
  let numbers: Frame | undefined;
  for (let step = 0; step < run.end; step++) {
    const time = times[step] ?? 0;
    // Most pushes come in the first step.
    if (step > 1 && time - (frames.at(-1)?.time ?? 0) < interval) continue;
    const frame = await shoot(step, step / run.end);
    if (!numbers || step === 1 || time - numbers.time >= INTERVAL.numbers) numbers = frame;
    frames.push({ ...frame, readings: numbers.readings });
  }
  return [...frames, last];
}

/** Seeks in slices, with `pause` awaited between them. */
export async function reach(run: Run, step: number, pause: () => unknown): Promise<void> {
  run.seek(step);
  for (await pause(); run.isSeeking; await pause()) run.catchUp();
}

function weightOf(form: Shape["form"]): number {
  if (form.kind === "specks") return form.corners.length * SPECKS.weight;
  return form.kind === "lines" ? Math.ceil(form.runs.flat().length / POINTS_IN_A_SHAPE) : 1;
}

function thinned(shape: Shape): Shape {
  const { form } = shape;
  if (form.kind !== "specks") return shape;
  const stride = Math.ceil(form.corners.length / SPECKS.most);
  return { ...shape, form: { ...form, corners: form.corners.filter((_, at) => at % stride === 0) } };
}
