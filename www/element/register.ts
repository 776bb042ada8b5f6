// Defines the element. Including it twice does no harm.
import { ForceModeLabElement } from "./element.js";

declare global {
  interface HTMLElementTagNameMap {
    "forcemode-lab": ForceModeLabElement;
  }
}

if (!customElements.get("forcemode-lab")) {
  customElements.define("forcemode-lab", ForceModeLabElement);
}
