import { expect, labIn, numbers, openedLabIn, PHONE, seek, test, type } from "./fixtures.mjs";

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
  await expect(page.locator("details.skipped")).toContainText("AudioSource");
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(lab.locator(".lane .name")).toHaveText(["Yours", "Fixed"]);
  await seek(lab, 100);
  // (5 − g·dt/2)² / 2g
  await expect(numbers(lab).last()).toHaveText("1.22");
  await page.getByRole("button", { name: "Keep the fix" }).click();
  await expect(page.getByText("No likely mistakes found.")).toBeVisible();
});

test("a fix retunes a field that had a trial value, and runs with the new one", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, JUMP.replace("5)", "leap)").replace("void Update", "public float leap;\nvoid Update"));
  await expect(page.locator("[data-hint=one-off-steady-force]")).toContainText("Line 7");
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(page.locator(".diff .cm-changedLine").first()).toContainText("leap = 6f");
  await expect(lab.locator(".lane")).toHaveCount(2);
  await seek(lab, 100);
  // 300 N for 0.02 s and 6 N·s both give 6 m/s, which rises (6 − g·dt/2)² / 2g.
  await expect(numbers(lab)).toHaveText(["1.78", "1.78"]);
});

test("an error is named and placed, the last good run stays, and the draft survives a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, JUMP.replace("Play();", "Play()；"));
  await expect(page.locator(".told .fault")).toContainText(/line 7, column 25.*；/);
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
  const documents = async () => {
    await page.goto(`${site}?page=documents`);
    await expect(page.locator("main").getByText("Push")).toHaveCount(1);
  };
  await documents();
  await page.goto("about:blank");

  await page.goto(link);
  await page.locator(".fault").getByRole("button", { name: "Line" }).click();
  await expect(page.getByRole("textbox", { name: "C# script" })).toContainText("0, valeu,");
  await expect(page.locator(".fault")).toContainText("Did you mean 'value'?");
  await expect(numbers(lab).last()).toHaveText("2.00");
  // Opening a link adds no document.
  await documents();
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
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("button", { name: "Open my draft" }).click();
  await expect.poll(running).toContain("// mine");
  await page.getByRole("link", { name: "My documents" }).first().click();
  await expect(page.locator("main").getByText("Thrust")).toHaveCount(2);
});

test("a link made while a fix is on trial holds the script alone", async ({ page, site }) => {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await paste(page, JUMP);
  await expect(page.locator("details.skipped")).toContainText("AudioSource");
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(lab.locator(".lane .name")).toHaveText(["Yours", "Fixed"]);
  await page.goto(await sharedLink(page));
  await expect(page.getByRole("button", { name: "Run the fix beside it" })).toBeVisible();
  await expect(lab.locator(".lane .name")).toHaveText([
    "As written",
    "Acceleration",
    "Impulse",
    "VelocityChange",
  ]);
});

test("closing a lesson's editor ends the trial of a fix", async ({ page, site }) => {
  const { lab } = await editLesson(page, `${site}?lesson=frame-rate`);
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(lab.locator(".lane .name").first()).toHaveText("30 fps Yours");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(lab.locator(".lane .name").first()).toHaveText("30 fps");
});

const WALKER = `public class Walker : MonoBehaviour {
    public float walkSpeed;
    Rigidbody rb;
    void Start() { rb = GetComponent<Rigidbody>(); }
    void FixedUpdate() { rb.AddForce(Input.GetAxis("Horizontal") * walkSpeed, 0, 0); }
}`;
const editorOf = (page) => page.getByRole("textbox", { name: "C# script" });

async function openWith(page, site, text) {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  if (text) await paste(page, text);
  return lab;
}

test("a trial value is listed, and refusing it shows why nothing moves", async ({ page, site }) => {
  await openWith(page, site, WALKER);
  await expect(page.locator(".all-clear")).toContainText("ran: 1 of 1");
  await expect(page.locator(".line-note").last()).toHaveAttribute("data-note", /^50\/s/);
  await page.locator("[data-assumption=trial-value] input").uncheck();
  await expect(page.locator("[data-hint=zero-field] .evidence")).toContainText("It ran 250 times in 5 s");
  await page.locator("[data-assumption=trial-value] input").check();
  await expect(page.locator(".all-clear")).toBeVisible();
});

