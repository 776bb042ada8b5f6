import {
  expect,
  LESSONS,
  labIn,
  numbers,
  openedLabIn,
  PHONE,
  seek,
  stepOf,
  test,
  type,
} from "./fixtures.mjs";

test("the sled plays on arrival, and its controls change the numbers shown", async ({ page, site }) => {
  await page.goto(site);
  const lab = await labIn(page);
  await expect(numbers(lab)).toHaveText(["0.02", "0.02", "1.00", "1.00"]);
  await lab.getByRole("button", { name: "Pause" }).click();
  await seek(lab, 10);
  await lab.getByRole("button", { name: "More" }).click();
  const all = lab.locator(".all-numbers b");
  await expect(all).toHaveText(["0.02", "0.001", "0.02", "0.02", "1.00", "0.05", "1.00", "1.00"]);
  await seek(lab, 21);
  await expect(lab.locator(".all-numbers").getByRole("row", { name: /^Force/ })).toContainText("asleep");
  await type(lab.getByRole("textbox", { name: "Value" }), "４０f");
  await expect(all).toHaveText(["0.80", "0.04", "0.80", "0.80", "40.0", "2.00", "40.0", "40.0"]);

  await expect(lab.locator(".formula")).toContainText("Δv = 40 N × 0.02 s ÷ 20 kg = 0.04 m/s");
  await lab.getByRole("combobox", { name: "Lane" }).selectOption({ label: "Impulse" });
  await expect(lab.locator("pre")).toContainText(
    /mode = ForceMode.Impulse;\s+public float value = 40f;\s+public int steps = 1;/,
  );
  await lab.getByRole("checkbox", { name: "matched" }).check();
  await expect(all).toHaveText(Array(4).fill(["0.80", "0.04"]).flat());
  await expect(lab.locator(".formula")).toContainText("40 in the script, converted to 0.8");
});

for (const [viewport, locale] of [
  [{ width: 1280, height: 720 }, "en-US"],
  [PHONE, "en-US"],
  [PHONE, "ja-JP"],
]) {
  test.describe(() => {
    test.use({ viewport, locale });
    test(`the first screen fits ${viewport.width} × ${viewport.height} in ${locale}`, async ({
      page,
      site,
    }) => {
      await page.goto(site);
      const lab = await labIn(page);
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      for (const push of ["as-intended", "once", "second", "held"]) {
        await lab.evaluate((element, chosen) => element.setParameters({ push: chosen }), push);
        // On a phone the line's number and the switch are the controls in view.
        for (const part of [".question", ".call-line", viewport === PHONE ? ".lanes" : ".controls"])
          await expect(lab.locator(part)).toBeInViewport({ ratio: 1 });
      }
    });
  });
}

test("there are twelve lanes, and those out of view or paused do no work", async ({ page, site }) => {
  await page.goto(site);
  const sled = await labIn(page);
  const orbit = await labIn(page.locator("#orbit"));
  await labIn(page.locator("#throw"));
  await expect(page.locator(".lane")).toHaveCount(12);
  await expect.poll(() => stepOf(sled)).toBeGreaterThan(10);
  // It is where its poster was when it loaded, and has not played since.
  const loadedAt = await stepOf(orbit);
  await sled.getByRole("button", { name: "Pause" }).click();
  const requests = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => count++;
    await new Promise((resume) => setTimeout(resume, 500));
    return count;
  });
  expect([requests, await stepOf(orbit)]).toEqual([0, loadedAt]);
});

test("a second of play is fifty steps on any screen, and a hidden tab causes no jump", async ({
  page,
  site,
}) => {
  await page.goto(site);
  const lab = await labIn(page);
  const steps = await lab.evaluate((element) => {
    const { run } = element.lab;
    element.pause();
    // A clock that stands still, so that a busy machine never counts as too slow.
    performance.now = () => 0;
    const after = (ticks, seconds) => {
      run.seek(10);
      for (let tick = 0; tick < ticks; tick++) run.tick(seconds, 1, true);
      return run.step - 10;
    };
    return [after(60, 1 / 60), after(144, 1 / 144), after(1, 600)];
  });
  for (const count of steps.slice(0, 2)) expect(Math.abs(count - 50)).toBeLessThanOrEqual(1);
  expect(steps[2]).toBeLessThanOrEqual(6);
});

test("a symptom opens its lesson in one click, which leads on, and Back returns", async ({ page, site }) => {
  await page.goto(site);
  await page.getByRole("link", { name: "Nothing moves", exact: true }).click();
  await expect(page).toHaveURL(/\?lesson=sled&push=once$/);
  await expect(page.getByRole("button", { name: "Call once" })).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page).toHaveTitle(/^Throw/);
  await page.goBack();
  await expect(page).toHaveTitle(/^Sled/);
  await page.goBack();
  await expect(page.locator("#course a")).toHaveCount(LESSONS.length);
});

test("the language switch reaches the script's comments, and is remembered", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  await openedLabIn(page);
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.locator("pre")).toContainText("物理ステップ50回で1秒");
  await page.reload();
  await expect(page.getByRole("button", { name: "もう一度" })).toBeVisible();
});

test("keys act only while the lesson has the focus, and its buttons press them too", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lesson=sled&push=held`);
  const lab = await labIn(page);
  const isLive = () => lab.evaluate((element) => element.setup.edits !== undefined);
  // Or the page would scroll the lesson out of view.
  await page.evaluate(() => addEventListener("keydown", (event) => event.preventDefault(), { once: true }));
  await page.keyboard.press("Space");
  expect(await isLive()).toBe(false);
  await lab.getByRole("button", { name: "Key: Space" }).focus();
  await seek(lab, 0);
  await page.keyboard.down("Space");
  await expect.poll(() => stepOf(lab)).toBeGreaterThan(100);
  await page.keyboard.up("Space");
  // The recorded press lasts a second, which would leave 1 m/s.
  expect(
    await lab.evaluate((element) => element.simulation.body(0, "Sled").linearVelocity[2]),
  ).toBeGreaterThan(1.9);
});

test("an unknown lesson is named, with a suggestion", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sledd`);
  await expect(page.getByRole("alert")).toHaveText('lesson: Unknown lesson "sledd". Did you mean "sled"?');
});

test("a browser without WebAssembly gets a sentence", async ({ page, site }) => {
  await page.addInitScript("delete globalThis.WebAssembly");
  await page.goto(site);
  await expect(page.locator("#sled")).toContainText("needs WebAssembly");
});

test("reduced motion means no autoplay", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site);
  await expect((await labIn(page)).getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: PHONE });
  test("on a phone a long value is shown whole", async ({ page, site }) => {
    await page.goto(`${site}?lesson=torque`);
    const value = (await labIn(page)).getByRole("textbox", { name: "Value" }).first();
    await expect(value).toHaveValue("3.1415927");
    expect(await value.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});

test("a lane that is no mode takes a shape that the modes beside it have not", async ({ page, site }) => {
  await page.goto(`${site}?lesson=jump`);
  const shapes = (await labIn(page)).locator(".lane .name path");
  expect(new Set(await shapes.evaluateAll((paths) => paths.map((path) => path.getAttribute("d")))).size).toBe(
    3,
  );
});

test("on a phone, More brings its tabs into view", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await page.goto(site);
  const lab = await labIn(page);
  const more = lab.getByRole("button", { name: "More" });
  await more.evaluate((button) => button.scrollIntoView({ block: "end" }));
  await more.click();
  await expect(lab.getByRole("tablist")).toBeInViewport({ ratio: 0.9 });
  await expect(more).toBeInViewport();
});
