// Compiles the core and writes it as modules that carry the wasm inside them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { output, root, run, runPackage } from "../setup/run.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];

export function buildWasm() {
  const cargo = ["--locked", "--package"];
  run("cargo", ["build", ...cargo, "forcemode-lab", "--lib", "--release", "--target", WASM_TARGET], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f") },
  });
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  const compiled = join(metadata.target_directory, WASM_TARGET, "release", "forcemode_lab.wasm");
  const work = join(metadata.target_directory, "bindgen");
  const out = join(root, "www", "core", "wasm");

  const stamp = join(out, "source-hash");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  run("cargo", ["run", "--quiet", ...cargo, "bindgen", "--", compiled, work]);
  const optimised = join(work, "optimised.wasm");
  const flags = ["-Os", "--strip-debug", "--strip-producers", ...FEATURES.map((f) => `--enable-${f}`)];
  runPackage("binaryen/bin/wasm-opt", [join(work, "core_bg.wasm"), ...flags, "-o", optimised]);

  mkdirSync(out, { recursive: true });
  // Gzipped before base64, the wasm costs nothing extra once the server compresses the script.
  const packed = gzipSync(readFileSync(optimised), { level: 9 }).toString("base64");
  writeFileSync(join(out, "packed.ts"), `export const packedWasm: string = "${packed}";\n`);
  writeFileSync(join(out, "glue.js"), asFactory(readFileSync(join(work, "core.js"), "utf8")));
  writeFileSync(join(out, "glue.d.ts"), readFileSync(join(work, "core.d.ts"), "utf8") + FACTORY_TYPE);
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
