// What a playground says about its run: one sentence, and a verdict for each lane.
import { type Outcome, readOutcome } from "../model/outcome.js";
import type { Run } from "../model/run.js";
import { type Sentences, sentencesOf, type Verdict } from "../model/sentences.js";
import { isEdited, levelsLanes } from "../model/setup.js";
import type { Lab } from "./lab.js";
import type { LaneLabel } from "./labels.js";
import { quantityText } from "./readouts.js";

/** In s. Until a press is this old, some lane may not have acted on it, and it would count as lost. */
const PRESS_SETTLES = 0.1;

/** Views ask many times a second, and the answer seldom changes. */
const memory = (): { sources?: unknown[]; said?: Sentences; soFar?: [Run, step: number, Outcome] } => ({});

export function verdictOf(lab: Lab, lane: number): Verdict | undefined {
  return said(lab).verdicts[lane];
}

export function sentenceOf(lab: Lab): string | undefined {
  return said(lab).sentence;
}

/** A lesson's "loses 2% a step" is false after an edit, and so is "drag = 1" once every lane has one drag. */
export function withdrawFalseLabels(lab: Lab, labels: LaneLabel[]): void {
  if (lab.setup.lesson === undefined || !isEdited(lab.setup)) return;
  const phrases = Object.values(lab.text?.phrases ?? {});
  const areLevelled = levelsLanes(lab.setup);
  for (const label of labels) {
    if (phrases.includes(label.phrase)) label.phrase = "";
    if (areLevelled && lab.run?.info.lanes[label.index]?.label)
      label.name = lab.say("laneNumber", label.index + 1);
  }
}

function said(lab: Lab): Sentences {
  const { run, text, setup, options } = lab;
  // While a heavy scene loads, the run on show is still that of the settings before.
  const sketch = lab.isLoading ? undefined : lab.sketch;
  const state = lab.state(memory);
  const isSoFar = Boolean(sketch && run?.hasLiveKeys && !run.outcome);
  const outcome = run && isSoFar ? outcomeSoFar(lab, run) : sketch?.outcome;
  const sources = [sketch, outcome, text, setup, options];
  if (!state.said || sources.some((source, at) => source !== state.sources?.[at])) {
    const evidence = sketch && {
      info: sketch.info,
      outcome: outcome && ofShownBodies(lab, outcome),
      isSoFar,
    };
    state.said = sentencesOf(evidence, text ?? {}, lab.values, isEdited(setup));
    if (text && run && outcome && !isSoFar) state.said.sentence ??= comparison(lab, run, outcome);
    state.sources = sources;
  }
  return state.said;
}

/** A claim about a body that the tag hides, such as "heavy one lags", would only puzzle. Without its figures, none holds. */
function ofShownBodies(lab: Lab, outcome: Outcome): Outcome {
  if (lab.options.bodies.length === 0) return outcome;
  const shown = lab.bodies.map(({ index }) => index);
  return outcome.map((lane) => ({
    ...lane,
    bodies: lane.bodies.filter((_, index) => shown.includes(index)),
  }));
}

/** While the reader plays, the run has no end yet. Their presses are counted once each has settled. */
function outcomeSoFar(lab: Lab, run: Run): Outcome | undefined {
  const { notice = [], verdicts = [] } = lab.text ?? {};
  if (![...notice, ...verdicts].some(({ soFar }) => soFar)) return undefined;
  const state = lab.state(memory);
  const [, step = Number.NaN, outcome] = state.soFar?.[0] === run ? state.soFar : [];
  const isRecent = (time: number): boolean => Math.abs(run.step * run.dt - time) < PRESS_SETTLES;
  const isUnsettled =
    run.sim.underway !== undefined || run.sim.keyPresses().some(({ down }) => isRecent(down));
  if (isUnsettled || isRecent(step * run.dt)) return outcome;
  state.soFar = [run, run.step, readOutcome(run.sim)];
  return state.soFar[2];
}

/** A sentence that is true of any scene: which lanes end with the most and the least of the main number. */
function comparison(lab: Lab, run: Run, outcome: Outcome): string | undefined {
  const [readout] = run.info.view.readouts;
  if (!readout) return undefined;
  const { body, quantity } = readout;
  const results = lab.lanes
    .flatMap(({ index, name }) => {
      const value = outcome[index]?.figures[quantity] ?? outcome[index]?.bodies[body]?.figures[quantity];
      if (typeof value !== "number") return [];
      return [{ name, value, text: Object.values(quantityText(quantity, value)).join(" ").trim() }];
    })
    .sort((a, b) => a.value - b.value);
  const [least, most] = [results[0], results.at(-1)];
  if (!least || !most || results.length < lab.lanes.length) return undefined;
  const owner = outcome[0]?.bodies[body];
  const what =
    owner && quantity in owner.figures
      ? lab.say("quantityOf", lab.say(quantity), lab.word(owner.name))
      : lab.say(quantity);
  return least.text === most.text
    ? lab.say("endsAlike", what, most.text)
    : lab.say("endsApart", what, least.text, least.name, most.text, most.name);
}
