// The files that the site and the loader fetch: the wasm, the words, and each lesson's posters and compiled scripts.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root } from "../setup/run.mjs";
import { BUILDS } from "./wasm.mjs";

const cache = join(root, "node_modules", ".cache", "forcemode-lab");
const bundle = join(cache, "prerender.mjs");

/** Writes them in a folder of `site`. Returns its name, and what the pages' builds need to know. */
export async function writeData(site) {
  const prerender = await loadPrerender();
  const { posters, previews, programs, builds } = await filmLessons(prerender);
  const words = Object.entries(prerender.wordFiles(previews)).map(([name, data]) => [
    name,
    JSON.stringify(data),
  ]);
  const wasm = Object.keys(BUILDS).map((name) => [
    name,
    readFileSync(join(root, "www", "core", "wasm", name)),
  ]);
  const compiled = Object.entries(programs).map(([id, text]) => [
    `lessons/${id}.bin`,
    Buffer.from(text, "base64"),
  ]);
  const files = [...wasm, ...words, ...compiled, ...Object.entries(posters)];
  const folder = `data-${hashOf(files.map(([, content]) => content))}`;
  for (const [name, content] of files) {
    mkdirSync(dirname(join(site, folder, name)), { recursive: true });
    writeFileSync(join(site, folder, name), content);
  }
  const { LESSONS, DEMOS, SHAPES } = prerender;
  return {
    env: { DATA_FOLDER: folder, LESSONS, DEMOS, SHAPES, LESSON_BUILDS: builds },
    firstPosterLinks: prerender.firstPosterLinks(folder),
    framePictures: prerender.framePictures(folder),
    firstScreen: prerender.firstScreen(previews, folder),
  };
}

async function loadPrerender() {
  const options = {
    outDir: cache,
    emptyOutDir: false,
    ssr: "boot/prerender.ts",
    cssMinify: true,
    rolldownOptions: { output: { entryFileNames: "prerender.mjs" } },
  };
  await build({ configFile: false, root: join(root, "www"), logLevel: "warn", build: options });
  return import(pathToFileURL(bundle));
}

/** Filming takes a while, so the last result is kept for as long as the bundle, which holds the wasm, is the same. */
async function filmLessons({ LESSONS, filmLesson, lessonPrograms }) {
  const [hash, kept] = [hashOf([readFileSync(bundle)]), join(cache, "films.json")];
  const last = existsSync(kept) && JSON.parse(readFileSync(kept, "utf8"));
  if (last.hash === hash) return last;
  const films = { hash, posters: {}, previews: {}, programs: {}, builds: {} };
  for (const id of LESSONS) {
    const { posters, previews } = await filmLesson(id);
    Object.assign(films.posters, posters);
    films.previews[id] = previews;
    const { build, programs } = await lessonPrograms(id);
    films.builds[id] = build;
    if (programs) films.programs[id] = gzipSync(programs, { level: 9 }).toString("base64");
  }
  writeFileSync(kept, JSON.stringify(films));
  return films;
}

/** A file itself, or all those under a folder. */
export function filesIn(path) {
  if (statSync(path).isFile()) return [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}

function hashOf(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 8);
}
