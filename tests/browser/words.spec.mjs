// What a lesson's page says, as the reader changes things.
import { expect, labIn, seek, test, type } from "./fixtures.mjs";

test("a lesson by address never shows another's question", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.questions = new Set();
    const look = () => {
      const question = document.querySelector("forcemode-lab")?.shadowRoot?.querySelector(".question");
      if (question) window.questions.add(question.textContent);
      requestAnimationFrame(look);
    };
    look();
  });
  await page.goto(`${site}?lesson=friction`);
  await labIn(page);
  await expect.poll(() => page.evaluate("[...questions]")).toEqual(["What does it take to budge a box?"]);
});

test("a bad parameter is named, and its lesson opens with the others", async ({ page, site }) => {
  await page.goto(`${site}?lesson=throw&mass=heavy&strength=12`);
  await expect(page.getByRole("alert")).toContainText('mass: "heavy" is not a number.');
  const lab = await labIn(page);
  await expect(lab.getByRole("textbox", { name: "Strength" }).first()).toHaveValue("12");
});

test("after an Inspector edit, nothing is said of the scene as it was", async ({ page, site }) => {
  await page.goto(`${site}?lesson=drag`);
  const lab = await labIn(page);
  await expect(lab.locator(".lane .name").last()).toHaveText("drag = 50");
  await lab.evaluate((element) => Object.assign(element.lab, { tab: "inspector" }).listener.refresh());
  await type(lab.getByRole("textbox", { name: "Linear Damping" }), "10");
  // 5 N ÷ 1 kg × (1/10 − 0.02)
  await expect(lab.locator(".notice")).toContainText("is 0.40 m/s in every lane");
  await expect(lab.locator(".lane .name").last()).toHaveText("Lane 4");
  await expect(lab).not.toContainText("loses 2% a step");
});

test("the sentence counts the reader's own presses", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site}?lesson=lost-input`);
  const lab = await labIn(page);
  await expect(lab.locator(".notice")).toContainText("Presses: 5.");
  await seek(lab, 0);
  await lab.evaluate((element) => {
    for (const step of [5, 55]) {
      element.seek(step);
      element.lab.setKey("Space", true);
      element.lab.setKey("Space", false);
    }
    element.seek(70);
  });
  await expect(lab.locator(".notice")).toContainText("Presses: 2.");
});
