// The three demos: their line of C#, their advice, and how they look.
import { readFileSync } from "node:fs";
import { expect, labIn, numbers, PHONE, root, seek, test } from "./fixtures.mjs";

test("each demo's line is a line of every script that it may run", () => {
  for (const [lesson, scripts] of Object.entries({
    sled: ["Push", "PushWhileHeld"],
    throw: ["Throw"],
    orbit: ["Attractor"],
  })) {
    const read = (name) => readFileSync(`${root}lessons/${lesson}/${name}`, "utf8");
    const { code } = JSON.parse(read("lesson.json")).line;
    for (const script of scripts)
      expect(
        read(`${script}.cs`)
          .split("\n")
          .map((line) => line.trim()),
      ).toContain(code);
  }
});

test("the line's number is dragged, and once and every step are one tap apart", async ({ page, site }) => {
  await page.goto(site);
  const lab = await labIn(page);
  const line = lab.locator(".call-line code");
  await expect(line).toHaveText("rb.AddForce(0, 0, 1, ForceMode.____);");
  await seek(lab, 60);
  await expect(numbers(lab)).toHaveText(["0.02", "0.02", "1.00", "1.00"]);

  const { x, y, width, height } = await lab
    .getByRole("slider", { name: "The number in the line" })
    .boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 77, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(line).toContainText("(0, 0, 2.5f,");
  await expect(numbers(lab)).toHaveText(["0.05", "0.05", "2.50", "2.50"]);
  await lab.getByRole("button", { name: "Call every step" }).click();
  await expect(numbers(lab)).toHaveText(["2.50", "2.50", "125", "125"]);
});

test("the line goes once an edit has taken it out of the script", async ({ page, site }) => {
  await page.goto(site);
  const lab = await labIn(page);
  await lab.evaluate((element) => {
    const edited = element.scene.scripts.Push.replace("0, 0, value", "0, value, 0");
    element.setup = { ...element.setup, edits: [[["scripts", "Push"], edited]] };
    return element.ready;
  });
  await expect(lab.locator(".call-line code")).toHaveCount(0);
});

test("a demo ends with its advice, and the table lights the lane that is pointed at", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lesson=throw`);
  const lab = await labIn(page);
  await expect(lab.getByRole("button", { name: "More" })).toHaveAttribute("aria-expanded", "false");
  await expect(lab.locator(".advice > p")).toContainText("Which should I use?");
  const lit = lab.locator("td[aria-current] .name");
  await expect(lit).toHaveText("Impulse");
  await lab.getByRole("group", { name: "Acceleration", exact: true }).hover();
  await expect(lit).toHaveText("Acceleration");
});

test("the orbit's first moments play slowly, and the rest in real time", async ({ page, site }) => {
  await page.goto(`${site}embed.html?lesson=orbit&autoplay=false`);
  const steps = await (await labIn(page)).evaluate(({ lab: { run } }) => {
    performance.now = () => 0;
    return [1, 100].map((from) => {
      run.seek(from);
      for (let frame = 0; frame < 30; frame++) run.tick(1 / 60, 1, true);
      return run.step - from;
    });
  });
  expect(steps[0]).toBeLessThanOrEqual(5);
  expect(Math.abs(steps[1] - 25)).toBeLessThanOrEqual(1);
});

for (const viewport of [PHONE, { width: 1100, height: 720 }]) {
  for (const [lesson, step] of [
    ["sled", 75],
    ["throw", 140],
    ["orbit", 150],
  ]) {
    test(`${lesson} looks as it should at ${viewport.width} px`, async ({ page, post }) => {
      await page.setViewportSize(viewport);
      // Letters depend on the machine's fonts, and `look.spec.mjs` checks them.
      await page.addInitScript(() => {
        for (const kind of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
          kind.prototype.fillText = () => {};
      });
      await post(`SCRIPT<style>forcemode-lab::part(lane) { -webkit-text-fill-color: transparent }</style>
        <forcemode-lab lesson="${lesson}" autoplay="false"></forcemode-lab>`);
      const lab = await labIn(page);
      await seek(lab, step);
      await expect(lab.locator(".lanes")).toHaveScreenshot(`${lesson}-${viewport.width}.png`, {
        maxDiffPixelRatio: 0.003,
      });
    });
  }
}
