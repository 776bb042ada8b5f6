import { expect, labIn, numbers, openedLabIn, seek, test, type } from "./fixtures.mjs";

const JUMP = `public class Jump : MonoBehaviour {
    public Rigidbody rb;
    public AudioSource boing;
    void Update() {
        if (Input.GetKeyDown(KeyCode.Space)) {
            rb.AddForce(Vector3.up * 5);
            boing.Play();
        }
    }
}`;

async function paste(page, text) {
  await page.getByRole("textbox", { name: "C# script" }).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Opens a lesson and its editor. `source` is the script as the page showed it. */
async function editLesson(page, address) {
  await page.goto(address);
  const lab = await openedLabIn(page);
  const source = await lab.locator("pre").innerText();
  await lab.getByRole("button", { name: "Edit" }).click();
  return { lab, source };
}

test("a pasted script is pointed at, and its fix runs beside it", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, JUMP);
  await expect(page.locator("[data-hint=one-off-steady-force]")).toContainText("Line 6");
  await expect(page.locator("details")).toContainText("AudioSource");
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(lab.locator(".lane .name")).toHaveText(["Yours", "Fixed"]);
  await seek(lab, 100);
  // (5 − g·dt/2)² / 2g
  await expect(numbers(lab).nth(4)).toHaveText("1.22");
  await page.getByRole("button", { name: "Keep the fix" }).click();
  await expect(page.getByText("No likely mistakes found.")).toBeVisible();
});

test("an error is named and placed, the last good run stays, and the draft survives a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, JUMP.replace("Play();", "Play()；"));
  await expect(page.locator(".fault")).toContainText(/line 7, column 25.*；/);
  await expect(lab.locator(".lane")).toHaveCount(4);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "C# script" })).toContainText("boing.Play()；");
});

test("it completes the API", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  await labIn(page);
  await paste(page, "Rigidbody body;\nvoid Start() { body");
  await page.keyboard.type(".AddRel");
  await expect(page.getByRole("listbox").getByRole("option").first()).toContainText("AddRelative");
});

test("a lesson's script can be edited in place, outlives a reload, and can be reset", async ({
  page,
  site,
}) => {
  const { lab, source } = await editLesson(page, `${site}?lesson=sled`);
  await paste(page, source.replace("0, value,", "0, value * 3,"));
  await expect(numbers(lab).last()).toHaveText("3.00");
  await page.goto(`${site}?lesson=throw`);
  await page.goto(`${site}?lesson=sled`);
  await expect(numbers(lab).last()).toHaveText("3.00");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(numbers(lab).last()).toHaveText("1.00");
});

test("a lesson's script is shared even with an error, which the link opens in the editor", async ({
  page,
  site,
}) => {
  const { lab, source } = await editLesson(page, `${site}?lesson=sled&value=2`);
  await paste(page, source.replace("0, value,", "0, valeu,"));
  await expect(page.locator(".fault")).toContainText("valeu");
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("dialog").locator("textarea").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");

  await page.goto(link);
  await page.locator(".fault").getByRole("button", { name: "Line" }).click();
  await expect(page.getByRole("textbox", { name: "C# script" })).toContainText("0, valeu,");
  await expect(page.locator(".fault")).toContainText("Did you mean 'value'?");
  await expect(numbers(lab).last()).toHaveText("2.00");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("draft")))).toEqual(
    [],
  );
});

test("a number typed for a lesson's field moves its control, and what is set elsewhere is said to be", async ({
  page,
  site,
}) => {
  const { lab, source } = await editLesson(page, `${site}?lesson=sled`);
  const value = lab.getByRole("textbox", { name: "Value" }).first();
  const editor = page.locator("[slot=editor]");
  await expect(editor).toContainText("mode is set for each lane");
  const [stage, box] = await Promise.all([lab.locator(".viewer"), editor].map((part) => part.boundingBox()));
  expect(box.y).toBeGreaterThan(stage.y + stage.height);
  await paste(page, source.replace("value = 1f", "value = 0.3f"));
  await expect(value).toHaveValue("0.3");
  await expect(numbers(lab).last()).toHaveText("0.30");
  await expect(lab.locator(".viewer")).toBeInViewport({ ratio: 1 });
  await expect(editor).not.toContainText("value runs as");

  await type(value, "2");
  await expect(editor).toContainText("value runs as 2");
  await paste(page, source.replace("value = 1f", "value = 0.3f").replace("0, value,", "0, value * 2,"));
  await expect(numbers(lab).last()).toHaveText("4.00");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(numbers(lab).last()).toHaveText("1.00");
});

test("an exception takes the place of the all-clear, with its line", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site}?page=script`);
  await labIn(page);
  await paste(
    page,
    "class A : MonoBehaviour {\nRigidbody rb;\nvoid FixedUpdate() { rb.AddForce(0, 0, 9); } }",
  );
  await expect(page.locator(".fault")).toContainText(/NullReferenceException: 'rb'.*Line 3/s);
  await expect(page.getByText("No likely mistakes")).toHaveCount(0);
});

test("a script that mixes modes runs first as written", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, "void Start() { rb.AddForce(0, 0, 9); rb.AddForce(0, 1, 0, ForceMode.Impulse); }");
  await expect(lab.locator(".lane .name")).toHaveText([
    "As written",
    "Force",
    "Acceleration",
    "Impulse",
    "VelocityChange",
  ]);
});

test("an endless loop is stopped with a message, and the page still answers", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, "void FixedUpdate() { while (true) rb.AddForce(Vector3.up); }");
  await expect(lab.locator(".trouble").first()).toContainText("switched off");
  await lab.getByRole("button", { name: "Pause" }).click();
  await expect(lab.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

async function sharedLink(page) {
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("dialog").locator("textarea").inputValue();
  await page.goto("about:blank");
  return link;
}

test("a link runs as it was sent, and the reader's draft outlives even typing in it", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?lesson=drag`);
  const link = await sharedLink(page);
  const { lab, source } = await editLesson(page, `${site}?lesson=drag`);
  const running = () => lab.evaluate(({ scene }) => scene.scripts.Thrust);
  await paste(page, `${source}// mine`);
  await expect.poll(running).toContain("// mine");

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByText("You also have a draft")).toBeVisible();
  expect(await running()).not.toContain("// mine");
  await lab.getByRole("button", { name: "Edit" }).click();
  await expect(page.getByRole("textbox", { name: "C# script" })).not.toContainText("// mine");
  await paste(page, `${source}// theirs`);
  await expect.poll(running).toContain("// theirs");
  await page.getByRole("button", { name: "Open my draft" }).click();
  await expect.poll(running).toContain("// mine");
  await page.getByRole("button", { name: "Open my draft" }).click();
  await expect.poll(running).toContain("// theirs");
});

test("a link made while a fix is on trial holds the script alone", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, JUMP);
  await expect(page.locator("details")).toContainText("AudioSource");
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(lab.locator(".lane .name")).toHaveText(["Yours", "Fixed"]);
  await page.goto(await sharedLink(page));
  await expect(page.getByRole("button", { name: "Run the fix beside it" })).toBeVisible();
  await expect(lab.locator(".lane .name")).toHaveText(["Force", "Acceleration", "Impulse", "VelocityChange"]);
});

test("closing a lesson's editor ends the trial of a fix", async ({ page, site }) => {
  const { lab } = await editLesson(page, `${site}?lesson=frame-rate`);
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(lab.locator(".lane .name").first()).toHaveText("Yours, 30 fps");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(lab.locator(".lane .name").first()).toHaveText("30 fps");
});
