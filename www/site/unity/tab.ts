// The workbench's Unity tab: the choice of scene, what to change back in Unity, and the import's notes.
import { html, nothing, type TemplateResult } from "lit";
import type { Lane } from "../../core/scene.js";
import { copyOrSelect } from "../../element/transfer.js";
import { nicify } from "../../model/csharp.js";
import { layersOf } from "../../model/layers.js";
import { valueAt } from "../../model/pointer.js";
import { fromRoot, rootOf } from "../../unity/paths.js";
import { list, type Saved } from "../../unity/values.js";
import { say as sayInElement } from "../../words/index.js";
import { word } from "../editor/words.js";
import { UNITY_PAGE } from "../routes.js";
import type { Bench } from "../workbench/bench.js";
import { hasRigidbody, nameOf } from "../workbench/document/figure.js";
import { changedLines } from "./changed-lines.js";
import { FRAME_RATE_LANES, modeLanes } from "./comparisons.js";
import { inHand } from "./in-hand.js";
import { offerScripts } from "./offer.js";
import type { Change, Origin } from "./origin.js";
import { say } from "./words.js";
import "./unity.css";

/** Finding them asks the core, which is too slow for every render. */
const modesOf = new WeakMap<object, Lane[] | undefined>();

export function unityTab(bench: Bench, origin: Origin): TemplateResult {
  const { site, figure } = bench;
  const player = bench.directory.indexOf(figure.view?.follow);
  const hasPlayer = player !== undefined && hasRigidbody(figure.bodies[player] ?? {});
  const isMended = ({ objects = [], field }: Origin["notes"][number]): boolean =>
    origin.changes.some(
      ({ object, property }) => property[1] === field && objects.includes(object.split("/").at(-1) ?? ""),
    );
  const urgent = origin.notes.filter((note) => note.kind !== "change" && !isMended(note));
  const others = origin.notes.filter(({ kind }) => kind === "change");
  const item = (note: Origin["notes"][number]): TemplateResult => {
    const index = note.kind === "setup" ? bench.directory.indexOf(note.objects?.[0]) : undefined;
    return html`<li class=${{ setup: "", file: "fault", change: "cause" }[note.kind] ?? ""}><p>${note.words[site.language]}</p>
      ${index === undefined ? nothing : html`<button type="button" @click=${() => bench.show({ tab: "inspector", selected: index })}>${say(site, "inspect", nameOf(figure, index))}</button>`}</li>`;
  };
  return html`<div class="unity-tab">
    <section>${sceneChoice(bench, origin)}${comparisonChoice(bench)}
      ${hasPlayer ? html`<p class="quiet">${say(site, "player", nameOf(figure, player))}</p>` : noPlayer(bench, origin)}</section>
    ${urgent.length > 0 ? html`<ul class="findings">${urgent.map(item)}</ul>` : nothing}
    <section><h2>${say(site, "toChange")}</h2>
      ${origin.changes.length > 0 ? html`<ul class="findings changes">${origin.changes.map((change) => changeItem(bench, origin, change))}</ul>` : html`<p class="quiet">${say(site, "noChanges")}</p>`}</section>
    <section><h2>${say(site, "notes", others.length)}</h2>
      ${others.length > 0 ? html`<ul class="findings">${others.map(item)}</ul>` : html`<p class="quiet">${say(site, "noNotes")}</p>`}</section></div>`;
}

function noPlayer({ site }: Bench, { scene }: Origin): TemplateResult {
  const { scenes, movers } = inHand.scenes.includes(scene) ? inHand : { scenes: [], movers: [] };
  return html`<p class="quiet">${say(site, "noPlayer")} ${scenes.length > 1 ? say(site, "tryAnother") : nothing}</p>
    ${offerScripts(site, movers)}`;
}

function sceneChoice({ site }: Bench, { scene }: Origin): TemplateResult {
  const isInHand = inHand.scenes.includes(scene);
  const scenes = isInHand ? inHand.scenes : [scene];
  const isOneProject = new Set(scenes.map(rootOf)).size === 1;
  const label = (path: string): string =>
    isOneProject ? fromRoot(path).replace(/^Assets\/(Scenes\/)?/, "") : path;
  const choose = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    void inHand.open?.(select.value);
    // It is this scene until the other has opened.
    select.value = scene;
  };
  return html`<div class="row"><label>${say(site, "scene")}<select @change=${choose}>
      ${scenes.map((path) => html`<option value=${path} ?selected=${path === scene}>${label(path)}</option>`)}</select></label>
    <a href=${UNITY_PAGE}>${say(site, "otherProject")}</a></div>
    ${isInHand ? nothing : html`<p class="quiet">${say(site, "dropAgain")}</p>`}`;
}

