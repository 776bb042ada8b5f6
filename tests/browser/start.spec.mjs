// What a reader sees before the wasm has come, and where it never comes.
import {
  allowFetching,
  expect,
  labIn,
  numbers,
  PHONE,
  stateOf,
  stepOf,
  loaderTag as tag,
  test,
} from "./fixtures.mjs";

const WASM = /\.wasm$/;

/** Keeps requests waiting until the function that it returns is called. */
async function hold(page, address) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** Judged from the screen. */
async function expectMoving(poster) {
  await expect.poll(() => poster.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  // Not the locator's screenshot, which waits for the page's fonts, and so for its scripts.
  const tools = await poster.page().context().newCDPSession(poster.page());
  const look = async () => (await tools.send("Page.captureScreenshot")).data;
  const seen = new Set();
  await expect.poll(async () => seen.add(await look()).size, { intervals: [60] }).toBeGreaterThan(4);
}

const boxesOf = (scope) =>
  scope.locator(".question, .call-line, .lane, .lane .picture, .notice, .controls").evaluateAll((all) =>
    all.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x, y + scrollY, width, height].map(Math.round);
    }),
  );

for (const [viewport, locale] of [
  [PHONE, "ja-JP"],
  [{ width: 1280, height: 720 }, "en-US"],
]) {
  test.describe(() => {
    test.use({ viewport, locale });
    test(`at ${viewport.width} px the home page moves with no script fetched, and nothing shifts as they come`, async ({
      page,
      site,
    }) => {
      const [sendScript, sendWasm] = [await hold(page, /assets\/index.*\.js$/), await hold(page, WASM)];
      await page.goto(site, { waitUntil: "commit" });
      const first = page.locator("#first-lab");
      await expect(first.locator(".name").first()).toHaveText("Force");
      await expectMoving(first.locator(".poster"));
      const before = await boxesOf(first);
      expect(before).toHaveLength(12);
      await first.locator(".controls .primary").click();

      sendScript();
      const lab = page.locator("#sled forcemode-lab");
      await expect(lab.locator(".poster")).toBeVisible();
      expect(await boxesOf(lab)).toEqual(before);
      sendWasm();
      await expect(lab.locator("canvas").first()).toBeVisible();
      await expect(lab.locator(".poster")).toHaveCount(0);
      expect(await boxesOf(lab)).toEqual(before);
      expect(await lab.evaluate((element) => element.playing), "Pause was pressed").toBe(false);
    });
  });
}

test("a press in the header before the script has come is kept", async ({ page, site }) => {
  const sendScript = await hold(page, /assets\/index.*\.js$/);
  await page.goto(site, { waitUntil: "commit" });
  await page.getByRole("button", { name: "日本語" }).click();
  sendScript();
  await expect(page.locator("#sled .question")).toContainText("同じ値でも");
});

test("the live run takes over at the poster's moment, with its bodies where the poster had them", async ({
  page,
  site,
}) => {
  const sendWasm = await hold(page, WASM);
  await page.goto(`${site}embed.html?lesson=sled&push=once`, { waitUntil: "commit" });
  const lab = page.locator("forcemode-lab");
  await lab.locator(".poster").waitFor();
  await lab.getByRole("button", { name: "Pause" }).click();
  await lab.locator("svg.poster").evaluate((svg) => svg.setCurrentTime(1.505));
  const sled = lab.locator('.poster [data-lanes="2"] .moving [href="#art-sled"]');
  const middle = () => sled.evaluate((use) => new DOMPoint().matrixTransform(use.getScreenCTM()).x);
  // The timeline takes up a new time in its next frame.
  await page.evaluate(
    () => new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume))),
  );
  const inPoster = await middle();
  sendWasm();
  await labIn(page);
  expect(await stepOf(lab)).toBe(75);
  const live = await lab.locator('canvas[data-subject="0"][data-lanes="2"]').evaluate((canvas) => {
    const size = canvas.dataset.size.split(" ").map(Number);
    const shapes = canvas
      .getRootNode()
      .host.simulation.use((core) => JSON.parse(core.drawing(0, [2], size, 1)));
    const { left, width } = canvas.getBoundingClientRect();
    return left + (shapes.find(({ form }) => form.picture === "sled").form.center[0] * width) / size[0];
  });
  // A quarter of a step at 1 m/s is about a pixel.
  expect(Math.abs(live - inPoster)).toBeLessThan(2.5);
});

