import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { downloaded, expect, labIn, numbers, root, seek, test, type } from "./fixtures.mjs";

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

test("it makes a PNG, and a looping GIF under 3 MB that can be cancelled", async ({ page, site }) => {
  await page.goto(`${site}?lesson=orbit`);
  const dialog = await share(page, "GIF, PNG");
  expect(
    (await downloaded(page, dialog.getByRole("button", { name: "Save a PNG" }))).toString("latin1", 1, 4),
  ).toBe("PNG");
  await dialog.getByRole("button", { name: "Make a GIF" }).click();
  await expect(dialog.getByRole("progressbar")).toBeVisible();
  await dialog.getByRole("button", { name: "Cancel" }).click();
  const gif = await downloaded(page, dialog.getByRole("button", { name: "Make a GIF" }));
  expect(gif.toString("latin1")).toMatch(/^GIF89a.*NETSCAPE2\.0/s);
  expect(gif.length).toBeLessThan(3_000_000);
});

test("it offers the files to host, and remembers where they were put", async ({ page, site }) => {
  await page.goto(`${site}?lesson=throw&aim=30`);
  const dialog = await share(page, "Tag");
  const files = unzipSync(await downloaded(page, dialog.getByRole("button", { name: "Download the files" })));
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(["index.html", "embed.html", "forcemode-lab.js"]),
  );
  await type(dialog.getByRole("textbox", { name: "Address" }), "https://example.org/lab/index.html");
  await page.reload();
  expect(await snippet(page, "Tag")).toMatch(
    /^<script src="https:\/\/example\.org\/lab\/forcemode-lab\.js"><\/script>\n<forcemode-lab lesson="throw" aim="30" lang="en">/,
  );
});
