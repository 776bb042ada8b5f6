// The home page's frame rate on a slow processor, as a share of what blank canvases reach.
import assert from "node:assert/strict";
import { withSite } from "./chromium.mjs";
import { report } from "./measure.mjs";

async function open(browser, viewport) {
  const page = await browser.newPage({ viewport, locale: "en-US" });
  return [page, await page.context().newCDPSession(page)];
}

/** Runs in the page for ten seconds. */
async function countFrames() {
  const labs = [...document.querySelectorAll("forcemode-lab[lesson]")];
  // One that is out of view may have gone to its poster's moment, and stands there.
  const [moved, before] = [new Set(), new Map(labs.map((lab) => [lab, lab.lab.run?.step ?? 0]))];
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < 10_000; frames++) {
    await new Promise(requestAnimationFrame);
    for (const lab of labs) if (Math.abs(lab.lab.run?.step - before.get(lab)) > 10) moved.add(lab);
  }
  return { rate: frames / ((performance.now() - start) / 1000), lanes: 4 * moved.size };
}

/** The most that this machine allows: with the demos paused, each canvas in view is only filled with a colour. */
async function countBlankFrames() {
  const labs = [...document.querySelectorAll("forcemode-lab[lesson]")];
  for (const lab of labs) lab.pause();
  const canvases = labs
    .flatMap((lab) => [...lab.shadowRoot.querySelectorAll(".lane canvas, .together canvas")])
    .filter((canvas) => canvas.getBoundingClientRect().top < innerHeight);
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < 5000; frames++) {
    await new Promise(requestAnimationFrame);
    for (const canvas of canvases) canvas.getContext("2d").fillRect(0, 0, canvas.width, canvas.height);
  }
  return frames / ((performance.now() - start) / 1000);
}

await withSite(async (browser, site) => {
  for (const [name, viewport, lanes, target] of [
    ["all twelve lanes in view", { width: 1280, height: 2900 }, 12, 85],
    ["a laptop's screen", { width: 1280, height: 800 }, 4, 97],
    ["a phone's screen", { width: 360, height: 640 }, 4, 97],
  ]) {
    const [page, tools] = await open(browser, viewport);
    await page.goto(`${site}index.html`);
    await page
      .locator(".lane")
      .nth(lanes - 1)
      .waitFor();
    await page.waitForTimeout(2000);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const measured = await page.evaluate(countFrames);
    assert.equal(measured.lanes, lanes);
    const blank = await page.evaluate(countBlankFrames);
    report(
      `The home page, ${name}, CPU slowed 4×`,
      `${((100 * measured.rate) / blank).toFixed(1)}% of blank canvases`,
      `${target}%`,
      (100 * measured.rate) / blank >= target,
      `${lanes} lanes playing for 10 s: ${measured.rate.toFixed(1)} fps; blank canvases in their place: ${blank.toFixed(1)} fps`,
    );
    await page.close();
  }
});
