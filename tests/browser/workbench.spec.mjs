import { expect, LESSONS, labIn, PHONE, test, type } from "./fixtures.mjs";
import {
  add,
  button,
  drag,
  field,
  fill,
  game,
  onScreen,
  saved,
  select,
  start,
  tab,
  use,
  writeScript,
} from "./workbench-fixtures.mjs";

const bodyNamed = async (page, name) => (await saved(page)).bodies.find((body) => body.name === name);
const positionAfter = (lab, step, body) =>
  lab.evaluate(
    (element, [step, body]) => {
      element.seek(step);
      return element.simulation.body(0, body).position;
    },
    [step, body],
  );

test("handles move, turn and size an object, and each drag is one undo", async ({ page, site }) => {
  await start(page, site, "Blank 3D");
  await add(page, "Box");
  await fill(page, { "Position X": 0, "Position Y": 2 });
  await drag(page, [-0.2, 1.8], [1.85, 2.78]);
  expect((await bodyNamed(page, "Box")).position).toEqual([2, 3, 0]);

  await button(page, "Scale").click();
  const handle = await page.locator(".handle.x .tip").boundingBox();
  const [x, y] = [handle.x + handle.width / 2, handle.y + handle.height / 2];
  const [middle] = await onScreen(page, 2, 3);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(middle + 4 * (x - middle), y, { steps: 3 });
  await page.mouse.up();
  await expect(field(page, "Scale X")).toHaveValue("4");
  const [[left], [right]] = [await onScreen(page, 0, 3), await onScreen(page, 4, 3)];
  const drawn = await page
    .locator(".surface [data-body='0']")
    .evaluate((part) => part.getBoundingClientRect().width);
  expect(Math.abs(drawn - (right - left))).toBeLessThan(3);

  await button(page, "Rotate").click();
  const ring = await page.locator(".ring circle").last().boundingBox();
  const [cx, cy, radius] = [ring.x + ring.width / 2, ring.y + ring.height / 2, ring.width / 2];
  await page.mouse.move(cx + radius, cy);
  await page.mouse.down();
  await page.mouse.move(cx + radius * Math.cos(Math.PI / 6), cy - radius / 2, { steps: 3 });
  await page.mouse.up();
  await expect(field(page, "Rotation Z")).toHaveValue("30");

  for (const [name, value] of [
    ["Rotation Z", "0"],
    ["Scale X", "1"],
    ["Position X", "0"],
  ]) {
    await page.keyboard.press("ControlOrMeta+z");
    await expect(field(page, name)).toHaveValue(value);
  }
  await button(page, "Redo").click();
  await expect(field(page, "Position X")).toHaveValue("2");
});

test("a scene can be built by keyboard alone", async ({ page, site }) => {
  await start(page, site, "Blank 2D");
  await button(page, "+ Add").press("Enter");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  const { position } = await bodyNamed(page, "Ball");
  const view = page.getByRole("application");
  for (const key of [
    "ArrowRight",
    "ArrowRight",
    "ArrowUp",
    "e",
    "ArrowLeft",
    "r",
    "ArrowUp",
    "ControlOrMeta+d",
  ])
    await view.press(key);
  const moved = {
    position: [position[0] + 0.5, position[1] + 0.25, 0],
    eulerAngles: [0, 0, 5],
    scale: [1.25, 1.25, 1],
  };
  expect(await bodyNamed(page, "Ball (1)")).toMatchObject(moved);
  for (const key of ["ArrowUp", "Delete"]) await page.getByRole("tree").press(key);
  await expect(page.getByRole("treeitem")).toHaveText(["World", "Ball (1)"]);
});

