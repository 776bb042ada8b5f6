// Which files a page fetches, and what it does where it cannot.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { everyChoice } from "../node/choices.mjs";
import { allowFetching, expect, LESSONS, labIn, root, stateOf, loaderTag as tag, test } from "./fixtures.mjs";

/** The names, in a list that grows. */
function wasmFetchedBy(page) {
  const names = [];
  page.on("request", (request) => names.push(...(/[\w-]+\.wasm$/.exec(request.url()) ?? [])));
  return names;
}

/** All that a run shows after some steps. Also runs in a page. */
function outcomeOf(sim) {
  sim.seek(0);
  sim.step(sim.bodyCount() > 100 ? 2 : 120);
  const info = JSON.parse(sim.use((core) => core.describe()));
  const lanes = info.lanes.map((_, lane) => ({
    bodies: Array.from({ length: Math.min(sim.bodyCount(lane), 20) }, (_, body) => sim.body(lane, body)),
    log: sim.log(lane),
  }));
  return JSON.stringify([info, lanes]);
}

test("with no compiler, every choice in each lesson runs as it does with one", async ({
  page,
  post,
  site,
}) => {
  test.setTimeout(240_000);
  const { init, Simulation } = await import("../../dist/index.js");
  await init();
  const choicesOf = (lesson) =>
    everyChoice(JSON.parse(readFileSync(`${root}lessons/${lesson}/lesson.json`, "utf8")).parameters);
  const is2D = (lesson) =>
    choicesOf(lesson).some((chosen) =>
      /Rigidbody2D|"physics":"2D"/.test(JSON.stringify(Simulation.lessonScene(lesson, chosen))),
    );

  const fetched = wasmFetchedBy(page);
  await allowFetching(page);
  await post(tag(site, 'lesson="sled" autoplay="false"'));
  const lab = await labIn(page);
  await page.evaluate(`window.outcomeOf = ${outcomeOf}`);
  for (const lesson of LESSONS.toSorted((a, b) => is2D(a) - is2D(b))) {
    await lab.evaluate((element, lesson) => Object.assign(element, { setup: { lesson } }).ready, lesson);
    for (const chosen of choicesOf(lesson)) {
      const outcome = await lab.evaluate((element, chosen) => {
        element.setParameters(chosen);
        return element.lab.error?.message ?? window.outcomeOf(element.simulation);
      }, chosen);
      const sim = Simulation.lesson(lesson, chosen);
      expect(JSON.parse(outcome), JSON.stringify([lesson, chosen])).toEqual(JSON.parse(outcomeOf(sim)));
      sim.free();
    }
    expect(fetched, lesson).toEqual(["lessons.wasm", ...(is2D(lesson) ? ["lessons-2d.wasm"] : [])]);
  }
});

test("an address downloads only the wasm that it needs", async ({ context, site }) => {
  const link = (setup) => `#${stateOf(setup)}`;
  const edited = (...edit) => link({ lesson: "sled", edits: [edit] });
  for (const [address, wasm] of [
    ["index.html", "lessons.wasm"],
    ["index.html?lesson=jump", "lessons.wasm"],
    ["index.html?lesson=force-2d", "lessons-2d.wasm"],
    ["index.html?page=script", "analysis.wasm"],
    [`index.html${link({ lesson: "throw" })}`, "lessons.wasm"],
    [
      `index.html${link({ script: "void Start() { GetComponent<Rigidbody>().AddForce(0, 300, 0); }" })}`,
      "analysis.wasm",
    ],
    ["embed.html", "lessons.wasm"],
    ["embed.html?lesson=orbit&value=2", "lessons.wasm"],
    ["embed.html?lesson=force-2d", "lessons-2d.wasm"],
    [`embed.html${link({ lesson: "force-2d" })}`, "lessons-2d.wasm"],
    [`embed.html${link({ scene: { bodies: [{}] } })}`, "core.wasm"],
    [`embed.html${edited(["bodies", "Sled", "mass"], 7)}`, "lessons.wasm"],
    [`embed.html${edited(["scripts", "Other"], "class Other {}")}`, "core.wasm"],
    [`embed.html${edited(["lanes"], [{ scripts: { Other: "class Other {}" } }])}`, "core.wasm"],
    [`embed.html${link({ lesson: "orbit", edits: [[["world", "physics"], "2D"]] })}`, "core.wasm"],
  ]) {
    const page = await context.newPage();
    const fetched = wasmFetchedBy(page);
    await page.goto(site + address);
    await expect(page.locator(".lane canvas").first()).toBeVisible();
    expect(fetched, address).toEqual([wasm]);
    await page.close();
  }
});

