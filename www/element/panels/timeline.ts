// Scrubbing and single steps, with the chosen body's pushes and the key presses marked.
import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Run } from "../../model/run.js";
import { PUSHES, Series, STEP } from "../../model/series.js";
import { figure } from "../../words/numbers.js";
import { choiceField, iconButton } from "../fields.js";
import type { Lab } from "../lab.js";

const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 4];

/** The stretches of steps in which the chosen body was pushed: the step before, and the last. */
export function pushSpans(lab: Lab, run: Run): [from: number, to: number][] {
  const series = new Series(run, lab.chosen.lane, lab.chosen.body);
  const [steps, pushes] = [series.column(STEP), series.column(PUSHES)];
  const spans: [number, number][] = [];
  steps.forEach((step, row) => {
    const [before, last] = [steps[row - 1], spans.at(-1)];
    if (before === undefined || !((pushes[row] ?? 0) > (pushes[row - 1] || 0))) return;
    if (last?.[1] === before) last[1] = step;
    else spans.push([before, step]);
  });
  return spans;
}

/** Choosing a tab can pin the stage and the timeline over that very tab. */
function uncoverTab(timeline: Element | undefined): void {
  const reveal = (): void =>
    timeline?.parentElement?.querySelector('[role="tab"]:focus')?.scrollIntoView({ block: "nearest" });
  requestAnimationFrame(reveal);
}

export function timeline(lab: Lab, run: Run): TemplateResult {
  const now = lab.say("timeAtStep", figure(run.step * run.dt), run.step);
  const marks = (): TemplateResult => {
    const path = (spans: number[][], y: number): string =>
      spans.map(([from = 0, to = 0]) => `M${from} ${y}H${Math.min(to, run.end)}`).join("");
    const keys = run.sim.keyPresses().map(({ down, up }) => [down / run.dt, up / run.dt]);
    return html`<svg viewBox="0 0 ${run.end} 10" preserveAspectRatio="none" aria-hidden="true">
      <path class="pushes" d=${path(pushSpans(lab, run), 2)}></path><path class="presses" d=${path(keys, 8)}></path></svg>`;
  };
  const scrub = (event: Event): void => lab.seek((event.target as HTMLInputElement).valueAsNumber);
  const setSpeed = (speed: number): void => lab.attempt(() => Object.assign(lab, { speed }));
  return html`<div class="timeline" .style=${lab.lanes.find(({ index }) => index === lab.chosen.lane)?.style ?? ""}
    ${guard([lab.tab], () => ref((element) => uncoverTab(element)))}>
    <div class="buttons">
      ${iconButton("rewind", lab.say("rewind"), () => lab.seek(0))}
      ${iconButton("back", lab.say("stepBack"), () => lab.stepBy(-1))}
      ${iconButton("forward", lab.say("stepForward"), () => lab.stepBy(1))}
    </div>
    <div class="track">
      <input type="range" aria-label=${lab.say("timeline")} aria-valuetext=${now} min="0" max=${run.end} .value=${live(String(run.destination))} @input=${scrub}>
      ${guard([run, run.revision, run.sampled, run.end, lab.chosen.lane, lab.chosen.body], marks)}
    </div>
    <span class="now">${now}</span>
    ${choiceField(
      lab.say("playbackSpeed"),
      lab.speed,
      SPEEDS.map((speed) => [speed, `${speed}×`]),
      setSpeed,
    )}
  </div>`;
}
