// `forcemode-lab-loader.js`: the element, which fetches the wasm, its words and its posters from beside this script.
import "./register.js";
import { init } from "../core/loader.js";

// The download takes longest, so it begins first. Each playground reports a failure itself.
init().catch(() => {});
