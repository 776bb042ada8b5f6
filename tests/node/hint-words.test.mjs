// A fix that changes how hard a push is must say so before it is run.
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

test("a hint says how many times as strong its fix makes the push", () => {
  const stronger = hintFor("void FixedUpdate() { rb.AddForce(0, 0, 2000 * Time.deltaTime); }");
  assert.match(wordHint(stronger, "en"), /about 50 times as strong.*divide your value by 50\./);
  assert.match(wordHint(stronger, "ja"), /約50倍の強さ.*50で割って/);

  const weaker = hintFor("void FixedUpdate() { rb.AddForce(0, 0, 1, ForceMode.Impulse); }");
  assert.match(wordHint(weaker, "en"), /about 1\/50 as strong.*multiply your value by 50\./);
  assert.match(wordHint(weaker, "ja"), /約50分の1の強さ.*50倍に/);

  const same = hintFor("void Start() { rb.AddForce(0, 0, 300); }");
  assert.equal(wordHint(same, "en"), HINTS["one-off-steady-force"].en);
});