test("a tag of a lesson with an edited body needs no compiler", async ({ page, post, site }) => {
  const fetched = wasmFetchedBy(page);
  await allowFetching(page);
  await post(tag(site, `state="${stateOf({ lesson: "sled", edits: [[["bodies", "Sled", "mass"], 4]] })}"`));
  const speed = await (await labIn(page)).evaluate((element) => {
    element.seek(2);
    return element.simulation.body(2, 0).linearVelocity[2];
  });
  expect(fetched).toEqual(["lessons.wasm"]);
  // An impulse of 1 N·s on 4 kg.
  expect(speed).toBe(0.25);
});

test("a lesson goes on from where it was when a scene beside it brings the compiler", async ({
  page,
  post,
  site,
}) => {
  await allowFetching(page);
  await post(tag(site, 'lesson="throw" autoplay="false"'));
  const lab = await labIn(page);
  const outcome = await lab.evaluate(async (element) => {
    element.seek(30);
    const before = element.simulation.body(2, 0);
    const other = document.body.appendChild(document.createElement("forcemode-lab"));
    other.scene = {
      scripts: {
        Kick: "void Start() { GetComponent<Rigidbody>().AddForce(3, 0, 0, ForceMode.VelocityChange); }",
      },
      bodies: [{ components: [{ script: "Kick" }] }],
    };
    await other.ready;
    other.seek(1);
    return {
      before,
      after: element.simulation.body(2, 0),
      speed: other.simulation.body(0, 0).linearVelocity[0],
    };
  });
  expect(outcome.after).toEqual(outcome.before);
  expect(outcome.speed).toBe(3);
});

test("the lessons' wasm refuses what it cannot run", async ({ page, site }) => {
  await page.goto(`${site}embed.html?lesson=throw`);
  const codes = await (await labIn(page)).evaluate(({ scene, simulation }) =>
    [
      { ...scene, scripts: { Throw: `${scene.scripts.Throw} class Other {}` } },
      { ...scene, bodies: [...scene.bodies, { name: "Flat", physics: "2D" }] },
    ].map((other) => {
      try {
        return new simulation.constructor(other).free();
      } catch ({ code }) {
        return code;
      }
    }),
  );
  expect(codes).toEqual(["not-initialised", "not-initialised"]);
});

test("a lesson whose compiled scripts are missing or damaged is compiled in the page", async ({
  page,
  site,
}) => {
  for (const answer of [{ status: 404 }, { body: "<!doctype html>" }, { body: gzipSync("\x7f") }]) {
    await page.route(/\.bin$/, (route) => route.fulfill(answer));
    await page.goto(`${site}embed.html?lesson=throw`);
    await expect((await labIn(page)).locator(".lane canvas")).toHaveCount(4);
  }
});

