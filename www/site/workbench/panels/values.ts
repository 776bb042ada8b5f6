// The control for one value of a scene, whatever its kind.
import { html, type TemplateResult } from "lit";
import { refusal } from "../../../core/error.js";
import { layersOf } from "../../../model/layers.js";
import { parseNumber } from "../../../words/numbers.js";
import type { Bench } from "../bench.js";
import { nameOf } from "../document/figure.js";
import { checkBox, type Field, numberBox, select, textBox } from "./fields.js";
import type { Property } from "./properties.js";

/** What a body is carried as while it is dragged out of the hierarchy. */
export const DRAGGED_BODY = "application/x-forcemode-lab-body";

const FREEZES = ["PositionX", "PositionY", "PositionZ", "RotationX", "RotationY", "RotationZ"];

export function valueControl(
  bench: Bench,
  property: Omit<Property, "path" | "label">,
  field: Field<unknown>,
): unknown {
  const { value } = field;
  const as = <T>(): Field<T> => field as Field<T>;
  switch (property.kind) {
    case "reference":
      return bodyChoice(bench, field, `None (${property.typeName})`);
    case "references":
      return bodyList(
        bench,
        { ...field, value: Array.isArray(value) ? value : [] },
        `None (${property.typeName})`,
      );
    case "constraints":
      return constraints(as(), property.options ?? FREEZES);
    case "mask":
      return mask(bench, { ...field, value: Number(value) });
    case "points":
      return points(bench, as());
  }
  if (property.options)
    return select(
      field,
      property.options.map((option) => [option, option]),
    );
  if (typeof value === "boolean") return checkBox(as());
  if (typeof value === "number") return numberBox(bench, as(), property);
  if (typeof value === "string") return textBox(bench, as());
  if (property.kind === "fixed" || !Array.isArray(value) || !value.every(Number.isFinite))
    return html`<span class="quiet">${JSON.stringify(value)?.slice(0, 200)}</span>`;
  return value.map((part: number, axis) => {
    const name = "XYZW".charAt(axis);
    const set = (typed: number): void => field.set(value.with(axis, typed));
    return html`<i aria-hidden="true">${name}</i>${numberBox(bench, { id: `${field.id}/${axis}`, label: `${field.label} ${name}`, value: part, set }, property)}`;
  });
}

/** A longer list would hold the page up. Any other body can still be dropped on it. */
const MOST_CHOICES = 500;

/** Chosen from a list, or dropped on it from the hierarchy. `null` is none. */
export function bodyChoice(
  { figure, directory }: Bench,
  field: Omit<Field<unknown>, "id">,
  none?: string,
  among = [...figure.bodies.keys()],
): TemplateResult {
  const index = directory.indexOf(field.value);
  const choices = among
    .filter((each, place) => place < MOST_CHOICES || each === index)
    .map((each): [unknown, string] => [directory.referenceTo(each), nameOf(figure, each)]);
  const value = index === undefined ? (field.value ?? null) : directory.referenceTo(index);
  const drop = (event: DragEvent): void => {
    const dropped = Number.parseInt(event.dataTransfer?.getData(DRAGGED_BODY) ?? "", 10);
    if (among.includes(dropped)) field.set(directory.referenceTo(dropped));
  };
  return html`<span class="slot" @dragover=${acceptBody} @drop=${drop}>${select({ ...field, value }, none ? [[null, none], ...choices] : choices)}</span>`;
}

export function acceptBody(event: DragEvent): void {
  if (event.dataTransfer?.types.includes(DRAGGED_BODY)) event.preventDefault();
}

/** There is always one more slot, and emptying one takes it out. */
function bodyList(bench: Bench, { label, value, set }: Field<unknown[]>, none: string): TemplateResult {
  const slots = [...value, null];
  const slot = (body: unknown, at: number): TemplateResult =>
    bodyChoice(
      bench,
      {
        label: `${label} ${at}`,
        value: body,
        set: (chosen) => set(slots.with(at, chosen).filter((each) => each !== null)),
      },
      none,
    );
  return html`<div class="stack">${slots.map(slot)}</div>`;
}

function constraints({ value, set }: Field<string[]>, available: string[]): TemplateResult {
  const frozen = FREEZES.filter((name) =>
    value.some((given) => given === "FreezeAll" || `Freeze${name}`.startsWith(given)),
  );
  const box = (name: string): TemplateResult => {
    const toggle = (isOn: boolean): void =>
      set(
        FREEZES.filter((each) => (each === name ? isOn : frozen.includes(each))).map(
          (each) => `Freeze${each}`,
        ),
      );
    return checkBox(
      { label: `Freeze ${name.slice(0, -1)} ${name.at(-1)}`, value: frozen.includes(name), set: toggle },
      name.at(-1),
    );
  };
  const line = (what: string): TemplateResult =>
    html`<div class="inputs"><i class="wide">${what}</i>${available.filter((name) => name.startsWith(what)).map(box)}</div>`;
  return html`<div class="stack">${line("Position")}${line("Rotation")}</div>`;
}

function mask({ figure }: Bench, { label, value, set }: Field<number>): TemplateResult {
  const boxes = Object.entries(layersOf(figure)).map(([name, layer]) =>
    checkBox(
      {
        label: `${label} ${name}`,
        value: (value & (1 << layer)) !== 0,
        set: () => set(value ^ (1 << layer)),
      },
      name,
    ),
  );
  return html`<div class="wrapping">${boxes}</div>`;
}

/** As `(0, 0) (1, 0) (1, 1)`. */
function points(bench: Bench, field: Field<number[][]>): TemplateResult {
  const set = (typed: string): void => {
    const numbers = typed
      .normalize("NFKC")
      .split(/[\s,;()]+/)
      .filter(Boolean)
      .map((part) => parseNumber(part, -1e6, 1e6));
    if (numbers.length < 4 || numbers.length % 2)
      throw refusal("not-points", "Type two or more points, such as (0, 0) (1, 0) (1, 1).");
    field.set(numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1] ?? 0]])));
  };
  return textBox(
    bench,
    { ...field, value: field.value.map((point) => `(${point.join(", ")})`).join(" "), set },
    { longest: 100_000 },
  );
}
