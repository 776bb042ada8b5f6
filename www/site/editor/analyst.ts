// Puts questions to a worker, one at a time, so that typing never waits for an answer.
import { LabError } from "../../core/error.js";
import { analysingModule } from "../../core/loader.js";
import { type Question, type Questions, type Reply, replyTo } from "./questions.js";

export class Analyst {
  #worker: Worker | undefined;
  #open: { question: Question; settle(reply: Reply): void } | undefined;

  /** Takes the place of any question that is still open, whose answer is then `undefined`. */
  async ask<Name extends keyof Questions>(
    name: Name,
    ...args: Parameters<Questions[Name]>
  ): Promise<ReturnType<Questions[Name]> | undefined> {
    this.drop();
    const { answer, problem } = await new Promise<Reply>((settle) => {
      this.#worker ??= this.#start();
      this.#worker.postMessage({ name, args });
      this.#open = { question: { name, args }, settle };
    });
    if (problem) throw new LabError(problem);
    return answer as ReturnType<Questions[Name]> | undefined;
  }

  /** Gives up the open question. Only ending the worker can interrupt its wasm. */
  drop(): void {
    if (this.#open) this.close();
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#settle({});
  }

  #settle(reply: Reply): void {
    this.#open?.settle(reply);
    this.#open = undefined;
  }

  #start(): Worker {
    const module = analysingModule();
    const worker = new Worker(new URL("./worker.ts", import.meta.url));
    worker.postMessage(module);
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.#settle(data));
    // Offline, or under a policy that forbids workers, the page has to answer for itself.
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker !== this.#worker) return;
      if (this.#open) this.#settle(replyTo(this.#open.question));
      this.close();
    });
    return worker;
  }
}
