// Has the core paint a playground's canvases.
import { toJson } from "../core/loader.js";
import type { Run } from "../model/run.js";
import { ALONE, type Picture } from "../model/staging.js";
import type { Lab } from "./lab.js";
import { decodedPictures } from "./pictures.js";
import { Surface } from "./surface.js";

/** The sheet for a picture that is painted once. The canvases on the page take those after it. */
const SPARE_SHEET = 0;
/** After this many ms the other canvases wait for the next frame. */
const PAINT_BUDGET = 30;
/** The same where they take a poster's place, and should appear together even on a slow phone. */
const TAKEOVER_BUDGET = 150;

/** A canvas says what it shows by `data-subject` and `data-lanes`, as a `Picture` does. */
export class Painter {
  /** Whether a pointer is over the stage, which shows what can be dragged. */
  hovering = false;
  /** Something more to draw on one canvas, while it is being dragged. */
  ghost: { canvas: HTMLCanvasElement; draw(context: CanvasRenderingContext2D): void } | undefined;
  /** The arrows' scale: a length in the drawing's px, and the speed and the push that it stands for. */
  arrowScale: number[] = [];
  /** Whether the next painting replaces a poster. */
  takesOver = false;

  readonly #surfaces = new Map<Element, Surface>();
  /** Those that are still to be painted, the longest waiting first. */
  #stale = new Set<Surface>();
  readonly #observer: ResizeObserver;
  /** Reading an author's colours makes the browser work out styles, so it is not done for every change of a number. */
  #colors = { of: [] as unknown[], list: "" };

  constructor(
    readonly lab: Lab,
    readonly root: () => ParentNode,
  ) {
    this.#observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries)
        this.#surfaces.get(target)?.cssSize.set([contentRect.width, contentRect.height]);
      // That paints, and still within this frame.
      this.lab.listener.refresh();
    });
  }

  /** Takes note of the canvases and colours as they are after a render. */
  survey(host: Element): void {
    for (const [canvas, surface] of this.#surfaces) {
      if (canvas.isConnected) continue;
      this.#stale.delete(surface);
      this.#observer.unobserve(canvas);
      this.#surfaces.delete(canvas);
    }
    for (const canvas of this.root().querySelectorAll<HTMLCanvasElement>("canvas[data-lanes]")) {
      if (this.#surfaces.has(canvas)) continue;
      let sheet = SPARE_SHEET + 1;
      for (const taken = [...this.#surfaces.values()].map((other) => other.sheet); taken.includes(sheet); )
        sheet++;
      this.#surfaces.set(canvas, new Surface(canvas, sheet));
      this.#observer.observe(canvas);
    }
    for (const surface of this.#surfaces.values()) surface.read();
    const { run, lanes, playing } = this.lab;
    const of = [lanes, host.getAttribute("style"), host.className];
    if (run && (!playing || run.step === 0 || of.some((part, at) => part !== this.#colors.of[at])))
      this.#colors = { of, list: laneColors(this.lab, run, getComputedStyle(host)).join("|") };
  }

  release(): void {
    this.#observer.disconnect();
    this.#surfaces.clear();
    this.#stale.clear();
  }

  /** Whether a heavy scene's painting has been left part done, for `goOn`. */
  get isBehind(): boolean {
    return this.#stale.size > 0;
  }

  sizeOf(canvas: HTMLCanvasElement): Float32Array {
    return this.#surfaces.get(canvas)?.picture.size ?? new Float32Array(2);
  }

  /** Paints every canvas, as the playground's state now is. */
  paint(): void {
    const { run, tab } = this.lab;
    if (!run) return;
    setStage(this.lab, run, (this.hovering || tab === "inspector") && canDragArrow(this.lab));
    this.paintMotion();
    const lane = [...this.#surfaces.values()].find(({ picture }) => picture.subject === ALONE);
    if (lane) this.arrowScale = [...run.sim.use((core) => core.arrowScale(lane.picture.size))];
  }

  /** The same, when only time has passed. */
  paintMotion(): void {
    const { isBehind } = this;
    for (const surface of this.#surfaces.values()) if (!surface.isEmpty) this.#stale.add(surface);
    // One task may render several times.
    if (!isBehind) this.goOn();
  }

  goOn(): void {
    const { run, options } = this.lab;
    const stale = this.#stale;
    // So that a painting that fails is not tried again in every frame.
    this.#stale = new Set();
    run?.sim.use((core) => {
      const deadline = performance.now() + (this.takesOver ? TAKEOVER_BUDGET : PAINT_BUDGET);
      let isFirst = true;
      for (const surface of stale) {
        if (!isFirst && performance.now() > deadline) {
          this.#stale.add(surface);
          continue;
        }
        const { canvas, picture } = surface;
        surface.prepare(core, this.#colors.list, options.dark, decodedPictures(this.lab, run));
        core.paint(surface.sheet, picture.subject, picture.lanes, picture.size, run.blend);
        [isFirst, this.takesOver] = [false, false];
        if (this.ghost?.canvas !== canvas) continue;
        this.ghost.draw(canvas.getContext("2d") as CanvasRenderingContext2D);
        surface.forget();
      }
    });
  }
}

/** Tells `run`'s stage what the reader has chosen. */
export function setStage(lab: Lab, run: Run, handles = false): void {
  const count = run.info.lanes[0]?.bodies.length ?? 0;
  const hidden = lab.bodies.reduce((bits, { index }) => bits & ~(1 << index), 2 ** count - 1);
  const { pullBack = false, firstFlight = false, pulses = false, follow, labels = [] } = run.staging;
  const labelled = labels.map((body) => [
    body,
    lab.word(String(run.scene.bodies[body as number]?.name ?? body)),
  ]);
  run.sim.use((core) => {
    core.setStaging(pullBack, firstFlight, pulses);
    core.setSubjects(toJson({ follow, labels: labelled }, "view"));
    core.setStage(lab.turn.yaw, lab.turn.pitch, handles, hidden);
  });
}

/** Paints one picture of `run` whole, at the context's origin. */
export function paintPicture(lab: Lab, run: Run, context: CanvasRenderingContext2D, picture: Picture): void {
  const { subject, lanes, box } = picture;
  const { a: across, d: down } = context.getTransform();
  setStage(lab, run);
  run.sim.use((core) => {
    const colors = laneColors(lab, run).join("|");
    core.openSheet(
      SPARE_SHEET,
      context,
      colors,
      lab.options.dark,
      Float32Array.of(across, down),
      decodedPictures(lab, run),
    );
    core.paint(SPARE_SHEET, subject, Uint32Array.from(lanes), Float32Array.of(box.width, box.height), 1);
  });
}

/** By the lane's index: the colour that suits the sky, unless the author has set another. */
export function laneColors(lab: Lab, run: Run, style?: CSSStyleDeclaration): string[] {
  const isNight = run.sky[1][lab.options.dark ? 1 : 0];
  return run.info.lanes.map((_, index) => {
    const lane = lab.lanes.find((shown) => shown.index === index);
    return lane ? style?.getPropertyValue(lane.property).trim() || lane.colors[isNight ? 1 : 0] : "";
  });
}

export function canDragArrow(lab: Lab): boolean {
  return lab.parameters.some((parameter) => parameter.drag === "strength");
}
