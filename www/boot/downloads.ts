// Inline in the head of index.html. It starts the downloads that this address needs, which would begin half a
// second later on a slow phone if they waited for the first screen.
import { buildForAddress } from "../model/needs.js";
import { preferredLanguage } from "../site/preferences.js";
import { isHome } from "./home.js";
import { preload, preloadWords } from "./preload.js";

void buildForAddress(location).then(preload);
preloadWords(
  preferredLanguage(),
  isHome() ? import.meta.env.DEMOS : [new URLSearchParams(location.search).get("lesson")],
);
