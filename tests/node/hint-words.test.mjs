// A fix that changes how hard a push is must say so. Most are retuned so that they do not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Simulation } from "../../dist/index.js";
import { source } from "./support.mjs";

const { HINTS, wordHint } = await source("site/editor/hint-words.ts");
await init();

function hintFor(members) {
  const sim = Simulation.forScript(members);
  sim.step(100);
  const [hint] = sim.hints();
  sim.free();
  return hint;
}

test("a fix that was retuned to keep the feel needs no warning", () => {
  for (const [members, words] of [
    ["void FixedUpdate() { rb.AddForce(0, 0, 2000 * Time.deltaTime); }", HINTS["delta-time-twice"].madeUpFor],
    ["void FixedUpdate() { rb.AddForce(0, 0, 1, ForceMode.Impulse); }", HINTS["impulse-every-step"]],
    ["void Start() { rb.AddForce(0, 0, 300); }", HINTS["one-off-steady-force"].madeUpFor],
  ]) {
    const hint = hintFor(members);
    assert.ok(hint.trial.keepsFeel, members);
    assert.equal(wordHint(hint, "en"), words.en);
  }
});

test("otherwise a hint says how many times as strong its fix makes the push", () => {
  const stronger = { code: "force-in-update", fixFactor: 50 };
  assert.match(wordHint(stronger, "en"), /about 50 times as strong.*make your value smaller/);
  assert.match(wordHint(stronger, "ja"), /約50倍の強さ.*値を小さく/);

  const weaker = { code: "force-in-update", fixFactor: 0.02 };
  assert.match(wordHint(weaker, "en"), /about 1\/50 as strong.*make your value larger/);
  assert.match(wordHint(weaker, "ja"), /約50分の1の強さ.*値を大きく/);
});

test("each hint's lesson opens with its parameters", () => {
  for (const { lesson, parameters } of Object.values(HINTS).filter(({ lesson }) => lesson))
    assert.ok(Simulation.lessonScene(lesson, parameters).bodies.length > 0, lesson);
});
