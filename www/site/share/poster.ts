// All the lanes with their names and numbers on one canvas, for a PNG or a GIF's frame.
import { cellsOf, type Staged } from "../../element/cards.js";
import type { Lab } from "../../element/lab.js";
import { laneColors, paintPicture } from "../../element/painter.js";
import type { Run } from "../../model/run.js";
import { RULER } from "../../model/staging.js";
import { naturalStage } from "../../poster/index.js";
import { cell, heads, type Lettering } from "../../poster/lettering.js";

const MARGIN = 14;
const FONT = 'Inter, system-ui, "Hiragino Sans", "Yu Gothic UI", sans-serif';

export class Poster {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly context: CanvasRenderingContext2D;
  readonly #staged: Staged;

  /** `lab` gives the lanes, words and theme; `run` is what is drawn, which may be a copy of its own. */
  constructor(
    readonly lab: Lab,
    readonly run: Run,
    readonly density: number,
  ) {
    this.#staged = naturalStage(lab, "column");
    Object.assign(this.canvas, {
      width: Math.round((this.#staged.width + 2 * MARGIN) * density),
      height: Math.round((this.#staged.height + 2 * MARGIN) * density),
    });
    this.context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  }

  draw(): void {
    const { context, lab, run, density } = this;
    context.resetTransform();
    context.fillStyle = lab.options.dark ? "#10162a" : "#fff";
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    context.setTransform(density, 0, 0, density, MARGIN * density, MARGIN * density);
    paintStage(lab, run, this.#staged, context);
  }
}

/** The stage at the present step, with its words, at the context's origin. */
export function paintStage(lab: Lab, run: Run, staged: Staged, context: CanvasRenderingContext2D): void {
  const theme = lab.options.dark ? 1 : 0;
  for (const picture of staged.pictures) {
    const card = staged.cards.find((card) => card.picture === picture.box)?.box ?? picture.box;
    context.save();
    context.beginPath();
    context.roundRect(card.x, card.y, card.width, card.height, 9);
    context.fillStyle = run.sky[0][theme];
    if (picture.subject !== RULER) context.fill();
    context.clip();
    context.translate(picture.box.x, picture.box.y);
    paintPicture(lab, run, context, picture);
    context.restore();
  }
  const numbers = lab.lanes.flatMap(({ index }, order) =>
    cellsOf(lab, run, staged, index).flatMap((reading, at): Lettering[] => {
      const box = staged.cards[order]?.cells[at];
      return box ? cell(staged.style, box, reading) : [];
    }),
  );
  const colors = laneColors(lab, run);
  for (const { text, x, y, align, size, bold, color } of [...heads(lab, staged), ...numbers]) {
    const fillStyle = typeof color === "number" ? colors[color] : color[run.sky[1][theme] ? 1 : 0];
    Object.assign(context, {
      font: `${bold ? 700 : 400} ${size}px ${FONT}`,
      fillStyle,
      textAlign: align,
      textBaseline: "middle",
    });
    context.fillText(text, x, y);
  }
}
