// Opening a Unity project, mending it on the workbench, and sharing it.
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { createTar } from "nanotar";
import { filesOf, guidOf, object, platformer, script, yaml } from "../node/unity-files.mjs";
import { expect, test } from "./fixtures.mjs";
import { button, field, fill, game, saved, select, tab, writeScript } from "./workbench-fixtures.mjs";

const zipOf = (texts) =>
  zipSync(Object.fromEntries(filesOf(texts).map(({ path, bytes }) => [`game-main/作品/${path}`, bytes])));

function packageOf(texts) {
  const entries = filesOf(texts).flatMap(({ path, bytes }) => {
    const folder = guidOf(path.replace(/\.meta$/, ""));
    if (path.endsWith(".meta")) return [{ name: `${folder}/asset.meta`, data: bytes }];
    return [
      { name: `${folder}/asset`, data: bytes },
      { name: `${folder}/pathname`, data: `${path}\n00` },
    ];
  });
  return gzipSync(createTar(entries));
}

function choose(page, files) {
  const given = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  }));
  return page.locator("input[type=file]:not([webkitdirectory])").setInputFiles(given);
}

function folderOf(texts, testInfo) {
  for (const { path, bytes } of filesOf(texts)) {
    mkdirSync(dirname(testInfo.outputPath("Game", path)), { recursive: true });
    writeFileSync(testInfo.outputPath("Game", path), bytes);
  }
  return testInfo.outputPath("Game");
}

const names = async (page) => (await saved(page))?.bodies.map(({ name }) => name);
const LEVEL = ["Player", "Floor", "Far Coin", "Far Wall", "Feet"];

test("a zip, a package and loose files each open the scene that has a player", async ({ page, site }) => {
  const loose = Object.fromEntries(
    filesOf(platformer()).map(({ path, bytes }) => [path.split("/").at(-1), bytes]),
  );
  for (const files of [
    { "game.zip": zipOf(platformer()) },
    { "game.unitypackage": packageOf(platformer()) },
    loose,
  ]) {
    await page.goto(`${site}?page=unity`);
    await page.evaluate(() => sessionStorage.clear());
    await choose(page, files);
    await expect.poll(() => names(page)).toEqual(LEVEL);
  }
});

test("a folder dropped on any page opens, and nothing is sent anywhere", async ({ page, site }, testInfo) => {
  await page.goto(`${site}?page=documents`);
  await page.locator("main h1").waitFor();
  const requests = [];
  page.on("request", (request) => requests.push(request));
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folderOf(platformer(), testInfo)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect.poll(() => names(page)).toEqual(LEVEL);
  expect(
    requests.filter(
      (request) => request.method() !== "GET" || !/^(data|blob):/.test(request.url().replace(site, "data:")),
    ),
  ).toEqual([]);

  await page
    .getByLabel("Scene", { exact: false })
    .and(page.locator(".unity-tab select"))
    .selectOption({ label: "Menu.unity" });
  await expect(page.locator(".unity-tab")).toContainText("Nothing here looks like a player");
});

test("the set-up is diagnosed, and its repair is listed for Unity and outlasts a reload", async ({
  page,
  site,
}, testInfo) => {
  await page.goto(`${site}?page=unity`);
  await page.locator("input[webkitdirectory]").setInputFiles(folderOf(platformer(), testInfo));
  await expect(page.locator("[data-hint=ground-not-in-mask]")).toContainText("not in groundMask");
  await expect(page.locator(".unity-tab")).toContainText("speed is 0 in the prefab");
  await expect(page.locator(".unity-tab")).toContainText("Far Coin: Animator");

  await button(page, "Inspect Player").click();
  await fill(page, { Speed: 8 });
  await page.reload();
  await expect(page.locator(".changes li")).toHaveText(["Player › Jumper › Speed: 0 → 8"]);
  await expect(page.locator(".unity-tab")).not.toContainText("speed is 0");
  const lab = await game(page);
  await expect
    .poll(() => lab.evaluate(({ simulation }) => simulation.body(0, "Player").position[0]))
    .toBeGreaterThan(1);

  await tab(page, "Inspector");
  await fill(page, { Speed: 0 });
  await tab(page, "Unity");
  await expect(page.locator(".changes li")).toHaveCount(0);
});

