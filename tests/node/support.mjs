import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const readText = (path) => readFileSync(root + path, "utf8");
export const readJson = (path) => JSON.parse(readText(path));

/** A module of `www`, straight from its TypeScript. */
export async function source(path) {
  return (await runnerImport(`${root}www/${path}`, { root, logLevel: "silent" })).module;
}

/** Seeded numbers from 0 to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
