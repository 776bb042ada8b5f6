import { html, nothing, type TemplateResult } from "lit";
import type { LogEntry } from "../../core/types/LogEntry.js";
import type { Run } from "../../model/run.js";
import { entryText } from "../../words/index.js";
import { laneField } from "../fields.js";
import { laneName } from "../icons.js";
import type { Lab } from "../lab.js";
import { placeOf } from "../readouts.js";

const SHOWN = 100;
const SIGNS = { log: "", warning: "⚠ ", error: "✖ " };

/** The chosen lane's latest log entries, newest first so that they stay in view. */
export function consolePanel(lab: Lab, run: Run): TemplateResult {
  const items = run
    .latestLog(lab.chosen.lane, SHOWN)
    .map((entry) => item(lab, run, entry))
    .reverse();
  return html`${lab.lanes.length > 1 ? html`<div class="bar">${laneField(lab)}</div>` : nothing}
    ${items.length > 0 ? html`<ul class="log" tabindex="0" aria-label=${lab.say("tabConsole")}>${items}</ul>` : empty(lab, run)}`;
}

function item(lab: Lab, run: Run, entry: LogEntry): TemplateResult {
  const [{ step, level }, place] = [entry, placeOf(lab, run, entry)];
  return html`<li class=${level}>
    <span class="quiet">${lab.say("stepTitle", step)}${place && `, ${place}`}</span>
    <samp>${SIGNS[level]}${entryText(lab.options.language, entry)}</samp></li>`;
}

/** Leads to the lanes that do have entries. */
function empty(lab: Lab, run: Run): TemplateResult {
  const others = lab.lanes.filter(({ index }) => run.latestLog(index, 1).length > 0);
  if (others.length === 0) return html`<p class="quiet">${lab.say("consoleEmpty")}</p>`;
  const choose = (lane: number) => (event: Event) => {
    // The button is about to go.
    (event.target as Element).closest(".panel")?.querySelector<HTMLElement>(".bar select")?.focus();
    lab.attempt(() => Object.assign(lab.chosen, { lane }));
  };
  return html`<div class="bar"><span class="quiet">${lab.say("consoleElsewhere")}</span>
    ${others.map((lane) => html`<button type="button" .style=${lane.style} @click=${choose(lane.index)}>${laneName(lane.shape, lane.name)}</button>`)}</div>`;
}
