// The embed's one script. Including it twice does no harm.
import { ForceModeLabElement } from "./element.js";

export type { ForceModeLabElement, ForceModeLabEventMap } from "./element.js";

declare global {
  interface HTMLElementTagNameMap {
    "forcemode-lab": ForceModeLabElement;
  }
}

if (!customElements.get("forcemode-lab")) {
  customElements.define("forcemode-lab", ForceModeLabElement);
}
