// A setup as text for an address's fragment: `s=<version>.<base64url of zlib of JSON>`.
import { LabError, refusal } from "../core/error.js";
import { isPlace } from "./place.js";
import type { Setup } from "./setup.js";

const VERSION = 1;
export const MAX_BYTES = 4 * 2 ** 20;

export async function packSetup(setup: Setup): Promise<string> {
  const json = new Blob([JSON.stringify(setup)]);
  if (json.size > MAX_BYTES) throw tooLarge();
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  return `s=${VERSION}.${btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Whether an address's fragment is meant to hold a setup. */
export function isLink(hash: string): boolean {
  return /^#s(=|%3D)/i.test(hash);
}

/** A tag's `state`, which may lack its `s=`. */
export function unpackState(state: string): Promise<Setup | undefined> {
  return unpackSetup(/^s(=|%3D)/i.test(state) ? state : `s=${state}`);
}

/** The setup in a fragment, if it holds one. A bad one throws a `LabError`. */
export async function unpackSetup(fragment: string): Promise<Setup | undefined> {
  const match = /^#?s(?:=|%3D)(\d*)\.?(.*)$/is.exec(fragment);
  if (!match) return undefined;
  const [, version = "", payload = ""] = match;
  if (Number(version) > VERSION) {
    const template = "This is format version {0}, and this release reads up to {1}. Open it in a newer one.";
    throw refusal("newer-version", template, [version, VERSION]);
  }
  if (payload.length > 2 * MAX_BYTES) throw tooLarge();
  try {
    // Mail and chat programs wrap a long address, and take in the punctuation after it.
    const base64 = decodeURIComponent(payload)
      .replace(/\s|[^\w-]{1,4}$/g, "")
      .replaceAll("-", "+")
      .replaceAll("_", "/");
    const setup: unknown = JSON.parse(
      await inflate(Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))),
    );
    if (Number(version) >= 1 && isSetup(setup)) return setup;
  } catch (error) {
    if (error instanceof LabError) throw error;
  }
  throw refusal("damaged-link", "This link is cut off or damaged. Check that all of it was copied.");
}

/** Reads piece by piece, so that a small link cannot unpack into gigabytes. zlib's checksum finds damage. */
async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let at = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (at >= packed.length) controller.close();
      else controller.enqueue(packed.slice(at, at + 4096));
      at += 4096;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MAX_BYTES) {
      await reader.cancel();
      throw tooLarge();
    }
    text += decoder.decode(piece.value, { stream: true });
  }
  return text;
}

export function tooLarge(): LabError {
  return refusal("scene-too-large", "A scene may be at most {0} MB.", [MAX_BYTES / 2 ** 20]);
}

/** Only the outline: the core checks the scene, the script and the parameters. */
export function isSetup(value: unknown): value is Setup {
  if (typeof value !== "object" || value === null) return false;
  const { lesson, scene, script, edits = [], caption = "", turn } = value as Record<string, unknown>;
  const { yaw, pitch } = (turn ?? { yaw: 0, pitch: 0 }) as Record<string, unknown>;
  const sources = [lesson, scene, script].filter((source) => source !== undefined);
  const hasSource =
    typeof lesson === "string" || typeof script === "string" || (typeof scene === "object" && scene !== null);
  return (
    sources.length === 1 &&
    hasSource &&
    typeof caption === "string" &&
    [yaw, pitch].every(Number.isFinite) &&
    Array.isArray(edits) &&
    edits.every((edit) => Array.isArray(edit) && isPlace(edit[0]))
  );
}
