// All of the lanes' numbers, for a scene whose stage shows only the main ones.
import { html, nothing, type TemplateResult } from "lit";
import type { Run } from "../../model/run.js";
import { laneName } from "../icons.js";
import type { Lab } from "../lab.js";
import { readingsOf } from "../readouts.js";

export function numbers(lab: Lab, run: Run): TemplateResult | typeof nothing {
  const rows = lab.lanes.map((lane) => ({ lane, readings: readingsOf(lab, run, lane.index) }));
  const columns = rows[0]?.readings ?? [];
  if (columns.length <= (run.staging.mainReadouts ?? columns.length)) return nothing;
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${lab.say("allNumbers")}><table class="sums all-numbers">
    <thead><tr><td></td>${columns.map(({ label, mass }) => html`<th scope="col">${label} ${mass}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ({
        lane,
        readings,
      }) => html`<tr><th scope="row" .style=${lane.style}>${laneName(lane.shape, lane.name)}</th>
        ${readings.map(({ value, unit, note }) => html`<td>${note ? html`<span class="note" title=${lab.say(note.long)}>${lab.say(note.short)}</span> ` : nothing}<b>${value}</b> <span class="unit">${unit}</span></td>`)}</tr>`,
    )}</tbody></table></div>`;
}
