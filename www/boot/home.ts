import { isLink } from "../model/link.js";

/** Whether the address is the home page's. */
export function isHome(): boolean {
  const query = new URLSearchParams(location.search);
  return !query.has("lesson") && !query.has("page") && !isLink(location.hash);
}
