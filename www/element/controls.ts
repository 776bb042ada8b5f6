// The one row of controls that is always in view, and the controls for a lesson's parameters.
import { html, nothing, type TemplateResult } from "lit";
import type { Parameter } from "../model/lessons.js";
import { checkField, choiceField, numberField } from "./fields.js";
import { transport } from "./foot.js";
import { icon } from "./icons.js";
import type { Lab } from "./lab.js";

export function controls(lab: Lab): TemplateResult {
  const fields = lab.parameters
    .filter((parameter) => isInRow(lab, parameter))
    .map((parameter) => parameterField(lab, parameter, "bar"));
  return html`<div class="controls" part="controls">${transport(lab)}<div class="primary-fields">${fields}</div>
    ${lab.shows("more") ? moreButton(lab) : nothing}</div>`;
}

/** One that is a switch beside the line of C# is not repeated in the row. */
export function isInRow(lab: Lab, parameter: Parameter): boolean {
  return Boolean(parameter.primary) && !(parameter.switch && lab.shows("line"));
}

export function moreButton(lab: Lab): TemplateResult {
  const toggle = ({ currentTarget }: Event): void => {
    const root = (currentTarget as Element).getRootNode() as ParentNode;
    lab.attempt(() => Object.assign(lab, { tab: lab.tab ? undefined : "setup" }));
    // On a phone it opens below the screen, and the button would seem to do nothing.
    requestAnimationFrame(() => root.querySelector(".drawer .tabs")?.scrollIntoView({ block: "nearest" }));
  };
  return html`<button type="button" class="more-button" aria-expanded=${lab.tab !== undefined} @click=${toggle}>
    <span>${lab.say("more")}</span>${icon("more")}</button>`;
}

/** `where` keeps the ids apart when a parameter has two controls. */
export function parameterField(lab: Lab, parameter: Parameter, where: string): TemplateResult {
  const { name, options, control, min, max, slider, unit } = parameter;
  const value = lab.values[name];
  const label = name === "matched" ? lab.say("matched") : lab.word(name);
  const set = (chosen: number | string | boolean): void => lab.setParameters({ [name]: chosen });
  if (options)
    return choiceField(
      label,
      String(value),
      options.map((option) => [option, lab.word(option)]),
      set,
    );
  if (typeof parameter.default === "boolean") return checkField(label, value === true, set);
  if (control === "now") {
    // 0 means never, and the very end would show nothing.
    const now = (): number => {
      const { step = 0, end = 0, dt = 0.02 } = lab.run ?? {};
      return Number((((step < end * 0.9 ? step : 0) + 1) * dt).toFixed(2));
    };
    const toggle = (): void => set(value ? 0 : now());
    return html`<button type="button" class="now" aria-pressed=${Boolean(value)} @click=${toggle}>${label}</button>`;
  }
  return numberField(lab, {
    id: `${where}-${name}`,
    label,
    value: Number(value),
    min,
    max,
    slider,
    unit,
    set,
  });
}
