// A PNG of the present step, and a looping GIF of the whole run.
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Lab } from "../../element/lab.js";
import { Run } from "../../model/run.js";
import { sceneOf } from "../../model/setup.js";
import { Poster } from "./poster.js";

/** Zenn's limit for an image. */
const MAX_GIF_BYTES = 3_000_000;
/** Tried in turn until the GIF fits: pixels per CSS pixel, and the most frames. */
const QUALITIES = [
  [1, 250],
  [0.8, 120],
  [0.6, 60],
  [0.45, 30],
] as const;
/** The shortest frame, and how long the last is held, in ms. */
const FRAME = 40;
const HOLD = 2000;
/** The palette's last entry means "as in the frame before", which is most of every frame. */
const UNCHANGED = 255;

export function png(lab: Lab, run: Run): Promise<Blob | null> {
  const poster = new Poster(lab, run, 2);
  poster.draw();
  return new Promise((done) => poster.canvas.toBlob(done));
}

/** Gives nothing if it is cancelled, or if even the lowest quality is too large. */
export async function gif(
  lab: Lab,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob | undefined> {
  const run = new Run(sceneOf(lab.sharedSetup));
  try {
    for (const [density, maxFrames] of QUALITIES) {
      const made = await encode(new Poster(lab, run, density), maxFrames, progress, signal);
      if (made || signal.aborted) return made;
    }
    return undefined;
  } finally {
    run.sim.free();
  }
}

async function encode(
  poster: Poster,
  maxFrames: number,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob | undefined> {
  const { run, canvas, context } = poster;
  const pixelsAt = async (step: number): Promise<Uint8ClampedArray> => {
    run.seek(step);
    do {
      // Lets the page answer, and Cancel be pressed.
      await new Promise((resume) => setTimeout(resume));
      run.catchUp();
    } while (run.isSeeking && !signal.aborted);
    poster.draw();
    return context.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  // The end comes first: it has every colour, and playing to it settles the scale.
  const [last, early] = [await pixelsAt(run.end), await pixelsAt(2)];
  const both = new Uint8ClampedArray(2 * last.length);
  both.set(last);
  both.set(early, last.length);
  const palette = quantize(both, UNCHANGED);
  const fullPalette = [...palette, ...Array.from({ length: 256 - palette.length }, () => [0, 0, 0])];

  const stride = Math.max(Math.round(FRAME / 1000 / run.dt), Math.ceil(run.end / maxFrames), 1);
  const encoder = GIFEncoder();
  let previous: Uint8Array | undefined;
  for (let step = 0; step < run.end + stride; step += stride) {
    const indices = applyPalette(await pixelsAt(step), palette);
    if (signal.aborted) return undefined;
    const changes = indices.map((index, at) => (index === previous?.[at] ? UNCHANGED : index));
    const delay = step >= run.end ? HOLD : Math.min(stride * run.dt * 1000, HOLD);
    const options = previous ? { transparent: true, transparentIndex: UNCHANGED } : { palette: fullPalette };
    encoder.writeFrame(changes, canvas.width, canvas.height, { ...options, delay, dispose: 1 });
    if (encoder.bytesView().length >= MAX_GIF_BYTES - 1) return undefined;
    previous = indices;
    progress(Math.min(step / run.end, 1));
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: "image/gif" });
}
