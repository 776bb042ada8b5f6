// The PhysX traces, through the wasm as it is shipped.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { init, Simulation } from "../../dist/index.js";
import { readJson, root } from "./support.mjs";

await init();
const traces = readdirSync(`${root}tests/physx`)
  .filter((name) => name.endsWith(".json"))
  .map((name) => readJson(`tests/physx/${name}`));

/** Each sample of a trace as [ours, PhysX's]. */
function* samples({ world, bodies, calls, trace }) {
  const sim = new Simulation({ world, bodies, calls });
  for (const { step, bodies: expected } of trace) {
    sim.seek(step);
    for (const [index, theirs] of expected.entries()) yield [sim.body(0, index), theirs];
  }
  sim.free();
}

const gap = (ours, theirs) =>
  Math.max(...ours.map((value, axis) => Math.abs(value - Math.fround(theirs[axis]))));

test("the 33 free traces are equal to the bit", () => {
  const free = traces.filter(({ kind }) => kind === "free");
  assert.equal(free.length, 33);
  for (const trace of free) {
    for (const [ours, theirs] of samples(trace)) {
      assert.equal(ours.sleeping, theirs.sleeping, trace.name);
      for (const key of ["position", "rotation", "linearVelocity", "angularVelocity"])
        assert.equal(gap(ours[key], theirs[key]), 0, `${trace.name}: ${key}`);
    }
  }
});

test("in the 15 contact traces every body stays within 0.3 mm", () => {
  const contact = traces.filter(({ kind }) => kind === "contact");
  assert.equal(contact.length, 15);
  for (const trace of contact) {
    for (const [ours, theirs] of samples(trace))
      assert.ok(gap(ours.position, theirs.position) < 0.0003, trace.name);
  }
});
