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

/** Each sample of a trace as [ours, PhysX's, the body's index]. */
function* samples({ world, bodies, calls, trace }) {
  const sim = new Simulation({ world, bodies, calls });
  for (const { step, bodies: expected } of trace) {
    sim.seek(step);
    for (const [index, theirs] of expected.entries()) yield [sim.body(0, index), theirs, index];
  }
  sim.free();
}

const gap = (ours, theirs) =>
  Math.max(...ours.map((value, axis) => Math.abs(value - Math.fround(theirs[axis]))));

test("the 33 free traces are within tolerance, and at least 32 equal to the bit", (t) => {
  const limits = { position: 1e-4, rotation: 5e-5, angularVelocity: 5e-5, linearVelocity: 0 };
  const free = traces.filter(({ kind }) => kind === "free");
  const inexact = new Set();
  for (const trace of free) {
    for (const [ours, theirs] of samples(trace)) {
      assert.equal(ours.sleeping, theirs.sleeping, trace.name);
      for (const [key, limit] of Object.entries(limits)) {
        assert.ok(gap(ours[key], theirs[key]) <= limit, `${trace.name}: ${key}`);
        if (gap(ours[key], theirs[key]) > 0) inexact.add(trace.name);
      }
    }
  }
  t.diagnostic(`not equal to the bit: ${[...inexact].join(", ") || "none"}`);
  assert.equal(free.length, 33);
  assert.ok(inexact.size <= 1);
});

test("in the 15 contact traces every body stays within 1 cm", () => {
  const contact = traces.filter(({ kind }) => kind === "contact");
  assert.equal(contact.length, 15);
  for (const trace of contact) {
    for (const [ours, theirs] of samples(trace))
      assert.ok(gap(ours.position, theirs.position) < 0.01, trace.name);
  }
});
