// Compiles the core and writes it as modules that carry the wasm inside them.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { output, root, run } from "../setup/run.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];

/** These save bytes by breaking up repeats, which the packer gets almost for nothing. */
const PACKS_WORSE = ["merge-similar-functions", "local-cse", "rse", "code-folding"];

export async function buildWasm() {
  const metadata = JSON.parse(output("cargo", ["metadata", "--format-version=1", "--no-deps"]));
  const compile = (name) => {
    const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f") };
    run("cargo", ["build", "--locked", "--package", name, "--lib", "--release", "--target", WASM_TARGET], {
      env,
    });
    return join(metadata.target_directory, WASM_TARGET, "release", `${name.replace("-", "_")}.wasm`);
  };
  const [core, packer] = ["forcemode-lab", "packer"].map(compile);
  const work = join(metadata.target_directory, "bindgen");
  const out = join(root, "www", "core", "wasm");

  const stamp = join(out, "source-hash");
  const inputs = [core, packer, new URL(import.meta.url)].map((file) => readFileSync(file));
  const hash = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  run("cargo", ["run", "--quiet", "--locked", "--package", "bindgen", "--", core, work]);
  const optimise = async (name, file, ...level) => {
    const result = join(work, `${name}.optimised.wasm`);
    const flags = [...level, "--strip-debug", "--strip-producers", ...FEATURES.map((f) => `--enable-${f}`)];
    await promisify(execFile)(process.execPath, [
      join(root, "node_modules/binaryen/bin/wasm-opt"),
      file,
      ...flags,
      "-o",
      result,
    ]);
    return readFileSync(result);
  };
  // Inlining large functions into their one caller slows the physics down, and packs worse.
  const inlining = "--one-caller-inline-max-function-size";
  const [unpacker, wasm, terse] = await Promise.all([
    optimise("packer", packer, "-O3"),
    optimise("core", join(work, "core_bg.wasm"), "-O1", `${inlining}=100`),
    optimise(
      "terse",
      join(work, "terse.wasm"),
      "-Oz",
      `${inlining}=30`,
      ...PACKS_WORSE.map((pass) => `--skip-pass=${pass}`),
    ),
  ]);

  mkdirSync(out, { recursive: true });
  const write = (name, text) => writeFileSync(join(out, name), text);
  const constants = (values) =>
    Object.entries(values)
      .map(([name, value]) => `export const ${name}: ${typeof value} = ${JSON.stringify(value)};\n`)
      .join("");
  // Compressed before base64, the wasm costs nothing extra once the server compresses the script.
  write("gzipped.ts", constants({ gzipped: gzipSync(wasm, { level: 9 }).toString("base64") }));
  write("packed.ts", constants(pack(terse, unpacker)));
  write("glue.js", asFactory(readFileSync(join(work, "core.js"), "utf8")));
  write("glue.d.ts", readFileSync(join(work, "core.d.ts"), "utf8") + FACTORY_TYPE);
  writeFileSync(stamp, hash);
}

/** See `tools/packer`. */
function pack(wasm, unpacker) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(unpacker));
  const memory = Buffer.from(exports.memory.buffer);
  const codeLength = endOfCode(wasm);
  wasm.copy(memory, exports.plain());
  exports.survey(wasm.length, codeLength);
  let size = 0;
  // In pieces, between which the engine can switch to its optimised code.
  for (let done = 0; done < wasm.length; done += 4096) {
    size = exports.advance(Math.min(done + 4096, wasm.length), codeLength, true);
  }
  const packed = memory.toString("base64", exports.packed(), exports.packed() + size);
  return {
    unpacker: gzipSync(unpacker, { level: 9 }).toString("base64"),
    packed,
    length: wasm.length,
    codeLength,
  };
}

/** Where the code section ends. A section is an id, a LEB128 size and that many bytes. */
function endOfCode(wasm) {
  const CODE = 10;
  for (let at = 8; ; ) {
    const id = wasm[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size += (wasm[at] & 0x7f) << shift;
      more = wasm[at++] >= 0x80;
    }
    at += size;
    if (id === CODE) return at;
  }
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
