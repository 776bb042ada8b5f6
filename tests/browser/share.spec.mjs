import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { downloaded, expect, labIn, numbers, openedLabIn, root, seek, test, type } from "./fixtures.mjs";

const HOSTILE = `</script><img src=x onerror="throw 1">'"{{x}}`;
const SCENE = {
  scripts: { S: `class S : MonoBehaviour {} // ${HOSTILE}` },
  bodies: [{ name: HOSTILE, useGravity: false, linearVelocity: [0, 0, 7] }],
  lanes: [{ label: HOSTILE }],
};

async function share(page, form) {
  if (!(await page.getByRole("dialog").isVisible()))
    await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("dialog").getByRole("button", { name: form, exact: true }).click();
  return page.getByRole("dialog");
}
const snippet = async (page, form) => (await share(page, form)).locator("textarea").inputValue();

async function openFile(page, name, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a scene file" }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("a link brings back parameters and Inspector changes", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled&value=3`);
  await openedLabIn(page);
  await page.getByRole("tab", { name: "Inspector" }).click();
  await type(page.getByRole("textbox", { name: "Mass" }), "6");
  const link = await snippet(page, "Link");
  await expect(page.getByRole("dialog")).toContainText("works only on your own computer");
  await page.goto(link);
  const lab = await labIn(page);
  await seek(lab, 50);
  await expect(numbers(lab).first()).toHaveText("0.50");
});

test("each version 1 link opens and runs", async ({ page, site }) => {
  for (const { link, speedsAfterOneStep } of JSON.parse(
    readFileSync(`${root}tests/formats/v1/links.json`, "utf8"),
  )) {
    await page.goto("about:blank");
    await page.goto(site + link);
    const lab = await labIn(page);
    const speeds = () =>
      lab.evaluate((element) => {
        element.seek(1);
        const sim = element.simulation;
        return Array.from({ length: sim.laneCount }, (_, lane) =>
          Number(sim.measure(lane, 0, "speed").toFixed(4)),
        );
      });
    await expect.poll(speeds).toEqual(speedsAfterOneStep);
  }
});

test("a damaged link or a bad file says why, and the work stays", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  const value = (await labIn(page)).getByRole("textbox", { name: "Value" }).first();
  await type(value, "4");
  await page.evaluate('location.hash = "s=1.eJyrVspJLS7"');
  await expect(page.getByRole("alert")).toContainText("cut off or damaged");
  await openFile(page, "scene.json", '{ "bodies": [{ "mas": 2 }] }');
  await expect(page.getByRole("alert")).toContainText(
    'bodies[0].mas: Unknown key "mas". Did you mean "mass"?',
  );
  await expect(value).toHaveValue("4");
});

test("every form runs where it is pasted, and hostile names stay text", async ({
  page,
  site,
  post,
}, info) => {
  await page.goto(site);
  await openFile(page, "scene.json", JSON.stringify(SCENE));
  await expect(page).toHaveTitle(/^A shared scene/);
  await (await share(page, "Link")).getByRole("textbox", { name: "Caption" }).fill(HOSTILE);
  const [tag, iframe] = [await snippet(page, "Tag"), await snippet(page, "iframe")];
  const pen = JSON.parse(await (await share(page, "CodePen")).locator("[name=data]").inputValue());
  const files = await share(page, "Files");
  expect(JSON.parse(await downloaded(page, files.getByRole("button", { name: "scene file" })))).toEqual({
    version: 1,
    ...SCENE,
    source: { caption: HOSTILE },
  });
  writeFileSync(
    info.outputPath("offline.html"),
    await downloaded(page, files.getByRole("button", { name: "HTML file" })),
  );

  const expectScene = async (scope) => {
    const lab = await labIn(scope);
    await expect(numbers(lab)).toHaveText(["7.00"]);
    await expect(lab.locator(".name")).toHaveText(HOSTILE);
    await expect(lab.locator(".caption")).toHaveText(HOSTILE);
    await expect(scope.locator("img")).toHaveCount(0);
  };
  await post(tag);
  await expectScene(page);
  await post(`<div style="width: 343px">${iframe}</div>`);
  await expectScene(page.frameLocator("iframe"));
  expect(await page.frames()[1].evaluate("document.documentElement.scrollHeight <= innerHeight")).toBe(true);
  await post(`<style>${pen.css}</style>${pen.html}`);
  await page.addScriptTag({ content: pen.js });
  await expectScene(page);
  await page.goto(pathToFileURL(info.outputPath("offline.html")).href);
  await expectScene(page);
});

async function visit(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  return labIn(page);
}

