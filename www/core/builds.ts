// The builds of the wasm that a page can fetch, and which one a lesson or an address needs.

/** Each does all that those before it do. */
export const BUILDS = ["lessons.wasm", "core.wasm", "analysis.wasm"] as const;
export type Build = (typeof BUILDS)[number];

/** For a lesson as it is built in. The build has compiled the scripts of all but the 2D ones. */
export function buildForLesson(id: string | undefined): Build {
  return import.meta.env.COMPILED_LESSONS?.includes(id) ? "lessons.wasm" : "core.wasm";
}

/** For the site or `embed.html`. What a link holds is not known until it is unpacked. */
export function buildForAddress({ search, hash }: Location): Build {
  const query = new URLSearchParams(search);
  if (["script", "workbench", "unity"].includes(query.get("page") ?? "")) return "analysis.wasm";
  const isLink = /^#s(=|%3D)/i.test(hash) || query.has("state");
  return isLink ? "core.wasm" : buildForLesson(query.get("lesson") ?? "sled");
}
