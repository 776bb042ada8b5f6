// The page itself: its frame rate on a slow processor, and how soon it moves on a slow connection.
import assert from "node:assert/strict";
import { withSite } from "./chromium.mjs";
import { report } from "./measure.mjs";

/** Lighthouse's "slow 4G". */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

async function open(browser, viewport) {
  const page = await browser.newPage({ viewport, locale: "en-US" });
  return [page, await page.context().newCDPSession(page)];
}

/** Runs in the page for ten seconds. */
async function countFrames() {
  const labs = [...document.querySelectorAll("forcemode-lab[lesson]")];
  const moved = new Set();
  const start = performance.now();
  let frames = 0;
  for (; performance.now() - start < 10_000; frames++) {
    await new Promise(requestAnimationFrame);
    for (const lab of labs) if (lab.lab.run?.step > 10) moved.add(lab);
  }
  return { rate: frames / ((performance.now() - start) / 1000), lanes: 4 * moved.size };
}

/** The most that this machine allows: with the demos paused, each canvas in view is only filled with a colour. */
async function countBlankFrames() {
  const labs = [...document.querySelectorAll("forcemode-lab[lesson]")];
  for (const lab of labs) lab.pause();
  const canvases = labs
    .flatMap((lab) => [...lab.shadowRoot.querySelectorAll(".lane canvas")])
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
  for (const [name, viewport, lanes] of [
    ["all twelve lanes in view", { width: 1280, height: 2700 }, 12],
    ["a laptop's screen", { width: 1280, height: 800 }, 4],
    ["a phone's screen", { width: 360, height: 640 }, 4],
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
      `${measured.rate.toFixed(0)} fps`,
      "60 fps",
      measured.rate >= 58,
      `${lanes} lanes playing for 10 s; blank canvases in their place: ${blank.toFixed(0)} fps`,
    );
    await page.close();
  }

  for (const address of ["index.html", "embed.html?lesson=sled", "post.html"]) {
    for (const rate of [1, 4]) {
      const [page, tools] = await open(browser, { width: 360, height: 640 });
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", SLOW_4G);
      await tools.send("Emulation.setCPUThrottlingRate", { rate });
      await page.goto(site + address, { waitUntil: "commit" });
      const time = await page.waitForFunction(
        () => document.querySelector("forcemode-lab")?.lab?.run?.step > 0 && performance.now(),
        null,
        { timeout: 120_000 },
      );
      console.log(
        `First moving frame of ${address} on slow 4G, CPU slowed ${rate}×: ${((await time.jsonValue()) / 1000).toFixed(1)} s`,
      );
      await page.close();
    }
  }
});
