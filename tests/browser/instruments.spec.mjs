import {
  downloaded,
  expect,
  labIn,
  numbers,
  openedLabIn,
  PHONE,
  seek,
  stepOf,
  test,
  type,
} from "./fixtures.mjs";

async function openTab(page, address, name) {
  await page.goto(address);
  const lab = await openedLabIn(page);
  await lab.getByRole("tab", { name }).click();
  return lab;
}

test("a step's arithmetic adds up, and lights the line that pushed", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=throw&aim=90`, "This step");
  await lab.getByRole("button", { name: "Back to the start" }).click();
  for (const name of ["One step forward", "One step forward", "One step forward", "One step back"])
    await lab.getByRole("button", { name }).click();
  // 30 N on 2 kg adds 0.3 m/s a step, and gravity takes 0.1962.
  await expect(lab.locator(".sums tbody td:nth-child(3)")).toHaveText(["0.104", "+0.300", "−0.196", "0.208"]);
  await expect(lab.locator(".lit")).toHaveText(/rb\.AddForce\(direction \* strength, mode\)/);
  await lab.getByRole("slider", { name: "Timeline" }).press("ArrowRight");
  expect(await stepOf(lab)).toBe(3);
});

test("a press on the plot moves the timeline, and the table follows", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=sled`, "Plots");
  await seek(lab, 150);
  await lab.locator(".u-over").click();
  expect(Math.abs((await stepOf(lab)) - 75)).toBeLessThanOrEqual(1);
  await seek(lab, 25);
  await lab.getByRole("combobox", { name: "Show as" }).selectOption("asTable");
  await expect(lab.locator(".current > *")).toHaveText(["25", "0.5", "0.5", "0.5", "1", "1"]);
});

test("the CSV suits Excel, and a name that starts with = stays text", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=sled`, "Plots");
  await lab.evaluate((element) => {
    element.scene = {
      bodies: [{ name: 'そり, "改"', useGravity: false, linearVelocity: [-2, 0, 0] }],
      lanes: [{ label: "=1+1" }],
    };
    return element.ready;
  });
  const lines = (await downloaded(page, lab.getByRole("button", { name: "Download CSV" })))
    .toString()
    .split("\r\n");
  expect(lines[0]).toMatch(/^\ufefflane,body,step,time \(s\),position x \(m\)/);
  expect(lines[2]).toMatch(/^'=1\+1,"そり, ""改""",1,0\.02,-0\.04,0,0,-2,0,0,/);
});

test("the Inspector takes numbers as people type them, and keeps the old one otherwise", async ({
  page,
  site,
}) => {
  const lab = await openTab(page, `${site}?lesson=sled`, "Inspector");
  await seek(lab, 50);
  const mass = lab.getByRole("textbox", { name: "Mass" });
  await type(mass, " 2,5 ");
  await expect(numbers(lab).first()).toHaveText("0.40");
  for (const [typed, why] of [
    ["1,000", "could mean 1000 or 1"],
    ["abc", "is not a number"],
    ["-1", "Expected a number from"],
  ]) {
    await type(mass, typed);
    await expect(lab.getByRole("alert")).toContainText(why);
    await expect(mass).toHaveValue("2.5");
  }
  await lab.getByRole("button", { name: "Undo all changes" }).click();
  await expect(numbers(lab).first()).toHaveText("1.00");
});

test("it finds the value that jumps 2 m at 70 kg, and shows it getting there", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=sled`, "What number?");
  await type(lab.getByRole("textbox", { name: "Mass" }), "70");
  // 70 × (√(2·9.81·2) + 9.81·0.02/2) = 445.4
  await expect(lab.locator(".answers")).toContainText(/Vector3\.up \* 445\.\d+f, ForceMode\.Impulse/);
  const demonstration = await labIn(lab);
  await seek(demonstration, 60);
  await expect(numbers(demonstration)).toHaveText(Array(4).fill("2.00"));
});

test("the value finder takes the mass and the aim from the scene as it now is", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=throw`, "What number?");
  const change = (parameters) => lab.evaluate((element, to) => element.setParameters(to), parameters);
  // Upward it needs √(2·9.81·2) + 9.81·0.02/2 = 6.362 m/s, which at 30° is half of the push.
  await change({ mass: 2, aim: 30 });
  await expect(lab.locator(".answers")).toContainText(
    /Euler\(-30f, 0f, 0f\) \* Vector3\.forward \* 25\.4\d+f, ForceMode\.Impulse/,
  );
  await change({ mass: 4, aim: 90 });
  await expect(lab.locator(".answers")).toContainText(/Vector3\.up \* 25\.4\d+f, ForceMode\.Impulse/);
});

test("a prediction is answered by the simulation", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=sled`, "Predict");
  await lab.getByRole("button", { name: "Impulse" }).click();
  await expect(lab.locator(".predict")).toContainText("Not this time. The simulation says: VelocityChange.");
});

