// A file that takes a while to make. Meanwhile the page answers, shows progress, and can cancel it.
import type { Pause } from "../../poster/index.js";

/** Gives nothing if the file would be too large. */
export type Maker = (pause: Pause) => Promise<Blob | null | undefined>;

/** In ms: how long it works before the page has a turn. */
const SLICE = 30;

export class Making {
  /** What is being made, and how much of it is done. */
  what: string | undefined;
  share = 0;
  #stop: AbortController | undefined;

  constructor(readonly changed: () => void) {}

  async run(what: string, make: Maker): Promise<Blob | "cancelled" | null | undefined> {
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    [this.what, this.share] = [what, 0];
    this.changed();
    let due = 0;
    const pause = async (share: number): Promise<void> => {
      if (performance.now() >= due) {
        this.share = share;
        this.changed();
        await new Promise((resume) => setTimeout(resume));
        due = performance.now() + SLICE;
      }
      signal.throwIfAborted();
    };
    try {
      return await make(pause);
    } catch (thrown) {
      if (signal.aborted) return "cancelled";
      throw thrown;
    } finally {
      this.what = undefined;
    }
  }

  cancel(): void {
    this.#stop?.abort();
  }
}
