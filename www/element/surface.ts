// One canvas, sized to its box and the screen's density.
import type { Core } from "../core/wasm/glue.js";
import { RULER } from "../model/staging.js";

/** Past this many device pixels for each CSS pixel, painting costs more than the eye gains. */
const MAX_DENSITY = 2;

export class Surface {
  /** In CSS pixels. */
  readonly cssSize: Float32Array = new Float32Array(2);
  /** What it shows, as `read` last found it. The size is in the drawing's pixels. */
  picture = { subject: 0, lanes: new Uint32Array(), size: this.cssSize };
  #key: unknown[] = [];

  /** `sheet` is the number by which the core knows it. */
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly sheet: number,
  ) {
    canvas.addEventListener("contextrestored", () => this.forget());
  }

  get isEmpty(): boolean {
    return !this.cssSize.every((side) => side >= 1);
  }

  /** Takes in its attributes. Outside the stage's arrangement, a drawing's pixels are the page's. */
  read(): void {
    const { subject, lanes = "", size } = this.canvas.dataset;
    this.picture = {
      subject: Number(subject),
      lanes: Uint32Array.from(lanes.split(" "), Number),
      size: size ? Float32Array.from(size.split(" "), Number) : this.cssSize,
    };
  }

  /** Empties the canvas and hands it to the core, if anything about it has changed. */
  prepare(core: Core, colors: string, dark: boolean, pictures: ImageBitmap[]): void {
    const { size, subject } = this.picture;
    const [width, height] = [size[0] ?? 1, size[1] ?? 1];
    const density = Math.min(devicePixelRatio, MAX_DENSITY);
    const pixels = (side = 0): number => Math.max(Math.round(side * density), 1);
    const [across, down] = [pixels(this.cssSize[0]), pixels(this.cssSize[1])];
    const key = [core, colors, dark, width, height, across, down, pictures];
    if (key.every((part, index) => part === this.#key[index])) return;
    Object.assign(this.canvas, { width: across, height: down });
    // The browser need not paint what is behind an opaque canvas.
    const context = this.canvas.getContext("2d", { alpha: subject === RULER });
    if (!context) return;
    context.setTransform(across / width, 0, 0, down / height, 0, 0);
    core.openSheet(
      this.sheet,
      context,
      colors,
      dark,
      Float32Array.of(across / width, down / height),
      pictures,
    );
    this.#key = key;
  }

  /** The next painting will be whole. */
  forget(): void {
    this.#key = [];
  }
}