test("a finger drags an object on a phone, and nothing is wider than the screen", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, isMobile: true });
  await start(page, site, "Projectile");
  const touch = await page.context().newCDPSession(page);
  for (const [type, at] of [
    ["touchStart", [7, 1.5]],
    ["touchMove", [5, 2]],
    ["touchMove", [4, 2.5]],
    ["touchEnd"],
  ]) {
    const [x, y] = at ? await onScreen(page, ...at) : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [{ x, y }] : [] });
  }
  await expect.poll(async () => (await bodyNamed(page, "Crate (1)")).position).toEqual([4, 2.5, 0]);
  for (const name of ["Figure", "Scripts", "Inspector"]) {
    await tab(page, name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
  await page.close();
});

test("an object dropped on a script's field stays there through renaming and deleting", async ({
  page,
  site,
}) => {
  await start(page, site, "Blank 3D");
  for (const kind of ["Wall", "Empty", "Ball"]) await add(page, kind);
  await button(page, "Add Component").click();
  await button(page, "New script").click();
  await writeScript(
    page,
    "class Warp : MonoBehaviour { public Transform target; void FixedUpdate() { transform.position = target.position; } }",
  );
  await expect(field(page, "Script")).toHaveText("Warp.cs");
  await tab(page, "Inspector");
  await field(page, "Target").scrollIntoViewIfNeeded();
  await page.getByRole("treeitem", { name: "Empty" }).dragTo(field(page, "Target"));
  await select(page, "Empty");
  await fill(page, { Name: "Spawn <b>point", "Position X": 9, "Position Y": 4 });
  await select(page, "Wall");
  await button(page, "Delete").click();
  expect((await positionAfter(await game(page), 1, 1))[0]).toBeCloseTo(9, 4);
  await select(page, "Spawn <b>point");
  await button(page, "Delete").click();
  expect((await bodyNamed(page, "Ball")).components[0].fields.target).toBeNull();
});

test("a child stays where it was, and then moves with its parent", async ({ page, site }) => {
  await start(page, site, "Blank 3D");
  await add(page, "Box");
  await fill(page, { "Position X": 1, "Position Y": 2, "Rotation Z": 90 });
  await add(page, "Empty");
  await fill(page, { "Position X": 1, "Position Y": 5 });
  await page.getByRole("treeitem", { name: "Empty" }).dragTo(page.getByRole("treeitem", { name: "Box" }));
  expect(await bodyNamed(page, "Empty")).toMatchObject({
    parent: "Box",
    position: [3, 0, 0],
    eulerAngles: [0, 0, -90],
  });
  await select(page, "Box");
  await button(page, "Duplicate").click();
  await fill(page, { "Position X": 4 });
  const [x, y] = await positionAfter(await game(page), 0, 3);
  expect([x, y].map(Math.round)).toEqual([4, 5]);
});

test("a typo is named, and the work comes back after a reload with its broken script", async ({
  page,
  site,
}) => {
  await start(page, site, "Projectile");
  await type(field(page, "Mass"), "heavy");
  await expect(page.locator(".side .refusal")).toContainText("heavy");
  await type(field(page, "Mass"), "２，５");
  await tab(page, "Scripts");
  await writeScript(page, "class Launcher : MonoBehaviour { oops");
  await page.reload();
  await expect(field(page, "Mass")).toHaveValue("2.5");
  await tab(page, "Scripts");
  await expect(page.locator(".cm-content")).toContainText("oops");
  await expect(page.locator(".side .refusal")).toBeVisible();
});

test("every starter runs without an error, and its player moves", async ({ page, site }) => {
  for (const starter of ["Platformer", "Top-down", "Roll-a-ball", "Projectile"]) {
    await start(page, site, starter);
    const lab = await labIn(page);
    const [from, to] = [await positionAfter(lab, 0, 0), await positionAfter(lab, 100, 0)];
    expect(to[0] - from[0], starter).toBeGreaterThan(3);
    await expect(lab.locator(".error, .trouble")).toHaveCount(0);
  }
});

