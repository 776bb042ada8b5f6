// Getting the wasm out of a script that carries it.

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
