// All the lanes with their names and numbers on one canvas, for a PNG or a GIF's frame.
import type { Lab } from "../../element/lab.js";
import { FOREGROUND, hiddenBodies, paintLane, RULER, SCENERY } from "../../element/painter.js";
import { readingsOf } from "../../element/readouts.js";
import type { Run } from "../../model/run.js";

const WIDTH = 720;
const MARGIN = 14;
const GAP = 10;
const HEAD = 22;
const FOOT = 20;
const FONT = 'Inter, system-ui, "Hiragino Sans", "Yu Gothic UI", sans-serif';

export class Poster {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly context: CanvasRenderingContext2D;
  readonly #columns: number;
  readonly #picture: Float32Array;
  readonly #cellHeight: number;
  readonly #top: number;
  readonly #height: number;

  /** `lab` gives the lanes, words and theme; `run` is what is drawn, which may be a copy of its own. */
  constructor(
    readonly lab: Lab,
    readonly run: Run,
    readonly density: number,
  ) {
    const { layout } = run.info.view;
    const count = lab.lanes.length;
    this.#columns = layout === "rows" ? 1 : layout === "columns" ? Math.min(count, 4) : Math.min(count, 2);
    const width = (WIDTH - 2 * MARGIN + GAP) / this.#columns - GAP;
    this.#picture = new Float32Array([
      width,
      layout === "rows" ? 76 : layout === "columns" || count === 1 ? 280 : 170,
    ]);
    this.#cellHeight = HEAD + (this.#picture[1] ?? 0) + (layout === "rows" ? 0 : FOOT) + GAP / 2;
    this.#top = lab.text ? 40 : MARGIN;
    this.#height = this.#top + Math.ceil(count / this.#columns) * this.#cellHeight + 34;
    Object.assign(this.canvas, {
      width: Math.round(WIDTH * density),
      height: Math.round(this.#height * density),
    });
    this.context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  }

  draw(): void {
    const { context, lab, run } = this;
    const { dark } = lab.options;
    const [ink, soft] = dark ? ["#eef1f9", "#aab4ce"] : ["#1c2438", "#525d78"];
    const [width = 0, height = 0] = this.#picture;
    const isRows = run.info.view.layout === "rows";
    context.setTransform(this.density, 0, 0, this.density, 0, 0);
    context.fillStyle = dark ? "#10162a" : "#fff";
    context.fillRect(0, 0, WIDTH, this.#height);
    run.sim.use((core) => core.setStage(dark, lab.turn.yaw, lab.turn.pitch, false, hiddenBodies(lab)));
    this.#write(lab.text?.question ?? "", MARGIN, 22, "700 18px", ink, WIDTH - 2 * MARGIN);

    const lanes = lab.lanes;
    lanes.forEach(({ index, name, phrase, colors }, order) => {
      const x = MARGIN + (order % this.#columns) * (width + GAP);
      const y = this.#top + Math.floor(order / this.#columns) * this.#cellHeight;
      const nameWidth = this.#write(name, x, y + 11, "700 14px", colors[dark ? 1 : 0], width);
      if (width > 300) this.#write(phrase, x + nameWidth + 8, y + 11, "12px", soft, width - nameWidth - 8);
      const numbers = readingsOf(lab, run, index)
        .map(({ label, mass, value, unit }) => `${mass ? `${label} (${mass})` : label} ${value} ${unit}`)
        .join("   ");
      if (isRows) this.#write(numbers, x + width, y + 11, "600 13px", ink, width / 2, "right");
      else this.#write(numbers, x, y + HEAD + height + 11, "600 12px", ink, width);

      context.save();
      context.translate(x, y + HEAD);
      context.save();
      context.beginPath();
      context.roundRect(0, 0, width, height, 8);
      context.strokeStyle = dark ? "#2b3554" : "#dde2ed";
      context.lineWidth = 2;
      context.stroke();
      context.clip();
      for (const part of [SCENERY, FOREGROUND])
        paintLane(run, context, index, this.#picture, colors.join("|"), part);
      context.restore();
      context.translate(0, height);
      if (order === lanes.length - 1 && run.info.view.overlays.includes("tracks"))
        paintLane(run, context, index, this.#picture, colors.join("|"), RULER);
      context.restore();
    });
    this.#write(`${(run.step * run.dt).toFixed(2)} s`, MARGIN, this.#height - 12, "12px", soft, WIDTH);
    this.#write("ForceMode Lab", WIDTH - MARGIN, this.#height - 12, "600 12px", soft, WIDTH, "right");
  }

  /** Returns the width that it took. */
  #write(
    text: string,
    x: number,
    y: number,
    font: string,
    color: string,
    room: number,
    align: CanvasTextAlign = "left",
  ): number {
    Object.assign(this.context, {
      font: `${font} ${FONT}`,
      fillStyle: color,
      textAlign: align,
      textBaseline: "middle",
    });
    this.context.fillText(text, x, y, Math.max(room, 1));
    return Math.min(this.context.measureText(text).width, room);
  }
}
