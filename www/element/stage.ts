// The lanes: each with its name, its verdict, its picture and its numbers. Under them, the keys and the legend.
import { html, nothing, type TemplateResult } from "lit";
import { type Box, type Card, FORMATS, type Format, naturalHeight } from "../model/arrangement.js";
import { lessonOutline } from "../model/lessons.js";
import { ALONE, type Picture, TOGETHER } from "../model/staging.js";
import { cellsOf, type Staged, stageIn } from "./cards.js";
import type { Dragging } from "./dragging.js";
import { foot } from "./foot.js";
import { laneName } from "./icons.js";
import type { Lab } from "./lab.js";
import type { LaneLabel } from "./labels.js";
import { pointAt } from "./pointed.js";
import { describeLanes, laneError, type Reading } from "./readouts.js";
import type { Room } from "./room.js";
import { verdictOf } from "./verdicts.js";

/** What the stage needs from the element that it is in. */
export interface StageHost {
  room: Room | undefined;
  dragging: Dragging | undefined;
  /** The arrows' scale, as `Painter` has it. */
  arrowScale: number[];
  /** The address of "Open larger". */
  larger: string | undefined;
  /** What stands in for the canvases until the run is live. */
  poster: { node: unknown } | undefined;
  /** Whether the run has played on since the last render, and nothing else has changed. */
  hasOnlyTimePassed?: boolean;
}

/** Its height depends only on its width and attributes, so loading the wasm moves nothing on the page. */
export function stage(lab: Lab, host: StageHost): TemplateResult {
  const { shape, hasButtons } = lessonOutline(lab.setup.lesson, lab.setup.scene ?? lab.awaited?.scene);
  const isBare = !lab.shows("controls");
  const ratios = (Object.keys(FORMATS) as Format[]).map((format) => {
    const height = naturalHeight(format, shape, lab.options.lanes.length || 4);
    return `--${format}: ${height / FORMATS[format].width}`;
  });
  const staged = host.room && stageIn(lab, host.room.format, host.room.height);
  const speak = (): void =>
    lab.attempt(() => Object.assign(lab, { spoken: lab.run && describeLanes(lab, lab.run) }));
  return html`<div class="viewer ${isBare ? "bare" : ""} ${isBare || hasButtons ? "with-buttons" : ""}" part="stage" .style=${ratios.join("; ")}>
    <div class="lanes ${lab.run ? "" : "waiting"} ${host.poster ? "postered" : ""}" tabindex=${lab.run?.info.keys.length ? -1 : nothing}>
      ${host.poster?.node}${staged ? cards(lab, staged, host) : nothing}
    </div>
    ${lab.run ? html`<button type="button" class="on-focus" @click=${speak}>${lab.say("describe")}</button>` : nothing}
    ${foot(lab, host, staged)}
  </div>`;
}

function cards(lab: Lab, staged: Staged, host: StageHost): TemplateResult {
  const theme = lab.options.dark ? 1 : 0;
  const [colors, isNight] = lab.sketch?.sky ?? [];
  const whole = { x: 0, y: 0, width: staged.width, height: staged.height };
  const lanes = lab.lanes.map((label, order) => {
    const [card, color] = [staged.cards[order], label.colors[isNight?.[theme] ? 1 : 0]];
    if (!card) return nothing;
    const style = `${within(whole, card.box)}; --lane: var(${label.property}, ${color})`;
    const point = (event: PointerEvent): void => pointAt(lab, event, label.index);
    return html`<div class="lane" part="lane" role="group" aria-label=${label.name} .style=${style}
      @pointerenter=${point} @pointerleave=${point}>${lane(lab, staged, card, label, host)}</div>`;
  });
  const shared = staged.pictures.filter(({ subject }) => subject !== ALONE);
  return html`<div class="cards ${staged.style} ${isNight?.[theme] ? "night" : ""}" .style=${`--width: ${staged.width}; --sky: ${colors?.[theme]}`}>
    ${shared.map((picture) => html`<div class="picture ${picture.subject === TOGETHER ? "together" : "ruler"}" .style=${within(whole, picture.box)}>${canvas(lab, picture)}</div>`)}
    ${lanes}</div>`;
}

function lane(lab: Lab, staged: Staged, card: Card, label: LaneLabel, host: StageHost): TemplateResult {
  const { run } = lab;
  const [verdict, error] = [verdictOf(lab, label.index), run && laneError(lab, run, label.index)];
  const picture = { subject: ALONE, lanes: [label.index], box: card.picture };
  const readings = cellsOf(lab, run, staged, label.index);
  return html`<div class="head" title=${label.phrase || nothing} .style=${within(card.box, card.head)}>
      ${laneName(label.shape, label.name)}
      ${label.phrase && (staged.hasPhrase || !verdict) ? html`<span class="phrase">${label.phrase}</span>` : nothing}
      ${verdict ? html`<span class="verdict ${verdict.tone}">${verdict.text}</span>` : nothing}
    </div>
    <div class="picture" .style=${within(card.box, card.picture)}>
      ${canvas(lab, picture, host.dragging)}${error ? html`<p class="trouble" tabindex="0">${error}</p>` : nothing}
    </div>
    <dl class="readouts">${card.cells.map((cell, at) => readings[at] && readout(lab, readings[at], within(card.box, cell)))}</dl>`;
}

function canvas(lab: Lab, { subject, lanes, box }: Picture, dragging?: Dragging): unknown {
  if (!lab.run) return nothing;
  return html`<canvas data-subject=${subject} data-lanes=${lanes.join(" ")} data-size="${box.width} ${box.height}" aria-hidden="true"
    @pointerdown=${dragging} @pointermove=${dragging} @pointerup=${dragging} @pointercancel=${dragging} @pointerleave=${dragging}></canvas>`;
}

function readout(lab: Lab, { label, value, unit, note }: Reading, place: string): TemplateResult {
  return html`<div class=${note ? "noted" : ""} .style=${place}>
    <dt><span class="what">${label}</span>${note ? html` <span class="note" title=${lab.say(note.long)}>${lab.say(note.short)}</span>` : nothing}</dt>
    <dd><b>${value}</b> <span class="unit">${unit}</span></dd>
  </div>`;
}

/** CSS that puts `box` in its place inside `outer`, at any scale. */
function within(outer: Box, { x, y, width, height }: Box): string {
  const across = (length: number): string => `${((100 * length) / outer.width).toFixed(3)}%`;
  const down = (length: number): string => `${((100 * length) / outer.height).toFixed(3)}%`;
  return `left: ${across(x - outer.x)}; top: ${down(y - outer.y)}; width: ${across(width)}; height: ${down(height)}`;
}