test("a lesson's scene file opens again as the lesson, unless its scene was changed by hand", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lesson=throw&strength=12`);
  const dialog = await share(page, "Files");
  await dialog.getByRole("textbox", { name: "Caption" }).fill("Figure 2");
  const file = await downloaded(page, dialog.getByRole("button", { name: "scene file" }));
  await page.goto(site);
  await openFile(page, "throw.json", file);
  await expect(page).toHaveTitle(/^Throw/);
  const lab = await labIn(page);
  await expect(lab.getByRole("textbox", { name: "Strength" }).first()).toHaveValue("12");
  await expect(lab.locator(".notice")).toContainText("Force never lifts the ball");
  await expect(lab.locator(".caption")).toHaveText("Figure 2");

  await openFile(page, "throw.json", file.toString().replace('"mass": 2', '"mass": 5'));
  await expect(page).toHaveTitle(/^A shared scene/);
  expect(await (await labIn(page)).evaluate(({ scene }) => scene.bodies[0].mass)).toBe(5);
});

test("an author's scene has words, verdicts and controls of its own, in a file and in a link", async ({
  page,
  site,
}) => {
  const scene = {
    bodies: [{ name: "Puck", useGravity: false, linearVelocity: [0, 0, 4] }],
    view: { duration: 1 },
    parameters: [
      { name: "drag", default: 0, min: 0, max: 50, primary: true, sets: ["bodies", "Puck", "linearDamping"] },
    ],
    words: {
      title: "Puck",
      question: HOSTILE,
      notice: [
        { text: "It goes {Puck.distance} m." },
        { if: "Puck.distance < 0.01", text: "A drag of {#drag} stops it." },
      ],
      words: { drag: "Drag" },
    },
  };
  await page.goto(site);
  await openFile(page, "puck.json", JSON.stringify(scene).replace("< 0.01", "<"));
  await expect(page.getByRole("alert")).toContainText("words.notice[1].if");
  await openFile(page, "puck.json", JSON.stringify(scene));
  await expect(page).toHaveTitle(/^Puck/);
  const lab = await labIn(page);
  await expect(lab.locator(".question")).toHaveText(HOSTILE);
  await expect(lab.locator(".notice")).toHaveText("It goes 4.00 m.");
  await type(lab.getByRole("textbox", { name: "Drag" }).first(), "50");
  await visit(page, await snippet(page, "Link"));
  await expect(lab.locator(".notice")).toHaveText("A drag of 50 stops it.");
});

test("what is changed in the preview is in the snippet and the link, and no longer counts as copied", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto(`${site}?lesson=sled`);
  const dialog = await share(page, "Tag");
  await dialog.getByRole("checkbox", { name: "Controls" }).check();
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await expect(dialog.locator(".lab")).toHaveClass(/dark/);
  await dialog.getByRole("button", { name: "Copy" }).click();
  await expect(dialog.getByRole("button", { name: "Copied" })).toBeVisible();
  await type(dialog.getByRole("textbox", { name: "Value" }).first(), "4");
  await expect(dialog.locator("textarea")).toHaveValue(/lesson="sled" value="4" lang="en" theme="dark"/);
  await expect(dialog.getByRole("button", { name: "Copy", exact: true })).toBeVisible();
  const lab = await visit(page, await snippet(page, "Link"));
  await expect(lab.getByRole("textbox", { name: "Value" }).first()).toHaveValue("4");
});

test("a link has the view as its author turned it", async ({ page, site }) => {
  await page.goto(`${site}?lesson=torque`);
  const lab = await labIn(page);
  const yaw = () => lab.evaluate((element) => element.lab.turn.yaw);
  const usual = await yaw();
  await lab.getByRole("button", { name: "Turn the view →" }).click();
  await visit(page, await snippet(page, "Link"));
  expect(await yaw()).toBeCloseTo(usual + Math.PI / 8);
});

test("Back closes the dialog", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page).toHaveTitle(/^Throw/);
  await share(page, "Link");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("it makes a PNG, and a looping GIF under 3 MB that can be cancelled", async ({ page, site }) => {
  await page.goto(`${site}?lesson=orbit`);
  const dialog = await share(page, "GIF, PNG");
  expect(
    (await downloaded(page, dialog.getByRole("button", { name: "Save a PNG" }))).toString("latin1", 1, 4),
  ).toBe("PNG");
  // In one task, so that it cannot finish first.
  const whileMaking = await dialog.getByRole("button", { name: "Make a GIF" }).evaluate((button) => {
    button.click();
    const seen = [button.textContent, document.querySelectorAll("dialog progress").length];
    button.click();
    return seen;
  });
  expect(whileMaking).toEqual(["Cancel", 1]);
  const gif = await downloaded(page, dialog.getByRole("button", { name: "Make a GIF" }));
  expect(gif.toString("latin1")).toMatch(/^GIF89a.*NETSCAPE2\.0/s);
  expect(gif.length).toBeLessThan(3_000_000);
});

test("a picture has the words, the code and the setting that the preview shows", async ({ page, site }) => {
  await page.goto(`${site}?lesson=spring`);
  const dialog = await share(page, "GIF, PNG");
  for (const name of ["Question", "What to notice", "Controls", "C#"])
    await dialog.getByRole("checkbox", { name }).check();
  await dialog.getByRole("textbox", { name: "Caption" }).fill(HOSTILE);
  await type(dialog.getByRole("textbox", { name: "Stiffness" }), "25");
  await expect(dialog.locator("pre")).toContainText("stiffness = 25f");
  const words = [
    HOSTILE,
    "Which mode makes a real spring?",
    "Under Force the 4 kg",
    "stiffness = 25f;",
    "velocity ",
  ];

  const svg = await downloaded(page, dialog.getByRole("button", { name: "Animated SVG" }));
  const inSvg = await page.evaluate((text) => {
    const picture = new DOMParser().parseFromString(text, "image/svg+xml");
    return {
      text: picture.documentElement.textContent,
      faults: picture.querySelectorAll("parsererror, script, img").length,
    };
  }, svg.toString());
  expect(inSvg.faults).toBe(0);
  expect(svg.toString()).toContain("<animate");
  for (const word of words) expect(inSvg.text).toContain(word);

  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.canvas.isConnected) window.painted += text;
      fillText.call(this, text, ...place);
    };
  });
  await downloaded(page, dialog.getByRole("button", { name: "Save a PNG" }));
  for (const word of words) expect(await page.evaluate("painted")).toContain(word);
});

for (const isOpen of [false, true]) {
  test(`an iframe fits with each instrument, when More starts ${isOpen ? "open" : "closed"}`, async ({
    page,
    site,
    post,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(`${site}?lesson=throw`);
    const dialog = await share(page, "iframe");
    for (const name of ["Question", "What to notice", "Controls", "Instruments"])
      await dialog.getByRole("checkbox", { name }).check();
    if (isOpen) await dialog.getByRole("button", { name: "More" }).click();
    await expect(dialog.locator("textarea")).toHaveValue(
      isOpen ? /open=true.*height="\d{4}"/ : /more.*height="[6-9]\d\d"/,
    );
    const iframe = await dialog.locator("textarea").inputValue();
    for (const width of [280, 740]) {
      await post(`<div style="width: ${width}px">${iframe}</div>`);
      const lab = await labIn(page.frameLocator("iframe"));
      if (!isOpen) await lab.getByRole("button", { name: "More" }).click();
      await expect(lab.getByRole("tab")).toHaveCount(7);
      for (const tab of await lab.getByRole("tab").all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-selected", "true");
        expect(await lab.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
      }
    }
  });
}

test("a tag names the poster of its own setting, which stands in until the wasm has come", async ({
  page,
  site,
  post,
}) => {
  await page.goto(`${site}?lesson=sled&value=3`);
  const dialog = await share(page, "Tag");
  const text = dialog.locator("textarea");
  const poster = await downloaded(page, dialog.getByRole("button", { name: "Save a poster" }));
  await expect(text).toHaveValue(/ poster="[^"]+\/sled-\w+\.svg"/);
  const tag = await text.inputValue();
  await dialog.getByRole("checkbox", { name: "Controls" }).check();
  await type(dialog.getByRole("textbox", { name: "Value" }), "4");
  await expect(text).toHaveValue(/value="4"/);
  await expect(text).not.toHaveValue(/poster=/);

  await page.route(/sled-\w+\.svg$/, (route) =>
    route.fulfill({ body: poster, contentType: "image/svg+xml" }),
  );
  await page.route(/\.wasm/, () => {});
  await post(tag);
  await expect(page.locator("forcemode-lab img.poster")).toBeVisible();
  expect(poster.toString()).toContain("3.00 m/s");
});

test("it offers the files to host, and remembers where they were put", async ({ page, site }) => {
  await page.goto(`${site}?lesson=throw&aim=30`);
  const dialog = await share(page, "Tag");
  const files = unzipSync(await downloaded(page, dialog.getByRole("button", { name: "Download the files" })));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["index.html", "embed.html", "forcemode-lab.js", "forcemode-lab-loader.js"]),
  );
  await type(dialog.getByRole("textbox", { name: "Address" }), "https://example.org/lab/index.html");
  await page.reload();
  expect(await snippet(page, "Tag")).toMatch(
    /^<script src="https:\/\/example\.org\/lab\/forcemode-lab-loader\.js"><\/script>\n<forcemode-lab lesson="throw" aim="30" lang="en">/,
  );
});
