// Dragging a body, a push arrow or the 3D view. A vertical swipe is left to the page, by `touch-action`.
import type { LessonParameters } from "../core/scene.js";
import type { Lab } from "./lab.js";
import { canDragArrow, type Painter } from "./painter.js";

type Point = [x: number, y: number];

/** What the core finds under a pointer. */
interface Grip {
  body: number;
  /** Set when it is the tip of the push arrow that is held. */
  tail: Point | null;
  at: Point;
}

/** A press that moves less than this, in px, is a tap. */
const SLOP = 5;
const RADIANS_PER_PIXEL = 0.012;

export class Dragging {
  #drag:
    | {
        pointer: number;
        canvas: HTMLCanvasElement;
        grip: Grip | null;
        from: Point;
        last: Point;
        moved: boolean;
      }
    | undefined;

  constructor(
    readonly lab: Lab,
    readonly painter: Painter,
  ) {}

  handleEvent(event: PointerEvent): void {
    const canvas = event.currentTarget as HTMLCanvasElement;
    const scale = (this.painter.sizeOf(canvas)[0] ?? 1) / canvas.clientWidth;
    const point: Point = [event.offsetX * scale, event.offsetY * scale];
    const drag = this.#drag?.pointer === event.pointerId ? this.#drag : undefined;
    this.lab.attempt(() => {
      if (this.#isPlayed) {
        this.#play(event, canvas, point);
      } else if (event.type === "pointerdown" && event.button === 0 && !this.#drag) {
        this.#drag = {
          pointer: event.pointerId,
          canvas,
          grip: this.#grip(canvas, point),
          from: point,
          last: point,
          moved: false,
        };
        canvas.setPointerCapture(event.pointerId);
      } else if (event.type === "pointermove" && drag) {
        this.#move(point);
      } else if (event.type === "pointermove") {
        this.painter.hovering = event.pointerType === "mouse";
        canvas.classList.toggle("grab", this.#canTurn || this.#grip(canvas, point) !== null);
      } else if (event.type === "pointerleave") {
        this.painter.hovering = false;
      } else if (drag) {
        [this.#drag, this.painter.ghost] = [undefined, undefined];
        if (event.type === "pointerup" && drag.grip)
          this.#drop(canvas, drag.grip, drag.moved ? point : undefined);
      }
    });
  }

  /** A script that reads the mouse or a finger gets them, except while the Inspector is open for arranging. */
  get #isPlayed(): boolean {
    const { run, tab } = this.lab;
    const reads = run?.info.keys.includes("Mouse0") || Boolean(run?.scene.pointer?.length);
    return reads && tab !== "inspector" && !this.#drag;
  }

