// The one wasm instance that every simulation on a page shares.

import { carriedWasm } from "./bytes.js";
import { asLabError, LabError, refusal } from "./error.js";
import { fetchModule } from "./fetched.js";
import type { Problem } from "./types/Problem.js";
import { type Core, createGlue } from "./wasm/glue.js";

/** The magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

let loadingAll: Promise<void> | undefined;
let loadingToPlay: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;
let hasAnalysis = false;
let instance: typeof Core | undefined;

/** Loads the WebAssembly. Calling it again costs nothing. */
export function init(): Promise<void> {
  loadingAll ??= compile("analysis.wasm").then((module) => {
    // What is playing on the smaller wasm moves to this one when next used.
    [compiled, hasAnalysis, instance] = [module, true, undefined];
  });
  return loadingAll;
}

/** @internal Loads enough to play a lesson or a scene, which is less where the wasm is fetched. */
export function initToPlay(): Promise<void> {
  if (import.meta.env.MODE !== "fetching") return init();
  loadingToPlay ??=
    loadingAll ??
    compile("core.wasm").then((module) => {
      compiled ??= module;
    });
  return loadingToPlay;
}

async function compile(file: string): Promise<WebAssembly.Module> {
  try {
    if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not defined");
    // A policy that forbids it says so here, before anything is downloaded.
    new WebAssembly.Module(EMPTY_MODULE);
    return await (import.meta.env.MODE === "fetching"
      ? fetchModule(file)
      : WebAssembly.compile(await carriedWasm()));
  } catch (cause) {
    if (cause instanceof LabError) throw cause;
    const template = "This needs WebAssembly, which this browser or page does not allow. ({0})";
    throw refusal("no-webassembly", template, [cause]);
  }
}

/** @internal The core, for guessing a scene, hints and completion, which `initToPlay` may have left out. */
export function analysingCore(): typeof Core {
  if (!hasAnalysis) throw refusal("not-initialised", "Call `await init()` first.");
  return currentCore();
}

/** @internal The whole wasm, to hand to a worker. */
export function analysingModule(): WebAssembly.Module | undefined {
  return hasAnalysis ? compiled : undefined;
}

/** @internal Takes the place of `init` in a worker. */
export function adoptModule(module: WebAssembly.Module): void {
  [compiled, hasAnalysis] = [module, true];
}

/** @internal The core of the present instance. After a trap, that is a new one. */
export function currentCore(): typeof Core {
  if (!compiled) throw refusal("not-initialised", "Call `await init()` first.");
  if (!instance) {
    const glue = createGlue();
    glue.initSync({ module: compiled });
    instance = glue.Core;
  }
  return instance;
}

/** @internal Runs work in the core, and turns what it throws into a `LabError`. */
export function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof LabError) throw thrown;
    if (typeof thrown === "string") throw new LabError(JSON.parse(thrown) as Problem);
    // Anything else unwound through the wasm, which leaves its state spoilt for good.
    instance = undefined;
    throw asLabError(thrown);
  }
}

/** @internal JSON in which nothing wrong goes missing, so that the core can name it and its place. */
export function toJson(value: unknown, path: string): string {
  const keep = (_key: string, item: unknown): unknown => {
    if (typeof item === "number") return Number.isFinite(item) ? item : String(item);
    if (typeof item === "string") return item.replace(/\p{Surrogate}/gu, "\ufffd");
    if (typeof item === "function" || typeof item === "symbol" || typeof item === "bigint")
      return typeof item;
    return item instanceof Float32Array || item instanceof Float64Array ? [...item] : item;
  };
  if (Number.isFinite(value)) return String(value);
  try {
    return JSON.stringify(value, keep) ?? "null";
  } catch (cause) {
    throw refusal("invalid-json", "This is not valid JSON: {0}.", [cause], path);
  }
}
