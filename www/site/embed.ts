// embed.html: the address's query becomes the element's attributes, and its fragment the state.
import "./start.js";
import { isLink } from "../model/link.js";

/** An address comes from anyone, so it may not set a handler, a style, a picture or a link's target. */
const REFUSED =
  /^(on.*|style|class|id|is|slot|site|poster|editable|hidden|inert|popover|autofocus|contenteditable)$/i;

const query = new URLSearchParams(location.search);
const lab = document.createElement("forcemode-lab");
for (const [name, value] of query) {
  if (/^[a-z][a-z\d-]*$/i.test(name) && !REFUSED.test(name)) lab.setAttribute(name, value);
}
const language = [query.get("lang") ?? "", ...navigator.languages].find((tag) => /^(en|ja)\b/i.test(tag));
document.documentElement.lang = language ?? "en";

function readFragment(): void {
  if (isLink(location.hash)) lab.setAttribute("state", location.hash.slice(1));
}
readFragment();
addEventListener("hashchange", readFragment);

// A stage alone keeps its own height, or the frame's if that is less.
const isAlone = (query.get("panels") ?? "stage") === "stage" && !query.get("caption");
if (!isAlone) lab.setAttribute("framed", "");
const main = document.createElement("main");
main.append(lab);
document.body.append(main);
const poster = document.querySelector<HTMLImageElement>("body > .poster");
if (poster) lab.standIn.offer(poster);
