// Keys, number boxes, the search, and going to a lesson and back.
import { expect, labIn, test, type } from "./fixtures.mjs";

const scrolled = (page) => page.evaluate(() => scrollY);
const presses = (lab) =>
  lab.evaluate(({ lab: { run } }) => (run.hasLiveKeys ? run.sim.keyPresses().length : 0));
const TALL = '<div style="height: 4000px"></div>';

test("after a tap to play the keys are the game's, until Escape", async ({ page, post }) => {
  await post(`SCRIPT<forcemode-lab lesson="lost-input" autoplay="false"></forcemode-lab>${TALL}`);
  const lab = await labIn(page);
  await lab.getByRole("button", { name: "Tap to play" }).click();
  await expect(lab.getByText("Esc to leave")).toBeVisible();
  await page.evaluate(() => {
    window.free = [];
    addEventListener("keydown", (event) => event.defaultPrevented || free.push(event.code));
  });
  for (const key of ["Space", "ArrowDown"]) await page.keyboard.press(key);
  expect([await presses(lab), await page.evaluate(() => free)]).toEqual([1, []]);
  await page.keyboard.press("Escape");
  await expect(lab.getByRole("button", { name: "Tap to play" })).toBeVisible();
  await page.keyboard.press("Space");
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  expect(await presses(lab)).toBe(1);
});

for (const [what, name] of [
  ["the game", "Tap to play"],
  ["a key's button", "Key: Space"],
  ["Replay", "Replay"],
]) {
  test(`Space scrolls once a figure is out of view, though ${what} had the focus`, async ({ page, post }) => {
    await post(`SCRIPT<forcemode-lab lesson="lost-input"></forcemode-lab>${TALL}`);
    const lab = await labIn(page);
    await lab.getByRole("button", { name }).click();
    const state = () => lab.evaluate(({ lab: { run, replays } }) => [run.revision, replays]);
    const before = await state();
    await page.evaluate(() => scrollTo(0, 1500));
    await page.keyboard.press("Space");
    await expect.poll(() => scrolled(page)).toBeGreaterThan(1500);
    expect(await state()).toEqual(before);
  });
}

test("a figure in a frame that is out of view lets go of the keys", async ({ page, post, site }) => {
  await post(`<iframe src="${site}embed.html?lesson=lost-input" width="700" height="440"></iframe>${TALL}`);
  const lab = await labIn(page.frameLocator("iframe"));
  await lab.getByRole("button", { name: "Tap to play" }).click();
  await expect(lab.locator(".lanes")).toBeFocused();
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(lab.locator(".lanes")).not.toBeFocused();
});

test("a number box's complaint goes with whatever the reader does next", async ({ page, post }) => {
  await post(
    'SCRIPT<forcemode-lab lesson="spring" panels="stage controls" autoplay="false"></forcemode-lab>',
  );
  const lab = await labIn(page);
  const box = lab.getByRole("textbox").first();
  const good = await box.inputValue();
  for (const next of [
    () => type(box, good),
    () => box.press("Enter"),
    () => box.press("Escape"),
    () => lab.getByRole("slider").first().press("ArrowRight"),
    () => lab.evaluate((element) => element.setParameters({})),
  ]) {
    await type(box, "lots");
    await expect(lab.getByRole("alert")).toContainText("lots");
    await next();
    await expect(lab.getByRole("alert")).toHaveCount(0);
    await expect(box).toHaveAttribute("aria-invalid", "false");
  }
});

test("a demo's settings go with it to its lesson, and Back finds the home page as it was", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lang=en`);
  const demo = page.locator("#throw forcemode-lab");
  const open = page.locator("#throw").getByRole("link", { name: "Open this lesson" });
  await demo.evaluate(async (element) => {
    await element.ready;
    element.setParameters({ push: "once" });
  });
  await expect(open).toHaveAttribute("href", /push=once/);
  await open.evaluate((link) => link.scrollIntoView({ block: "center", behavior: "instant" }));
  const top = () =>
    page.locator("#throw").evaluate((section) => Math.round(section.getBoundingClientRect().top));
  const before = await top();
  await open.click();
  await expect(page).toHaveTitle(/^Throw/);
  await expect.poll(() => scrolled(page)).toBe(0);
  expect(await (await labIn(page)).evaluate((element) => element.setup.parameters.push)).toBe("once");

  await page.goBack();
  await expect.poll(top).toBe(before);
  await demo.evaluate((element) => element.ready);
  expect(await demo.evaluate((element) => element.setup.parameters.push)).toBe("once");
  await page.reload();
  await expect.poll(top).toBe(before);
});

test("a demo's settings come back after a reload, and a new visit has the usual ones", async ({
  page,
  site,
}) => {
  await page.goto(site);
  const lab = await labIn(page);
  const everyStep = lab.getByRole("button", { name: "Call every step" });
  await everyStep.click();
  await expect.poll(() => page.evaluate(() => history.state?.demos)).toBeTruthy();
  await page.reload();
  await expect(everyStep).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByRole("link", { name: "Open this lesson" }).first()).not.toHaveAttribute(
    "href",
    /once/,
  );
  await page.goto(`${site}?lang=en`);
  await expect(lab.getByRole("button", { name: "Call once" })).toHaveAttribute("aria-pressed", "true");
});

test("an edit in a demo's Inspector goes with it too", async ({ page, site }) => {
  await page.goto(site);
  await (await labIn(page)).evaluate(({ lab }) => lab.edit(["world", "fixedDeltaTime"], 0.01));
  const open = page.getByRole("link", { name: "Open this lesson" }).first();
  await expect(open).toHaveAttribute("href", /#s=/);
  await open.click();
  await expect(page).toHaveTitle(/^Sled/);
  expect(await (await labIn(page)).evaluate(({ scene }) => scene.world.fixedDeltaTime)).toBe(0.01);
});

test("a language and a theme chosen in a lesson stay after Back, a reload and in the tutorial", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lang=en`);
  await page.getByRole("link", { name: "Open this lesson" }).first().click();
  await expect(page).toHaveTitle(/^Sled/);
  await page.locator("header button").last().click();
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page).toHaveURL(/lang=ja/);
  await page.goBack();
  await expect(page).toHaveURL(/\/\?lang=ja$/);
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
  await expect(page.locator("forcemode-lab").first()).toHaveAttribute("theme", "dark");
  await page.locator('footer a[href="tutorial.ja.html"]').click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("forcemode-lab .lab").first()).toHaveClass(/dark/);
});

test("the search finds a lesson from a reader's words, and Back keeps the results", async ({
  page,
  site,
}) => {
  await page.goto(site);
  const [box, results] = [page.getByRole("searchbox"), page.locator(".symptoms a")];
  await box.fill("qwertyuiop");
  await expect(page.locator("#lessons").getByRole("status")).toContainText("No lesson matches");
  await box.fill("he jumps higher on my gaming laptop");
  await expect(results.first()).toHaveAttribute("href", "?lesson=frame-rate");
  await results.first().click();
  await expect(page).toHaveTitle(/^Frame rate/);
  await page.goBack();
  await expect(box).toHaveValue(/gaming laptop/);
  await expect(results.first()).toBeInViewport();
  await box.fill("");
  await expect(page.getByRole("link", { name: "Nothing moves", exact: true })).toBeVisible();
});
