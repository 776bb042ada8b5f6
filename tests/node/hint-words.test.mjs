// A fix that changes how hard a push is must say so. Most are retuned so that they do not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Simulation } from "../../dist/index.js";
import { source } from "./support.mjs";

const { HINTS, wordHint } = await source("site/editor/hint-words.ts");
await init();

function hintFor(members) {
  const sim = Simulation.forScript(members);
  const [hint] = sim.hints();
  sim.free();
  return hint;
}

test("a fix that was retuned to keep the feel needs no warning", () => {
  for (const push of ["2000 * Time.deltaTime", "1, ForceMode.Impulse"]) {
    const hint = hintFor(`void FixedUpdate() { rb.AddForce(0, 0, ${push}); }`);
    assert.ok(hint.trial.keepsFeel, push);
    assert.equal(wordHint(hint, "en"), HINTS[hint.code].en);
  }
  const same = hintFor("void Start() { rb.AddForce(0, 0, 300); }");
  assert.equal(wordHint(same, "en"), HINTS["one-off-steady-force"].en);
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
