// The three outputs: the npm module, the embed's one script, and the site.
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { fail, root, runPackage } from "../setup/run.mjs";
import { writeNotices } from "./notices.mjs";

const EMBED_LIMIT_BYTES = 300_000;
const dist = join(root, "dist");
const www = join(root, "www");

function bundle(folder, { mode, ...options }) {
  return build({
    mode,
    configFile: false,
    root: folder,
    base: "./",
    logLevel: "warn",
    plugins: [fixedPlotLocale, mode === "embed" && withoutSiteTexts],
    build: { outDir: dist, emptyOutDir: false, target: "es2022", chunkSizeWarningLimit: 1000, ...options },
  });
}

export async function buildBundles() {
  rmSync(dist, { recursive: true, force: true });
  await bundle(www, { lib: { entry: "index.ts", formats: ["es"], fileName: () => "index.js" } });
  await bundle(www, {
    mode: "embed",
    rolldownOptions: { plugins: [markedAsUtf8] },
    lib: {
      entry: "element/define.ts",
      formats: ["iife"],
      name: "ForceModeLab",
      fileName: () => "forcemode-lab.js",
    },
  });
  await bundle(join(www, "site"), { outDir: join(dist, "site") });
  runPackage("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  writeNotices(join(dist, "THIRD-PARTY-NOTICES.txt"));
  for (const file of ["forcemode-lab.js", "THIRD-PARTY-NOTICES.txt"]) {
    copyFileSync(join(dist, file), join(dist, "site", file));
  }

  // For the Share dialog, which offers the whole site as a download.
  const site = join(dist, "site");
  const files = readdirSync(site, { recursive: true }).filter((name) => statSync(join(site, name)).isFile());
  writeFileSync(
    join(site, "files.json"),
    JSON.stringify([...files.map((name) => name.replaceAll("\\", "/")), "files.json"]),
  );

  const size = gzipSync(readFileSync(join(dist, "forcemode-lab.js"))).length;
  console.error(`dist/forcemode-lab.js: ${(size / 1000).toFixed(1)} KB gzipped`);
  if (size > EMBED_LIMIT_BYTES) fail(`That is over the limit of ${EMBED_LIMIT_BYTES / 1000} KB.`);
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
