// A heavy scene's controls answer before its work is done. tools/bench/heavy.mjs measures how soon.
import { deflateSync } from "node:zlib";
import { HEAVY } from "../node/heavy-scenes.mjs";
import { expect, labIn, stepOf, test } from "./fixtures.mjs";

/** Each step is about a tenth of a second of scripts, and the run is far too long to finish. */
const SLOW = {
  scripts: { S: "int n; void FixedUpdate() { for (int i = 0; i < 100000; i++) n++; rb.AddForce(1, 0, 0); }" },
  bodies: [{ look: "ball", useGravity: false, components: [{ script: "S" }] }],
  lanes: [{}, {}, {}, {}],
  view: { duration: 3600 },
};

async function open(page, post, scene, attributes = "") {
  await post(
    `SCRIPT<forcemode-lab panels="all" autoplay="false" ${attributes}><script type="application/json">${JSON.stringify(scene)}</script></forcemode-lab>`,
  );
  return labIn(page);
}

test("a long seek shows its progress, and can be stopped with the lanes together", async ({ page, post }) => {
  const lab = await open(page, post, SLOW, "open");
  await lab.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(lab.getByRole("progressbar", { name: "Going to step 180000" })).toBeVisible();
  await lab.getByRole("button", { name: "Stop here" }).click();
  await expect(lab.locator(".working")).toHaveCount(0);
  const speeds = await lab.evaluate(({ simulation }) =>
    [0, 1, 2, 3].map((lane) => simulation.body(lane, 0).linearVelocity[0]),
  );
  for (const speed of speeds) expect(speed).toBeCloseTo(0.02 * (await stepOf(lab)), 2);
  expect(new Set(speeds).size).toBe(1);
});

test("the element's seek and step are synchronous, and its buttons catch up", async ({ page, post }) => {
  const lab = await open(page, post, SLOW, "open");
  const steps = await lab.evaluate((element) => {
    element.seek(9);
    const there = element.simulation.stepCount;
    element.step(-1);
    return [there, element.simulation.stepCount];
  });
  expect(steps).toEqual([9, 8]);
  await lab.getByRole("tab", { name: "This step" }).click();
  for (let press = 0; press < 2; press++) await lab.getByRole("button", { name: "One step back" }).click();
  await expect(lab.locator(".sums caption")).toContainText("Step 6");
  await expect(lab.locator(".sums .after")).toContainText("0.12");
});

test("changes to a heavy scene build on each other while it loads", async ({ page, post }) => {
  const lab = await open(page, post, SLOW);
  const wasLoading = await lab.evaluate(({ lab: state }) => {
    state.edit(["bodies", "Body 0", "mass"], 4);
    state.edit(["bodies", "Body 0", "position"], [0, 2, 0]);
    return state.isLoading;
  });
  expect(wasLoading).toBe(true);
  await expect
    .poll(() => lab.evaluate(({ simulation }) => simulation.body(3, 0)))
    .toMatchObject({ mass: 4, position: [0, 2, 0] });
});

test("a fault in the last lane of a heavy scene is an error event", async ({ page, post }) => {
  const lab = await open(page, post, SLOW);
  const { lanes, ...heavy } = HEAVY["rewind-big-heap"];
  const path = await lab.evaluate(
    (element, scene) => Object.assign(element, { scene }).ready.catch((error) => error.path),
    { ...heavy, lanes: [...lanes.slice(1), { frameRate: 0 }] },
  );
  expect(path).toBe("lanes[7].frameRate");
  await expect(lab.getByRole("alert")).toContainText("lanes[7].frameRate");
});

test("a lane with too many contacts says so, in Japanese too", async ({ page, post }) => {
  const lab = await open(page, post, { ...HEAVY["contacts-fill-memory"], lanes: [{}] }, 'lang="ja"');
  await lab.evaluate((element) => element.seek(1));
  await expect(lab.getByText("17000組を超えた")).toBeVisible();
});

test("a very long script is listed in part, and says so", async ({ page, post }) => {
  const S = `int a; void Start() {\n${"a++;\n".repeat(3000)}}`;
  const lab = await open(page, post, { ...SLOW, scripts: { S }, view: {} }, "open");
  const lines = lab.locator(".code .line");
  await expect(lines).toHaveCount(1001);
  await expect(lines.last()).toHaveText("…");
});

test("the workbench lists a large scene a page at a time, and draws what is near the selection", async ({
  page,
  site,
}) => {
  const bodies = Array.from({ length: 1200 }, (_, index) => ({
    name: `Box ${index}`,
    rigidbody: false,
    position: [2 * index, 0, 0],
    collider: { shape: "box" },
  }));
  await page.goto(`${site}#s=1.${deflateSync(JSON.stringify({ scene: { bodies } })).toString("base64url")}`);
  await page
    .locator("main")
    .getByText(/workbench/i)
    .first()
    .click();
  const row = (name) => page.getByRole("treeitem", { name, exact: true });
  await expect(page.locator('[data-body="0"]')).toBeAttached();
  await expect(page.locator('[data-body="1199"]')).toHaveCount(0);
  // With the world's row there are 1,201.
  await row("701 more…").click();
  await expect(row("Box 499")).toHaveAttribute("aria-selected", "true");
  await page.getByRole("tree").press("End");
  await expect(row("Box 1199")).toBeInViewport();
  await expect(row("1000 more…")).toBeAttached();
  await expect(page.locator('[data-body="1199"]')).toBeAttached();
});

test("Share's preview goes to a paused moment in slices", async ({ page, site }) => {
  await page.goto(`${site}#s=1.${deflateSync(JSON.stringify({ scene: SLOW })).toString("base64url")}`);
  await (await labIn(page)).evaluate((element) => element.seek(20));
  await page.evaluate(() =>
    document.addEventListener(
      "load",
      ({ target }) => queueMicrotask(() => (window.reached ??= target.lab?.run.step)),
      true,
    ),
  );
  await page.getByRole("button", { name: "Share" }).first().click();
  await expect
    .poll(() => stepOf(page.getByRole("dialog").locator("forcemode-lab")), { timeout: 30_000 })
    .toBe(20);
  expect(await page.evaluate(() => window.reached)).toBeLessThan(20);
});

test("slow painting goes on in later frames, until every lane shows the run", async ({ page, post }) => {
  const lab = await open(page, post, {
    ...SLOW,
    scripts: { S: "void Start() { rb.AddForce(90, 0, 0); }" },
    view: {},
  });
  const pictures = () =>
    lab.locator(".lane canvas").evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
  const before = await pictures();
  const paintedAtOnce = await lab.evaluate(async (element) => {
    // Each look at the clock finds that 20 ms have gone.
    let now = performance.now();
    performance.now = () => (now += 20);
    const painted = new Set();
    for (const canvas of element.shadowRoot.querySelectorAll(".lane canvas")) {
      const context = canvas.getContext("2d");
      context.clip = () => {
        painted.add(canvas);
        CanvasRenderingContext2D.prototype.clip.call(context);
      };
    }
    element.seek(50);
    await element.updateComplete;
    return painted.size;
  });
  expect(paintedAtOnce).toBe(2);
  await expect.poll(async () => (await pictures()).filter((picture) => before.includes(picture))).toEqual([]);
});
