// Compiles the core, and writes it as a .wasm file and as a module that carries it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { output, root, run, runPackage } from "../setup/run.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];
const OPTIMISING = [
  "-O1",
  // Inlining large functions into their one caller slows the physics down.
  "--one-caller-inline-max-function-size=100",
  // Like functions side by side compress better.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

export function buildWasm() {
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f") };
  run("cargo", ["build", "--locked", "--package=forcemode-lab", "--release", "--target", WASM_TARGET], {
    env,
  });
  const core = join(metadata.target_directory, WASM_TARGET, "release", "forcemode_lab.wasm");
  const work = join(metadata.target_directory, "bindgen");
  const out = join(root, "www", "core", "wasm");

  const stamp = join(out, "source-hash");
  const inputs = [core, new URL(import.meta.url)].map((file) => readFileSync(file));
  const hash = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  mkdirSync(out, { recursive: true });
  run("cargo", ["run", "--quiet", "--locked", "--profile=tool", "--package=bindgen", "--", core, work]);
  const wasm = join(out, "core.wasm");
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackage("binaryen/bin/wasm-opt", [join(work, "core_bg.wasm"), ...OPTIMISING, ...features, "-o", wasm]);

  const write = (name, text) => writeFileSync(join(out, name), text);
  // Compressed before base64, the wasm costs nothing extra once the server compresses the script.
  const gzipped = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
  write("gzipped.ts", `export const gzipped: string = "${gzipped}";\n`);
  write("glue.js", asFactory(readFileSync(join(work, "core.js"), "utf8")));
  write("glue.d.ts", readFileSync(join(work, "core.d.ts"), "utf8") + FACTORY_TYPE);
  writeFileSync(stamp, hash);
}

/** Panic messages hold source paths, which must not name the builder's home folder. */
function rustFlags() {
  const cargoHome = process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE, ".cargo");
  return ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=cargo`];
}

/** wasm-bindgen's module holds one instance for good; as a function, it can make another after a trap. */
function asFactory(glue) {
  const body = glue.replace(/^export \{[^}]*\};?$/gm, "").replace(/^export /gm, "");
  return `export function createGlue() {\n${body}\nreturn { Core, initSync };\n}\n`;
}

const FACTORY_TYPE = `
export function createGlue(): { Core: typeof Core; initSync: typeof initSync };
`;
