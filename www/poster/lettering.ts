// The lanes' words as lines of text with places, for a picture that has no HTML to lay them out.
import type { Staged } from "../element/cards.js";
import type { Lab } from "../element/lab.js";
import type { Reading } from "../element/readouts.js";
import { verdictOf } from "../element/verdicts.js";
import type { Box, CardStyle } from "../model/arrangement.js";

/** In the arrangement's pixels. `y` is the middle of the line. */
export interface Lettering {
  text: string;
  x: number;
  y: number;
  align: "left" | "right";
  size: number;
  bold: boolean;
  /** The index of the lane whose colour it has, or its colour on a light sky and on a dark one. */
  color: number | [string, string];
}

export const FONT = 'Inter, system-ui, "Hiragino Sans", "Yu Gothic UI", sans-serif';
export const INK: [string, string] = ["#1c2438", "#eef1f9"];
export const SOFT: [string, string] = ["#4c5670", "#b3bdd6"];
const TONES = { plain: INK, good: ["#0a6b34", "#7fe3a6"], bad: ["#b3261e", "#ffa8a0"] } satisfies Record<
  string,
  [string, string]
>;
/** As in `stage.css`. */
const SIZES: Record<CardStyle, { text: number; name: number }> = {
  side: { text: 12.2, name: 15.9 },
  band: { text: 11.5, name: 13.1 },
  stack: { text: 11.5, name: 13.1 },
  terse: { text: 10.5, name: 10.5 },
};
/** The room for a number and its unit, in ems. */
const VALUE_WIDTH = 5.6;

/** Each lane's name, phrase and verdict. */
export function heads(lab: Lab, { cards, style, hasPhrase }: Staged): Lettering[] {
  const sizes = SIZES[style];
  return lab.lanes.flatMap(({ index, name, phrase }, order) => {
    const [head, verdict] = [cards[order]?.head, verdictOf(lab, index)];
    if (!head) return [];
    const parts = [
      { text: name, size: sizes.name, bold: true, color: index },
      { text: hasPhrase || !verdict ? phrase : "", size: sizes.text * 0.9, bold: false, color: SOFT },
      { text: verdict?.text ?? "", size: sizes.text, bold: false, color: TONES[verdict?.tone ?? "plain"] },
    ].slice(0, style === "terse" ? 1 : 3);
    const lines = parts.flatMap((part) =>
      wrapped(part.text, head.width / part.size / (part.bold ? 1.12 : 1))
        .slice(0, style === "stack" || style === "side" ? 3 : 1)
        .map((text) => ({ ...part, text })),
    );
    const height = lines.reduce((sum, { size }) => sum + size * 1.25, 0);
    let top = head.y + (style === "side" || style === "terse" ? (head.height - height) / 2 : 0);
    return lines.map((line): Lettering => {
      top += line.size * 1.25;
      return { ...line, x: head.x, y: top - line.size * 0.625, align: "left" };
    });
  });
}

/** What a cell's number is, and the number with its unit. */
export function cell(
  style: CardStyle,
  box: Box,
  { label, value, unit }: Reading,
): [label: Lettering, value: Lettering] {
  const size = SIZES[style].text;
  const [right, middle] = [box.x + box.width, box.y + box.height / 2];
  const place =
    style === "band"
      ? ({ x: right - size * VALUE_WIDTH - 3, align: "right" } as const)
      : ({ x: box.x, align: "left" } as const);
  return [
    {
      text: style === "terse" ? "" : label,
      ...place,
      y: middle,
      size: size * 0.92,
      bold: false,
      color: SOFT,
    },
    {
      text: `${value} ${unit}`.trim(),
      x: right,
      y: middle,
      align: "right",
      size,
      bold: true,
      color: INK,
    },
  ];
}

/** Lines of at most about `ems`, broken between words or Japanese characters. */
export function wrapped(text: string, ems: number): string[] {
  const width = (line: string): number =>
    [...line].reduce((sum, char) => sum + (char > "\u2e7f" ? 1 : 0.53), 0);
  const lines: string[] = [];
  for (const piece of text.match(/[^\s\u2e80-\uffff]+[\s、。）]*|.[\s、。）ー]*/gu) ?? []) {
    const longer = (lines.at(-1) ?? "") + piece;
    if (lines.length > 0 && width(longer.trimEnd()) <= ems) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}
