// What both pages begin with: the element, and the wasm that their HTML has begun to download.
import "../element/register.js";
import { load } from "../core/loader.js";
import { buildForAddress } from "../model/needs.js";

// Each playground reports a failure itself.
buildForAddress(location)
  .then(load)
  .catch(() => {});
