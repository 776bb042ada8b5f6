// The least wasm that runs a setup, a link or an address.
import type { Build } from "../core/builds.js";
import { isLink, unpackState } from "./link.js";
import type { Place } from "./place.js";

/** The parts of a setup that decide what it needs. */
export interface Subject {
  lesson?: string;
  scene?: unknown;
  script?: string;
  edits?: [Place, unknown][];
}

export function buildFor({ lesson, scene, script, edits = [] }: Subject): Build {
  if (script !== undefined) return "analysis.wasm";
  const isBeyondLesson = ([place]: [Place, unknown]): boolean =>
    place[0] === "scripts" || place[0] === "lanes" || place.at(-1) === "physics";
  if (scene !== undefined || edits.some(isBeyondLesson)) return "core.wasm";
  const builds: Record<string, Build> = import.meta.env.LESSON_BUILDS ?? {};
  return Object.entries(builds).find(([id]) => id === lesson)?.[1] ?? "core.wasm";
}

/** Nothing unless it holds a setup. Whatever opens a damaged one says so. */
export async function buildForState(state: string): Promise<Build | undefined> {
  const setup = await unpackState(state).catch(() => undefined);
  return setup && buildFor(setup);
}

/** For the site or `embed.html`. */
export async function buildForAddress({ search, hash }: Location): Promise<Build> {
  const query = new URLSearchParams(search);
  if (["script", "workbench", "unity"].includes(query.get("page") ?? "")) return "analysis.wasm";
  const state = isLink(hash) ? hash.slice(1) : query.get("state");
  return (state && (await buildForState(state))) || buildFor({ lesson: query.get("lesson") ?? "sled" });
}
