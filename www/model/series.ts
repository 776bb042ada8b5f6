// A body's history as columns, for the plot, the table, the timeline and CSV alike.
import { exactly } from "../words/numbers.js";
import type { Run } from "./run.js";

/** The layout of the core's rows. */
const WIDTH = 24;
export const STEP = 0;
export const TIME = 1;
export const PUSHES = 2;
export const AXES = ["x", "y", "z"] as const;

/** Each has four columns from `first`: x, y, z and length. Energy has only the one. */
export const PLOTTED = {
  position: { first: 4, unit: "m" },
  velocity: { first: 8, unit: "m/s" },
  acceleration: { first: 12, unit: "m/s²" },
  linearMomentum: { first: 16, unit: "kg·m/s" },
  angularVelocity: { first: 20, unit: "rad/s" },
  energy: { first: 3, unit: "J" },
} as const;
export type Plotted = keyof typeof PLOTTED;

export class Series {
  readonly #rows: Float64Array;

  constructor(run: Run, lane: number, body: number) {
    this.#rows = run.sim.use((core) => core.series(lane, body));
  }

  column(index: number): number[] {
    return Array.from(
      { length: this.#rows.length / WIDTH },
      (_, row) => this.#rows[row * WIDTH + index] ?? Number.NaN,
    );
  }
}

/** One row for each lane and step. It begins with a BOM, without which Excel garbles Japanese. */
export function toCsv(
  run: Run,
  lanes: { index: number; name: string }[],
  body: number,
  bodyName: string,
): string {
  const columns = Object.entries(PLOTTED).flatMap(([name, { first, unit }]) =>
    name === "energy"
      ? [{ title: `${name} (${unit})`, index: first }]
      : AXES.map((axis, offset) => ({ title: `${name} ${axis} (${unit})`, index: first + offset })),
  );
  const lines = [
    ["lane", "body", "step", "time (s)", ...columns.map(({ title }) => title)].map(textCell).join(","),
  ];
  for (const lane of lanes) {
    const series = new Series(run, lane.index, body);
    const values = [TIME, ...columns.map(({ index }) => index)].map((index) => series.column(index));
    series.column(STEP).forEach((step, row) => {
      const numbers = values
        .map((column) => column[row] ?? Number.NaN)
        .map((value) => (Number.isFinite(value) ? exactly(value) : ""));
      lines.push([textCell(lane.name), textCell(bodyName), step, ...numbers].join(","));
    });
  }
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

/** A spreadsheet would run text that begins like a formula, so an apostrophe goes before it. */
function textCell(text: string): string {
  const inert = /^(\s*[=+\-@]|[\t\r\n])/.test(text.normalize("NFKC")) ? `'${text}` : text;
  return /[",;\r\n\t]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
