// The outputs: the npm module, the tag's one script, the site, and the script of its iframe page.
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { root, runPackage } from "../setup/run.mjs";
import { writeNotices } from "./notices.mjs";

const dist = join(root, "dist");
const site = join(dist, "site");
const www = join(root, "www");

function bundle(folder, { mode, plugins = [], ...options }) {
  return build({
    mode,
    configFile: false,
    root: folder,
    base: "./",
    logLevel: "warn",
    plugins: [fixedPlotLocale, ...plugins],
    build: { outDir: dist, emptyOutDir: false, target: "es2022", chunkSizeWarningLimit: 1000, ...options },
  });
}

/** The element as a classic script. */
function bundleScript(entry, fileName, options) {
  return bundle(www, {
    plugins: [withoutSiteTexts],
    rolldownOptions: { plugins: [markedAsUtf8] },
    lib: { entry, formats: ["iife"], name: "ForceModeLab", fileName: () => fileName },
    ...options,
  });
}

export async function buildBundles() {
  rmSync(dist, { recursive: true, force: true });
  await bundle(www, { lib: { entry: "index.ts", formats: ["es"], fileName: () => "index.js" } });
  await bundleScript("element/define.ts", "forcemode-lab.js");
  await bundle(join(www, "site"), { outDir: site });
  await bundleScript("site/embed.ts", "embed.js", { outDir: site });
  runPackage("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  writeNotices(join(dist, "THIRD-PARTY-NOTICES.txt"));
  for (const file of ["forcemode-lab.js", "THIRD-PARTY-NOTICES.txt"]) {
    copyFileSync(join(dist, file), join(site, file));
  }

  // For the Share dialog, which offers the whole site as a download.
  const files = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
  writeFileSync(
    join(site, "files.json"),
    JSON.stringify([...files.map((name) => name.replaceAll("\\", "/")), "files.json"]),
  );

  const size = gzipSync(readFileSync(join(dist, "forcemode-lab.js"))).length;
  console.error(`dist/forcemode-lab.js: ${(size / 1000).toFixed(1)} KB gzipped`);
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

/** A lesson's explanation and symptoms appear only on the site. */
const withoutSiteTexts = {
  name: "without-site-texts",
  enforce: "pre",
  transform(code, id) {
    if (!/lessons\/[^/]+\/(en|ja)\.json$/.test(id)) return undefined;
    return JSON.stringify({ ...JSON.parse(code), explanation: undefined, symptoms: undefined });
  },
};
