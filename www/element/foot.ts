// The line under the lanes: keys, the 3D view's buttons, the legend and the clock.
import { html, nothing, type TemplateResult } from "lit";
import type { Run } from "../model/run.js";
import { figure } from "../words/numbers.js";
import { cellsOf, type Staged } from "./cards.js";
import { iconButton } from "./fields.js";
import { icon } from "./icons.js";
import { giveKeysToGame, keyButtons } from "./keys.js";
import type { Lab } from "./lab.js";

const TURN = Math.PI / 8;

export function foot(
  lab: Lab,
  { larger, arrowScale }: { larger: string | undefined; arrowScale: number[] },
  staged: Staged | undefined,
): TemplateResult {
  const { run } = lab;
  const isBare = !lab.shows("controls");
  return html`<div class="foot">
    ${isBare ? transport(lab) : nothing}
    ${run ? [keyButtons(lab, run), viewButtons(lab, run), staged && legend(lab, run, staged, arrowScale)] : nothing}
    ${isBare && larger ? html`<a class="larger" href=${larger} target="_blank" rel="noopener" aria-label=${lab.say("openLarger")}><span>${lab.say("openLarger")}</span>${icon("open")}</a>` : nothing}
  </div>`;
}

export function transport(lab: Lab): TemplateResult {
  const verb = lab.playing ? "pause" : "play";
  const replay = (event: Event): void => {
    if (lab.run?.hasLiveKeys && !lab.isSteppingByHand) {
      giveKeysToGame(event);
      lab.startOver();
    } else lab.replay();
  };
  return html`${iconButton(verb, lab.say(verb), () => lab.setPlaying(!lab.playing), "primary")}
    ${iconButton("replay", lab.say("replay"), replay)}`;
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

export interface LegendItem {
  kind: "pulses" | "remark" | "sample" | "unsaid";
  text: string;
  /** A sample's arrow, with its length in the stage's px, its name and what that length stands for. */
  arrow?: { kind: "push" | "velocity"; length: number; name: string; amount: string };
}

/** What holds for the whole run. An exported picture says the same. */
export function legendOf(
  lab: Lab,
  run: Run,
  staged: Staged,
  [length = 0, speed = 1, push = 1]: number[],
): LegendItem[] {
  const items: LegendItem[] = [];
  const sample = (kind: "push" | "velocity", amount: string): void => {
    const name = lab.say(`${kind}Arrow`);
    items.push({ kind: "sample", text: `${name} ${amount}`, arrow: { kind, length, name, amount } });
  };
  const { overlays } = run.info.view;
  const hasPulses = run.staging.pulses && overlays.includes("tracks");
  const hasArrows = overlays.includes("arrows") && length > 0;
  if (hasPulses) items.push({ kind: "pulses", text: lab.say("pulsesAre") });
  if ((run.staging.forces ?? null) !== null) items.push({ kind: "remark", text: lab.say("forcesAre") });
  if (comparesModes2D(run)) items.push({ kind: "remark", text: lab.say("onlyTwoModes") });
  if (hasArrows && push) sample("push", figure(push));
  if (hasArrows && speed) sample("velocity", `${figure(speed)} m/s`);

  // Numbers that are named after their bodies leave this unsaid. A speed or a spin is plain from its unit.
  const readings = cellsOf(lab, undefined, staged, lab.lanes[0]?.index ?? 0);
  const [quantity, ...others] = new Set(readings.map(({ quantity }) => quantity));
  if (!quantity || others.length > 0) return items;
  const [label = "", name] = [readings[0]?.label, lab.say(quantity)];
  const isPlain = ["speed", "spin"].includes(quantity);
  // A terse card has no room even for the label.
  const parts = [staged.style === "terse" && label, !isPlain && !label.includes(name) && name];
  const text = parts.filter(Boolean).join(" ");
  if (text) items.push({ kind: "unsaid", text: lab.say("numbersAre", text) });
  return items;
}

function comparesModes2D(run: Run): boolean {
  const { lanes } = run.info;
  const modes = lanes.flatMap(({ mode }) => mode ?? []);
  return (
    modes.length > 0 &&
    modes.every((mode) => mode === "Force" || mode === "Impulse") &&
    (lanes[0]?.bodies ?? []).some((_, body) => run.gravityScale(0, body) !== undefined)
  );
}

function legend(lab: Lab, run: Run, staged: Staged, arrowScale: number[]): TemplateResult {
  const item = ({ kind, text, arrow }: LegendItem): TemplateResult =>
    arrow
      ? html`<span class="sample"><i class=${arrow.kind} .style=${`width: ${(100 * arrow.length) / staged.width}cqw`}></i><span><span class="of-${arrow.kind}">${arrow.name}</span> ${arrow.amount}</span></span>`
      : html`<span class=${kind}>${text}</span>`;
  const items = legendOf(lab, run, staged, arrowScale).filter(({ kind }) => kind === "unsaid" || !run.slowed);
  const readings = lab.lanes.flatMap(({ index }) => cellsOf(lab, run, staged, index));
  const why = readings.find(({ note }) => note && note.long !== note.short)?.note;
  return html`<p class="legend">
    ${items.map(item)}
    ${run.slowed && lab.playing ? html`<span class="slowed">${lab.say("slowedDown")}</span>` : html`<span class="why">${why && lab.say(why.long)}</span>`}
    <span class="clock">${run.pace < 1 && lab.playing ? lab.say("slowMotion") : nothing} ${(run.step * run.dt).toFixed(2)} s</span>
  </p>`;
}