test("a page fetches one language, one lesson and a real wasm, and not the script that carries all", async ({
  page,
  post,
  site,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url().replace(/.*\/(data-\w+|site)\//, "")));
  await allowFetching(page);
  await post(tag(site, 'lesson="orbit" lang="ja" value="1" planet-mass="3"'));
  await expect((await labIn(page)).locator(".verdict").first()).toContainText(/[ぁ-ん]/);
  expect(requests.slice(1).toSorted()).toEqual([
    "forcemode-lab-loader.js",
    "lessons.wasm",
    "lessons/orbit.bin",
    "lessons/orbit.ja.json",
    "words/ja.json",
  ]);
});

test("each lesson, fetched by need, is the scene that is built in; a misspelt one is named", async ({
  page,
  post,
  site,
}) => {
  await allowFetching(page);
  await post(tag(site, 'lesson="sled" autoplay="false"'));
  const lab = await labIn(page);
  const show = (lesson) =>
    lab.evaluate(async (element, lesson) => {
      element.setAttribute("lesson", lesson);
      return element.ready.then(
        () => element.scene,
        ({ message }) => message,
      );
    }, lesson);
  const { init, Simulation } = await import("../../dist/index.js");
  await init();
  const fetched = wasmFetchedBy(page);
  for (const lesson of Simulation.lessons())
    expect(await show(lesson)).toEqual(Simulation.lessonScene(lesson));
  expect(fetched).toEqual(["lessons-2d.wasm"]);
  expect(await show("orbti")).toContain('"orbit"');
});

test("a lesson plays without the analysis, which comes when a page asks for it", async ({
  page,
  post,
  site,
}) => {
  await allowFetching(page);
  await post(tag(site, 'lesson="frame-rate"'));
  const lab = await labIn(page);
  const outcome = await lab.evaluate(async (element) => {
    element.seek(40);
    const { simulation } = element;
    const before = simulation.body(0, 0);
    const refused = await Promise.resolve()
      .then(() => simulation.hints())
      .catch(({ code }) => code);
    await window.ForceModeLab.init();
    return {
      refused,
      hints: simulation.hints().map(({ code }) => code),
      before,
      after: simulation.body(0, 0),
    };
  });
  expect(outcome).toEqual({
    refused: "not-initialised",
    hints: ["force-in-update"],
    before: outcome.after,
    after: outcome.before,
  });
});

test("a host that sends the wasm as plain text will do", async ({ page, site }) => {
  await page.route(/\.wasm$/, async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await page.route(/forcemode-lab\.js$/, (route) => route.abort());
  await page.goto(`${site}embed.html?lesson=throw`);
  await expect((await labIn(page)).locator(".lane canvas")).toHaveCount(4);
});

test("where fetching is refused, the loader falls back to the script that carries all", async ({
  page,
  post,
  site,
}, info) => {
  const file = info.outputPath("post.html");
  const attributes = 'lesson="sled" lang="ja" panels="all"';
  writeFileSync(file, tag(pathToFileURL(`${root}dist/site/`).href, attributes));
  for (const open of [() => post(tag(site, attributes)), () => page.goto(pathToFileURL(file).href)]) {
    await open();
    const lab = await labIn(page);
    await expect(lab.locator(".lane canvas")).toHaveCount(4);
    await expect(lab.locator(".question")).toContainText("同じ値でも");
    await expect(lab.getByRole("button", { name: "もう一度" })).toBeVisible();
  }
});

test("where nothing can be downloaded, it says so", async ({ page, site }) => {
  await page.route(/\.wasm$|forcemode-lab\.js$/, (route) => route.abort());
  await page.goto(`${site}embed.html?lesson=sled`);
  await expect(page.locator("forcemode-lab")).toContainText("could not be downloaded");
  await expect(page.locator(".poster")).toBeVisible();
});

test("the site says that it is loading while a link or the editor waits for its wasm", async ({
  page,
  site,
}) => {
  const held = [];
  await page.route(/\.wasm$/, (route) => held.push(route));
  const notice = page.getByRole("status").filter({ hasText: "Loading…" });
  await page.goto(
    `${site}index.html#${stateOf({
      lesson: "jump",
      edits: [
        [
          ["world", "gravity"],
          [0, -5, 0],
        ],
      ],
    })}`,
    {
      waitUntil: "commit",
    },
  );
  await expect(notice).toBeVisible();
  await held.pop().continue();
  await (await labIn(page)).getByRole("button", { name: "Edit", exact: true }).click();
  await expect(notice).toBeVisible();
  await held.pop().continue();
  await expect(page.getByRole("textbox", { name: "C# script" })).toBeVisible();
  await expect(notice).toHaveCount(0);
});