test("a fix shows its diff, keeps the comparison when it is kept, and is undone by undo", async ({
  page,
  site,
}) => {
  const lab = await openWith(page, site);
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await expect(page.locator(".diff .cm-changedLine")).toHaveText([/speed = 2.4f/, /void FixedUpdate/]);
  await page.getByRole("button", { name: "Keep the fix" }).click();
  await expect(page.locator(".all-clear")).toBeVisible();
  await expect(lab.locator(".lane .name").first()).toHaveText("30 fps");
  await editorOf(page).press("ControlOrMeta+z");
  await expect(editorOf(page)).toContainText("speed = 2f");
  await expect(page.locator("[data-hint=force-in-update]")).toBeVisible();
});

test("what is typed while a fix is on preview is one undo away after Reset", async ({ page, site }) => {
  await openWith(page, site);
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("// mine");
  await page.getByRole("button", { name: "Reset" }).click();
  await expect(editorOf(page)).not.toContainText("// mine");
  await editorOf(page).press("ControlOrMeta+z");
  await expect(editorOf(page)).toContainText("// mine");
});

test("an Inspector's value is marked and can be reverted, and another script starts afresh", async ({
  page,
  site,
}) => {
  const lab = await openWith(page, site, WALKER);
  const override = async () => {
    await page.locator("[data-assumption=trial-value]").getByRole("button", { name: "Change" }).click();
    await type(lab.getByRole("textbox", { name: "Walk Speed" }), "3");
    await expect(page.locator(".overrides")).toContainText("walkSpeed is 3 in the Inspector");
  };
  const running = () => lab.evaluate(({ scene }) => scene.bodies[0].components[0].fields.walkSpeed);
  await override();
  await page.getByRole("button", { name: "Revert" }).click();
  await expect.poll(running).toBe(15);
  await override();
  await paste(page, "class Walker : MonoBehaviour {\npublic float walkSpeed = 7;\nvoid Update() { }\n}");
  await expect(page.getByText("No line here moves anything")).toBeVisible();
  expect(await running()).toBeUndefined();
  await page.getByRole("link", { name: "My documents" }).first().click();
  await expect(page.locator("main").getByText("Walker")).toHaveCount(2);
});

test("a symptom runs its experiment on the stage", async ({ page, site }) => {
  const lab = await openWith(page, site);
  await expect(page.locator("[data-hint=force-in-update]")).toBeVisible();
  await page.getByLabel("What is wrong?").selectOption("differs-by-pc");
  await expect(page.locator(".symptom")).toContainText("It does depend on the frame rate");
  await expect(lab.locator(".lane .name")).toHaveText(["30 fps", "60 fps", "144 fps"]);
});

test("a click on the stage reaches the script, at the point that was clicked", async ({ page, site }) => {
  const script =
    "void Update() { if (Input.GetMouseButtonDown(0)) print(Camera.main.ScreenToWorldPoint(Input.mousePosition).x < 0); }";
  const lab = await openWith(page, site, script);
  await expect(page.locator("[data-assumption=pointer]")).toBeVisible();
  const logged = () => lab.evaluate(({ simulation }) => simulation.log(0).at(-1)?.text);
  await lab.evaluate((element) => element.pause());
  await seek(lab, 100);
  expect(await logged()).toBe("False");
  await lab
    .locator(".lane canvas")
    .first()
    .click({ position: { x: 20, y: 60 } });
  await lab.evaluate((element) => element.seek(element.simulation.stepCount + 10));
  await expect.poll(logged).toBe("True");
});

test("a fix for code that goes by the frame rate is shown at two of them", async ({ page, site }) => {
  const lab = await openWith(
    page,
    site,
    `void Update() {
      rb.velocity = new Vector3(Input.GetAxis("Horizontal") * 500 * Time.deltaTime, rb.velocity.y, 0);
      if (Input.GetButtonDown("Jump")) rb.AddForce(0, 5, 0, ForceMode.Impulse);
    }`,
  );
  await page
    .locator("[data-hint=velocity-times-delta-time]")
    .getByRole("button", { name: /Run the fix/ })
    .click();
  await expect(lab.locator(".lane .name")).toHaveText([/30 fps/, /30 fps/, /144 fps/, /144 fps/]);
});

