// What the scene around a pasted script takes for granted, and where the Inspector overrules the text.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Assumption } from "../../core/types/Assumption.js";
import { withEdit } from "../../model/setup.js";
import type { ScriptBench } from "./script-bench.js";
import { word } from "./words.js";

/** Nearly every scene has these, so they alone do not open the list. */
const USUAL = ["floor", "upright", "key", "dragged-in"];
/** These are the values of fields. */
const IN_INSPECTOR = ["trial-value", "supplied-value", "ground-mask"];
/** How long a button holds its key down, in ms. */
const TAP = 150;

/** `refuse` is given the ids of all that the reader then refuses. */
export function assumptionsView(
  bench: ScriptBench,
  all: Assumption[],
  refuse: (ids: string[]) => void,
): TemplateResult | typeof nothing {
  const { site, element } = bench;
  if (all.length === 0) return nothing;
  const button = (label: string, act: () => void): TemplateResult =>
    html`<button type="button" @click=${act}>${label}</button>`;
  const tap = (key: string): void => {
    element.lab.setKey(key, true);
    setTimeout(() => element.lab.setKey(key, false), TAP);
  };
  const item = (assumption: Assumption): TemplateResult => {
    const { code, args, refused, words } = assumption;
    const toggle = (): void =>
      refuse(all.filter((other) => other.refused !== (other === assumption)).map(({ id }) => id));
    return html`<li data-assumption=${code}><label><input type="checkbox" .checked=${live(!refused)} @change=${toggle}><span>${words[site.language]}</span></label>
      ${IN_INSPECTOR.includes(code) ? button(word(site.language, "change"), () => bench.openInspector(args[0])) : nothing}
      ${(code === "button" || code === "event") && !refused ? button(code === "event" ? word(site.language, "raise") : word(site.language, "call", args[0]), () => tap(`Alpha${args[1]}`)) : nothing}</li>`;
  };
  return html`<details class="assumed" ?open=${all.some(({ code, refused }) => refused || !USUAL.includes(code))}>
    <summary>${word(site.language, "assumed", all.length)}</summary>
    <ul>${repeat(all, ({ id }) => id, item)}</ul><p class="quiet">${word(site.language, "untick")}</p></details>`;
}

/** As in Unity, a value typed in the Inspector stays until it is reverted. */
export function overridesView({ site, element: { lab } }: ScriptBench): TemplateResult | typeof nothing {
  const edits = (lab.setup.edits ?? []).filter(([place]) => place[0] === "fields");
  if (edits.length === 0) return nothing;
  return html`<ul class="overrides">${edits.map(
    ([
      place,
      value,
    ]) => html`<li><span>${word(site.language, "overridden", place.at(-1), JSON.stringify(value))}</span>
      <button type="button" @click=${() => lab.change(() => withEdit(lab.setup, place, undefined), false)}>${word(site.language, "revert")}</button></li>`,
  )}</ul>`;
}
