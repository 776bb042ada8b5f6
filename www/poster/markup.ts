// SVG as text. A reader's words reach it only through `escaped`.
import type { Box } from "../model/arrangement.js";

export type Attributes = Record<string, string | number | false | undefined>;

export function escaped(text: string): string {
  // XML has no way to write most control characters.
  return text
    .replace(/\p{Cc}|\p{Surrogate}|[\ufffe\uffff]/gu, " ")
    .replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function tag(name: string, attributes: Attributes, inner = ""): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? short(value) : escaped(String(value))}"`);
  return `<${name}${written.join("")}${inner ? `>${inner}</${name}>` : "/>"}`;
}

/** To a tenth of a pixel, or to four figures for a small number such as a scale. */
export function short(value: number): string {
  const rounded = Math.abs(value) < 10 ? Number(value.toPrecision(3)) : Math.round(value * 10) / 10;
  return String(rounded).replace(/^(-?)0\./, "$1.");
}

export function rect({ x, y, width, height }: Box, attributes: Attributes = {}): string {
  return tag("rect", { x, y, width, height, ...attributes });
}
