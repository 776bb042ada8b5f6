// Seeded clicks, drags, keys and resizes. RANDOM_USE_SECONDS=90 goes on for that long, over every lesson.
import { seeded } from "../node/support.mjs";
import { expect, LESSONS, labIn, test } from "./fixtures.mjs";

const SECONDS = Number(process.env.RANDOM_USE_SECONDS ?? 0);
const KEYS = [
  "Tab",
  "Space",
  "Enter",
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "Home",
  "End",
  "a",
  "s",
  "Escape",
];
const TYPED = ["0", "-1", "1e-7", "999999", "1,000", "abc", "0.0001", "３", "1e30", ""];

test("random use causes no error", async ({ page, site }) => {
  test.setTimeout(240_000 + 2000 * SECONDS);
  const random = seeded(Number(process.env.RANDOM_USE_SEED ?? 7));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  /** Brings one of the playground's parts into view and gives it the focus. Returns a point on it. */
  const reach = (selector) =>
    page.evaluate(
      ([selector, which, across, down]) => {
        const parts = [
          ...document.querySelector("forcemode-lab").shadowRoot.querySelectorAll(selector),
        ].filter((part) => part.checkVisibility());
        const part = parts[Math.floor(which * parts.length)];
        part?.scrollIntoView({ block: "center" });
        part?.focus();
        const box = part?.getBoundingClientRect();
        return box && [box.x + box.width * across, box.y + box.height * down];
      },
      [selector, random(), random(), random()],
    );
  const click = (selector) => async () => {
    const point = await reach(selector);
    if (point) await page.mouse.click(...point);
  };
  const actions = [
    click("button, [type=checkbox], [type=range], forcemode-lab-plot"),
    click("[role=tab]"),
    async () => (await reach("select")) && page.keyboard.press(pick(["ArrowDown", "End", "Home"])),
    async () => {
      if (!(await reach("[type=text]"))) return;
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(pick(TYPED));
      await page.keyboard.press("Enter");
    },
    async () => {
      const [x, y] = (await reach("canvas")) ?? [0, 0];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + (random() - 0.5) * 300, y + (random() - 0.5) * 200, { steps: 2 });
      await page.mouse.up();
    },
    async () => (await reach("button")) && page.keyboard.press(pick(KEYS)),
    () =>
      page.setViewportSize({
        width: 280 + Math.floor(random() * 1100),
        height: 231 + Math.floor(random() * 700),
      }),
  ];

  for (const lesson of SECONDS ? LESSONS : [pick(LESSONS), "sled", "torque", "lost-input"]) {
    await page.goto(`${site}?lesson=${lesson}`);
    const lab = await labIn(page);
    const end = Date.now() + (1000 * SECONDS) / LESSONS.length;
    for (let count = 0; count < 40 || Date.now() < end; count++) {
      await pick(actions)();
      // Refusing a bad value is right; failing inside is not.
      expect(
        await lab.evaluate((element) => element.lab.error?.code === "internal" && element.lab.error.message),
      ).toBe(false);
    }
  }
  expect(errors).toEqual([]);
});
