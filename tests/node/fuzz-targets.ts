// Loaded as one module, so that the link reader and the simulation share a wasm instance.
export { init, LabError, Simulation } from "../../www/index.js";
export { unpackSetup } from "../../www/model/link.js";
export { sceneOf } from "../../www/model/setup.js";
