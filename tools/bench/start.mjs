// How soon each kind of page moves and answers on a slow phone, as multiples of a page that only moves a square.
import { withSite } from "./chromium.mjs";
import { median, report } from "./measure.mjs";

/** Lighthouse's "slow 4G". */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const ROUNDS = 5;
/** Name, address, and the targets for the first motion and for the controls. */
const PAGES = [
  ["The floor", "floor.html"],
  ["The home page", "index.html", 2.5, 8],
  ["embed.html", "embed.html?lesson=sled", 3.5, 8],
  ["A tag with the loader", "loader-post.html", 3.5, 8],
  ["embed.html with a 2D lesson", "embed.html?lesson=force-2d", 3.5, 8],
  ["A tag with forcemode-lab.js alone", "post.html"],
];

/** Runs in the page: notes when the first frame after a playground has loaded is done. */
function noteLoad() {
  const note = () => requestAnimationFrame(() => setTimeout(() => (window.answered ??= Date.now())));
  document.addEventListener("load", ({ target }) => target.localName === "forcemode-lab" && note(), true);
}

/** Runs in a page: the first frame that differs a little from the one before, within a box that holds no HTML. */
async function firstMotion([frames, { x, y, width, height }]) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  let before;
  for (const { data, time } of frames) {
    context.drawImage(
      await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob()),
      -x,
      -y,
    );
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const share = before && pixels.filter((pixel, at) => pixel !== before[at]).length / pixels.length;
    // A larger change is something appearing.
    if (share > 0 && share < 0.3 && new Set(before).size > 1) return time;
    before = pixels;
  }
}

async function visit(browser, address) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en-US" });
  const tools = await page.context().newCDPSession(page);
  const frames = [];
  tools.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ data, time: metadata.timestamp * 1000 });
    tools.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await page.addInitScript(noteLoad);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", SLOW_4G);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await tools.send("Page.startScreencast", { format: "png", everyNthFrame: 1 });
  await page.goto(address, { waitUntil: "commit" });
  const isFloor = address.endsWith("floor.html");
  // Recording the screen takes a core, so it stops once there is motion to find.
  const hasMoved = () => {
    const hosts = [...document.querySelectorAll("#first-lab, forcemode-lab")];
    const isShowing = (host) =>
      host.shadowRoot?.querySelector(".poster")?.naturalWidth || host.lab?.run?.step;
    if (document.querySelector("#square")?.style.left || hosts.some(isShowing))
      window.shown ??= performance.now();
    return performance.now() - window.shown > 700;
  };
  await page.waitForFunction(hasMoved, null, { polling: 100, timeout: 120_000 });
  await tools.send("Page.stopScreencast");
  if (!isFloor) await page.waitForFunction(() => window.answered, null, { polling: 200, timeout: 120_000 });
  const [began, answered] = await page.evaluate(() => [performance.timeOrigin, window.answered]);
  const box = await (isFloor ? page.locator("#track") : page.locator(".lane .picture").nth(2)).boundingBox();
  await page.close();

  const judge = await browser.newPage();
  const whole = Object.fromEntries(Object.entries(box).map(([key, value]) => [key, Math.round(value)]));
  const moved = await judge.evaluate(firstMotion, [frames, whole]);
  await judge.close();
  return { moved: moved - began, answered: answered - began };
}

await withSite(async (browser, site) => {
  // The pages take turns, so that a slow spell on the machine falls on all alike.
  const visits = PAGES.map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, [, address]] of PAGES.entries())
      visits[index].push(await visit(browser, site + address));
  const middle = (index, key) => median(visits[index].map((visit) => visit[key]));
  const floor = middle(0, "moved");
  console.log(`The floor moves after ${floor.toFixed(0)} ms, on slow 4G with the CPU slowed 4×`);
  PAGES.forEach(([name, , ...targets], index) => {
    if (index === 0) return;
    [
      ["first motion", "moved"],
      ["controls answer", "answered"],
    ].forEach(([what, key], at) => {
      const [time, target] = [middle(index, key), targets[at]];
      const [ratio, detail] = [
        `${(time / floor).toFixed(1)}×`,
        `${time.toFixed(0)} ms, the median of ${ROUNDS}`,
      ];
      if (target) report(`${name}, ${what}`, ratio, `${target}×`, time / floor <= target, detail);
      else console.log(`${name}, ${what}: ${ratio}\n    ${detail}`);
    });
  });
});
