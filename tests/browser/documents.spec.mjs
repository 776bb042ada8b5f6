// Nothing that anyone types is lost.
import { downloaded, expect, labIn, numbers, openedLabIn, test } from "./fixtures.mjs";

const pusher = (name) =>
  `public class ${name} : MonoBehaviour {\n  void FixedUpdate() { GetComponent<Rigidbody>().AddForce(0, 0, ${name.length}0); }\n}`;
const editor = (page) => page.getByRole("textbox", { name: "C# script" });

async function paste(page, text) {
  await editor(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

async function write(page, site, name) {
  await page.goto(`${site}?page=script`);
  await labIn(page);
  await paste(page, pusher(name));
  await expect
    .poll(() => page.evaluate(() => document.querySelector("forcemode-lab").setup.script))
    .toContain(name);
}

async function titles(page, site) {
  // A save that a page load cuts short reaches the list only when its own page next opens.
  if (page.url().includes("page=script"))
    await page.waitForFunction(() => !JSON.parse(sessionStorage["forcemode-lab.in-hand.script"]).isUnsaved);
  await page.goto(`${site}?page=documents`);
  await page.getByRole("heading", { name: "My documents" }).waitFor();
  return (await page.locator(".documents h2").allInnerTexts()).sort();
}

test("drafts of version 1 move into the list whole", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  const source = await (await openedLabIn(page)).locator("pre").innerText();
  const drafts = {
    script: JSON.stringify({ script: pusher("Mine"), options: { compare: "frameRate" } }),
    "draft.sled.Push": source.replace("0, value,", "0, value * 3,"),
  };
  await page.evaluate((drafts) => {
    for (const [key, text] of Object.entries(drafts)) localStorage.setItem(`forcemode-lab.${key}`, text);
  }, drafts);

  await page.goto(`${site}?page=script`);
  await expect(editor(page)).toContainText("class Mine");
  await expect(page.getByRole("combobox", { name: "Compare" })).toHaveValue("frameRate");
  await page.goto(`${site}?lesson=sled`);
  await expect(numbers(await labIn(page)).last()).toHaveText("3.00");
  expect(await titles(page, site)).toHaveLength(2);
});

test("an edited lesson says so, and keeps the settings that were changed after its script", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lesson=jump`);
  const lab = await labIn(page);
  await lab.getByRole("button", { name: "Edit", exact: true }).click();
  await expect(editor(page)).toBeVisible();
  await expect(page.locator("h1")).not.toContainText("edited");
  await page.keyboard.insertText("// mine\n");
  await expect(page.locator("h1")).toContainText("(edited)");
  await page.getByRole("button", { name: "Done" }).click();
  await lab.evaluate((element) => element.setParameters({ strength: 9 }));
  await page.reload();
  await expect(editor(page)).toContainText("// mine");
  expect(await lab.evaluate(({ setup }) => setup.parameters.strength)).toBe(9);
  await expect(page.locator("h1")).toContainText("(edited)");
});

test("a typo in a lesson's editor is still there after a reload, with its error", async ({ page, site }) => {
  await page.goto(`${site}?lesson=sled`);
  const lab = await openedLabIn(page);
  const source = await lab.locator("pre").innerText();
  await lab.getByRole("button", { name: "Edit" }).click();
  await paste(page, source.replace("0, value,", "0, valeu,"));
  await page.reload();
  await expect(page.locator(".fault")).toContainText("Did you mean 'value'?");
  await page.locator(".fault").getByRole("button", { name: "Line" }).click();
  await expect(editor(page)).toContainText("0, valeu,");
});

test("two tabs each keep their own work", async ({ page, site, context }) => {
  const other = await context.newPage();
  await other.goto(`${site}?page=script`);
  await labIn(other);
  await write(page, site, "Mine");
  await other.getByRole("combobox", { name: "Compare" }).selectOption("frameRate");
  await page.reload();
  await expect(editor(page)).toContainText("class Mine");

  // This one now goes on with the same document, and both change it.
  await other.reload();
  await expect(editor(other)).toContainText("class Mine");
  for (const [tab, text] of [
    [page, " // first"],
    [other, " // second"],
  ]) {
    await editor(tab).press("ControlOrMeta+End");
    await tab.keyboard.insertText(text);
  }
  await page.reload();
  await other.reload();
  await expect(editor(page)).toContainText("// first");
  await expect(editor(other)).toContainText("// second");
  await expect.poll(() => titles(page, site)).toEqual(["Mine", "Mine"]);
});

test("a file that is opened and typed in becomes a new document, beside the old", async ({ page, site }) => {
  await write(page, site, "Mine");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page
      .getByRole("button", { name: /^Open a/ })
      .first()
      .click(),
  ]);
  await chooser.setFiles({
    name: "Theirs.cs",
    mimeType: "text/plain",
    buffer: Buffer.from(pusher("Theirs")),
  });
  await expect(editor(page)).toContainText("class Theirs");
  await expect(page.locator(".all-clear")).toBeVisible();
  await editor(page).press(" ");
  await expect.poll(() => titles(page, site)).toEqual(["Mine", "Theirs"]);
  await page.getByRole("link", { name: "Mine", exact: true }).click();
  await expect(editor(page)).toContainText("class Mine");
});

test("an earlier version can be opened, and a deleted document brought back", async ({ page, site }) => {
  await write(page, site, "Mine");
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("\n// A remark that is long enough to be more than one burst of typing.");
  await expect.poll(() => titles(page, site)).toEqual(["Mine"]);
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".documents h2")).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await page.getByText(/^Earlier versions/).click();
  await page.locator(".documents details a").first().click();
  await expect(editor(page)).toContainText("class Mine");
  await expect(editor(page)).not.toContainText("A remark");
});

test("where storage is blocked, it says so and offers the work as a file", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
  });
  await write(page, site, "Mine");
  await expect(page.getByRole("alert")).toContainText("storage is full or blocked");
  const file = await downloaded(page, page.getByRole("button", { name: "Download my work" }));
  expect(JSON.parse(file).source.script).toBe(pusher("Mine"));
});
