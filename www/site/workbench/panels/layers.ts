// Tags, layers and the collision matrix.
import { html, type TemplateResult } from "lit";
import { refusal } from "../../../core/error.js";
import { layersOf } from "../../../model/layers.js";
import { type Path, valueAt } from "../../../model/pointer.js";
import type { Bench } from "../bench.js";
import { is2D, put } from "../document/figure.js";
import { checkBox, row, section, textBox } from "./fields.js";

const BUILT_IN_TAGS = ["Untagged", "Player", "Finish", "Respawn", "Ground"];
/** Unity keeps the others for itself. */
const FREE_LAYERS = [3, ...Array.from({ length: 26 }, (_, index) => index + 6)];

function layerName(layers: Record<string, number>, layer: unknown): string {
  return Object.keys(layers).find((name) => layers[name] === layer) ?? String(layer);
}

/** For a body or the ground. Typing a new name makes that tag or layer. */
export function layerFields(bench: Bench, path: Path): TemplateResult {
  const layers = layersOf(bench.figure);
  const tags = new Set([...BUILT_IN_TAGS, ...bench.figure.bodies.flatMap(({ tag }) => tag ?? [])]);
  const setLayer = (typed: string): void => {
    const name = typed.trim() || "Default";
    const layer =
      valueAt(layers, [name]) ?? FREE_LAYERS.find((free) => !Object.values(layers).includes(free));
    if (layer === undefined) throw refusal("no-free-layer", "All 32 layers have names already.");
    bench.change((draft) => {
      if (!Object.hasOwn(layers, name))
        put(draft, ["world", "layers"], { ...(draft.world?.layers ?? { Ground: 3 }), [name]: layer });
      bench.put(draft, [...path, "layer"], layer);
    });
  };
  const field = (
    label: string,
    value: string,
    set: (typed: string) => void,
    names: Iterable<string>,
  ): TemplateResult =>
    row(
      bench,
      label,
      label,
      html`${textBox(bench, { id: label, label, value, set }, { list: `${label}-names`, longest: 60 })}
      <datalist id="${label}-names">${[...names].map((name) => html`<option value=${name}></option>`)}</datalist>`,
    );
  return html`${field("Tag", String(bench.get([...path, "tag"]) ?? "Untagged"), (typed) => bench.set([...path, "tag"], typed.trim() || undefined), tags)}
    ${field("Layer", layerName(layers, bench.get([...path, "layer"]) ?? 0), setLayer, Object.keys(layers))}`;
}

/** Of the layers that are in use. */
export function layerSettings(bench: Bench): TemplateResult {
  const { figure } = bench;
  const layers = layersOf(figure);
  const used = [
    ...new Set([...figure.bodies, figure.world?.ground].map((each) => layerName(layers, each?.layer ?? 0))),
  ];
  const path = ["world", is2D(figure) ? "ignoreLayers2D" : "ignoreLayers"];
  const ignored = (bench.get(path) ?? []) as unknown[][];
  const box = (pair: string[]): TemplateResult => {
    const others = ignored.filter(
      (each) => String(each.map((layer) => layerName(layers, layer)).sort()) !== String(pair.toSorted()),
    );
    const numbers = pair.map((name) => valueAt(layers, [name]) ?? Number(name));
    const label = pair.join(" × ");
    return checkBox(
      {
        label,
        value: others.length === ignored.length,
        set: (collides) => bench.set(path, collides ? others : [...others, numbers]),
      },
      label,
    );
  };
  return section(
    "Layer Collision Matrix",
    used.flatMap((first, at) => used.slice(at).map((second) => box([first, second]))),
    false,
  );
}
