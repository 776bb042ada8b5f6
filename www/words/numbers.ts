// Numbers as people read them and as they type them.
import { refusal } from "../core/error.js";

/** About `figures` significant figures, without trailing zeros. */
export function figure(value: number, figures = 4): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "∞" : "−∞";
  const size = Math.abs(value);
  const rounded =
    size >= 10 ** figures && size < 1e9 ? Math.round(value) : Number(value.toPrecision(figures));
  const text = size !== 0 && (size < 1e-5 || size >= 1e9) ? rounded.toExponential() : String(rounded);
  return text.replace("-", "−");
}

/** For a number that changes as it is watched: its width holds still, and a tiny one is not 0.00. */
export function reading(value: number): string {
  const size = Math.abs(value);
  if (size < 5e-5) return "0.00";
  if (size < 0.00995) return figure(value, 2);
  if (!(size < 1e7)) return figure(value, 2);
  return value.toFixed(size < 9.995 ? 2 : size < 99.95 ? 1 : 0).replace("-", "−");
}

/** The shortest text that reads back as the same f32. */
export function exactly(value: number): string {
  for (let figures = 1; figures < 9; figures++) {
    const shorter = Number(value.toPrecision(figures));
    if (Math.fround(shorter) === Math.fround(value)) return String(shorter);
  }
  return String(Number(value.toPrecision(9)));
}

export function vectorText(vector: readonly number[]): string {
  return `(${vector.map((part) => figure(part)).join(", ")})`;
}

/** Reads `1.5f`, `1,5`, `１．５`, `1e-3` and the like. Throws a `LabError` that says what is wrong. */
export function parseNumber(typed: string, min = -1e18, max = 1e18): number {
  const text = typed
    .normalize("NFKC")
    .replace(/[\s\u200b]/g, (space, at: number, all: string) =>
      /\d/.test(all[at - 1] ?? "") && /^\s*\d/.test(all.slice(at)) ? space : "",
    )
    .replace(/[−‐‑–—ー]/g, "-")
    .replace("。", ".")
    .replace("、", ",")
    .replace(/(?<=[\d.])[fd]$/i, "");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const readings = [text.replace(",", ""), Number(text.replace(",", "."))];
    throw refusal("thousands-or-decimal", '"{0}" could mean {1} or {2}. Type one of those.', [
      typed.trim(),
      ...readings,
    ]);
  }
  if (!/^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i.test(text)) {
    throw refusal("not-a-number", '"{0}" is not a number.', [typed.trim()]);
  }
  const value = Number(text.replace(",", "."));
  if (value >= min && value <= max) return value;
  throw refusal("out-of-range", "Expected a number from {1} to {2}, but found {0}.", [
    text,
    figure(min),
    figure(max),
  ]);
}