test("watching a prediction shows the stage, and keeps a way back to the reader's settings", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const lab = await openTab(page, `${site}?lesson=sled&sled-mass=7`, "Predict");
  const mass = () => lab.evaluate(({ simulation }) => simulation.body(0, 0).mass);
  await expect(lab.locator(".predict")).toContainText("its own settings");
  await lab.locator(".predict").getByRole("button", { name: "Impulse" }).click();
  for (let press = 0; press < 2; press++) await lab.getByRole("button", { name: "Watch it" }).click();
  await expect(lab.locator(".lanes")).toBeInViewport({ ratio: 0.9 });
  await expect(lab.locator(".predict")).not.toContainText("its own settings");
  expect(await mass()).toBe(1);
  await lab.getByRole("button", { name: "Back to my settings" }).click();
  await expect.poll(mass).toBe(7);
});

test("an empty Console leads to the lane that has messages", async ({ page, site }) => {
  const lab = await openTab(page, `${site}?lesson=gravity-bugs`, "Console");
  await seek(lab, 5);
  await lab.getByRole("tabpanel").getByRole("button", { name: "Fix 1" }).click();
  await expect(lab.locator(".log")).toContainText("NaN");
  await expect(lab.getByRole("combobox", { name: "Lane" })).toBeFocused();
});

test("the push arrow and a body can be dragged", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  const lab = await labIn(page);
  const drag = async (wantsArrow, dx) => {
    await seek(lab, 0);
    const canvas = lab.locator(".lane canvas").first();
    const box = await canvas.boundingBox();
    const at = await canvas.evaluate((element, arrow) => {
      const [width, height] = element.dataset.size.split(" ").map(Number);
      const grips = Array.from({ length: 80 }, (_, x) =>
        JSON.parse(
          element
            .getRootNode()
            .host.simulation.use((core) => core.grip(0, [width, height], x * 4, height / 4, true)),
        ),
      );
      const grip = grips.find((grip) => grip && Boolean(grip.tail) === arrow);
      return grip.at.map((part) => (part * element.clientWidth) / width);
    }, wantsArrow);
    await page.mouse.move(box.x + at[0], box.y + at[1]);
    await page.mouse.down();
    await page.mouse.move(box.x + at[0] + dx, box.y + at[1], { steps: 4 });
    await page.mouse.up();
  };
  await drag(true, 90);
  expect(Number(await lab.getByRole("textbox", { name: "Value" }).first().inputValue())).toBeGreaterThan(1.5);
  await drag(false, 200);
  expect(await lab.evaluate((element) => element.simulation.body(3, "Sled").position[2])).toBeGreaterThan(
    0.5,
  );
});

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  for (const lesson of ["sled", "torque"]) {
    test(`a vertical swipe over ${lesson} scrolls the page`, async ({ page, site, context }) => {
      await page.goto(`${site}?lesson=${lesson}`);
      const { x, y, width, height } = await (await labIn(page)).locator("canvas").nth(2).boundingBox();
      const touch = await context.newCDPSession(page);
      for (const [type, up] of [
        ["touchStart", 0],
        ["touchMove", 30],
        ["touchMove", 90],
        ["touchMove", 150],
      ]) {
        await touch.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: [{ x: x + width / 2, y: y + height / 2 - up }],
        });
      }
      await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(50);
    });
  }
});

test("a screen reader gets the lanes in words on request", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  const lab = await labIn(page);
  await seek(lab, 50);
  await expect(lab.getByRole("status")).toHaveText("");
  await lab.getByRole("button", { name: "Read out the lanes" }).press("Enter");
  await expect(lab.getByRole("status")).toContainText("Force: Sled 1.00 m/s, Snowman 0.05 m/s.");
});

test("on a phone, the stage, the step buttons and the step's result are in view together", async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE);
  const lab = await openTab(page, `${site}?lesson=throw`, "This step");
  await seek(lab, 1);
  const result = lab.locator(".sums tbody tr").last();
  await result.scrollIntoViewIfNeeded();
  // By position, since a locator's click would scroll a covered button free.
  const { x, y } = await lab.getByRole("button", { name: "One step forward" }).boundingBox();
  await page.mouse.click(x + 10, y + 10);
  expect(await stepOf(lab)).toBe(2);
  await expect(result).toBeInViewport({ ratio: 0.9 });
  await expect(lab.locator(".viewer")).toBeInViewport({ ratio: 1 });
});

test("the Inspector shows a child's place from its parent, with its layer and colliders", async ({
  page,
  post,
}) => {
  const feet = {
    name: "Feet",
    parent: "Player",
    layer: "Water",
    position: [0, -1, 0],
    collider: { shape: "sphere", isTrigger: true },
  };
  const scene = { bodies: [{ name: "Player", position: [0, 5, 0] }, feet] };
  await post(
    `SCRIPT<forcemode-lab panels="stage inspector" bodies="Feet"><script type="application/json">${JSON.stringify(scene)}</script></forcemode-lab>`,
  );
  const transform = (await labIn(page)).getByRole("group", { name: "Transform" });
  await expect(transform.getByRole("textbox", { name: "Position Y" })).toHaveValue("-1");
  await expect(transform).toContainText(
    /Parent\s*Player\s*Layer\s*Water\s*Colliders\s*Sphere \(Is Trigger\)/,
  );
});
