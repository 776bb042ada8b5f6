// The snippets of the docs, pasted as they stand.
import { readText } from "../node/support.mjs";
import { expect, labIn, test } from "./fixtures.mjs";

const blocks = (file, language) =>
  [...readText(file).matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

for (const file of ["README.md", "README.ja.md", "docs/embedding.md"]) {
  test(`the HTML of ${file} plays`, async ({ page, post }) => {
    const html = blocks(file, "html").join("");
    await post(html.replace(/<script src="[^"]*forcemode-lab(-loader)?\.js"><\/script>/, "SCRIPT"));
    const labs = await page.locator("forcemode-lab").all();
    expect(labs.length).toBeGreaterThan(0);
    for (const lab of labs) {
      await lab.evaluate((element) => element.ready);
      await lab.scrollIntoViewIfNeeded();
      await expect(lab.locator(".readouts b").first()).not.toHaveText("0.00");
      expect(await lab.evaluate((element) => element.simulation.log(0))).toEqual([]);
    }
  });
}

test("the scene of docs/api.md jumps as each lane says", async ({ page, post }) => {
  const [scene] = blocks("docs/api.md", "json");
  await post(`SCRIPT<forcemode-lab><script type="application/json">${scene}</script></forcemode-lab>`);
  const peaks = await (await labIn(page)).evaluate(({ simulation }) => {
    simulation.seek(100);
    return [0, 1, 2].map((lane) => simulation.measure(lane, "Ball", "peak"));
  });
  // 5 N·s on 2 kg, 900 N for 0.02 s on 2 kg, and 5 N·s on 20 kg. Steps lose v·dt/2 of v²/2g.
  [2.5, 9, 0.25].forEach((speed, lane) => {
    expect(peaks[lane]).toBeCloseTo(speed ** 2 / (2 * 9.81) - speed * 0.01, 2);
  });
});