test("a change made while waiting is kept, and no poster of another run is shown", async ({ page, site }) => {
  const sendWasm = await hold(page, WASM);
  await page.goto(`${site}?lesson=sled`, { waitUntil: "commit" });
  const lab = page.locator("forcemode-lab");
  await lab.getByRole("button", { name: "Call every step" }).click();
  await expect(lab.locator(".poster")).toHaveAttribute("src", /sled-second/);
  const height = (await lab.locator(".viewer").boundingBox()).height;
  await lab.getByRole("slider", { name: "The number in the line" }).press("End");
  await expect(lab.locator(".poster")).toHaveCount(0);
  expect((await lab.locator(".viewer").boundingBox()).height).toBe(height);
  sendWasm();
  await labIn(page);
  await lab.evaluate((element) => element.seek(60));
  await expect(numbers(lab)).toHaveText(["5.00", "5.00", "250", "250"]);
  await expect(page).toHaveURL(/push=second&value=5/);
});

test("a link to a lesson as it comes moves before the wasm is there", async ({ page, site }) => {
  await hold(page, WASM);
  for (const file of ["index.html", "embed.html"]) {
    await page.goto(`${site}${file}#${stateOf({ lesson: "throw", caption: "Mine" })}`, {
      waitUntil: "commit",
    });
    await expectMoving(page.locator("forcemode-lab .poster"));
  }
});

const sledOfMass = (mass) => stateOf({ lesson: "sled", edits: [[["bodies", "Sled", "mass"], mass]] });

test("a link to a lesson with other values waits in its own page, and keeps a change made there", async ({
  page,
  site,
}) => {
  const sendWasm = await hold(page, WASM);
  await page.goto(`${site}index.html#${sledOfMass(4)}`, { waitUntil: "commit" });
  const lab = page.locator("forcemode-lab");
  await lab.getByRole("button", { name: "Call every step" }).click();
  await expect(page.locator(".poster, canvas")).toHaveCount(0);
  const before = await lab.locator(".viewer").boundingBox();
  sendWasm();
  await labIn(page);
  expect(await lab.locator(".viewer").boundingBox()).toEqual(before);
  await lab.evaluate((element) => element.seek(60));
  await expect(numbers(lab)).toHaveText(["0.25", "1.00", "12.5", "50.0"]);
});

test("a link's values go with a reader who opens another page for it while waiting", async ({
  page,
  site,
}) => {
  const sendWasm = await hold(page, WASM);
  await page.goto(`${site}index.html#${sledOfMass(4)}`, { waitUntil: "commit" });
  await page.getByRole("button", { name: "Present" }).click();
  await expect(page).toHaveURL(/page=present/);
  sendWasm();
  await expect(page.locator("section.lesson")).toHaveCount(0);
  const lab = await labIn(page);
  expect(await lab.evaluate(({ simulation }) => simulation.body(0, "Sled").mass)).toBe(4);
});

test("a link that turns out bad says so, and does not take away a page that the reader has gone on to", async ({
  page,
  site,
}) => {
  const sendWasm = await hold(page, WASM);
  await page.goto(`${site}index.html#${sledOfMass("heavy")}`, { waitUntil: "commit" });
  await page.getByRole("link", { name: /Next/ }).click();
  await expect(page).toHaveTitle(/throw/i);
  sendWasm();
  await expect(page.locator(".complaint")).toContainText("mass");
  await labIn(page);
  await expect(page).toHaveTitle(/throw/i);
});

test("a tag with a state or a scene waits in a frame of the size that it will have", async ({
  page,
  post,
  site,
}) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await allowFetching(page);
  const scene = { bodies: [{}], lanes: [{}, {}], view: { together: true } };
  const state = (setup) => tag(site, `state="${stateOf(setup)}"`);
  for (const html of [
    state({ lesson: "sled", edits: [[["bodies", "Sled", "mass"], 4]] }),
    state({ scene }),
    tag(site, "").replace(
      "</forcemode-lab>",
      `<script type="application/json">${JSON.stringify(scene)}</script>$&`,
    ),
  ]) {
    await post(html);
    const height = async () => (await page.locator(".viewer").boundingBox()).height;
    await labIn(page);
    const live = await height();
    const sendWasm = await hold(page, WASM);
    await post(html);
    await expect.poll(height).toBe(live);
    await expect(page.locator(".poster, canvas")).toHaveCount(0);
    sendWasm();
  }
});

test("where wasm is forbidden, the poster plays on, above the author's own fallback", async ({
  page,
  post,
  site,
}) => {
  await allowFetching(page);
  await post(tag(site, 'lesson="throw"', "<p>See the live figure</p>"), {
    "content-security-policy": `script-src ${site}`,
  });
  await expect(page.getByText("See the live figure")).toBeVisible();
  await expect(page.locator(".poster")).toBeVisible();
  await expect(page.locator(".lane .name")).toHaveCount(4);
});

