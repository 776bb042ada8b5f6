import { html, type TemplateResult } from "lit";
import type { ForceMode } from "../../core/scene.js";
import { laneName } from "../icons.js";
import type { Lab } from "../lab.js";
import { FORCE_UNITS, modeLook } from "../labels.js";

const GAINS = { Force: "f × dt ÷ m", Acceleration: "f × dt", Impulse: "f ÷ m", VelocityChange: "f" };

/** The four modes, two by two. */
export function modeTable({ say, options }: Lab): TemplateResult {
  const cell = (mode: ForceMode): TemplateResult => {
    const { style, shape } = modeLook(mode, options.dark);
    return html`<td .style=${style}>${laneName(shape, mode)}
      <code>Δv = ${GAINS[mode]}</code><span>${say(`use${mode}`)} <small>(${FORCE_UNITS[mode]})</small></span></td>`;
  };
  return html`<table class="modes" part="table">
    <caption>${say("tableCaption")}</caption>
    <thead><tr><td></td><th scope="col">${say("massCounts")}</th><th scope="col">${say("massIgnored")}</th></tr></thead>
    <tbody>
      <tr><th scope="row">${say("timeCounts")}<small>${say("timeCountsHow")}</small></th>${cell("Force")}${cell("Acceleration")}</tr>
      <tr><th scope="row">${say("timeIgnored")}<small>${say("timeIgnoredHow")}</small></th>${cell("Impulse")}${cell("VelocityChange")}</tr>
    </tbody>
  </table>`;
}
