import { execFileSync } from "node:child_process";
import { stateHash } from "../node/state-hash.mjs";
import { expect, labIn, root, test } from "./fixtures.mjs";

test("every lesson's state hashes the same natively, in Node, and in the browser", async ({ page, post }) => {
  test.slow();
  const native = execFileSync("cargo", ["run", "--quiet", "--example", "state_hash"], {
    cwd: root,
    encoding: "utf8",
  }).trim();
  const { init, Simulation } = await import("../../dist/index.js");
  await init();
  expect(stateHash(Simulation)).toBe(native);
  await post('SCRIPT<forcemode-lab autoplay="false"></forcemode-lab>');
  await labIn(page);
  expect(
    await page.evaluate(`(${stateHash})(document.querySelector("forcemode-lab").simulation.constructor)`),
  ).toBe(native);
});
