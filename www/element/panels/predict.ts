// Predict, then check. The answer is not stored anywhere: the simulation is run to find it.
import { html, nothing, type TemplateResult } from "lit";
import { asLabError } from "../../core/error.js";
import { inTasks, type Job, TASK_EFFORT } from "../../core/job.js";
import type { Scene } from "../../core/scene.js";
import { Simulation } from "../../core/simulation.js";
import type { Description } from "../../core/types/Description.js";
import type { LaneInfo } from "../../core/types/LaneInfo.js";
import { parameterValues, predictionOf } from "../../model/document.js";
import type { Prediction } from "../../model/lessons.js";
import { winnersOf } from "../../model/prediction.js";
import { Run } from "../../model/run.js";
import { type Setup, sceneOf } from "../../model/setup.js";
import type { WordKey } from "../../words/index.js";
import { laneName } from "../icons.js";
import type { Lab } from "../lab.js";
import { type LaneLabel, labelLanes } from "../labels.js";
import { quantityText } from "../readouts.js";

const ALL_ALIKE = -1;

const progress = (): {
  isAsked?: boolean;
  lanes?: LaneInfo[];
  guess?: number;
  values?: number[];
  own?: Setup;
} => ({});

export function canPredict(lab: Lab): boolean {
  return predictionOf(lab.setup) !== undefined;
}

export function predict(lab: Lab): TemplateResult | typeof nothing {
  const question = predictionOf(lab.setup);
  if (!question) return nothing;
  // The question names its own settings, so the reader's changes are left out.
  const { lesson, scene, caption } = lab.setup;
  const asked = { lesson, scene, caption, parameters: question.parameters };
  const isOwn =
    Boolean(lab.setup.edits?.length) || JSON.stringify(lab.values) !== JSON.stringify(parameterValues(asked));
  const state = lab.state(progress);
  const find = async (job: () => Job<Partial<typeof state>>): Promise<void> => {
    try {
      Object.assign(state, await inTasks(job()));
    } catch (thrown) {
      // An author's question may name a body that is not there.
      lab.error = asLabError(thrown);
    }
    lab.listener.refresh();
  };
  if (!state.isAsked) void find(() => lanesOf(sceneOf(asked)));
  state.isAsked = true;
  if (!state.lanes) return nothing;
  const lanes = labelLanes(state.lanes, lab.options, lab.text);
  const answer = (guess: number): void => {
    if (state.guess === undefined) void find(() => finalValues(sceneOf(asked), question));
    lab.attempt(() => Object.assign(state, { guess }));
  };
  const choice = (guess: number, face: unknown, style = ""): TemplateResult =>
    html`<button type="button" .style=${style} aria-pressed=${state.guess === guess} @click=${() => answer(guess)}>${face}</button>`;
  const show = (setup: Setup, { currentTarget }: Event): void => {
    const root = (currentTarget as Element).getRootNode() as ParentNode;
    if (setup !== asked) state.own = undefined;
    else if (isOwn) state.own = lab.setup;
    lab.change(() => setup, false);
    lab.replay();
    root.querySelector(".viewer")?.scrollIntoView({ block: "nearest" });
  };
  const button = (key: WordKey, setup: Setup): TemplateResult =>
    html`<button type="button" @click=${(event: Event) => show(setup, event)}>${lab.say(key)}</button>`;
  return html`<div class="predict">
    <h3>${lab.text?.predict}</h3>
    ${isOwn ? html`<p class="quiet">${lab.say("predictsApart")}</p>` : nothing}
    <div class="bar">${lanes.map((lane) => choice(lane.index, laneName(lane.shape, lane.name), lane.style))}${choice(ALL_ALIKE, lab.say("allAlike"))}</div>
    <div role="status">${state.values && state.guess !== undefined ? verdict(lab, lanes, question, state.values, state.guess) : nothing}</div>
    ${state.values ? button("watchIt", asked) : nothing}
    ${state.own ? button("backToOwn", state.own) : nothing}
  </div>`;
}

function* lanesOf(scene: Scene): Job<{ lanes: LaneInfo[] }> {
  const sim = yield* Simulation.load(scene);
  const { lanes } = JSON.parse(sim.use((core) => core.describe())) as Description;
  sim.free();
  return { lanes };
}

function* finalValues(scene: Scene, { body, quantity }: Prediction): Job<{ values: number[] }> {
  const run = yield* Run.load(scene);
  try {
    for (run.seek(run.end); run.isSeeking; run.catchUp()) yield { effort: TASK_EFFORT, share: 1 };
    return { values: run.info.lanes.map((_, lane) => run.sim.measure(lane, body, quantity) ?? Number.NaN) };
  } finally {
    run.sim.free();
  }
}

function verdict(
  lab: Lab,
  lanes: LaneLabel[],
  { pick, quantity }: Prediction,
  values: number[],
  guess: number,
): TemplateResult {
  const winning = winnersOf(values, pick);
  const winners = lanes.filter(({ index }) => winning.includes(index));
  const areAlike = winners.length === lanes.length;
  const isRight = areAlike ? guess === ALL_ALIKE : winners.some(({ index }) => index === guess);
  const results = lanes.map((lane) => {
    const { value, unit } = quantityText(quantity, values[lane.index]);
    return html`<li .style=${lane.style}>${laneName(lane.shape, lane.name)} ${value} ${unit}</li>`;
  });
  return html`<p><b>${lab.say(isRight ? "predictRight" : "predictWrong")}</b>
    ${lab.say("predictAnswer", areAlike ? lab.say("allAlike") : winners.map(({ name }) => name).join(", "))}</p>
    <ul class="key-line">${results}</ul>`;
}
