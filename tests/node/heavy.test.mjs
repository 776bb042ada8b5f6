// Heavy scenes are worked in slices of bounded effort, in bounded memory. tools/bench/heavy.mjs has the times.
import assert from "node:assert/strict";
import { test } from "node:test";
import { watchWasmMemory } from "../../tools/bench/measure.mjs";
import { HEAVY, star } from "./heavy-scenes.mjs";
import { source } from "./support.mjs";
import { watched } from "./watchdog.mjs";

const { init, Simulation, Run, Records } = await source("../tests/node/internals.ts");
watchWasmMemory();
await init();

/** The dearest single part is gravity between 10,000 bodies: 50 million pairs, at four to the unit. */
const MOST_IN_A_SLICE = 15e6;
/** As docs/api.md states it. */
const MEMORY_BOUND = 2 ** 30;
const codes = (sim, lane) => sim.log(lane).flatMap(({ code }) => code ?? []);
const lanesOf = (sim) => Array.from({ length: sim.laneCount }, (_, lane) => sim.body(lane, 0));
const heavyTest = (name, work) => test(name, () => watched(name, work));

/** Four lanes whose every step is several slices, and moves the ball by a script. */
const BUSY = {
  scripts: {
    S: "int n; void FixedUpdate() { for (int i = 0; i < 60000; i++) n++; rb.AddForce(Input.GetKey(KeyCode.Space) ? 9 : 1, 0, 0); }",
  },
  bodies: [{ useGravity: false, components: [{ script: "S" }] }],
  lanes: [{}, {}, {}, {}],
};

// First, since wasm memory never shrinks.
heavyTest("lists that were emptied give their room back", () => {
  // Each step fills and empties a list of 0.8 MB, and keeps it: 320 MB in all, if the room stayed.
  const S = `List<List<int>> kept = new(); void FixedUpdate() { var list = new List<int>(); kept.Add(list);
    for (int i = 0; i < 16385; i++) list.Add(i); for (int i = 16384; i >= 0; i--) list.RemoveAt(i); }`;
  const sim = new Simulation({ scripts: { S }, bodies: [{ components: [{ script: "S" }] }] });
  sim.step(400);
  assert.deepEqual(codes(sim, 0), []);
  assert.ok(wasmMemory.buffer.byteLength < 32 * 2 ** 20);
  sim.free();
});

for (const [name, scene] of Object.entries(HEAVY)) {
  heavyTest(`${name} loads in parts, and steps in bounded slices`, () => {
    const job = Simulation.load(scene);
    let [next, slices] = [job.next(), 0];
    for (; !next.done; next = job.next()) slices++;
    const sim = next.value;
    // One to parse it, one for each lane, and at least one for each long script.
    const long = Object.values(scene.scripts ?? {}).filter((text) => text.length > 100_000);
    assert.ok(slices >= 1 + scene.lanes.length + long.length);
    for (let slice = 0; slice < 12; slice++) assert.ok(sim.approach(100) < MOST_IN_A_SLICE);
    sim.free();
  });
}

heavyTest("a lane with too many contacts stops by name, and the others go on", () => {
  const [body] = HEAVY["contacts-fill-memory"].bodies;
  const sim = new Simulation({
    bodies: [{ ...body, name: "Heap" }],
    lanes: [{}, { bodies: { Heap: { copies: null } } }],
  });
  const start = sim.body(0, 0).position;
  sim.step(10);
  assert.deepEqual([codes(sim, 0), codes(sim, 1)], [["too-many-contacts"], []]);
  assert.deepEqual(sim.body(0, 0).position, start);
  assert.ok(Math.abs(sim.body(1, 0).linearVelocity[1] + 10 * 0.02 * 9.81) < 1e-5);
  sim.free();
});

heavyTest(
  "outlines past their limit in all are refused by name, and a destroyed one gives its points back",
  () => {
    const world = { physics: "2D" };
    const copies = { count: 500, pattern: "grid", columns: 1, spacing: [0, 20, 0] };
    assert.throws(() => new Simulation({ world, bodies: [{ collider: star(4000), copies }] }), {
      code: "too-many-points-in-all",
      path: /^bodies\[0\]/,
    });
    const spawning = (then) => {
      const S = `public GameObject star; int n; void FixedUpdate() { var copy = Instantiate(star, Vector2.up * 20 * n++, Quaternion.identity); ${then} }`;
      const bodies = [
        { empty: true, components: [{ script: "S", fields: { star: "Star" } }] },
        { name: "Star", prefab: true, rigidbody: false, collider: star(4000) },
      ];
      const sim = new Simulation({ world, scripts: { S }, bodies });
      sim.step(12);
      const [entry] = sim.log(0);
      sim.free();
      return entry;
    };
    // The prefab and seven copies make 32,000.
    assert.match(spawning("").text, /32000 points/);
    assert.equal(spawning("Destroy(copy);"), undefined);
  },
);

