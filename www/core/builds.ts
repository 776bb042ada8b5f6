// The builds of the wasm that a page can fetch.

/** Those that play only scripts which the site's build has compiled. */
export const PRECOMPILED = ["lessons.wasm", "lessons-2d.wasm"] as const;
/** Each does all that those before it do. */
export const BUILDS = [...PRECOMPILED, "core.wasm", "analysis.wasm"] as const;
export type Build = (typeof BUILDS)[number];

export function hasCompiler(build: Build): boolean {
  return BUILDS.indexOf(build) >= PRECOMPILED.length;
}
