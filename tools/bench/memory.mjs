// Whether memory stays flat over 1,000 mounts and removals, and over ten minutes of play.
import { withSite } from "./chromium.mjs";
import { report, watchWasmMemory } from "./measure.mjs";

/** In MB, after a collection: the JavaScript heap and the wasm's memory. */
async function usage(page) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await tools.send("Runtime.getHeapUsage");
  return [usedSize, await page.evaluate(() => wasmMemory.buffer.byteLength)].map((bytes) => bytes / 2 ** 20);
}

/** Measures after each of ten equal parts. The first is the baseline, since it includes warming up. */
async function follow(work, page, part) {
  const samples = [];
  for (let count = 0; count < 10; count++) {
    await part();
    samples.push(await usage(page));
  }
  const [[heapFrom, wasmFrom], [heapTo, wasmTo]] = [samples[0], samples.at(-1)];
  const growth = heapTo + wasmTo - heapFrom - wasmFrom;
  const detail = `heap ${heapFrom.toFixed(1)} → ${heapTo.toFixed(1)} MB; wasm ${wasmFrom.toFixed(1)} → ${wasmTo.toFixed(1)} MB`;
  report(work, `${growth.toFixed(2)} MB more`, "under 1 MB", growth < 1, detail);
}

await withSite(async (browser, site) => {
  const page = await browser.newPage({ viewport: { width: 1280, height: 2700 } });
  await page.addInitScript(watchWasmMemory);
  await page.goto(`${site}embed.html?panels=table`);
  const mountHundred = async () => {
    for (let count = 0; count < 100; count++) {
      const lab = document.createElement("forcemode-lab");
      lab.setAttribute("panels", "all");
      document.body.append(lab);
      await lab.ready;
      await new Promise(requestAnimationFrame);
      lab.remove();
    }
  };
  await follow("1,000 mounts and removals", page, () => page.evaluate(mountHundred));

  await page.goto(`${site}index.html`);
  await follow("Ten minutes of the home page playing", page, () => page.waitForTimeout(60_000));
});
