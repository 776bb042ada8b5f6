import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, fail, isWindows, output, which } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const OLDEST_MINOR = 95;
const CONDA_VERSION = "1.96.0";

/** Leaves a Rust that can build wasm first on this process's PATH. */
export function setUpRust() {
  if (isReady() || useCondaForge() || addTargetWithRustup()) return;
  fail(
    `ForceMode Lab needs Rust 1.${OLDEST_MINOR} or later with the ${WASM_TARGET} target.\n` +
      `Install Rust from https://rustup.rs, then run:\n` +
      `  rustup update stable\n  rustup target add ${WASM_TARGET}`,
  );
}

function isReady() {
  const minor = Number(output("rustc", ["--version"])?.split(".")[1]);
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  return minor >= OLDEST_MINOR && libraries !== undefined && existsSync(libraries);
}

function useCondaForge() {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "forcemode-lab", `rust-${CONDA_VERSION}`);
  const bin = isWindows ? join(prefix, "Library", "bin") : join(prefix, "bin");
  const before = process.env.PATH;
  process.env.PATH = bin + delimiter + before;

  const packages = [`rust=${CONDA_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_VERSION}`];
  const install = () =>
    which("micromamba") &&
    attempt("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  if (!isReady() && !(install() && isReady())) {
    process.env.PATH = before;
    return false;
  }
  // Unactivated, this toolchain looks for a linker that only conda's activation provides.
  const host = output("rustc", ["--print", "host-tuple"]).toUpperCase().replaceAll("-", "_");
  if (!isWindows) process.env[`CARGO_TARGET_${host}_LINKER`] ??= "cc";
  return true;
}

function addTargetWithRustup() {
  // Where rustup cannot download it hangs, hence the time limit.
  const added = attempt("rustup", ["target", "add", WASM_TARGET], { timeout: 180_000 });
  return added && isReady();
}