test("a side-on 3D game is framed by its player's parts, without what is behind it", async ({
  page,
  site,
}) => {
  const box = (id, name, own) => object(id, name, own, ["BoxCollider"]);
  const level = yaml(
    object(10, "Rocket", { at: [0, 2, 0] }, ["Rigidbody", { m_Constraints: 8 }]),
    box(20, "Hull", { parent: 11, scale: [1, 4, 1] }),
    box(30, "Pad", { at: [0, -0.5, 0], scale: [9, 1, 9] }),
    box(40, "Backdrop", { at: [0, 0, 6], scale: [200, 200, 1] }),
    box(50, "Rock", { at: [9, 9, 3] }),
    box(60, "Shelf", { at: [9, 0, -3] }),
    object(70, "Crate", { at: [9, 1, -3] }, ["Rigidbody"], ["BoxCollider"]),
  );
  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf({ "Assets/Level.unity": level }) });
  await expect(page.locator(".unity-tab")).toContainText("Backdrop, Rock: its colliders are switched off");
  await expect.poll(() => names(page)).toContain("Rocket");
  const { bodies, view } = await saved(page);
  const off = bodies.filter(({ colliders }) => colliders?.[0].enabled === false);
  expect(off.map(({ name }) => name)).toEqual(["Backdrop", "Rock"]);
  // Seven rockets high.
  expect([view.camera, view.window[3] - view.window[1]]).toEqual(["front", 28]);
});

test("Share shows what the run needs and its walls, and its link holds no more", async ({ page, site }) => {
  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf(platformer({ speed: 8, floorLayer: 6 })) });
  await game(page);
  await button(page, "Share").click();
  await expect(page.locator("dialog")).toContainText("Objects: 4 of 5");
  await expect(page.locator("dialog summary").filter({ hasText: ".cs" })).toHaveText(["Jumper.cs"]);
  await button(page, "Share this").click();
  await page.goto(await page.locator("dialog textarea").inputValue());
  const scene = () => page.locator("forcemode-lab").evaluate((lab) => lab.setup.scene);
  await expect
    .poll(async () => (await scene())?.bodies.map(({ name }) => name))
    .toEqual(["Player", "Floor", "Far Wall", "Feet"]);
  expect(JSON.stringify(await scene())).not.toMatch(/Assets|Spin/);
  await page.getByRole("tab", { name: "Inspector" }).click();
  const mask = page.getByRole("group", { name: "Ground Mask" });
  await expect(mask.getByRole("checkbox", { checked: true })).toHaveAccessibleName("Ground");
  await mask.getByLabel("Default").check();
  await expect
    .poll(() => page.locator("forcemode-lab").evaluate((lab) => JSON.stringify(lab.setup)))
    .toMatch(/groundMask"[:,\]]*65/);
});

test("the keyboard plays it, and Share keeps what was played", async ({ page, site }) => {
  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf(platformer({ speed: 40, floorLayer: 6 })) });
  const lab = await game(page);
  await lab.getByRole("button", { name: "Tap to play" }).click();
  await page.keyboard.down("a");
  await expect
    .poll(() => lab.evaluate(({ simulation }) => simulation.body(0, "Player").linearVelocity[0]))
    .toBeLessThan(-1);
  await page.keyboard.up("a");
  await button(page, "Share").click();
  await button(page, "Share this").click();
  const keys = () =>
    page.locator("dialog forcemode-lab").evaluate((shared) => shared.setup.scene?.keys.map(({ key }) => key));
  await expect.poll(keys).toContain("LeftArrow");
});

