// The reader says what is wrong, and the stage shows the experiment that tells its causes apart.
import { html, nothing, type TemplateResult } from "lit";
import type { Lane, ScriptOptions } from "../../core/scene.js";
import type { Experiment } from "../../core/types/Experiment.js";
import type { ScriptBench } from "./script-bench.js";
import { word } from "./words.js";

const SYMPTOMS = [
  "symptom-none",
  "too-weak",
  "wont-stop",
  "differs-by-pc",
  "key-ignored",
  "wall",
  "slope",
] as const;
/** The hint that each obstacle is there to bring out. */
const FAULTS = { wall: "sticks-to-wall", slope: "creeps-down-slope" };
type Choice = (typeof SYMPTOMS)[number];

export class SymptomView {
  #tried: { symptom: Choice; experiment: Experiment } | undefined;
  /** The one whose experiment is being run. */
  #awaited: Choice | undefined;

  /** `meet` runs the script again, with this in its way or with nothing. */
  constructor(
    readonly bench: ScriptBench,
    readonly meet: (obstacle: ScriptOptions["obstacle"]) => void,
  ) {}

  async #choose(symptom: Choice): Promise<void> {
    const { bench } = this;
    [this.#tried, this.#awaited] = [undefined, symptom];
    try {
      await this.#try(symptom);
    } finally {
      if (this.#awaited === symptom) this.#awaited = undefined;
      bench.subject.refresh();
    }
  }

  async #try(symptom: Choice): Promise<void> {
    const { bench } = this;
    const isObstacle = symptom === "wall" || symptom === "slope";
    this.meet(isObstacle ? symptom : undefined);
    await bench.settled();
    const { run } = bench.element.lab;
    if (isObstacle || symptom === "symptom-none" || symptom !== this.#awaited || !run) return;
    const experiment = await bench.analyst.ask("experiment", run.sim.past.scene, symptom);
    if (!experiment || bench.element.lab.run !== run) return;
    this.#tried = { symptom, experiment };
    bench.showLanes(
      experiment.arms.map(({ lane, label }) => ({ ...(lane as Lane), label: label[bench.site.language] })),
      { fit: symptom === "too-weak" ? "first" : "all" },
    );
  }

  #aboutObstacle(met: keyof typeof FAULTS): string {
    const { site, element } = this.bench;
    const isClear = this.bench.isClearOf(FAULTS[met]);
    const canSteer = element.lab.run?.info.keys.some((key) => key === "RightArrow" || key === "D");
    if (met === "wall" && isClear && !canSteer) return word(site.language, "wall-unmet");
    return `${word(site.language, `${met}-tried`)} ${isClear ? word(site.language, `${met}-passed`) : ""}`;
  }

  view(obstacle: ScriptOptions["obstacle"]): TemplateResult {
    const { language } = this.bench.site;
    const tried = this.bench.isOnExperiment ? this.#tried : undefined;
    const chosen = this.#awaited ?? obstacle ?? tried?.symptom ?? "symptom-none";
    const choose = (event: Event): void =>
      void this.#choose((event.target as HTMLSelectElement).value as Choice);
    const outcome = ({ verdict, quantity, arms }: Experiment): TemplateResult =>
      html`<p>${verdict[language]}</p><table class="figures"><tr><td></td>${arms.map(({ label }) => html`<th scope="col">${label[language]}</th>`)}</tr>
        <tr><th scope="row">${quantity[language]}</th>${arms.map(({ value }) => html`<td>${Number(value.toFixed(2))}</td>`)}</tr></table>`;
    return html`<div class="symptom"><div class="row"><label>${word(language, "symptom")}<select @change=${choose}>
      ${SYMPTOMS.map((symptom) => html`<option value=${symptom} .selected=${symptom === chosen}>${word(language, symptom)}</option>`)}</select></label></div>
      <div role="status">${tried ? outcome(tried.experiment) : nothing}${obstacle ? html`<p>${this.#aboutObstacle(obstacle)}</p>` : nothing}</div></div>`;
  }
}
