// A run must not drift from one release to the next, or old links would show something else.
// The scenes in tests/hash are copies that stay as they are when the lessons change.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Simulation } from "../../dist/index.js";
import { stateHash } from "./state-hash.mjs";
import { readJson } from "./support.mjs";

/** As the first release computed them. Change one only with a result that was wrong. */
const PINNED = {
  "frame-rate": "c2465b1a",
  friction: "d71c03b4",
  jump: "51d7e689",
  "off-centre": "ef3f3d6b",
  orbit: "3243762b",
  pile: "802649f2",
  santa: "fcc5fef7",
  spring: "09e1c98a",
  swarm: "3eb0dea6",
  turning: "774238db",
};

await init();

for (const [name, hash] of Object.entries(PINNED)) {
  test(`the state of ${name} after 500 steps has not drifted`, () => {
    assert.equal(stateHash(Simulation, [readJson(`tests/hash/${name}.json`)]), hash);
  });
}
