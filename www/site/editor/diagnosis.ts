// What is known of a run's scripts. The hints come first, and then each fix once it has been run.
import { type Hint, type Past, withTrial } from "../../core/simulation.js";
import type { LogEntry } from "../../core/types/LogEntry.js";
import type { Report } from "../../core/types/Report.js";
import type { Run } from "../../model/run.js";
import type { Analyst } from "./analyst.js";

/** Enough for each recorded key to have had its turn. */
const LEAST_STEPS = 250;

export class Diagnosis {
  /** Until the first answer comes, that of the run before. */
  report: Report | undefined;
  /** What most keeps the body from moving comes first. */
  hints: Hint[] = [];
  isBusy = false;
  /** Settles when the run in hand has been looked at, or given up. */
  done: Promise<void> = Promise.resolve();
  #subject: { run: Run; revision: number } | undefined;

  constructor(
    readonly analyst: Analyst,
    readonly refresh: () => void,
  ) {}

  /** Begins anew, unless this run with this input is the one in hand. */
  examine(run: Run): Promise<void> {
    const { revision } = run;
    // A game that has yet to be played shows less than the presses before it did.
    if (this.#subject?.run === run && (this.#subject.revision === revision || run.awaitsKeys))
      return this.done;
    [this.#subject, this.isBusy] = [{ run, revision }, true];
    this.done = this.#work(run.sim.past);
    return this.done;
  }

  async #work(past: Past): Promise<void> {
    const report = await this.analyst.ask("report", past, Math.max(LEAST_STEPS, past.steps));
    if (!report) return;
    const ranked = [...report.advice].sort((a, b) => a.rank - b.rank);
    const untried = ranked.map((advice) => withTrial(advice, null));
    [this.report, this.hints, this.isBusy] = [report, untried, false];
    this.refresh();
    for (const [first] of byKind(ranked.filter(({ fix }) => fix !== undefined))) {
      const trial = await this.analyst.ask("tryFix", past.scene, first);
      if (trial === undefined) return;
      this.hints = ranked.map((advice, index) =>
        isAlike(advice, first) ? withTrial(advice, trial) : (this.hints[index] ?? advice),
      );
      this.refresh();
    }
  }
}

function isAlike(a: Hint, b: Hint): boolean {
  return a.code === b.code && a.script === b.script;
}

/** The hint on a misspelt input has the exception among its evidence. */
export function isQuoted(thrown: LogEntry | undefined, hints: Hint[]): boolean {
  if (thrown?.code !== "unknown-input") return false;
  return hints.some(
    ({ code, script, line }) =>
      code.startsWith("misspelt-") && script === thrown.script && line === thrown.line,
  );
}

/** One fix covers every line of its kind, so they are shown together. */
export function byKind(hints: Hint[]): [Hint, ...Hint[]][] {
  return hints
    .filter((hint, index) => hints.findIndex((other) => isAlike(hint, other)) === index)
    .map((first) => [first, ...hints.filter((other) => other !== first && isAlike(first, other))]);
}