test("an author's poster is shown as an image", async ({ page, post, site }) => {
  await page.route(/mine\.svg$/, (route) =>
    route.fulfill({
      contentType: "image/svg+xml",
      body: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>parent.owned = 1</script></svg>',
    }),
  );
  await allowFetching(page);
  await hold(page, WASM);
  await post(tag(site, 'lesson="sled" value="3" poster="mine.svg"'));
  await expect(page.locator("img.poster")).toBeVisible();
  expect(await page.evaluate(() => window.owned)).toBeUndefined();
});

test("an author's poster stands still for Pause, and goes on from there", async ({ page, post, site }) => {
  // Its level of red counts the time, 4 a second.
  const body = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" preserveAspectRatio="none"><rect width="9" height="9">
    <animate attributeName="fill" values="#000;#f00" dur="63.75s" repeatCount="indefinite"/></rect></svg>`;
  await allowFetching(page);
  await page.route(/mine\.svg$/, (route) => route.fulfill({ contentType: "image/svg+xml", body }));
  await hold(page, WASM);
  await post(tag(site, 'lesson="sled" value="3" poster="mine.svg"'));
  const color = async () => {
    const { x, y, width, height } = await page.locator(".lanes").boundingBox();
    const shot = await page.screenshot({
      clip: { x: x + width / 2, y: y + height / 2, width: 1, height: 1 },
    });
    return page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...pen.getImageData(0, 0, 1, 1).data];
      },
      [...shot],
    );
  };
  const red = async () => (await color())[0];
  const time = () => page.locator("forcemode-lab").evaluate(({ standIn }) => standIn.poster.time());
  await expect(page.locator("img.poster")).toBeVisible();
  await expect.poll(red).toBeGreaterThan(4);

  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.locator("img.poster:not(.stopped)")).toBeVisible();
  const paused = await color();
  expect(Math.abs(paused[0] - 4 * (await time()))).toBeLessThan(1);
  await page.waitForTimeout(700);
  expect(await color()).toEqual(paused);

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(red).toBeGreaterThan(paused[0]);
});

test("every page has its header and says that it is loading before its script has come", async ({
  page,
  site,
}) => {
  const sendScript = await hold(page, /assets\/index.*\.js$/);
  await page.goto(`${site}index.html#${sledOfMass(4)}`, { waitUntil: "commit" });
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.getByRole("button", { name: "日本語" }).click();
  sendScript();
  await expect(page.locator(".question")).toContainText("同じ値でも");
  await labIn(page);
  await expect(page.locator(".waiting")).toHaveCount(0);
});

test("a scene file that waits for the wasm says so", async ({ page, site }) => {
  const sendWasm = await hold(page, WASM);
  await page.goto(site, { waitUntil: "commit" });
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a scene file" }).click();
  const buffer = Buffer.from('{"version": 1, "bodies": [{"name": "Crate"}]}');
  await (await choosing).setFiles({ name: "crate.json", mimeType: "text/plain", buffer });
  await expect(page.getByRole("status").filter({ hasText: "Loading…" })).toBeVisible();
  sendWasm();
  await expect(page).toHaveURL(/page=file/);
  await expect(page.getByText("Loading…")).toHaveCount(0);
});

test("an address cannot name a poster", async ({ page, site }) => {
  await page.goto(`${site}embed.html?lesson=sled&value=3&poster=mine.svg`);
  await expect(await labIn(page)).not.toHaveAttribute("poster");
});

test("a poster moves while its host is still loading", async ({ page, post, site }) => {
  await allowFetching(page);
  await hold(page, /\.wasm$|slow\.png$/);
  post(`${tag(site, 'lesson="throw"')}<img src="slow.png">`).catch(() => {});
  await expectMoving(page.locator(".poster"));
  expect(await page.evaluate(() => document.readyState)).toBe("interactive");
});

test("with reduced motion, the poster and then the stage are stills of the finished run", async ({
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const sendWasm = await hold(page, WASM);
  await page.goto(`${site}embed.html?lesson=sled&push=second`, { waitUntil: "commit" });
  await expect(
    page
      .locator(".poster .still")
      .filter({ hasText: /^50\.0 m\/s$/ })
      .first(),
  ).toBeVisible();
  await expect(page.locator(".poster .moving:visible")).toHaveCount(0);
  sendWasm();
  const lab = await labIn(page);
  await expect(numbers(lab)).toHaveText(["1.00", "1.00", "50.0", "50.0"]);
  await expect(lab.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("with no scripts, the home page and the iframe page show the run as a picture", async ({
    page,
    site,
  }) => {
    for (const address of ["", "embed.html#throw"]) {
      await page.goto(site + address);
      await expect(page.locator("img:visible")).toHaveCount(1);
      const file = await page.request.get(
        new URL(await page.locator("img:visible").getAttribute("src"), site).href,
      );
      expect(await file.text()).toContain("<animate");
    }
  });
});
