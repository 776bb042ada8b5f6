// The one wasm instance that every simulation on a page shares.

import { BUILDS, type Build, hasCompiler } from "./builds.js";
import { carriedWasm } from "./bytes.js";
import { asLabError, LabError, refusal } from "./error.js";
import { fetchModule } from "./fetched.js";
import type { Problem } from "./types/Problem.js";
import { type Core, createGlue } from "./wasm/glue.js";

/** The magic number and the version. */
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

const loads = new Map<Build, Promise<void>>();
let present: { build: Build; module: WebAssembly.Module } | undefined;
let instance: typeof Core | undefined;
/** The lessons' compiled scripts, which each new instance is given. */
const programs: Uint8Array[] = [];

/** Loads the WebAssembly. Calling it again costs nothing. */
export function init(): Promise<void> {
  return load("analysis.wasm");
}

/** @internal Loads this build, unless one that does as much is on its way. A script that carries the wasm has only the whole. */
export function load(wanted: Build): Promise<void> {
  const least = import.meta.env.MODE === "fetching" ? wanted : "analysis.wasm";
  const build = BUILDS.slice(BUILDS.indexOf(least)).find((each) => loads.has(each)) ?? least;
  const loading =
    loads.get(build) ??
    compile(build).then((module) => {
      if (present && BUILDS.indexOf(present.build) > BUILDS.indexOf(build)) return;
      // What is playing on a smaller wasm moves to this one when next used.
      [present, instance] = [{ build, module }, undefined];
    });
  loads.set(build, loading);
  return loading;
}

/** @internal Whether a wasm that compiles C# is here or on its way. */
export function expectsCompiler(): boolean {
  return [...loads.keys()].some(hasCompiler);
}

/** @internal Gives a wasm with no compiler the compiled scripts of a lesson, and says whether it could read them. */
export function keepPrograms(bytes: Uint8Array): boolean {
  programs.push(bytes);
  return currentCore().keepPrograms(bytes);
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

/** @internal The core, for guessing a scene, hints and completion, which the smaller builds lack. */
export function analysingCore(): typeof Core {
  if (!analysingModule()) throw refusal("not-initialised", "Call `await init()` first.");
  return currentCore();
}

/** @internal The whole wasm, to hand to a worker. */
export function analysingModule(): WebAssembly.Module | undefined {
  return present?.build === "analysis.wasm" ? present.module : undefined;
}

/** @internal Takes the place of `init` in a worker. */
export function adoptModule(module: WebAssembly.Module): void {
  present = { build: "analysis.wasm", module };
}

/** @internal The core of the present instance. After a trap, that is a new one. */
export function currentCore(): typeof Core {
  if (!present) throw refusal("not-initialised", "Call `await init()` first.");
  if (!instance) {
    const glue = createGlue();
    glue.initSync({ module: present.module });
    instance = glue.Core;
    for (const bytes of programs) instance.keepPrograms(bytes);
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
