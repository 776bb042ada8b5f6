// Wasm that hangs never gives the event loop back, so no timer of the test's own thread could stop it.
import { Worker } from "node:worker_threads";

/** Far longer than any case needs, even on a busy machine. */
const HANG = 120_000;

const WATCHER = `
  const { parentPort, workerData } = require("node:worker_threads");
  let timer;
  parentPort.on("message", (subject) => {
    clearTimeout(timer);
    if (subject === null) return;
    timer = setTimeout(() => {
      require("node:fs").writeSync(2, "This has not ended:\\n" + subject + "\\n");
      process.kill(process.pid, "SIGKILL");
    }, workerData);
  });`;

let watcher;

/** Runs `work`. If that hangs, another thread names `subject` and ends this process. */
export async function watched(subject, work) {
  if (!watcher) {
    watcher = new Worker(WATCHER, { eval: true, execArgv: [], workerData: HANG });
    watcher.unref();
  }
  watcher.postMessage(subject);
  try {
    return await work();
  } finally {
    watcher.postMessage(null);
  }
}