function comparisonChoice(bench: Bench): TemplateResult {
  const { site, figure } = bench;
  if (!modesOf.has(figure)) modesOf.set(figure, bench.scriptProblem ? undefined : modeLanes(figure));
  const modes = modesOf.get(figure);
  const button = (label: "byMode" | "byFrameRate", lanes: Lane[], key: keyof Lane): TemplateResult =>
    html`<button type="button" aria-pressed=${figure.lanes?.at(-1)?.[key] !== undefined} @click=${() => bench.set(["lanes"], lanes)}>${say(site, label)}</button>`;
  return html`<div class="row" role="group" aria-label=${say(site, "compare")}>${say(site, "compare")}
    ${modes ? button("byMode", modes, "mode") : nothing}${button("byFrameRate", FRAME_RATE_LANES, "frameRate")}</div>`;
}

function changeItem(bench: Bench, { scriptPaths }: Origin, change: Change): TemplateResult {
  const { site, figure } = bench;
  const { object, property, from, to, original } = change;
  const text = change.isScript && valueAt(figure.scripts, [object]);
  if (typeof text === "string") {
    const path = String(valueAt(scriptPaths, [object]) ?? `${object}.cs`);
    const copy = async ({ target }: Event): Promise<void> => {
      const status = (target as Element).nextElementSibling as Element;
      if ((await copyOrSelect(text, undefined)) === "copied")
        status.textContent = sayInElement(site.language, "copied");
      else bench.show({ tab: "scripts", script: object });
    };
    return html`<li><p><b>${fromRoot(path)}</b>: ${say(site, from === undefined ? "added" : original ? "editScript" : "replaceScript")}</p>
      ${original ? changedLines(site, original, text) : nothing}
      <div class="row"><button type="button" @click=${copy}>${word(site.language, "copyScript")}</button><span role="status"></span></div></li>`;
  }
  const [part = "", key] = property;
  const place = [part, key && nicify(key.replace("eulerAngles", "rotation"))]
    .filter(Boolean)
    .map((name) => ` › ${name}`)
    .join("");
  if (key === "constraints" && part.startsWith("Rigidbody")) {
    const [then, now] = [list(from as Saved), list(to as Saved)];
    const boxes = [...then, ...now].filter((name) => then.includes(name) !== now.includes(name));
    return html`<li>${boxes.map((name) => html`<p><b>${object}</b>${place} › ${nicify(String(name))}: ${shown(bench, change, then.includes(name))} → ${shown(bench, change, now.includes(name))}</p>`)}</li>`;
  }
  const what = key
    ? `${from === undefined ? "" : shown(bench, change, from)} → ${shown(bench, change, to)}`
    : say(site, to === undefined ? "removed" : "added");
  return html`<li><p><b>${object}</b>${place}: ${what}</p></li>`;
}

/** A value as the Inspector shows it. */
function shown(bench: Bench, change: Change, value: unknown): string {
  const [part, key] = change.property;
  const layers = Object.entries(layersOf(bench.figure));
  const field = bench.scripts
    .find((script) => script.class === part)
    ?.fields.find(({ name }) => name === key);
  if (typeof value === "number") {
    if (field?.typeName === "LayerMask")
      return (
        layers
          .filter(([, layer]) => (value >> layer) & 1)
          .map(([name]) => name)
          .join(", ") || "Nothing"
      );
    if (field?.kind === "reference" || key === "parent") return nameOf(bench.figure, value);
    if (!part && key === "layer") return layers.find(([, layer]) => layer === value)?.[0] ?? String(value);
  }
  if (typeof value === "boolean") return value ? "☑" : "☐";
  if (Array.isArray(value))
    return value.length > 0 ? `(${value.map((each) => shown(bench, change, each)).join(", ")})` : "None";
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "None");
}