heavyTest("one cast between two large outlines ends at the work limit", () => {
  const S = "void Start() { GetComponent<Rigidbody2D>().Cast(Vector2.down, new RaycastHit2D[1]); }";
  const sim = new Simulation({ ...HEAVY["outlines-at-their-limit"], scripts: { S }, lanes: [{}] });
  sim.step(1);
  assert.match(sim.log(0)[0].text, /limit of 2000000 operations/);
  sim.free();
});

heavyTest("changing the mass of a body of many parts costs a script more than that of a plain one", () => {
  const rounds = (type, world, colliders) => {
    const S = `int n; void Start() { var body = GetComponent<${type}>(); for (;;) { body.mass = 1 + n % 2; if (++n % 100 == 0) transform.position = Vector3.right * n; } }`;
    const sim = new Simulation({
      world: { ...world, gravity: [0, 0, 0] },
      scripts: { S },
      bodies: [{ colliders, components: [{ script: "S" }] }],
    });
    sim.step(1);
    const [count] = sim.body(0, 0).position;
    sim.free();
    return count;
  };
  const [box, flat] = [{ shape: "box" }, { physics: "2D" }];
  assert.ok(rounds("Rigidbody", {}, Array(16).fill(box)) < rounds("Rigidbody", {}, [box]) / 4);
  assert.ok(rounds("Rigidbody2D", flat, [star(400)]) < rounds("Rigidbody2D", flat, [box]) / 10);
});

heavyTest("500 boxes at one point are not too many", () => {
  const sim = new Simulation({ ...HEAVY["overlapping-crates"], lanes: [{}] });
  sim.step(3);
  assert.deepEqual(codes(sim, 0), []);
  sim.free();
});

heavyTest("a scene at every limit at once stays within the stated memory, rewinding too", () => {
  const sim = new Simulation(HEAVY["every-limit-at-once"]);
  sim.step(11);
  assert.deepEqual(codes(sim, 7), ["console-full"]);
  sim.seek(1);
  assert.ok(wasmMemory.buffer.byteLength < MEMORY_BOUND, `${wasmMemory.buffer.byteLength >> 20} MB`);
  sim.free();
});

heavyTest("a run rewinds over several calls, with rising progress, to the state that it played", () => {
  const run = new Run(BUSY);
  run.sim.seek(5);
  const played = lanesOf(run.sim);
  run.sim.seek(6);
  const shares = [];
  for (run.seek(5); run.isSeeking; run.catchUp()) shares.push(run.progress);
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
  assert.ok(shares.length > 3 && shares[0] < 0.3 && shares.at(-1) > 0.7 && shares.at(-1) <= 1, `${shares}`);
  assert.deepEqual([run.step, lanesOf(run.sim), run.progress], [5, played, undefined]);
});

heavyTest("a pause or a key in the middle of a step waits for the lanes to come together", () => {
  const run = new Run(BUSY);
  run.sim.approach(1);
  assert.notEqual(run.sim.underway, undefined);
  run.setKey("Space", true);
  for (run.pause(); run.isSeeking; ) run.catchUp();
  assert.equal(run.step, 1);
  run.sim.step(2);
  const whole = new Simulation(BUSY);
  whole.step(1);
  whole.setKey("Space", true);
  whole.step(2);
  assert.deepEqual(lanesOf(run.sim), lanesOf(whole));
  assert.ok(whole.body(3, 0).linearVelocity[0] > 0.19);
});

heavyTest("the public methods are synchronous even in the middle of a sliced step", () => {
  const sim = new Simulation(BUSY);
  sim.approach(1);
  sim.step(2);
  sim.approach(3);
  sim.addForce(3, 0, [0, 5, 0], "Impulse");
  sim.step(1);
  assert.equal(sim.stepCount, 4);
  const [x, y] = sim.body(3, 0).linearVelocity;
  assert.ok(Math.abs(x - 4 * 0.02) < 1e-6 && y === 5);
});

heavyTest("a record that takes a long replay comes later, and is the same record", async () => {
  const run = new Run(BUSY);
  run.sim.seek(9);
  const get = () => records.get("test", 2, 0, 9, false);
  let arrive;
  const records = new Records(run, () => get() && arrive(get()));
  assert.equal(get(), undefined);
  const record = await new Promise((resolve) => {
    arrive = resolve;
  });
  assert.deepEqual(record, run.sim.explain(2, 0, 9));
});
