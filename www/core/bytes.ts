// Getting the wasm out of the script. `forcemode-lab.js` has it packed hard, to keep within its size
// limit; the site, its iframe page and the npm module have it gzipped, which is quicker to open.
import { codeLength, length, packed, unpacker } from "./wasm/packed.js";

/** `tools/packer`, as wasm. */
interface Unpacker {
  memory: WebAssembly.Memory;
  plain(): number;
  packed(): number;
  advance(until: number, codeLength: number, isPacking: boolean): number;
}

/** Unpacking takes a while, so it stops this often, in ms, to let the host page answer. */
const SLICE = 12;
const PIECE_BYTES = 2048;

/** By hand: a host page's content security policy may forbid fetching a data: URL. */
function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function inflate(base64: string): Promise<ArrayBuffer> {
  return new Response(
    new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
}

export async function unpack(): Promise<ArrayBuffer> {
  const { instance } = await WebAssembly.instantiate(await inflate(unpacker));
  const tool = instance.exports as unknown as Unpacker;
  new Uint8Array(tool.memory.buffer).set(fromBase64(packed), tool.packed());
  // A message rather than a timer, which a browser delays, and in a hidden tab by a whole second.
  const { port1, port2 } = new MessageChannel();
  for (let done = 0; done < length; ) {
    for (const deadline = performance.now() + SLICE; done < length && performance.now() < deadline; ) {
      done = Math.min(done + PIECE_BYTES, length);
      tool.advance(done, codeLength, false);
    }
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(0);
    });
  }
  port1.close();
  return tool.memory.buffer.slice(tool.plain(), tool.plain() + length);
}
