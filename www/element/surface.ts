// One canvas of the stage, at the screen's own density, with its scenery kept between frames.

/** Past this, more pixels cost frames and show nothing more. */
const MAX_DENSITY = 3;

export class Surface {
  /** In CSS pixels. */
  readonly size: Float32Array = new Float32Array(2);
  /** What the core said of the lane's motion when it was last painted. */
  motion = "";

  readonly #scenery = document.createElement("canvas");
  #sceneryKey: unknown[] = [];

  constructor(readonly canvas: HTMLCanvasElement) {
    // A browser may drop a canvas's pixels, as when its graphics driver restarts.
    this.#scenery.addEventListener("contextrestored", () => {
      this.#sceneryKey = [];
    });
  }

  get isEmpty(): boolean {
    return Math.min(...this.size) < 1;
  }

  /** Paints the scenery anew if any part of `key` has changed, and says whether it did. */
  keepScenery(key: unknown[], paint: (context: CanvasRenderingContext2D) => void): boolean {
    const whole = [...key, ...this.size, devicePixelRatio];
    if (whole.every((part, index) => part === this.#sceneryKey[index])) return false;
    const context = this.#fit(this.#scenery);
    if (!context) return false;
    const [width = 0, height = 0] = this.size;
    context.clearRect(0, 0, width + 1, height + 1);
    paint(context);
    this.#sceneryKey = whole;
    return true;
  }

  /** Begins a frame with the scenery. A lane's is opaque, so it covers the last frame. */
  begin(): CanvasRenderingContext2D | null {
    const context = this.#fit(this.canvas);
    if (!context) return null;
    context.save();
    context.resetTransform();
    context.drawImage(this.#scenery, 0, 0);
    context.restore();
    return context;
  }

  /** Empties the canvas, for scenery that is not opaque. */
  clear(): void {
    const [width = 0, height = 0] = this.size;
    this.#fit(this.canvas)?.clearRect(0, 0, width + 1, height + 1);
  }

  #fit(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
    const [width = 1, height = 1] = this.size;
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    const [across = 1, down = 1] = [width, height].map((side) => Math.max(Math.round(side * density), 1));
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    const context = canvas.getContext("2d");
    context?.setTransform(across / width, 0, 0, down / height, 0, 0);
    return context;
  }
}
