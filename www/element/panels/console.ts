import { html, nothing, type TemplateResult } from "lit";
import type { Run } from "../../model/run.js";
import { causeOf } from "../../words/index.js";
import { laneField } from "../fields.js";
import type { Lab } from "../lab.js";

const SHOWN = 100;

/** The chosen lane's latest log entries, newest first so that they stay in view. */
export function consolePanel(lab: Lab, run: Run): TemplateResult {
  const entries = run.latestLog(lab.chosen.lane, SHOWN).reverse();
  const items = entries.map(
    ({ step, level, text, line, code, args }) => html`<li class=${level}>
    <span class="quiet">${lab.say("stepTitle", step)}${line ? `, ${lab.say("atLine", line)}` : ""}</span>
    <samp>${level === "log" ? "" : level === "error" ? "✖ " : "⚠ "}${code ? causeOf(lab.options.language, { code, message: text, args: args ?? [] }) : text}</samp></li>`,
  );
  return html`${lab.lanes.length > 1 ? html`<div class="bar">${laneField(lab)}</div>` : nothing}
    ${items.length > 0 ? html`<ul class="log" tabindex="0" aria-label=${lab.say("tabConsole")}>${items}</ul>` : html`<p class="quiet">${lab.say("consoleEmpty")}</p>`}`;
}
