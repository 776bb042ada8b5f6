// The Hierarchy: the bodies as a tree, and the buttons that add, copy and delete them.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Bench } from "../bench.js";
import { nameOf } from "../document/figure.js";
import {
  addObject,
  deleteObject,
  duplicateObject,
  KINDS,
  type Kind,
  setParent,
} from "../document/objects.js";
import type { Triple } from "../document/placement.js";
import { menu } from "./fields.js";
import { acceptBody, DRAGGED_BODY } from "./values.js";

/** More rows than this would hold the page up. The page of them that has the selection is shown. */
const MOST_ROWS = 500;

export function duplicateSelected(bench: Bench): void {
  const { selected, scripts } = bench;
  if (selected !== undefined)
    bench.change((draft) => Object.assign(bench, { selected: duplicateObject(draft, scripts, selected) }));
}

export function deleteSelected(bench: Bench): void {
  const { selected } = bench;
  if (selected === undefined) return;
  bench.rearrange((draft) => {
    deleteObject(draft, selected);
    bench.selected = undefined;
  });
}

/** Each with its depth, parents first. `undefined` is the world. */
function inOrder({ figure, directory }: Bench): [index: number | undefined, depth: number][] {
  const children = new Map<number | undefined, number[]>();
  for (const index of figure.bodies.keys()) {
    const parent = directory.parentOf(index);
    children
      .set(parent, children.get(parent) ?? [])
      .get(parent)
      ?.push(index);
  }
  const under = (index: number | undefined, depth: number): ReturnType<typeof inOrder> => [
    [index, depth],
    ...(children.get(index) ?? []).flatMap((child) => under(child, depth + 1)),
  ];
  return under(undefined, 0);
}

export function hierarchy(bench: Bench, freePlace: () => Triple): TemplateResult {
  const { figure, selected, say } = bench;
  const add = (kind: Kind) => (): void =>
    bench.change((draft) =>
      Object.assign(bench, { selected: addObject(draft, kind, freePlace()), tab: "inspector" }),
    );
  const choose = (index: number | undefined): void => {
    bench.show({ selected: index, tab: "inspector" });
    document.querySelector(".hierarchy [aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  };
  const onKey = (event: KeyboardEvent): void => {
    const order = inOrder(bench).map(([index]) => index);
    const at = order.indexOf(bench.selected);
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: order.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(order[Math.min(Math.max(to, 0), order.length - 1)]);
  };
  const item = ([index, depth]: [number | undefined, number]): TemplateResult => {
    const { active, prefab } = figure.bodies[index ?? -1] ?? {};
    const drop = (event: DragEvent): void => {
      const child = Number.parseInt(event.dataTransfer?.getData(DRAGGED_BODY) ?? "", 10);
      bench.change((draft) => setParent(draft, child, index));
    };
    return html`<li id="object-${index}" role="treeitem" aria-level=${depth + 1} aria-selected=${index === selected} draggable=${index !== undefined}
      class=${index === undefined ? "world" : prefab ? "prefab" : active === false ? "quiet" : ""} .style=${`--depth: ${Math.min(depth, 8)}`} @click=${() => choose(index)}
      @dragstart=${(event: DragEvent) => event.dataTransfer?.setData(DRAGGED_BODY, String(index))} @dragover=${acceptBody} @drop=${drop}>${index === undefined ? say("world") : nameOf(figure, index)}</li>`;
  };
  const rows = (): unknown[] => {
    const all = inOrder(bench);
    const at = Math.max(
      all.findIndex(([index]) => index === selected),
      0,
    );
    const [from, to] = [at - (at % MOST_ROWS), at - (at % MOST_ROWS) + MOST_ROWS];
    const more = (count: number, next: number): unknown =>
      count > 0
        ? html`<li role="treeitem" aria-selected="false" class="quiet" style="--depth: 0" @click=${() => choose(all[next]?.[0])}>${say("moreObjects", count)}</li>`
        : nothing;
    return [more(from, from - 1), all.slice(from, to).map(item), more(all.length - to, to)];
  };
  return html`<div class="hierarchy">
    <div class="strip"><h2>${say("hierarchy")}</h2>${menu(
      bench,
      "add",
      say("add"),
      (Object.keys(KINDS) as Kind[]).map((kind) => [say(kind), add(kind)]),
    )}</div>
    <ul role="tree" tabindex="0" aria-label=${say("hierarchy")} aria-activedescendant="object-${selected}" @keydown=${onKey}>${guard([figure, selected, bench.site.language], rows)}</ul>
    <div class="strip"><button type="button" aria-disabled=${selected === undefined} title="Ctrl+D" @click=${() => duplicateSelected(bench)}>${say("duplicate")}</button>
      <button type="button" aria-disabled=${selected === undefined} title="Delete" @click=${() => deleteSelected(bench)}>${say("delete")}</button></div>
  </div>`;
}
