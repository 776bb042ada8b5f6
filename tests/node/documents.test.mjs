// One document in each of its wrappings, and an author's own words and controls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readText, source } from "./support.mjs";

const { init, Simulation, sceneOf, sceneFile, setupOfFile } = await source("../tests/node/internals.ts");
await init();

const PUCK = JSON.parse(/## A lesson in one file.*?```json\n(.*?)```/s.exec(readText("docs/lessons.md"))[1]);
const asJson = (value) => JSON.parse(JSON.stringify(value));
const reopened = (setup) => asJson(setupOfFile(JSON.parse(sceneFile(setup))));

test("every lesson comes back from its file, which is also a scene that runs", () => {
  for (const lesson of Simulation.lessons()) {
    const setup = {
      lesson,
      edits: [
        [
          ["world", "gravity"],
          [0, -1, 0],
        ],
      ],
      caption: "図 1",
    };
    assert.deepEqual(reopened(setup), setup);
    new Simulation(sceneFile(setup)).free();
  }
});

test("a pasted script comes back from its file as a script", () => {
  const setup = { script: "rb.AddForce(0, 5, 0, ForceMode.Impulse);", options: { compare: "none" } };
  assert.deepEqual(reopened(setup), setup);
});

test("an author's parameter sets its place, also after a trip through a file", () => {
  const sim = new Simulation(sceneOf(reopened({ scene: PUCK, parameters: { drag: 5 } })));
  sim.step(1);
  // 4 m/s × (1 − 5 × 0.02)
  assert.ok(Math.abs(sim.measure(0, "Puck", "speed") - 3.6) < 1e-6);
});

test("a mistake in an author's words, parameters or question is named with its path", () => {
  const notice = (claim) => ({ words: { notice: [claim] } });
  const parameter = (changes) => ({ parameters: [{ ...PUCK.parameters[0], ...changes }] });
  const cases = [
    [{ words: "Puck" }, "wrong-type", "words"],
    [{ words: null }, "wrong-type", "words"],
    [{ words: { questoin: "" } }, "not-among", "words"],
    [{ words: { question: "?".repeat(2001) } }, "too-long", "words.question"],
    [notice({ if: "1" }), "missing-key", "words.notice[0]"],
    [notice({ text: "{Puck.speed +}" }), "bad-formula", "words.notice[0].text"],
    [notice({ text: "", when: { drag: {} } }), "wrong-type", "words.notice[0].when.drag"],
    [{ words: { verdicts: [{ text: "", tone: '" onclick="' }] } }, "not-among", "words.verdicts[0].tone"],
    [parameter({ sets: ["__proto__", "x"] }), "wrong-type", "parameters[0].sets"],
    [parameter({ slider: [0, "9"] }), "wrong-type", "parameters[0].slider[1]"],
    [{ predict: { body: "Puck", quantity: "speed", pick: "best" } }, "not-among", "predict.pick"],
  ];
  for (const [parts, code, path] of cases)
    assert.throws(() => sceneOf({ scene: { ...PUCK, ...parts } }), { code, path });
  assert.throws(() => setupOfFile({ ...PUCK, source: { caption: 1 } }), {
    code: "damaged-source",
    path: "source",
  });
});
