// Follows each shape from one drawing to the next, so that it can be written once and moved.
import type { Form } from "../core/types/Form.js";
import type { Shape } from "../core/types/Shape.js";

/** One shape, in each frame from `first` until it goes. */
export interface Track {
  first: number;
  shapes: Shape[];
}

/** Matching costs the square of this, so a larger crowd of like shapes is matched in its order. */
const MOST_COMPARED = 24;

/** Back to front. */
export function tracksOf(drawings: Shape[][]): Track[] {
  const tracks: Track[] = [];
  let before = new Map<string, Track[]>();
  drawings.forEach((drawing, frame) => {
    const kinds = new Map<string, Shape[]>();
    for (const shape of drawing) {
      const kind = kindOf(shape);
      kinds.get(kind)?.push(shape) ?? kinds.set(kind, [shape]);
    }
    const trackOf = new Map([...kinds].flatMap(([kind, shapes]) => matches(shapes, before.get(kind) ?? [])));
    let behind: Track | undefined;
    for (const shape of drawing) {
      const track = trackOf.get(shape) ?? { first: frame, shapes: [] };
      if (track.shapes.length === 0) tracks.splice(behind ? tracks.lastIndexOf(behind) + 1 : 0, 0, track);
      track.shapes.push(shape);
      trackOf.set(shape, track);
      behind = track;
    }
    before = new Map(
      [...kinds].map(([kind, shapes]) => [kind, shapes.flatMap((shape) => trackOf.get(shape) ?? [])]),
    );
  });
  return tracks;
}

/** All of a shape that an animation leaves as it is. */
function kindOf({ form, style, body }: Shape): string {
  const detail =
    form.kind === "art"
      ? form.picture
      : form.kind === "label"
        ? [form.align, form.bold]
        : form.kind === "lines" && form.closed;
  const clip = style.clip && [style.clip.min, style.clip.max];
  return [form.kind, detail, body, style.color, style.width > 0, style.dashed, clip].join();
}

/** Pairs shapes with the tracks that they are nearest to. */
function matches(shapes: Shape[], tracks: Track[]): [Shape, Track][] {
  if (tracks.length * shapes.length === 1 || tracks.length > MOST_COMPARED)
    return shapes.flatMap((shape, at): [Shape, Track][] => (tracks[at] ? [[shape, tracks[at]]] : []));
  const pairs = shapes.flatMap((shape) =>
    tracks.map((track) => ({ shape, track, apart: distance(shape, track.shapes.at(-1) ?? shape) })),
  );
  const [taken, matched] = [new Set<Shape | Track>(), [] as [Shape, Track][]];
  for (const { shape, track } of pairs.sort((a, b) => a.apart - b.apart)) {
    if (taken.has(shape) || taken.has(track)) continue;
    taken.add(shape).add(track);
    matched.push([shape, track]);
  }
  return matched;
}

function distance(a: Shape, b: Shape): number {
  const [from, to] = [placeOf(a.form), placeOf(b.form)];
  const moved = Math.hypot(...from.map((value, at) => value - (to[at] ?? 0)));
  return (
    moved + 100 * Math.abs(a.style.opacity - b.style.opacity) + 10 * Math.abs(a.style.width - b.style.width)
  );
}

/** Four numbers or fewer. */
function placeOf(form: Form): number[] {
  switch (form.kind) {
    case "lines": {
      const [run = []] = form.runs;
      return [...(run[0] ?? []), ...(run[run.length >> 1] ?? [])];
    }
    case "trail":
      return form.points.at(-1) ?? [];
    case "specks":
      return [];
    case "disc":
    case "art":
      return form.center;
    default:
      return [...form.rect.min, ...form.rect.max];
  }
}
