// The wasm, for a script that carries it.
import { gzipped } from "./wasm/gzipped.js";

export function carriedWasm(): Promise<ArrayBuffer> {
  // Not by fetching a data: URL, which a host page's content security policy may forbid.
  const text = atob(gzipped);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
