// The core's records of single steps. Each is a replay, so in a heavy scene it comes a little later.
import { nextTask } from "../core/job.js";
import type { Explanation } from "../core/types/Explanation.js";
import type { Run } from "./run.js";

/** A record that took longer than this, in ms, is not renewed while playing. */
const AFFORDABLE = 4;
/** How long one render may spend on records, in ms. The rest wait their turn. */
const RENDER_BUDGET = 100;

interface Request {
  lane: number;
  body: number;
  step: number;
  revision: number;
  /** The time spent on it, in ms. */
  cost: number;
  record?: Explanation;
}

export class Records {
  /** The latest request for each place on the page. */
  readonly #requests = new Map<string, Request>();
  #spent = 0;
  #isWorking = false;

  constructor(
    readonly run: Run,
    /** Called after each slice of the work that was put off. */
    readonly progressed: () => void,
  ) {}

  /** How much of the record in hand is done. */
  get share(): number {
    return this.run.sim.use((core) => core.shareExplained());
  }

  /** Nothing while it is being worked out. `use` names the place on the page that shows it. */
  get(use: string, lane: number, body: number, step: number, isPlaying: boolean): Explanation | undefined {
    const { revision, isSeeking } = this.run;
    const place = `${use} ${lane} ${body}`;
    const last = this.#requests.get(place);
    const isCurrent = last?.step === step && last.revision === revision;
    if (last && (isCurrent || (isPlaying && (last.cost > AFFORDABLE || !last.record)))) return last.record;
    if (isSeeking) return undefined;

    const request: Request = { lane, body, step, revision, cost: 0 };
    if (!this.#isWorking && this.#spent < RENDER_BUDGET) {
      this.#spent += this.#work(request);
      queueMicrotask(() => {
        this.#spent = 0;
      });
    }
    this.#requests.set(place, request);
    if (!request.record && !this.#isWorking) void this.#workInTasks();
    return request.record;
  }

  async #workInTasks(): Promise<void> {
    this.#isWorking = true;
    for (;;) {
      await nextTask();
      const [place, request] = [...this.#requests].find(([, { record }]) => !record) ?? [];
      if (!place || !request) break;
      try {
        this.#work(request);
      } catch {
        // The run has been freed, or input has taken that step away.
        this.#requests.delete(place);
      }
      this.progressed();
    }
    this.#isWorking = false;
  }

  /** One slice, and the time that it took. */
  #work(request: Request): number {
    const start = performance.now();
    const text = this.run.sim.use((core) => core.explainSlice(request.lane, request.body, request.step));
    if (text !== undefined) request.record = JSON.parse(text) as Explanation;
    const time = performance.now() - start;
    request.cost += time;
    return time;
  }
}
