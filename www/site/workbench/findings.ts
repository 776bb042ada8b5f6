// What the Game view's run shows about the scripts and their set-up, with fixes to try there.
import type { EditorView } from "@codemirror/view";
import { html, nothing, type TemplateResult } from "lit";
import { asLabError } from "../../core/error.js";
import type { Hint } from "../../core/simulation.js";
import { objectsBehind } from "../../model/blame.js";
import { valueAt } from "../../model/pointer.js";
import { entryText } from "../../words/index.js";
import { Analyst } from "../editor/analyst.js";
import { byKind, Diagnosis, isQuoted } from "../editor/diagnosis.js";
import {
  diffOf,
  type Fixed,
  fixButtons,
  fixView,
  focusKept,
  keptView,
  retunedValues,
} from "../editor/fix-view.js";
import { allClear, badge, faultItem, hintItems } from "../editor/hints-view.js";
import { aboutFall, fallsFreely } from "../unity/free-fall.js";
import type { Bench } from "./bench.js";
import type { Figure } from "./document/figure.js";
import type { ScriptsTab } from "./panels/scripts-tab.js";
import type { Preview } from "./preview.js";

export class Findings {
  readonly #diagnosis = new Diagnosis(new Analyst(), () => this.#found());
  /** The figure that the hints are about. A fix of an older one would undo what has been typed since. */
  #examined: Figure | undefined;
  #diff: EditorView | undefined;
  /** The figure as the last fix that was kept left it. */
  #kept: Figure | undefined;
  /** An imported player that lands on nothing. In an author's own figure, a fall is meant. */
  #faller: number | undefined;

  constructor(
    readonly bench: Bench,
    readonly preview: Preview,
    readonly scripts: ScriptsTab,
  ) {
    for (const type of ["load", "ended"]) preview.element.addEventListener(type, () => this.#examine());
  }

  close(): void {
    this.#diagnosis.analyst.close();
    this.#diff?.destroy();
  }

  #examine(): void {
    const { bench, preview } = this;
    const { lab } = preview.element;
    const { run } = lab;
    if (!run || !preview.isCurrent || !bench.figure.scripts) return;
    this.#examined = bench.figure;
    const player = this.#player;
    this.#faller = player !== undefined && fallsFreely(run, player) ? player : undefined;
    this.#diagnosis
      .examine(run)
      .catch((thrown) => lab.attempt(() => Object.assign(lab, { error: asLabError(thrown) })));
  }

  get #player(): number | undefined {
    const { figure, directory } = this.bench;
    return figure.imported ? directory.indexOf(figure.view?.follow) : undefined;
  }

  #found(): void {
    const { report, hints } = this.#diagnosis;
    if (report && this.#isFresh) this.scripts.annotate(report, hints);
    this.bench.site.refresh();
  }

  get #isFresh(): boolean {
    return this.#examined === this.bench.figure && !this.#diagnosis.isBusy;
  }

  #textOf(script: string): unknown {
    return valueAt(this.bench.figure.scripts, [script]);
  }

  #try(hint: Fixed): void {
    this.#diff?.destroy();
    this.#diff = diffOf(this.bench.site, String(this.#textOf(hint.script)), hint.fix);
    this.preview.show(hint);
  }

  #keep({ script, trial }: Hint, fix: string): void {
    const { bench } = this;
    bench.change((draft) => {
      bench.put(draft, ["scripts", script], fix);
      for (const [path, value] of retunedValues(draft, trial)) bench.put(draft, path, value);
    });
    this.#kept = bench.figure;
    bench.site.refresh();
    focusKept();
  }

  #buttons(hint: Hint): TemplateResult | typeof nothing {
    const { script, fix } = hint;
    const { bench, preview } = this;
    // A lane or a control that swaps the script has been examined in its place.
    const ran = valueAt(preview.element.lab.run?.scene.lanes?.[0]?.scripts, [script]);
    if (fix === undefined || !this.#isFresh || bench.preset || ran !== undefined) return nothing;
    return fixButtons(bench.site, preview.trial?.fix === fix, {
      tryFix: () => this.#try({ ...hint, fix }),
      keepFix: () => this.#keep(hint, fix),
      dropFix: () => preview.show(undefined),
    });
  }

  #thrown(): TemplateResult | typeof nothing {
    const { site } = this.bench;
    const { run } = this.preview.element.lab;
    const entry = run?.errorsAhead.find(Boolean);
    if (!run || !entry || isQuoted(entry, this.#diagnosis.hints)) return nothing;
    const { script = "", line = 0 } = entry;
    const place = script && line ? `${script}.cs, ${site.say("line", line)}` : undefined;
    const text = [objectsBehind(run, entry), entryText(site.language, entry)].filter(Boolean).join(": ");
    return faultItem(text, place, () => this.scripts.goTo(script, line));
  }

  /** What is wrong beside the hints. */
  #faults(): unknown[] {
    const fall =
      this.#faller === undefined
        ? nothing
        : html`<li data-hint="falls-freely"><p>${aboutFall(this.bench, this.#faller)}</p></li>`;
    return [this.#thrown(), fall].filter((item) => item !== nothing);
  }

  get #hasSubject(): boolean {
    const { bench, preview } = this;
    return bench.figure.scripts !== undefined && !bench.scriptProblem && !preview.element.lab.error;
  }

  badge(): TemplateResult | typeof nothing {
    const count = byKind(this.#diagnosis.hints).length + this.#faults().length;
    return this.#hasSubject ? badge(this.bench.site, count, ".diagnosis") : nothing;
  }

  render(): TemplateResult | typeof nothing {
    const { bench, preview } = this;
    const { site } = bench;
    const { report, hints } = this.#diagnosis;
    if (!report || !this.#hasSubject) return nothing;
    const faults = this.#faults();
    // Only the first lane is examined.
    const { lanes } = preview.element.lab;
    const lane = lanes.length > 1 && !preview.trial && lanes[0]?.name;
    const items = hintItems(site, hints, {
      goTo: (script, line) => this.scripts.goTo(script, line),
      buttons: (hint) => html`<span class="quiet">${hint.script}.cs</span>${this.#buttons(hint)}`,
      detail: (hint) =>
        this.#diff && hint.fix && preview.trial?.fix === hint.fix ? fixView(site, hint, this.#diff) : nothing,
    });
    const isClear = faults.length + items.length === 0;
    // With no player, there was nothing to clear.
    if (isClear && bench.figure.imported && this.#player === undefined) return nothing;
    return html`<section class="diagnosis" tabindex="-1" aria-labelledby="diagnosis" aria-busy=${!this.#isFresh}>
      <h2 id="diagnosis" class="quiet">${bench.say("diagnosis")}${lane ? `: ${lane}` : nothing}</h2>
      ${this.#kept === bench.figure ? keptView(site, () => bench.undo()) : nothing}
      <ul class="findings">${faults}${items}</ul>
      ${isClear ? allClear(site, report) : nothing}</section>`;
  }
}
