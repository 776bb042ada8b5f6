import { html, type TemplateResult } from "lit";
import { isInRow, parameterField } from "../controls.js";
import type { Lab } from "../lab.js";

/** The lesson's parameters. Those in the row of controls come again only for a button that a phone has no room for. */
export function settings(lab: Lab): TemplateResult {
  const fields = lab.parameters.map((parameter) => {
    const field = parameterField(lab, parameter, "settings");
    if (!isInRow(lab, parameter) || !lab.shows("controls")) return field;
    return parameter.control ? html`<div class="narrow-only">${field}</div>` : "";
  });
  return html`<div class="form">${fields}</div>`;
}
