// Whether the page keeps answering under the heaviest scenes that the limits allow. HEAVY=name runs one.
import { HEAVY } from "../../tests/node/heavy-scenes.mjs";
import { withSite } from "./chromium.mjs";
import { report, watchWasmMemory } from "./measure.mjs";

const LONGEST_TASK = 300;

/** Runs in the page. Does what a reader would, and notes the longest task while each thing is done. */
async function use(scene) {
  const wait = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const longest = {};
  let tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const element = Object.assign(document.createElement("forcemode-lab"), { id: "heavy" });
  element.setAttribute("panels", "all");
  document.body.replaceChildren(element);
  await element.ready;
  // A task is reported after it ends, and the default lesson's are not this scene's.
  await wait(200);
  const { lab } = element;
  const during = async (name, act, ms) => {
    tasks = [];
    await wait(0);
    await act();
    await wait(ms);
    longest[name] = Math.round(Math.max(0, ...tasks.map(({ duration }) => duration)));
  };
  await during("load", () => Object.assign(element, { scene }).ready, 100);
  await during("play", () => {}, 5000);

  // A press may come at any moment: this is from when one was due until the next frame after it.
  const due = performance.now() + 200;
  await wait(200);
  element.pause();
  await new Promise(requestAnimationFrame);
  await wait(0);
  const pause = Math.round(performance.now() - due);

  await during("back", () => lab.stepBy(-1), 1500);
  await during("this step", () => lab.attempt(() => Object.assign(lab, { tab: "steps" })), 1500);
  await during("change", () => lab.edit(["world", "gravity"], [0, -1, 0]), 2500);
  return { longest, pause, error: lab.error?.message, megabytes: wasmMemory.buffer.byteLength / 2 ** 20 };
}

await withSite(async (browser, site) => {
  for (const name of process.env.HEAVY?.split(" ") ?? Object.keys(HEAVY)) {
    const page = await browser.newPage();
    await page.addInitScript(watchWasmMemory);
    await page.goto(`${site}post.html`);
    const { longest, pause, error, megabytes } = await page.evaluate(use, HEAVY[name]);
    if (error) throw new Error(`${name}: ${error}`);
    const worst = Math.max(...Object.values(longest));
    const tasks = Object.entries(longest).map(([doing, ms]) => `${doing} ${ms || "<50"}`);
    const detail = `${tasks.join(", ")}; Pause answers in ${pause} ms; ${Math.round(megabytes)} MB of wasm memory`;
    report(
      `The longest task, ${name}`,
      `${worst} ms`,
      `under ${LONGEST_TASK} ms`,
      worst < LONGEST_TASK,
      detail,
    );
    await page.close();
  }
});
