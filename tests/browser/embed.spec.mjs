// The element in other people's pages.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, labIn, numbers, root, seek, stepOf, test } from "./fixtures.mjs";

const THROW = '<forcemode-lab lesson="throw"></forcemode-lab>';

async function expectPlaying(scope) {
  const lab = await labIn(scope);
  await expect(lab.locator(".lane")).toHaveCount(4);
  await expect.poll(() => stepOf(lab)).toBeGreaterThan(5);
}

test("it works from another origin, with the script included twice, under a strict policy", async ({
  page,
  post,
  site,
}) => {
  const policy = `default-src 'none'; img-src data:; script-src ${site} 'wasm-unsafe-eval'`;
  await post(`SCRIPT${THROW}SCRIPT`, { "content-security-policy": policy });
  await expectPlaying(page);
  await expect(page.locator(".name").first()).toHaveCSS("color", "rgb(11, 102, 179)");
});

test("it works from file://", async ({ page }, info) => {
  const file = info.outputPath("post.html");
  writeFileSync(file, `<script src="${pathToFileURL(`${root}dist/forcemode-lab.js`)}"></script>${THROW}`);
  await page.goto(pathToFileURL(file).href);
  await expectPlaying(page);
});

test("embed.html works in a sandboxed frame, and takes no handler from its address", async ({
  page,
  post,
  site,
}) => {
  await post(
    `<iframe sandbox="allow-scripts" width="700" height="440" src="${site}embed.html?lesson=sled&lang=ja&value=3&onload=window.owned=1"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expectPlaying(frame);
  await expect(numbers(frame).last()).toHaveText("3.00");
  await expect(frame.getByRole("button", { name: "もう一度" })).toBeVisible();
  await expect(frame.locator("forcemode-lab")).not.toHaveAttribute("onload");
});

test("attributes cut it down to one figure, and take effect when changed", async ({ page, post }) => {
  await post(
    'SCRIPT<forcemode-lab lesson="sled" push="once" snowman-mass="4" lanes="Impulse, Force" bodies="Snowman" duration="1" autoplay="false" caption="<b>Fig. 1</b>"></forcemode-lab>',
  );
  const lab = await labIn(page);
  await seek(lab, 500);
  expect(await stepOf(lab)).toBe(50);
  await seek(lab, 1);
  await expect(numbers(lab)).toHaveText(["0.25", "0.005"]);
  await expect(lab).toContainText("<b>Fig. 1</b>");
  const set = (name, value) => lab.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await set("value", "2");
  await labIn(page);
  await seek(lab, 1);
  await expect(numbers(lab)).toHaveText(["0.50", "0.01"]);
  await set("value", "lots");
  await expect(lab.getByRole("alert")).toContainText("parameters.value");
  await set("value", "1");
  await set("panels", "table");
  await expect(lab.getByRole("table")).toBeVisible();
  await expect(lab.locator("canvas, [role=alert]")).toHaveCount(0);
});

test("an author's own scene or script can go inside the tag", async ({ page, post }) => {
  await post(`SCRIPT<forcemode-lab><script type="application/json">{ "bodies": [{ "useGravity": false, "linearVelocity": [0, 0, 7] }] }</script></forcemode-lab>
    <div><forcemode-lab compare="none"><script type="text/x-csharp">
      void FixedUpdate() { rb.velocity = Vector3.up * 4; rb.useGravity = false; }
    </script></forcemode-lab></div>`);
  await expect(numbers(await labIn(page))).toHaveText(["7.00"]);
  const second = await labIn(page.locator("body > div"));
  await seek(second, 3);
  // It only rises, so its number is its height: three steps of 0.02 s at 4 m/s.
  await expect(numbers(second).first()).toHaveText("0.24");
});

test("it is a good guest", async ({ page, post }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await post(`<style>* { font-size: 60px; line-height: 4; letter-spacing: 9px; color: red; text-transform: uppercase }</style>SCRIPT
    <forcemode-lab lesson="sled" panels="all"></forcemode-lab><p>After</p>
    <script>queueMicrotask(() => setTimeout(() => { window.before = document.querySelector("body > p").offsetTop; }))</script>`);
  const address = page.url();
  await expectPlaying(page);
  await expect(page.locator(".notice")).toHaveCSS("font-size", "16px");
  await expect(page.locator(".phrase").first()).toHaveCSS("text-transform", "none");
  expect(
    await page.evaluate(
      '[document.querySelector("body > p").offsetTop - before, document.activeElement.tagName, localStorage.length]',
    ),
  ).toEqual([0, "BODY", 0]);
  expect([page.url(), requests]).toEqual([address, ["/", "/site/forcemode-lab.js"]]);
});

test("ten share one instance, load when near, outlive a fault in one, and are freed when removed", async ({
  page,
  post,
}) => {
  await page.setViewportSize({ width: 1280, height: 1100 });
  await post(`SCRIPT${THROW.repeat(10)}`);
  await expectPlaying(page);
  await expect(page.locator("forcemode-lab").last().locator(".lane")).toHaveCount(0);
  const outcome = await page.evaluate(async () => {
    const labs = [...document.querySelectorAll("forcemode-lab")];
    await Promise.all(labs.map((lab) => lab.ready));
    const instances = new Set(labs.map((lab) => lab.simulation.use((core) => core.constructor))).size;
    const removed = labs[9].simulation;
    labs[9].remove();
    labs[1].simulation.use((core) => {
      core.approach = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    await new Promise((resume) => labs[0].addEventListener("ended", resume));
    try {
      return removed.stepCount;
    } catch (error) {
      return { instances, removed: error.code, playing: labs.slice(0, 2).map((lab) => lab.playing) };
    }
  });
  expect(outcome).toEqual({ instances: 1, removed: "freed", playing: [true, false] });
});

test("where wasm is forbidden, the fallback content stays", async ({ page, post, site }) => {
  await post('SCRIPT<forcemode-lab lesson="sled"><p>A picture of a sled</p></forcemode-lab>', {
    "content-security-policy": `script-src ${site}`,
  });
  await expect(page.getByText("A picture of a sled")).toBeVisible();
});

test("in 343 × 231 px each lane has its name, picture and speed", async ({ page, site }) => {
  await page.setViewportSize({ width: 343, height: 231 });
  await page.goto(`${site}embed.html?lesson=sled`);
  const lab = await labIn(page);
  for (const lesson of ["sled", "throw", "orbit", "jump"]) {
    await lab.evaluate((element, id) => element.setAttribute("lesson", id), lesson);
    await labIn(page);
    for (const lane of await lab.locator(".lane").all()) {
      for (const part of [".name", "canvas", "dd"])
        await expect(lane.locator(part).first()).toBeInViewport({ ratio: 0.99 });
    }
    await expect(lab.getByRole("button", { name: "Replay" })).toBeInViewport({ ratio: 1 });
  }
  await page.goto(await lab.getByRole("link", { name: "Open larger" }).getAttribute("href"));
  await expect(page).toHaveTitle(/^Jump/);
});

test("a verdict does not speak of a body that the tag hides", async ({ page, post }) => {
  await post(
    'SCRIPT<forcemode-lab lesson="sled" push="once" lanes="Force, Impulse" bodies="Sled"></forcemode-lab>',
  );
  const lab = await labIn(page);
  // 1 N for 0.02 s, and 1 N·s, on 1 kg.
  await expect(lab.locator(".verdict")).toHaveText(["sled ends at 0.02 m/s", "sled ends at 1.00 m/s"]);
});
