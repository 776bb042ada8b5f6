// Reading a file that someone opens or drops: a scene, or one or more scripts.
import { refusal } from "../core/error.js";
import { init } from "../core/loader.js";
import type { Scene } from "../core/scene.js";
import { Simulation } from "../core/simulation.js";
import { MAX_BYTES, tooLarge } from "../model/link.js";
import type { Setup } from "../model/setup.js";

/** Text as editors really save it: UTF-8 or UTF-16, with or without a BOM, Shift_JIS, or Windows' Latin. */
export function decodeText(bytes: Uint8Array): string {
  const zerosAt = (parity: number): number =>
    bytes.slice(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const isMarked = (first: number, second: number): boolean => bytes[0] === first && bytes[1] === second;
  const often = Math.min(bytes.length, 400) / 8;
  if (isMarked(0xff, 0xfe) || zerosAt(1) > often) return new TextDecoder("utf-16le").decode(bytes);
  if (isMarked(0xfe, 0xff) || zerosAt(0) > often) return new TextDecoder("utf-16be").decode(bytes);
  for (const encoding of ["utf-8", "shift_jis"]) {
    try {
      const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
      // An accented Latin letter and the one after it can pass for a kanji, but never for a kana.
      if (encoding === "utf-8" || /[\u3000-\u30ff]|\p{Script=Han}{2}/u.test(text)) return text;
    } catch {
      // Not that one, then.
    }
  }
  return new TextDecoder("windows-1252").decode(bytes);
}

/** A scene is checked here, so that a bad one leaves the reader's work where it is. */
export async function readFiles(files: File[]): Promise<Setup> {
  // UTF-16 takes two bytes a character; the core has the exact limits.
  if (files.reduce((sum, file) => sum + file.size, 0) > 2 * MAX_BYTES + 2) {
    throw tooLarge();
  }
  const texts = await Promise.all(
    files.map(async (file) => decodeText(new Uint8Array(await file.arrayBuffer()))),
  );
  const [text = ""] = texts;
  if (text.includes("\0"))
    throw refusal("not-text", "This is not a text file. Open a scene (.json) or a script (.cs).");
  const name = files[0]?.name ?? "";
  const isScene = /\.json$/i.test(name) || (!/\.cs$/i.test(name) && text.trimStart().startsWith("{"));
  if (!isScene) return { script: texts.join("\n") };
  await init();
  new Simulation(text).free();
  return { scene: JSON.parse(text.replace(/^\ufeff+/, "")) as Scene };
}
