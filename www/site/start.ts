// What both pages begin with: the element, and the wasm that their HTML has begun to download.
import "../element/register.js";
import { buildForAddress } from "../core/builds.js";
import { load } from "../core/loader.js";

// Each playground reports a failure itself.
load(buildForAddress(location)).catch(() => {});
