// The form controls that the panels share.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { asLabError } from "../core/error.js";
import type { Problem } from "../core/types/Problem.js";
import type { Setup } from "../model/setup.js";
import { causeOf } from "../words/index.js";
import { exactly, parseNumber } from "../words/numbers.js";
import { type Icon, icon } from "./icons.js";
import type { Lab } from "./lab.js";

export interface NumberField {
  /** Unique in the playground. */
  id: string;
  label: string;
  /** Left out where the lanes differ. */
  value: number | undefined;
  min?: number;
  max?: number;
  unit?: string;
  slider?: [min: number, max: number, step: number];
  set(value: number): void;
}

/** The field whose text was refused, why, and the setup and the value that it was refused in. */
const refused = (): { id?: string; problem?: Problem; setup?: Setup; value?: number } => ({});

/** The box has its good value back, so a refusal lasts only until the reader does anything more. */
function dismiss(lab: Lab): void {
  const state = lab.state(refused);
  // While a run is on show, an error can only be about a change that was not made.
  if (state.id === undefined && !(lab.run && lab.error)) return;
  state.id = undefined;
  if (lab.run) lab.error = undefined;
  lab.listener.refresh();
}

/** A text box rather than `type="number"`, which would swallow `1.5f` and `1,5` without a word. */
export function numberBox(lab: Lab, field: NumberField): TemplateResult {
  const state = lab.state(refused);
  const shown = field.value === undefined ? "" : exactly(field.value);
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const typed = input.value;
    input.value = shown;
    try {
      const value = parseNumber(typed, field.min, field.max);
      state.id = undefined;
      if (value !== field.value) field.set(value);
    } catch (thrown) {
      Object.assign(state, {
        id: field.id,
        problem: asLabError(thrown).problem,
        setup: lab.setup,
        value: field.value,
      });
    }
    lab.listener.refresh();
  };
  // Typing the old value again, or only confirming it, makes no `change` event.
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Enter" || key === "Escape") dismiss(lab);
  };
  if (state.setup !== lab.setup || (state.id === field.id && state.value !== field.value))
    state.id = undefined;
  const isRefused = state.id === field.id;
  return html`<input id=${field.id} class="number" type="text" autocomplete="off" spellcheck="false"
    inputmode=${(field.min ?? -1) >= 0 || field.slider ? "decimal" : "text"} aria-label=${field.label} .style=${`--length: ${shown.length}ch`}
    placeholder=${field.value === undefined ? lab.say("varies") : nothing} aria-invalid=${isRefused}
    aria-describedby=${isRefused ? `${field.id}-why` : nothing} .value=${shown} @change=${commit}
    @input=${() => dismiss(lab)} @keydown=${onKeyDown}>`;
}

/** Why the text in one of these fields was refused, if it was. */
export function refusalOf(lab: Lab, ids: string[]): TemplateResult | typeof nothing {
  const { id, problem } = lab.state(refused);
  if (!id || !problem || !ids.includes(id)) return nothing;
  return html`<p id="${id}-why" class="refusal" role="alert">${causeOf(lab.options.language, problem)}</p>`;
}

export function numberField(lab: Lab, field: NumberField): TemplateResult {
  const [min, max, step] = field.slider ?? [];
  const slide = (event: Event): void => {
    lab.state(refused).id = undefined;
    field.set((event.target as HTMLInputElement).valueAsNumber);
  };
  const slider = html`<input type="range" aria-label=${field.label} min=${min ?? 0} max=${max ?? 1} step=${step ?? "any"}
    .value=${String(field.value ?? min)} @input=${slide}>`;
  return html`<div class="field">
    <label for=${field.id}>${field.label}</label>
    <span class="inputs">${field.slider ? slider : nothing}${numberBox(lab, field)}<span class="unit">${field.unit}</span></span>
    ${refusalOf(lab, [field.id])}
  </div>`;
}

export function choiceField<T extends string | number>(
  label: string,
  value: T | undefined,
  choices: (readonly [T, string])[],
  set: (value: T) => void,
): TemplateResult {
  const choose = (event: Event): void => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) set(choice[0]);
  };
  return html`<label class="field"><span>${label}</span><select @change=${choose}>
    ${choices.map(([choice, text]) => html`<option value=${choice} .selected=${choice === value}>${text}</option>`)}
  </select></label>`;
}

export function checkField(label: string, value: boolean, set: (value: boolean) => void): TemplateResult {
  const toggle = (event: Event): void => set((event.target as HTMLInputElement).checked);
  return html`<label class="field check"><input type="checkbox" .checked=${live(value)} @change=${toggle}><span>${label}</span></label>`;
}

export function iconButton(
  name: Icon,
  label: string,
  act: (event: Event) => void,
  kind = "",
): TemplateResult {
  return html`<button type="button" class="square ${kind}" aria-label=${label} title=${label} @click=${act}>${icon(name)}</button>`;
}

/** Which lane the instruments look at. A choice of one is left out. */
export function laneField(lab: Lab): TemplateResult | typeof nothing {
  return subjectField(
    lab,
    "lane",
    lab.lanes.map(({ index, name }) => [index, name]),
  );
}

/** The same for the body. */
export function bodyField(lab: Lab): TemplateResult | typeof nothing {
  return subjectField(
    lab,
    "body",
    lab.bodies.map(({ index, name }) => [index, lab.word(name)]),
  );
}

function subjectField(
  lab: Lab,
  key: "lane" | "body",
  choices: [number, string][],
): TemplateResult | typeof nothing {
  const choose = (index: number): void => lab.attempt(() => Object.assign(lab.chosen, { [key]: index }));
  return choices.length > 1 ? choiceField(lab.say(key), lab.chosen[key], choices, choose) : nothing;
}
