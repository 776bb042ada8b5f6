// What the script page tells a reader first, and what one tap then does.
import { expect, labIn, PHONE, test } from "./fixtures.mjs";

const script = (members) => `public class Mover : MonoBehaviour {\n${members}\n}`;
const pusher = (line) => script(`public Rigidbody rb;\nvoid FixedUpdate() {\n${line}\n}`);
const editorOf = (page) => page.getByRole("textbox", { name: "C# script" });

async function openWith(page, site, text) {
  await page.goto(`${site}?page=script`);
  const lab = await labIn(page);
  await editorOf(page).click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  return lab;
}

test("what blocks a jump comes first, and the jump's own fix promises nothing yet", async ({
  page,
  site,
}) => {
  const members = `public Rigidbody2D rb; bool grounded;
    void Update() {
      rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 5, rb.velocity.y);
      if (Input.GetKeyDown(KeyCode.Space) && grounded) { rb.AddForce(Vector2.up * 7); grounded = false; }
    }
    void OnCollisionEnter(Collision other) { grounded = true; }`;
  await openWith(page, site, script(members));
  await expect(page.locator("[data-hint]")).toContainText(["Unity never calls", "The fix changes nothing"]);
  await expect(page.getByText("times as strong")).toHaveCount(0);
});

test("an error covers the example on a phone, selects its text, and is mended by a tap", async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE);
  await openWith(page, site, pusher("rb.Addforce(9, 0, 0)；"));
  const cover = page.locator(".cover");
  await expect(cover).toContainText("not yours");
  await expect(cover.locator(".fault")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("The last version that worked")).toHaveCount(0);
  await expect(page.locator(".assumed, .symptom")).toHaveCount(0);
  await cover.getByRole("button", { name: "Change it to ;" }).click();
  await expect(cover).toContainText("Did you mean 'AddForce'?");
  await cover.getByRole("button", { name: "Line 4" }).click();
  expect(await page.evaluate(() => String(getSelection()))).toBe("Addforce");
  await cover.getByRole("button", { name: "Change it to AddForce" }).click();
  await expect(page.locator(".all-clear")).toBeVisible();

  // Now there is a version of the reader's own to go on playing.
  await editorOf(page).press("ControlOrMeta+End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.insertText("void F(bool b) { b == true; }");
  await expect(page.locator(".fault")).toContainText(/Change it to =.*The last version that worked/s);
  await expect(cover).toHaveCount(0);
});

test("a kept fix plays alone, can be copied, and is undone from the keyboard", async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const written = script(
    "Rigidbody rb;\nvoid Start() { Rigidbody rb = GetComponent<Rigidbody>(); }\nvoid FixedUpdate() { rb.AddForce(9, 0, 0); }",
  );
  const lab = await openWith(page, site, written);
  await page
    .locator("[data-hint=local-hides-field]")
    .getByRole("button", { name: /Run the fix/ })
    .click();
  await page.getByRole("button", { name: "Keep the fix" }).click();
  await expect(lab.locator(".lane .name")).toHaveText(["As written"]);
  await page.getByRole("button", { name: "Copy the script" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    written.replace("{ Rigidbody ", "{ "),
  );
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editorOf(page)).toContainText("{ Rigidbody rb =");
});

test("a misspelt axis gets one card", async ({ page, site }) => {
  await openWith(page, site, pusher('rb.AddForce(Input.GetAxis("Horizonal") * 9, 0, 0);'));
  await expect(page.locator("[data-hint=misspelt-axis]")).toBeVisible();
  await expect(page.locator(".findings > li")).toHaveCount(1);
  await page.getByRole("button", { name: "Open on the workbench" }).click();
  await expect(page.locator(".diagnosis [data-hint=misspelt-axis]")).toBeVisible();
  await expect(page.locator(".diagnosis .findings > li")).toHaveCount(1);
});

test("the all-clear names the line that never ran", async ({ page, site }) => {
  await openWith(page, site, pusher("rb.AddForce(9, 0, 0);\nif (Time.time > 60) rb.AddForce(0, 0, 9);"));
  await expect(page.locator(".all-clear")).toContainText("1 of 2. Never ran: Line 5.");
});

test("on a phone a count leads to the findings, and every key fits beside the view's buttons", async ({
  page,
  site,
}) => {
  await page.setViewportSize(PHONE);
  const members = `public Rigidbody rb;
    void Update() {
      rb.AddForce(Input.GetAxis("Horizontal") * 9, 0, Input.GetAxis("Vertical") * 9);
      if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, 5, 0);
    }`;
  const lab = await openWith(page, site, script(members));
  await page.getByRole("button", { name: "To look at: 2" }).click();
  await expect(page.locator("[data-hint]").first().locator("p").first()).toBeInViewport({ ratio: 1 });
  await expect(lab.locator(".views")).toBeVisible();
  for (const button of await lab.locator(".keys button").all())
    await expect(button).toBeInViewport({ ratio: 0.99 });
});

test("Change goes to the field that was assumed, and Esc from the game to the text", async ({
  page,
  site,
}) => {
  const members = `public Rigidbody rb; public float lift = 1; public float power;
    void FixedUpdate() { rb.AddForce(Input.GetAxis("Horizontal") * power, lift, 0); }`;
  const lab = await openWith(page, site, script(members));
  await expect(page.locator("[data-assumption=trial-value]")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(lab.locator(".lanes")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(editorOf(page)).toBeFocused();
  await page.locator("[data-assumption=trial-value]").getByRole("button", { name: "Change" }).click();
  await expect(lab.getByRole("textbox", { name: "Power" })).toBeFocused();
});

test("a wall that the script cannot steer at is not called passed", async ({ page, site }) => {
  await openWith(page, site, pusher("if (Input.GetKey(KeyCode.W)) rb.AddForce(0, 0, 9);"));
  await expect(page.locator(".all-clear")).toBeVisible();
  await page.getByLabel("What is wrong?").selectOption("wall");
  await expect(page.locator(".symptom [role=status]")).toContainText("cannot be tried");
});
