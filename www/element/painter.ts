// Has the core paint a playground's canvases, at the screen's own density.
import type { Run } from "../model/run.js";
import type { Lab } from "./lab.js";
import type { LaneLabel } from "./labels.js";

/** The core's numbers for how much of a lane to paint. */
export const SCENERY = 0;
export const FOREGROUND = 1;
const BODIES = 2;
export const RULER = 3;

/** Past this, more pixels cost frames and show nothing more. */
const MAX_DENSITY = 3;

/** The canvases are `<canvas data-lane="2">`, `data-lane="ruler"`, and `data-lane="all"` for the overlay. */
export class Painter {
  /** Whether a pointer is over the stage, which shows what can be dragged. */
  hovering = false;
  /** Something more to draw on one canvas, while it is being dragged. */
  ghost: { canvas: HTMLCanvasElement; draw(context: CanvasRenderingContext2D): void } | undefined;
  /** The arrows' scale: a length in px, and the speed and the push that it stands for. */
  arrowScale: number[] = [];

  readonly #sizes = new Map<HTMLCanvasElement, Float32Array>();
  readonly #sceneries = new WeakMap<
    HTMLCanvasElement,
    { key: string; info: object; picture: HTMLCanvasElement }
  >();
  readonly #observer: ResizeObserver;
  #lanes: { index: number; colors: string }[] = [];
  #hidden = 0;

  constructor(
    readonly lab: Lab,
    readonly root: () => ParentNode,
  ) {
    this.#observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        this.#sizes.get(target as HTMLCanvasElement)?.set([contentRect.width, contentRect.height]);
      this.lab.attempt(() => this.paint());
    });
  }

  /** Takes note of the canvases, lanes and colours as they are after a render. */
  survey(host: Element): void {
    const canvases = [...this.root().querySelectorAll<HTMLCanvasElement>("canvas[data-lane]")];
    for (const canvas of this.#sizes.keys()) {
      if (canvases.includes(canvas)) continue;
      this.#observer.unobserve(canvas);
      this.#sizes.delete(canvas);
    }
    for (const canvas of canvases.filter((canvas) => !this.#sizes.has(canvas))) {
      this.#sizes.set(canvas, new Float32Array(2));
      this.#observer.observe(canvas);
    }
    const style = getComputedStyle(host);
    this.#lanes = this.lab.lanes.map((lane) => ({ index: lane.index, colors: canvasColors(lane, style) }));
    this.#hidden = hiddenBodies(this.lab);
  }

  release(): void {
    this.#observer.disconnect();
    this.#sizes.clear();
  }

  sizeOf(canvas: HTMLCanvasElement): Float32Array {
    return this.#sizes.get(canvas) ?? new Float32Array(2);
  }

  paint(): void {
    const { run, options, turn, tab } = this.lab;
    if (!run) return;
    const handles = (this.hovering || tab === "inspector") && canDragArrow(this.lab);
    run.sim.use((core) => core.setStage(options.dark, turn.yaw, turn.pitch, handles, this.#hidden));
    const laneSize = [...this.#sizes].find(([canvas]) => /^\d/.test(canvas.dataset.lane ?? ""))?.[1];
    for (const [canvas, size] of this.#sizes) {
      const which = canvas.dataset.lane;
      const lanes =
        which === "all" || which === "ruler"
          ? this.#lanes
          : this.#lanes.filter(({ index }) => which === String(index));
      const [first] = lanes;
      const context = prepare(canvas, size);
      if (!context || !first) continue;
      const framed = which === "ruler" ? (laneSize ?? size) : size;
      const [scenery, isNew] = this.#scenery(
        run,
        canvas,
        first.index,
        framed,
        which === "ruler" ? RULER : SCENERY,
      );
      if (which === "ruler" && !isNew) continue;
      // A copy, pixel for pixel, is the cheapest way to both clear a canvas and fill it.
      context.save();
      context.resetTransform();
      context.globalCompositeOperation = "copy";
      context.drawImage(scenery, 0, 0);
      context.restore();
      if (which === "ruler") continue;
      for (const lane of lanes)
        paintLane(run, context, lane.index, size, lane.colors, lane === first ? FOREGROUND : BODIES);
      if (this.ghost?.canvas === canvas) this.ghost.draw(context);
    }
    if (laneSize) this.arrowScale = [...run.sim.use((core) => core.arrowScale(laneSize))];
  }

  /** The part of a canvas that stands still, and whether it has just been painted. Painting it is most of a frame's cost. */
  #scenery(
    run: Run,
    canvas: HTMLCanvasElement,
    lane: number,
    framed: Float32Array,
    part: number,
  ): [HTMLCanvasElement, boolean] {
    const framing = run.sim.use((core) => core.framing(lane, framed));
    const key = [lane, canvas.width, canvas.height, this.lab.options.dark, this.#hidden, framing].join();
    const kept = this.#sceneries.get(canvas);
    if (kept?.key === key && kept.info === run.info) return [kept.picture, false];
    const picture = kept?.picture ?? document.createElement("canvas");
    const context = prepare(picture, this.sizeOf(canvas));
    context?.clearRect(0, 0, canvas.clientWidth + 1, canvas.clientHeight + 1);
    if (context) paintLane(run, context, lane, framed, "", part);
    this.#sceneries.set(canvas, { key, info: run.info, picture });
    return [picture, true];
  }
}

export function paintLane(
  run: Run,
  context: CanvasRenderingContext2D,
  lane: number,
  size: Float32Array,
  colors: string,
  part: number,
): void {
  run.sim.use((core) => core.paint(context, lane, size, colors, run.blend, part));
}

/** A lane's colours as the core takes them, unless the author has set another. */
export function canvasColors(lane: LaneLabel, style: CSSStyleDeclaration): string {
  return style.getPropertyValue(lane.property).trim() || lane.colors.join("|");
}

/** A bit for each body that the `bodies` attribute leaves out. */
export function hiddenBodies(lab: Lab): number {
  const count = lab.run?.info.lanes[0]?.bodies.length ?? 0;
  return lab.bodies.reduce((bits, { index }) => bits & ~(1 << index), 2 ** count - 1);
}

export function canDragArrow(lab: Lab): boolean {
  return lab.parameters.some((parameter) => parameter.drag === "strength");
}

function prepare(
  canvas: HTMLCanvasElement,
  [width = 0, height = 0]: Float32Array,
): CanvasRenderingContext2D | null {
  if (width < 1 || height < 1) return null;
  const density = Math.min(devicePixelRatio, MAX_DENSITY);
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across || canvas.height !== down)
    Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext("2d");
  context?.setTransform(across / width, 0, 0, down / height, 0, 0);
  return context;
}