test("every lesson opens on the workbench as the same run, for each option", async ({ page, site }) => {
  test.slow();
  for (const lesson of LESSONS) {
    await page.goto(`${site}?page=workbench&lesson=${lesson}`);
    const differing = await (await labIn(page)).evaluate((lab, lesson) => {
      const { parameters } = lab.setup.scene;
      const other = document.body.appendChild(document.createElement("forcemode-lab"));
      const choices = parameters.flatMap(({ name, options = [] }) =>
        options.map((option) => ({ [name]: option })),
      );
      const running = async (element, setup) => {
        element.setup = setup;
        await element.ready;
        const { world, bodies, lanes, scripts, keys, view } = element.scene;
        return [world, bodies, lanes, scripts, keys, view];
      };
      return (async () => {
        const pairs = [];
        for (const parameters of [{}, ...choices])
          pairs.push([
            await running(lab, { scene: lab.setup.scene, parameters }),
            await running(other, { lesson, parameters }),
          ]);
        return JSON.parse(JSON.stringify(pairs));
      })();
    }, lesson);
    for (const [mine, theirs] of differing) expect(mine, lesson).toEqual(theirs);
  }
});

test("one's own script goes on a lesson's sled", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  await labIn(page);
  await button(page, "Open on the workbench").click();
  await page.getByRole("button", { name: /^Remove .*\(Script\)/ }).click();
  await button(page, "Add Component").click();
  await button(page, "New script").click();
  await writeScript(
    page,
    "class Mine : MonoBehaviour { public float speed = 3; void Start() { GetComponent<Rigidbody>().velocity = Vector3.forward * speed; } }",
  );
  await expect(field(page, "Script")).toContainText("Mine.cs");
  await use(page, "Speed", "Make it a control");
  const lab = await game(page);
  await type(lab.getByRole("textbox", { name: "Speed" }), "5");
  expect((await positionAfter(lab, 50, 0))[2]).toBeCloseTo(5, 3);
});

test("the presenting view asks first, and goes from lesson to lesson by the arrows", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?page=present&lesson=sled`);
  await expect(page.locator(".predict")).toBeVisible();
  await expect(page.locator(".lanes")).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".lane")).toHaveCount(4);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Throw");
  await expect(page.locator(".predict")).toBeVisible();
});

test("the run is diagnosed, and a fix is tried in the Game view, kept, and undone", async ({
  page,
  site,
}) => {
  await start(page, site, "Roll-a-ball");
  const diagnosis = page.getByRole("region", { name: "Diagnosis" });
  await expect(diagnosis).toContainText("No likely mistakes");
  await field(page, "Is Kinematic").check();
  await expect(diagnosis).toContainText(/kinematic/i);
  await field(page, "Is Kinematic").uncheck();

  await tab(page, "Scripts");
  const script = async () => (await saved(page)).scripts.Roller;
  await writeScript(
    page,
    "using UnityEngine;\npublic class Roller : MonoBehaviour {\n  void Update() { GetComponent<Rigidbody>().AddForce(0, 0, 8); }\n}",
  );
  await expect(diagnosis.locator("[data-hint=force-in-update]")).toBeVisible();
  await expect(page.locator(".line-note")).toHaveAttribute("data-note", /60\/s/);
  await diagnosis.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(diagnosis.locator(".cm-changedLine")).toContainText("FixedUpdate");
  await expect(page.locator("forcemode-lab .lane .name")).toHaveText([
    /30 fps/,
    /30 fps/,
    /144 fps/,
    /144 fps/,
  ]);
  expect(await script()).not.toContain("FixedUpdate");

  await diagnosis.getByRole("button", { name: "Keep the fix" }).click();
  await expect.poll(script).toContain("FixedUpdate");
  await expect(diagnosis).toContainText("No likely mistakes");
  await expect(button(page, "Undo the fix")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect.poll(script).not.toContain("FixedUpdate");
  await expect(diagnosis).toBeFocused();
});

test("on a phone the Game view and its keys stay in view while one types", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await start(page, site, "Platformer");
  await tab(page, "Scripts");
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type("// done");
  for (const part of [page.getByText("// done"), page.locator(".lane"), page.locator("[data-key=Space]")])
    await expect(part).toBeInViewport({ ratio: 0.9 });
});
