// Has the core paint a playground's canvases.
import type { Run } from "../model/run.js";
import type { Lab } from "./lab.js";
import type { LaneLabel } from "./labels.js";
import { Surface } from "./surface.js";

/** The core's numbers for how much of a lane to paint. */
export const SCENERY = 0;
export const FOREGROUND = 1;
const BODIES = 2;
export const RULER = 3;

interface PaintedLane {
  index: number;
  colors: string;
}

/** The canvases are `<canvas data-lane="2">`, `data-lane="ruler"`, and `data-lane="all"` for the overlay. */
export class Painter {
  /** Whether a pointer is over the stage, which shows what can be dragged. */
  hovering = false;
  /** Something more to draw on one canvas, while it is being dragged. */
  ghost: { canvas: HTMLCanvasElement; draw(context: CanvasRenderingContext2D): void } | undefined;
  /** The arrows' scale: a length in px, and the speed and the push that it stands for. */
  arrowScale: number[] = [];

  readonly #surfaces = new Map<Element, Surface>();
  readonly #observer: ResizeObserver;
  #lanes: PaintedLane[] = [];
  #hidden = 0;

  constructor(
    readonly lab: Lab,
    readonly root: () => ParentNode,
  ) {
    this.#observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        this.#surfaces.get(target)?.size.set([contentRect.width, contentRect.height]);
      this.lab.attempt(() => this.paint());
    });
  }

  /** Takes note of the canvases, lanes and colours as they are after a render. */
  survey(host: Element): void {
    for (const canvas of this.#surfaces.keys()) {
      if (canvas.isConnected) continue;
      this.#observer.unobserve(canvas);
      this.#surfaces.delete(canvas);
    }
    for (const canvas of this.root().querySelectorAll<HTMLCanvasElement>("canvas[data-lane]")) {
      if (this.#surfaces.has(canvas)) continue;
      this.#surfaces.set(canvas, new Surface(canvas));
      this.#observer.observe(canvas);
    }
    const style = getComputedStyle(host);
    this.#lanes = this.lab.lanes.map((lane) => ({ index: lane.index, colors: canvasColors(lane, style) }));
    this.#hidden = hiddenBodies(this.lab);
  }

  release(): void {
    this.#observer.disconnect();
    this.#surfaces.clear();
  }

  sizeOf(canvas: HTMLCanvasElement): Float32Array {
    return this.#surfaces.get(canvas)?.size ?? new Float32Array(2);
  }

  /** Paints every canvas. */
  paint(): void {
    const { run, options, turn, tab } = this.lab;
    if (!run) return;
    const handles = (this.hovering || tab === "inspector") && canDragArrow(this.lab);
    run.sim.use((core) => core.setStage(options.dark, turn.yaw, turn.pitch, handles, this.#hidden));
    const surfaces = [...this.#surfaces.values()].filter(({ isEmpty }) => !isEmpty);
    const laneSize = surfaces.find(({ canvas }) => /^\d/.test(canvas.dataset.lane ?? ""))?.size;
    for (const surface of surfaces) {
      if (surface.canvas.dataset.lane === "ruler") this.#paintRuler(run, surface, laneSize ?? surface.size);
      else this.#paintLanes(run, surface);
    }
    if (laneSize) this.arrowScale = [...run.sim.use((core) => core.arrowScale(laneSize))];
  }

  /** Between two calls of `paint`: only the canvases on which something has moved. */
  paintMotion(): void {
    const { run } = this.lab;
    if (!run) return;
    for (const surface of this.#surfaces.values()) {
      if (surface.isEmpty) continue;
      const motion = this.#lanesOn(surface)
        .map(({ index }) => run.sim.use((core) => core.motion(index, surface.size, run.blend)))
        .join();
      if (motion !== surface.motion) this.#paintLanes(run, surface);
      surface.motion = motion;
    }
  }

  #lanesOn({ canvas }: Surface): PaintedLane[] {
    const which = canvas.dataset.lane;
    return this.#lanes.filter(({ index }) => which === "all" || which === String(index));
  }

  #paintLanes(run: Run, surface: Surface): void {
    const lanes = this.#lanesOn(surface);
    const [first] = lanes;
    if (!first) return;
    this.#keepScenery(run, surface, first.index, surface.size, SCENERY);
    const context = surface.begin();
    if (!context) return;
    for (const lane of lanes)
      paintLane(run, context, lane.index, surface.size, lane.colors, lane === first ? FOREGROUND : BODIES);
    if (this.ghost?.canvas === surface.canvas) this.ghost.draw(context);
  }

  #paintRuler(run: Run, surface: Surface, laneSize: Float32Array): void {
    const [first] = this.#lanes;
    if (!first || !this.#keepScenery(run, surface, first.index, laneSize, RULER)) return;
    surface.clear();
    surface.begin();
  }

  #keepScenery(run: Run, surface: Surface, lane: number, size: Float32Array, part: number): boolean {
    const framing = run.sim.use((core) => core.framing(lane, size)).join();
    return surface.keepScenery([run.info, lane, this.lab.options.dark, this.#hidden, framing], (context) =>
      paintLane(run, context, lane, size, "", part),
    );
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
