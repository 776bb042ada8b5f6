// Reading a file that someone opens or drops: a scene, or one or more scripts. Loaded when one is.
import detector from "encoding-japanese";
import { checkScene, parseScene } from "../core/check.js";
import { refusal } from "../core/error.js";
import { init } from "../core/loader.js";
import { MAX_BYTES, tooLarge } from "../model/link.js";
import type { Setup } from "../model/setup.js";

/** Also in a Markdown fence, which the core will then name. */
const LOOKS_LIKE_JSON = /^\s*(```(json\w*)?\s*)?\{/i;

/** The detector's names for the encodings that are read, and the browser's. */
const ENCODINGS = { UTF16BE: "utf-16be", UTF16LE: "utf-16le", UTF8: "utf-8", SJIS: "shift_jis" } as const;
type Encoding = keyof typeof ENCODINGS;

export function decodeText(bytes: Uint8Array): string {
  const asUtf8 = new TextDecoder().decode(bytes);
  if (!asUtf8.includes("\0") && !asUtf8.includes("\ufffd")) return asUtf8;
  const found = detector.detect(bytes, Object.keys(ENCODINGS) as Encoding[]) as Encoding | false;
  const text = found ? new TextDecoder(ENCODINGS[found]).decode(bytes) : asUtf8;
  // One stray zero byte passes for UTF-16, but then no two ASCII characters come together.
  if (text.includes("\0") || (asUtf8.includes("\0") && !/[ -~]{2}/.test(text)))
    throw refusal("not-text", "This is not a text file. Open a scene (.json) or a script (.cs).");
  if (found === "SJIS" ? isJapanese(text) : found) return text;
  throw refusal(
    "not-utf-8",
    "Its encoding cannot be told for sure: it may be Shift_JIS or another older one. Save it as UTF-8 and open it again.",
  );
}

/** Other encodings can be valid Shift_JIS too, but then come out as lone kanji or half-width kana. */
function isJapanese(text: string): boolean {
  return (
    /[ぁ-ヶ]{2}/.test(text) || (/\p{Script=Han}[\p{Script=Han}ぁ-ん]/u.test(text) && !/[｡-ﾟ]/.test(text))
  );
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
  const name = files[0]?.name ?? "";
  const isScene = /\.json$/i.test(name) || (!/\.cs$/i.test(name) && LOOKS_LIKE_JSON.test(text));
  if (!isScene) return { script: texts.join("\n") };
  await init();
  const scene = parseScene(text);
  // What Share saved is checked as a link is, since its script may be unfinished.
  if (scene?.source === undefined) await checkScene(text);
  return { scene };
}