test("a lambda that is handed to a missing event gets a button", async ({ page, site }) => {
  const lab = await openWith(
    page,
    site,
    "void Start() { Signals.OnTap += () => { print(1); rb.AddForce(0, 5, 0, ForceMode.Impulse); }; }",
  );
  const raise = page.locator("[data-assumption=event]").getByRole("button", { name: "Raise it" });
  await expect(raise).toBeVisible();
  await lab.evaluate((element) => element.pause());
  await seek(lab, 0);
  await raise.click();
  await lab.evaluate((element) => element.seek(10));
  await expect.poll(() => lab.evaluate(({ simulation }) => simulation.log(0).length)).toBe(1);
});

test("Ctrl+Enter hands the keyboard from the editor to the stage", async ({ page, site }) => {
  const lab = await openWith(page, site);
  await expect(page.getByRole("button", { name: /Play it with the keys/ })).toBeVisible();
  await editorOf(page).press("Control+Enter");
  await expect(lab.locator(".lanes")).toBeFocused();
});

test("on a phone the stage and its keys stay in view while one types", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  const lab = await openWith(page, site, WALKER);
  await page.locator(".all-clear").scrollIntoViewIfNeeded();
  await page.keyboard.insertText("\n// more");
  for (const part of [".lanes", ".keys"]) await expect(lab.locator(part)).toBeInViewport({ ratio: 0.99 });
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  expect(await top(".editor .told")).toBeLessThan(await top(".editor .tools"));
  const overflow = await page.locator(".cm-scroller").evaluate((text) => text.scrollWidth - text.clientWidth);
  expect(overflow).toBe(0);
});

test("a guess that is still being worked out holds up nothing, and gives way to newer text", async ({
  page,
  site,
}) => {
  // The worker never gets past its first question, as with a very slow script.
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await openWith(page, site, JUMP);
  await expect(page.locator(".told [role=status]").first()).toHaveAttribute("aria-busy", "true");
  await expect(page.locator(".all-clear")).toHaveCount(0);
  await page.unrouteAll();
  await paste(page, WALKER);
  await expect(page.locator(".all-clear")).toContainText("ran: 1 of 1");
  await expect(page.locator("[data-assumption=trial-value]")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
});

test("where a worker cannot be had, the page finds the hints itself", async ({ page, site }) => {
  await page.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "(" }));
  await openWith(page, site, JUMP);
  await expect(
    page.locator("[data-hint=one-off-steady-force]").getByRole("button", { name: /Run the fix/ }),
  ).toBeVisible();
});

test("a fix that is kept says so, and its Undo button has the focus", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await openWith(page, site);
  await page.getByRole("button", { name: "Run the fix beside it" }).click();
  await page.getByRole("button", { name: "Keep the fix" }).click();
  const undo = page.getByRole("button", { name: "Undo the fix" });
  await expect(undo).toBeFocused();
  await expect(undo).toBeInViewport();
  await undo.click();
  await expect(editorOf(page)).toContainText("speed = 2f");
  await expect(undo).toHaveCount(0);
});

test("a closing brace that is typed lines up with its block", async ({ page, site }) => {
  await openWith(page, site);
  await paste(page, "class A ");
  await page.keyboard.type("{\nint a = 1;\n}");
  expect(await page.locator(".cm-line").allTextContents()).toEqual(["class A {", "    int a = 1;", "}"]);
});

test("on a phone the header shows and marks the present page", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  for (const name of ["script", "unity", "workbench"]) {
    await page.goto(`${site}?page=${name}&lang=ja`);
    const link = page.locator("header [aria-current=page]");
    await expect(link).toHaveAttribute("href", `?page=${name}`);
    await expect(link).toBeInViewport({ ratio: 0.99 });
  }
});
