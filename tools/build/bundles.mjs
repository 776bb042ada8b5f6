// The outputs: the npm module, the tag's two scripts, the site, and its iframe page.
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root, runPackage } from "../setup/run.mjs";
import { filesIn, writeData } from "./data.mjs";
import { writeNotices } from "./notices.mjs";

const dist = join(root, "dist");
const site = join(dist, "site");
const www = join(root, "www");

/** With `env`, it is for the site's folder, and fetches the data there instead of carrying it. */
function bundle(folder, { env, ...options }) {
  const define = Object.entries(env ?? {}).map(([name, value]) => [
    `import.meta.env.${name}`,
    JSON.stringify(value),
  ]);
  return build({
    mode: env && "fetching",
    define: Object.fromEntries(define),
    configFile: false,
    root: folder,
    base: "./",
    logLevel: "warn",
    plugins: [fixedPlotLocale, lessonsWithoutScenes],
    build: {
      outDir: env ? site : dist,
      emptyOutDir: false,
      target: "es2022",
      chunkSizeWarningLimit: 1000,
      ...options,
    },
  });
}

/** A classic script, since a sandboxed frame and file:// refuse modules. */
function bundleScript(entry, fileName, options) {
  return bundle(www, {
    rolldownOptions: { plugins: [markedAsUtf8] },
    lib: { entry, formats: ["iife"], name: "ForceModeLab", fileName: () => fileName },
    ...options,
  });
}

export async function buildBundles() {
  rmSync(dist, { recursive: true, force: true });
  const { env, firstScreen, firstPosterLinks, framePictures } = await writeData(site);
  await bundle(www, { lib: { entry: "index.ts", formats: ["es"], fileName: () => "index.js" } });
  await bundle(www, {
    lib: { entry: "unity/index.ts", formats: ["es"], fileName: () => "unity.js" },
    // It shares the wasm, and the class of its errors, with the main module.
    rolldownOptions: {
      external: ["../index.js"],
      makeAbsoluteExternalsRelative: false,
      output: { paths: { "../index.js": "./index.js" } },
    },
  });
  await bundleScript("element/define.ts", "forcemode-lab.js");
  await bundleScript("element/loader.ts", "forcemode-lab-loader.js", { env });
  await bundleScript("site/embed.ts", "embed.js", { env });
  await bundle(join(www, "site"), { env });
  completePage(
    "index.html",
    firstScreen + (await inlineScript("boot/first-screen.ts", env)),
    firstPosterLinks + (await inlineScript("boot/downloads.ts", env)),
  );
  completePage("embed.html", framePictures + (await inlineScript("boot/frame.ts", env)));
  runPackage("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  writeNotices(join(dist, "THIRD-PARTY-NOTICES.txt"));
  for (const file of ["forcemode-lab.js", "THIRD-PARTY-NOTICES.txt"]) {
    copyFileSync(join(dist, file), join(site, file));
  }

  // For the Share dialog, which offers the whole site as a download.
  const files = filesIn(site).map((file) => relative(site, file).replaceAll("\\", "/"));
  writeFileSync(join(site, "files.json"), JSON.stringify([...files, "files.json"]));
  for (const name of files.filter((name) =>
    /^(index\.html|forcemode.*\.js|assets\/index.*\.js)$|\.wasm$|\/(sled|throw|orbit)\.phone/.test(name),
  ))
    console.error(
      `${name}: ${(gzipSync(readFileSync(join(site, name))).length / 1000).toFixed(1)} KB gzipped`,
    );
}

async function inlineScript(entry, env) {
  const [{ output }] = await bundleScript(entry, "boot.js", { env, write: false, rolldownOptions: {} });
  return `<script>${output[0].code}</script>`;
}

/** Puts in a page all that it needs for its first picture, which each further request would delay by a round trip. */
function completePage(name, body, head = "") {
  const file = join(site, name);
  const page = readFileSync(file, "utf8");
  const [sheet = "", address] = /<link rel="stylesheet".*? href="(.*?)">/.exec(page) ?? [];
  const styles = address ? `<style>${readFileSync(join(site, address), "utf8")}</style>` : "";
  // The sheet is linked as well, last, for a host whose policy refuses inline styles.
  const completed = page
    .replace(sheet, "")
    .replace("<title>", () => `${head}<title>`)
    .replace("</head>", () => `${styles}</head>`)
    .replace("</body>", () => `${body}${sheet}</body>`);
  writeFileSync(file, completed);
}

/** A byte order mark makes a host page in Shift_JIS, or with no charset, read the Japanese right. */
const markedAsUtf8 = {
  name: "marked-as-utf-8",
  generateBundle(_options, files) {
    for (const file of Object.values(files)) file.code &&= `\ufeff${file.code}`;
  },
};

/** uPlot throws as it loads where the browser's language is not a valid tag, such as `en-US@posix`. */
const fixedPlotLocale = {
  name: "fixed-plot-locale",
  transform: (code, id) => (/uPlot\.esm\.js$/.test(id) ? code.replace("nav.language", '"en-US"') : undefined),
};

/** A lesson's scene is in the wasm, or is fetched. The page needs only what decides the height of its stage. */
const lessonsWithoutScenes = {
  name: "lessons-without-scenes",
  enforce: "pre",
  transform(code, id) {
    if (!/lessons\/[^/]+\/lesson\.json$/.test(id)) return undefined;
    const { scene, variants: _, ...rest } = JSON.parse(code);
    const { layout, camera, together } = scene.view;
    return JSON.stringify({ ...rest, scene: { view: { layout, camera, together }, keys: scene.keys && [] } });
  },
};