test("a damaged or enormous archive is named, and the page stays", async ({ page, site }) => {
  await page.goto(`${site}?page=unity&lang=ja`);
  const whole = zipOf(platformer());
  const boastful = Buffer.from(zipSync({ "Assets/A.cs": randomBytes(400_000) }));
  // The size that its directory gives for the file.
  boastful.writeUInt32LE(300e6, boastful.lastIndexOf("PK\x01\x02") + 24);
  const cases = [
    ["cut.zip", whole.slice(0, 900), "壊れて"],
    ["cut.unitypackage", packageOf(platformer()).slice(0, 900), "壊れて"],
    ["huge.zip", boastful, "大きすぎ"],
  ];
  for (const [name, bytes, cause] of cases) {
    await choose(page, { [name]: bytes });
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name}.*${cause}`));
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }
  await expect(page.locator(".unity-page")).toBeVisible();
});

test("an import can be cancelled", async ({ page, site }) => {
  await page.goto(`${site}?page=unity`);
  await page.evaluate(() => {
    const read = File.prototype.arrayBuffer;
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    File.prototype.arrayBuffer = function () {
      window.reading = released.then(() => read.call(this));
      return window.reading;
    };
  });
  await choose(page, { "game.zip": zipOf(platformer()) });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Cancel").click();
  await page.evaluate(async () => {
    window.release();
    await window.reading;
  });
  await choose(page, { "other.zip": "not a zip" });
  await expect(page.getByRole("alert")).toContainText("other.zip");
  expect(await names(page)).toBeUndefined();
});

test("a line that is skipped is named on the Unity tab and under its script", async ({ page, site }) => {
  const project = platformer({ speed: 8, floorLayer: 6 });
  project["Assets/Jumper.cs"] = project["Assets/Jumper.cs"].replace(
    "Rigidbody2D rb;",
    "Rigidbody2D rb; float? last;",
  );
  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf(project) });
  await expect(page.locator(".unity-tab")).toContainText("Jumper.cs runs without what does not compile here");
  await tab(page, "Scripts");
  await expect(page.locator("#bench-panel [role=status]")).toContainText(/Skipped.*9.*float\?/);
});

async function openGame(page, site, project = platformer({ speed: 8, floorLayer: 6 })) {
  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf(project) });
  return game(page);
}

test("taking the keys begins the game anew, and so does Replay", async ({ page, site }) => {
  const lab = await openGame(page, site);
  const pressed = () => lab.evaluate(({ simulation }) => simulation.keyPresses().map(({ key }) => key));
  const stepAfterClick = (name) =>
    lab.getByRole("button", { name }).evaluate((target) => {
      const { host } = target.getRootNode();
      host.seek(200);
      target.focus();
      target.click();
      return host.simulation.stepCount;
    });
  expect(await pressed()).toContain("RightArrow");
  for (const name of ["Tap to play", "Replay"]) {
    expect(await stepAfterClick(name)).toBe(0);
    expect(await pressed()).toEqual([]);
    await page.keyboard.press("Space");
    await expect.poll(pressed).toEqual(["Space"]);
  }
});

test("the first lane is the code as written, whichever mode is then written", async ({ page, site }) => {
  const lab = await openGame(page, site);
  await expect(lab.locator(".lane .name")).toHaveText(["As written", "Force"]);
  await tab(page, "Scripts");
  await writeScript(page, platformer()["Assets/Jumper.cs"].replace("2D.Impulse", "2D.Force"));
  await expect(lab.locator(".lane .name")).toHaveText(["As written", "Impulse"]);
  await expect(page.locator("#diagnosis")).toContainText("As written");
});

test("a tab opens at its top, and a change names its 2D component", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await openGame(page, site);
  await tab(page, "Inspector");
  await fill(page, { "Gravity Scale": 2 });
  await page.locator("#bench-panel").evaluate((panel) => panel.scrollTo(0, 300));
  await tab(page, "Unity");
  expect(await page.locator("#bench-panel").evaluate((panel) => panel.scrollTop)).toBe(0);
  await expect(page.locator(".changes li")).toHaveText(["Player › Rigidbody 2D › Gravity Scale: 1 → 2"]);
});

test("a menu's idle player and a pack's samples are passed over", async ({ page, site }) => {
  const idle = yaml(object(10, "Player", {}, ["Rigidbody2D"], script("Jumper", { m_Enabled: 0 })));
  await openGame(page, site, {
    ...platformer(),
    "Assets/Scenes/Menu.unity": idle,
    "Assets/Scenes/Demo.unity": idle,
    "Assets/TextMesh Pro/Examples & Extras/Scenes/01.unity": idle,
    "Assets/Joystick Pack/Examples/Example Scene.unity": idle,
  });
  expect(await names(page)).toEqual(LEVEL);
  await expect(page.locator(".unity-tab option")).toHaveText(["Menu.unity", "Level.unity", "Demo.unity"]);
  await page.reload();
  await expect(page.locator(".unity-tab")).toContainText("drop the project again");
});

const LEVEL_FILE = "Assets/Scenes/Level.unity";
const floor = (width, collider) =>
  object(90, "Floor", { at: [0, -1], scale: [width, 1, 1], m_Layer: 6 }, ["BoxCollider2D", collider]);
const jumper = (id, name, x, values) =>
  object(
    id,
    name,
    { at: [x, 0.02] },
    ["Rigidbody2D", { m_Constraints: 4 }],
    ["BoxCollider2D"],
    script("Jumper", { feet: `{fileID: ${id + 1}}`, ...values }),
  );
const levelOf = (...objects) => ({ ...platformer(), [LEVEL_FILE]: yaml(objects) });

test("an error names its script, and the object whose field is not assigned", async ({ page, site }) => {
  const level = {
    ...levelOf(
      jumper(10, "Player", 0),
      object(20, "Enemy", {}, ["Rigidbody2D"], script("Hopper")),
      object(30, "Coin", {}, script("Spin")),
      floor(99),
    ),
    "Assets/Hopper.cs": "public class Hopper : Jumper {}",
  };
  const lab = await openGame(page, site, level);
  await expect(lab.locator(".lane").first()).toContainText(
    "Enemy › Jumper.cs, line 15: NullReferenceException",
  );
  await expect(page.locator(".diagnosis .fault")).toContainText("Enemy: NullReferenceException: 'feet'");
});

test("a player that lands on nothing is told so, until it does", async ({ page, site }) => {
  await openGame(page, site, levelOf(jumper(10, "Player", 0), floor(99, { m_IsTrigger: 1 })));
  const told = page.locator("[data-hint=falls-freely]");
  await expect(told).toContainText("Player falls without ever touching anything. Check that the ground");
  expect((await saved(page)).view.duration).toBe(2);
  await tab(page, "Inspector");
  await select(page, "Floor");
  await field(page, "Is Trigger").uncheck();
  await expect(told).toHaveCount(0);
});

test("a slide down a long slope is no free fall, and is shown whole", async ({ page, site }) => {
  // Turned by 60° about z.
  const transform = { m_LocalRotation: "{x: 0, y: 0, z: 0.5, w: 0.8660254}" };
  const slope = object(90, "Slope", { at: [0, -2.42], scale: [900, 1, 1], transform }, ["BoxCollider2D"]);
  await openGame(page, site, levelOf(jumper(10, "Player", 0, { speed: 0 }), slope));
  await expect(page.locator(".diagnosis[aria-busy=false]")).toBeVisible();
  await expect(page.locator("[data-hint=falls-freely]")).toHaveCount(0);
  expect((await saved(page)).view.duration).toBe(5);
});

test("the presses keep the player on a narrow level", async ({ page, site }) => {
  // Held for 1.5 s, 20 N would take it over 10 m.
  const lab = await openGame(page, site, levelOf(jumper(10, "Player", 0, { speed: 20 }), floor(8)));
  const { keys, view } = await saved(page);
  expect([view.duration, keys.slice(0, 3).map(({ key }) => key)]).toEqual([
    5,
    ["RightArrow", "LeftArrow", "RightArrow"],
  ]);
  const height = await lab.evaluate(({ simulation }) => {
    simulation.seek(250);
    return simulation.body(0, "Player").position[1];
  });
  expect(height).toBeCloseTo(0, 1);
});

test("a project with no scene says so, and offers its movement script", async ({ page, site }) => {
  const { "Assets/Jumper.cs": mover, "Assets/Spin.cs": other } = platformer();
  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf({ "Assets/Jumper.cs": mover, "Assets/Spin.cs": other }) });
  await expect(page.getByRole("alert")).toContainText("no scene (.unity) or prefab is saved in it");
  await expect(page.locator("dialog button")).toHaveText(["Jumper.cs", "Close"]);
  await button(page, "Jumper.cs").click();
  await expect(page.locator(".cm-content")).toContainText("class Jumper");
});

test("where no scene has a player, its prefab opens on a floor, or else its script is offered", async ({
  page,
  site,
}) => {
  const project = { ...platformer({ speed: 8 }), [LEVEL_FILE]: null, [`${LEVEL_FILE}.meta`]: null };
  await openGame(page, site, project);
  await expect(page.locator(".unity-tab option")).toHaveText(["Menu.unity", "プレイヤー.prefab"]);
  expect((await saved(page)).bodies.at(-1)).toMatchObject({ name: "Floor", layer: 6, position: [0, -1, 0] });

  await page.goto(`${site}?page=unity`);
  await choose(page, { "game.zip": zipOf({ ...project, "Assets/プレイヤー.prefab": null }) });
  await expect(page.locator(".unity-tab")).toContainText("Nothing here looks like a player");
  await expect(page.locator(".unity-tab")).not.toContainText("Try another");
  await expect(button(page, "Jumper.cs")).toBeVisible();
});

test("changes are listed as Unity shows them, under the project's name", async ({ page, site }) => {
  const lab = await openGame(page, site);
  const place = await lab.boundingBox();
  await tab(page, "Inspector");
  await field(page, "Freeze Position X").check();
  const { x, y, width } = await lab.boundingBox();
  expect([x, y + (await page.evaluate(() => scrollY)), width]).toEqual([place.x, place.y, place.width]);
  await tab(page, "Scripts");
  const original = platformer()["Assets/Jumper.cs"];
  await writeScript(page, original.replace("6f", "7f"));
  await writeScript(page, original.replace("6f", "9f").replace("rb;\n", "rb;\n    int coins;\n"));
  await tab(page, "Unity");
  await expect(page.locator(".changes li").first()).toHaveText(
    "Player › Rigidbody 2D › Constraints › Freeze Position X: ☐ → ☑",
  );
  await expect(page.locator(".changed-lines > *")).toHaveText([
    "Line 6",
    "public float jump = 6f;",
    "public float jump = 9f;",
    "After line 9",
    "int coins;",
  ]);
  await page.getByRole("link", { name: "My documents" }).first().click();
  await expect(page.locator(".documents h2")).toHaveText(["作品 › Level"]);
});