  #play(event: PointerEvent, canvas: HTMLCanvasElement, point: Point): void {
    const { lab } = this;
    const isPress = event.type === "pointerdown" && event.button === 0;
    if (!lab.run) return;
    if (isPress) lab.takeOver();
    // Each move replaces the rest of the run, so a mouse that only passes over leaves the recorded one alone.
    if (
      isPress ||
      (event.type === "pointermove" && (lab.run.held.has("Mouse0") || canvas.closest(".lanes:focus")))
    ) {
      const size = this.painter.sizeOf(canvas);
      const at = lab.run.sim.use((core) => core.pointAt(Number(canvas.dataset.lanes) || 0, size, ...point));
      if (at.every(Number.isFinite) && at.length > 0) lab.run.sim.setPointer([...at]);
    }
    if (isPress) {
      canvas.setPointerCapture(event.pointerId);
      lab.setKey("Mouse0", true);
    } else if (event.type !== "pointermove" && lab.run.held.has("Mouse0")) lab.setKey("Mouse0", false);
  }

  get #canTurn(): boolean {
    return this.lab.run?.sim.use((core) => core.canTurn()) ?? false;
  }

  #grip(canvas: HTMLCanvasElement, [x, y]: Point): Grip | null {
    const size = this.painter.sizeOf(canvas);
    const found = this.lab.run?.sim.use((core) =>
      core.grip(Number(canvas.dataset.lanes), size, x, y, canDragArrow(this.lab)),
    );
    const grip = JSON.parse(found ?? "null") as Grip | null;
    // In 3D the body fills the picture, so a drag turns the view unless the Inspector is open.
    return this.#canTurn && !grip?.tail && this.lab.tab !== "inspector" ? null : grip;
  }

  #move(point: Point): void {
    const drag = this.#drag;
    if (!drag) return;
    drag.moved ||= Math.hypot(point[0] - drag.from[0], point[1] - drag.from[1]) > SLOP;
    const { grip, canvas, last } = drag;
    if (grip && drag.moved) {
      const label = grip.tail ? Object.values(this.#pushFor(grip, grip.tail, point)).join(", ") : "";
      this.painter.ghost = {
        canvas,
        draw: (context) => drawGhost(context, grip.tail ?? grip.at, point, label),
      };
    } else if (!grip && this.#canTurn) {
      const { turn } = this.lab;
      turn.yaw += (point[0] - last[0]) * RADIANS_PER_PIXEL;
      turn.pitch = Math.min(Math.max(turn.pitch + (point[1] - last[1]) * RADIANS_PER_PIXEL, 0), Math.PI / 2);
    }
    drag.last = point;
  }

  /** The parameters that an arrow from `tail` to `point` stands for. */
  #pushFor(grip: Grip, tail: Point, point: Point): LessonParameters {
    const [dx, dy] = [point[0] - tail[0], point[1] - tail[1]];
    const [restX, restY] = [grip.at[0] - tail[0], grip.at[1] - tail[1]];
    const rest = Math.hypot(restX, restY);
    const turns = this.lab.parameters.some(({ drag }) => drag === "angle");
    const share = turns ? Math.hypot(dx, dy) / rest : (dx * restX + dy * restY) / rest ** 2;
    const changed: LessonParameters = {};
    for (const { name, drag, min = -Infinity, max = Infinity } of this.lab.parameters.filter(
      ({ drag }) => drag,
    )) {
      const degrees = Math.round((Math.atan2(Math.max(-dy, 0), dx) * 180) / Math.PI);
      const value =
        drag === "angle" ? degrees : Number((Number(this.lab.values[name]) * share).toPrecision(2));
      changed[name] = Math.min(Math.max(value, min), max);
    }
    return changed;
  }

  #drop(canvas: HTMLCanvasElement, grip: Grip, point: Point | undefined): void {
    const { lab } = this;
    const lane = Number(canvas.dataset.lanes);
    const name = lab.run?.info.lanes[lane]?.bodies[grip.body]?.name;
    if (!lab.run || name === undefined) return;
    lab.chosen = { lane, body: grip.body };
    if (!point) return;
    if (grip.tail) {
      lab.setParameters(this.#pushFor(grip, grip.tail, point));
    } else {
      const position = lab.run.sim.use((core) =>
        core.dropPosition(lane, this.painter.sizeOf(canvas), grip.body, ...point),
      );
      lab.edit(
        ["bodies", name, "position"],
        [...position].map((part) => Number(part.toFixed(2))),
      );
    }
    lab.run.seek(0);
  }
}

function drawGhost(context: CanvasRenderingContext2D, from: Point, to: Point, label: string): void {
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  context.moveTo(to[0] + 9, to[1]);
  context.arc(...to, 9, 0, 2 * Math.PI);
  context.textAlign = "left";
  const textAt: Point = [to[0] + 14, Math.max(to[1] - 12, 8)];
  // Dark on a white rim, which shows on any sky.
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 5, fillStyle: "#1c2438" });
  context.stroke();
  context.strokeText(label, ...textAt);
  Object.assign(context, { strokeStyle: "#1c2438", lineWidth: 2 });
  context.stroke();
  context.fillText(label, ...textAt);
}
