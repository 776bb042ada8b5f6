// Starts the site, and ties it to the browser's events.
import "./start.js";
import { PREFERS_DARK } from "../element/options.js";
import { App } from "./app.js";
import { PlotElement } from "./plot-element.js";
import { watchScrolling } from "./scroll.js";

customElements.define("forcemode-lab-plot", PlotElement);
const app = new App();
watchScrolling();
addEventListener("popstate", () => app.follow());
addEventListener("click", (event) => app.onClick(event));
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
// Captured, since the editor would otherwise read a dropped file itself, always as UTF-8.
addEventListener(
  "drop",
  (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    const items = [...(event.dataTransfer?.items ?? [])];
    void app.openFiles(
      files,
      items.flatMap((item) => item.webkitGetAsEntry() ?? []),
    );
  },
  { capture: true },
);
matchMedia(PREFERS_DARK).addEventListener("change", () => app.refresh());
void app.follow();
