// The site, `embed.html` and the loader fetch the wasm, words and posters as they need them.
// Where that is refused, `forcemode-lab.js` stands in: a script needs no permission from its host.
import { refusal } from "./error.js";

/** What `forcemode-lab.js` has inside it. */
export interface Carried {
  wasm(): Promise<ArrayBuffer>;
  /** The same as the data file of this name. */
  json(name: string): unknown;
}

/** `forcemode-lab.js` sends this to its own script element. */
export const CARRIED_EVENT = "forcemode-lab-carried";

/** The site's folder. Read now: `currentScript` is gone once it has run, and a module has none. */
const SITE =
  (globalThis.document?.currentScript as HTMLScriptElement | null)?.src || globalThis.location?.href;

let carrying: Promise<Carried> | undefined;
let carriedModule: Promise<WebAssembly.Module> | undefined;

/** The data's folder is named after its contents, so that a browser may keep it for good. */
export function dataAddress(name: string): string {
  return new URL(`${import.meta.env.DATA_FOLDER}/${name}`, SITE).href;
}

async function fetchFound(address: string): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  return response;
}

function fetchData(name: string): Promise<Response> {
  return fetchFound(dataAddress(name));
}

export async function fetchText(address: string): Promise<string> {
  return (await fetchFound(address)).text();
}

export function fetchJson(name: string): Promise<unknown> {
  return fetchData(name)
    .then((response) => response.json())
    .catch(async () => (await carried()).json(name));
}

export async function fetchModule(name: string): Promise<WebAssembly.Module> {
  try {
    const response = await fetchData(name);
    const canStream = response.headers.get("content-type") === "application/wasm";
    return await (canStream
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer()));
  } catch {
    carriedModule ??= carried().then(async ({ wasm }) => WebAssembly.compile(await wasm()));
    return carriedModule;
  }
}

/** A binary file that the build has gzipped, since a host may not. */
export async function fetchGzipped(name: string): Promise<Uint8Array> {
  const { body } = await fetchData(name);
  const unzipped = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await unzipped.arrayBuffer());
}

function carried(): Promise<Carried> {
  carrying ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), {
      src: new URL("forcemode-lab.js", SITE).href,
    });
    script.addEventListener(CARRIED_EVENT, (event) => resolve((event as CustomEvent<Carried>).detail));
    // One that loads has sent its event by then.
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => {
        script.remove();
        reject(
          refusal(
            "not-downloaded",
            "The playground could not be downloaded from {0}. Reload the page to try again.",
            [script.src],
          ),
        );
      });
    }
    document.head.append(script);
  });
  return carrying;
}
