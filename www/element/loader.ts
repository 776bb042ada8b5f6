// `forcemode-lab-loader.js`: the element, which fetches the wasm, its words and its posters from beside this script.
import "./register.js";

// For a page that asks a playground's `simulation` for hints.
export { init } from "../core/loader.js";
