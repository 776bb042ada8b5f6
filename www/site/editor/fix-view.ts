// A fix on trial: its buttons, its lanes, and what it changes in the text and in the motion.
import { unifiedMergeView } from "@codemirror/merge";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import type { Lane, Scene } from "../../core/scene.js";
import type { Hint } from "../../core/simulation.js";
import type { Site } from "../context.js";
import { csharpLook } from "./code-editor.js";
import { focusAround } from "./hints-view.js";
import { word } from "./words.js";

export type Fixed = Hint & { fix: string };

/** The first lane as written and as fixed, as the fix was tried: a lane's mode would overrule the one that it writes. */
export function fixLanes(site: Site, scene: Scene, { script, fix, trial }: Fixed): Lane[] {
  const { lanes = [] } = scene;
  const { mode: _, lines, matched, ...first } = lanes[0] ?? {};
  // Both at two frame rates if those are what is being compared, or where the two differ.
  const isByRate = trial?.followsRate || new Set(lanes.map(({ frameRate }) => frameRate)).size > 1;
  const fixed = { ...first, scripts: { ...first.scripts, [script]: fix } };
  for (const [path, value] of retunedValues(scene, trial))
    fixed.set = { ...fixed.set, [`/${path.join("/")}`]: value };
  return (isByRate ? [30, 144] : [60]).flatMap((frameRate) => {
    const start = isByRate ? `${frameRate} fps ` : "";
    return [
      { ...first, frameRate, label: start + site.say("original") },
      { ...fixed, frameRate, label: start + site.say("fixed") },
    ];
  });
}

/** A field's value in the scene would win over the one that a fix writes. Each is given with its new value. */
export function retunedValues({ bodies = [] }: Scene, trial: Hint["trial"]): [(string | number)[], number][] {
  return bodies.flatMap(({ components = [] }, body) =>
    components.flatMap(({ fields }, component) =>
      (trial?.retuned ?? [])
        .filter(({ field, from }) => (fields as Record<string, unknown> | undefined)?.[field] === from)
        .map(({ field, to }): [(string | number)[], number] => [
          ["bodies", body, "components", component, "fields", field],
          to,
        ]),
    ),
  );
}

export type FixActions = Record<"tryFix" | "keepFix" | "dropFix", () => void>;

/** The first button stays one element as the fix goes on trial, and so keeps the focus. */
export function fixButtons(site: Site, isTried: boolean, actions: FixActions): TemplateResult {
  const first = isTried ? "keepFix" : "tryFix";
  const drop = ({ target }: Event): void => {
    ((target as Element).previousElementSibling as HTMLElement).focus();
    actions.dropFix();
  };
  return html`<button type="button" @click=${actions[first]}>${site.say(first)}</button>
    ${isTried ? html`<button type="button" @click=${drop}>${site.say("dropFix")}</button>` : nothing}`;
}

/** Says that a fix was kept. */
export function keptView({ language }: Site, undo: () => void, more: unknown = nothing): TemplateResult {
  const act = (event: Event): void => {
    focusAround(event);
    undo();
  };
  // The focus is here, and not in the editor, just when a reader would undo the fix.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    act(event);
  };
  return html`<p class="kept row" @keydown=${onKey}><b id="kept">${word(language, "kept")}</b>
    <button type="button" aria-describedby="kept" @click=${act}>${word(language, "undoFix")}</button>${more}</p>`;
}

/** Once `keptView` is on the page, in place of the button that had the focus. */
export function focusKept(): void {
  const button = document.querySelector<HTMLElement>(".kept button");
  button?.focus({ preventScroll: true });
  button?.parentElement?.scrollIntoView({ block: "nearest" });
}

export function diffOf(site: Site, original: string, fix: string): EditorView {
  return new EditorView({
    doc: fix,
    extensions: [
      csharpLook,
      EditorState.readOnly.of(true),
      EditorState.phrases.of({ "$ unchanged lines": "⋯" }),
      EditorView.contentAttributes.of({ "aria-label": word(site.language, "fixDiff") }),
      unifiedMergeView({
        original,
        mergeControls: false,
        gutter: false,
        highlightChanges: false,
        collapseUnchanged: { margin: 1, minSize: 2 },
      }),
    ],
  });
}

function figure(value: number): string {
  return String(Number(value.toPrecision(3)));
}

export function fixView(site: Site, { trial }: Hint, diff: EditorView): TemplateResult | typeof nothing {
  if (!trial) return nothing;
  const { language } = site;
  const cells = (name: string, [before, after]: (string | number)[]): TemplateResult =>
    html`<tr><th scope="row">${name}</th><td>${before}</td><td>${after}</td></tr>`;
  const row = (quantity: "speed" | "height" | "distance"): TemplateResult =>
    cells(word(language, quantity), [trial.before[quantity].toFixed(2), trial.after[quantity].toFixed(2)]);
  return html`<div class="diff">${diff.dom}</div>
    <table class="figures"><tr><td>${word(language, "measuredAt")}</td><th scope="col">${site.say("original")}</th><th scope="col">${site.say("fixed")}</th></tr>
      ${trial.pressesSeen ? cells(word(language, "pressesSeen"), trial.pressesSeen) : nothing}
      ${row("speed")}${row("height")}${row("distance")}</table>
    ${trial.keepsFeel ? html`<p>${word(language, "keepsFeel")}</p>` : nothing}
    ${trial.retuned.map(({ field, from, to }) => html`<p>${word(language, "retuned", field, figure(from), figure(to))}</p>`)}`;
}
