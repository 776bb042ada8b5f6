// The lanes: each with its name, its picture and its numbers. Under them, the keys and the legend.
import { html, nothing, type TemplateResult } from "lit";
import type { Run } from "../model/run.js";
import { figure } from "../words/numbers.js";
import type { Dragging } from "./dragging.js";
import { iconButton } from "./fields.js";
import { icon, laneName } from "./icons.js";
import { keyButtons } from "./keys.js";
import type { Lab } from "./lab.js";
import type { LaneLabel } from "./labels.js";
import { describeLanes, laneError, type Reading, readingsOf } from "./readouts.js";

const TURN = Math.PI / 8;

/** Its height depends only on its width and attributes, so loading the wasm moves nothing on the page. */
export function stage(lab: Lab, dragging: Dragging, larger: string | undefined): TemplateResult {
  const { run } = lab;
  const isBare = !lab.shows("controls");
  const readings = run ? lab.lanes.map(({ index }) => readingsOf(lab, run, index)) : [];
  return html`<div class="viewer ${isBare ? "bare" : ""}" part="stage" data-lanes=${Math.min(lab.options.lanes.length || 4, 4)}>
    <div class="inside">
      ${run ? lanes(lab, run, readings, dragging) : html`<div class="lanes waiting"></div>`}
      <div class="foot">
        ${isBare ? transport(lab) : nothing}
        ${run ? [keyButtons(lab, run), viewButtons(lab, run), legend(lab, run, readings.flat(), dragging.painter.arrowScale)] : nothing}
        ${isBare && larger ? html`<a class="larger" href=${larger} target="_blank" rel="noopener" aria-label=${lab.say("openLarger")}><span>${lab.say("openLarger")}</span>${icon("open")}</a>` : nothing}
      </div>
    </div>
  </div>`;
}

export function transport(lab: Lab): TemplateResult {
  const verb = lab.playing ? "pause" : "play";
  return html`${iconButton(verb, lab.say(verb), () => lab.setPlaying(!lab.playing), "primary")}
    ${iconButton("replay", lab.say("replay"), () => lab.replay())}`;
}

function lanes(lab: Lab, run: Run, readings: Reading[][], dragging: Dragging): TemplateResult {
  const { layout, overlays, window } = run.info.view;
  const shown = lab.lanes;
  const isWide = window[2] - window[0] > 1.6 * (window[3] - window[1]);
  const onTracks = overlays.includes("tracks");
  const speak = (): void => lab.attempt(() => Object.assign(lab, { spoken: describeLanes(lab, run) }));
  return html`<div class="lanes ${layout} ${isWide ? "wide" : ""} ${onTracks ? "tracks" : ""}" data-count=${shown.length}
      tabindex=${run.info.keys.length > 0 ? -1 : nothing}>
      ${shown.map((label, order) => lane(lab, run, label, readings[order] ?? [], dragging))}
      ${onTracks && layout === "rows" ? html`<div class="ruler"><div class="picture"><canvas data-lane="ruler" aria-hidden="true"></canvas></div></div>` : nothing}
    </div>
    <button type="button" class="on-focus" @click=${speak}>${lab.say("describe")}</button>`;
}

function lane(lab: Lab, run: Run, label: LaneLabel, readings: Reading[], dragging: Dragging): TemplateResult {
  const error = laneError(lab, run, label.index);
  return html`<div class="lane" part="lane" role="group" aria-label=${label.name} .style=${label.style}>
    <div class="head">${laneName(label.shape, label.name)}<span class="phrase">${label.phrase}</span></div>
    <div class="picture">
      <canvas data-lane=${label.index} aria-hidden="true" @pointerdown=${dragging} @pointermove=${dragging}
        @pointerup=${dragging} @pointercancel=${dragging} @pointerleave=${dragging}></canvas>
      ${error ? html`<p class="trouble" tabindex="0">${error}</p>` : nothing}
    </div>
    <dl class="readouts">${readings.map((reading) => readout(lab, reading))}</dl>
  </div>`;
}

function readout(lab: Lab, { label, mass, value, unit, note }: Reading): TemplateResult {
  return html`<div class=${note ? "noted" : ""}>
    <dt><span class="what">${label}</span> <span class="mass">${mass}</span>
      ${note ? html`<span class="note" title=${lab.say(note.long)}>${lab.say(note.short)}</span>` : nothing}</dt>
    <dd><b>${value}</b> <span class="unit ${unit ? "" : "counted"}">${unit || label}</span></dd>
  </div>`;
}

function viewButtons(lab: Lab, run: Run): TemplateResult | typeof nothing {
  if (!run.sim.use((core) => core.canTurn())) return nothing;
  const turn = (by: number) => () => lab.attempt(() => Object.assign(lab.turn, { yaw: lab.turn.yaw + by }));
  const tilt = (): void =>
    lab.attempt(() =>
      Object.assign(lab.turn, {
        pitch: lab.turn.pitch > 1.4 ? 0.1 : Math.min(lab.turn.pitch + TURN, Math.PI / 2),
      }),
    );
  return html`<div class="keys views"><span aria-hidden="true">${lab.say("view")}</span>${iconButton("back", `${lab.say("turnView")} ←`, turn(-TURN))}
    ${iconButton("more", lab.say("tiltView"), tilt)}${iconButton("forward", `${lab.say("turnView")} →`, turn(TURN))}</div>`;
}

function legend(
  lab: Lab,
  run: Run,
  readings: Reading[],
  [length = 0, speed = 1, push = 1]: number[],
): TemplateResult {
  const sample = (kind: "push" | "velocity", text: string): TemplateResult =>
    html`<span class="sample"><i class=${kind} .style=${`width: ${length}px`}></i><span><span class="of-${kind}">${lab.say(`${kind}Arrow`)}</span> ${text}</span></span>`;
  // Numbers that are named after their bodies leave this unsaid. A speed or a spin is plain from its unit.
  const [quantity, ...others] = new Set(run.info.view.readouts.map(({ quantity }) => quantity));
  const isUnsaid =
    quantity &&
    others.length === 0 &&
    !["speed", "spin"].includes(quantity) &&
    readings[0]?.label !== lab.say(quantity);
  const why = readings.find(({ note }) => note && note.long !== note.short)?.note;
  const arrows = run.info.view.overlays.includes("arrows") && length > 0 && !run.slowed;
  return html`<p class="legend">
    ${arrows && push ? sample("push", figure(push)) : nothing}
    ${arrows && speed ? sample("velocity", `${figure(speed)} m/s`) : nothing}
    ${isUnsaid ? html`<span class="unsaid">${lab.say("numbersAre", lab.say(quantity))}</span>` : nothing}
    ${run.slowed && lab.playing ? html`<span class="slowed">${lab.say("slowedDown")}</span>` : html`<span class="why">${why && lab.say(why.long)}</span>`}
    <span class="clock">${(run.step * run.dt).toFixed(2)} s</span>
  </p>`;
}
