// `npm run build`: installs what is missing and writes dist/.
import { buildWasm } from "./build/wasm.mjs";
import { setUpPackages } from "./setup/packages.mjs";
import { setUpRust } from "./setup/rust.mjs";

setUpPackages();
setUpRust();
await buildWasm();
// Imported late: on a fresh clone, Vite has only just been installed.
const { buildBundles } = await import("./build/bundles.mjs");
await buildBundles();
