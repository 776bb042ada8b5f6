// The public surface of the npm module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, LabError, Simulation } from "../../dist/index.js";

test("it asks for init() first", async () => {
  assert.throws(() => Simulation.lessons(), { code: "not-initialised" });
  await Promise.all([init(), init()]);
  assert.deepEqual(Simulation.lessons().slice(0, 3), ["sled", "throw", "orbit"]);
});

test("a lesson steps, seeks and reports plain numbers", () => {
  const sim = Simulation.lesson("sled", { value: 1, push: "once" });
  sim.step(50);
  sim.seek(1);
  assert.deepEqual([sim.stepCount, sim.laneCount, sim.bodyCount(0)], [1, 4, 2]);
  assert.deepEqual(sim.body(3, "Snowman"), {
    mass: 20,
    position: [2, 0, Math.fround(0.02)],
    rotation: [0, 0, 0, 1],
    linearVelocity: [0, 0, 1],
    angularVelocity: [0, 0, 0],
    sleeping: false,
  });
  assert.deepEqual([sim.log(0), sim.hints()], [[], []]);
});

test("without a Rigidbody there is only a pose", () => {
  const sim = new Simulation({ bodies: [{ rigidbody: false }] });
  assert.deepEqual(Object.keys(sim.body(0, 0)), ["position", "rotation"]);
  assert.throws(() => sim.addForce(0, 0, [1, 0, 0]), { code: "no-rigidbody" });
});

test("a body keeps its index before it appears and after it is destroyed", () => {
  const sim = new Simulation({
    scripts: { Fuse: "void Start() { Destroy(gameObject, 1); }" },
    bodies: [{ appearsAt: 1, components: [{ script: "Fuse" }] }],
  });
  const at = (step) => {
    sim.seek(step);
    return [sim.bodyCount(0), sim.isActive(0, 0)];
  };
  assert.deepEqual([25, 75, 125].map(at), [
    [1, false],
    [1, true],
    [1, false],
  ]);
});

test("calls from JavaScript wait for the step, and replay", () => {
  const sim = new Simulation({ bodies: [{ name: "Ball", mass: 2, useGravity: false }] });
  sim.step(40);
  sim.addForce(0, "Ball", new Float32Array([6, 0, 0]), "Impulse");
  assert.deepEqual(sim.body(0, 0).linearVelocity, [0, 0, 0]);
  sim.step(60);
  const played = sim.body(0, 0);
  assert.deepEqual(played.linearVelocity, [3, 0, 0]);
  sim.seek(0);
  sim.seek(100);
  assert.deepEqual(sim.body(0, 0), played);
});

test("bad input throws a coded error with its place, and the object stays usable", () => {
  const sim = Simulation.lesson("sled");
  const circular = { bodies: [] };
  circular.bodies.push(circular);
  for (const [act, code, path] of [
    [() => new Simulation(), "wrong-type", "scene"],
    [() => new Simulation("{"), "invalid-json", "scene"],
    [() => new Simulation(circular), "invalid-json", "scene"],
    [() => new Simulation({ bodies: [{ mass: Number.NaN }] }), "wrong-type", "bodies[0].mass"],
    [() => new Simulation({ bodies: [], world: { ground: Number.NaN } }), "wrong-type", "world.ground"],
    [() => new Simulation({ bodies: [{ name: "\ud800", mass: -1 }] }), "not-positive", "bodies[0].mass"],
    [() => Simulation.lesson("sleigh"), "unknown-lesson", "lesson"],
    [() => Simulation.lesson(7), "wrong-type", "lesson"],
    [() => Simulation.lesson("sled", { value: Number.POSITIVE_INFINITY }), "wrong-type", "parameters.value"],
    [() => Simulation.forScript(null), "wrong-type", "source"],
    [() => sim.step(-1), "out-of-range", "steps"],
    [() => sim.step(1.5), "wrong-type", "steps"],
    [() => sim.step(1e9), "too-many-steps", "steps"],
    [() => sim.seek(Number.NaN), "wrong-type", "step"],
    [() => sim.body(4, 0), "no-such-lane", "lane"],
    [() => sim.body("0", 0), "wrong-type", "lane"],
    [() => sim.body(0, "Sledge"), "unknown-body", "body"],
    [() => sim.addForce(0, 0, [0, Number.NaN, 0]), "wrong-type", "args[0][1]"],
    [() => sim.addForce(0, 0, [0, 0, 1], "Push"), "unknown-mode", "args[1]"],
    [() => sim.setKey("Spacebar", true), "unknown-key-code", "key"],
  ]) {
    assert.throws(
      act,
      (error) => error instanceof LabError && error.code === code && error.path === path,
      `${act}`,
    );
  }
  assert.throws(() => Simulation.forScript("class A : MonoBehaviour {\n  int x = ;\n}"), {
    line: 2,
    column: 11,
  });
  sim.step(1);
  assert.equal(sim.body(3, 0).linearVelocity[2], 1);
  sim.free();
  sim.free();
  assert.throws(() => sim.step(1), { code: "freed" });
  assert.throws(() => sim.stepCount, { code: "freed" });
});

test("after a trap, every simulation replays to its step on a new instance", () => {
  const [spoiler, bystander] = [Simulation.lesson("sled"), Simulation.lesson("sled", { push: "held" })];
  bystander.step(5);
  bystander.setKey("Space", true);
  bystander.step(9);
  bystander.addForce(0, 0, [1, 0, 0], "Impulse");
  bystander.step(3);
  const [before, oldCore] = [bystander.body(0, 0), bystander.use((core) => core)];
  const trap = () => {
    throw new WebAssembly.RuntimeError("unreachable");
  };
  assert.throws(() => spoiler.use(trap), { code: "internal" });
  assert.deepEqual([bystander.stepCount, bystander.body(0, 0)], [17, before]);
  assert.notEqual(bystander.use((core) => core).constructor, oldCore.constructor);
});

const script = (members) =>
  `using UnityEngine;\npublic class P : MonoBehaviour {\npublic Rigidbody rb;\n${members}\n}`;
const lanes = (sim, quantity, body = 0) =>
  Array.from({ length: sim.laneCount }, (_, lane) => sim.measure(lane, body, quantity));

test("a pasted jump gets a floor, its Rigidbody, a key press, and its own mode first", () => {
  const sim = Simulation.forScript(
    script(
      "void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector3.up * 5, ForceMode.Impulse); }",
    ),
  );
  sim.step(100);
  const peaks = lanes(sim, "peak");
  // (5 − g·dt/2)² / 2g for a kick of 5 m/s, and nothing for a single step of Force or Acceleration.
  assert.ok(Math.abs(peaks[0] - 1.2247) < 0.005 && Math.abs(peaks[3] - 1.2247) < 0.005, `${peaks}`);
  assert.ok(peaks[1] < 0.001 && peaks[2] < 0.001);
  assert.deepEqual(sim.hints(), []);
});

test("a pasted push from Update is compared by frame rate, and pointed at", () => {
  const sim = Simulation.forScript(script("void Update() {\nrb.AddForce(0, 0, 5);\n}"));
  assert.deepEqual(
    sim.hints().map(({ code, line }) => [code, line]),
    [["force-in-update", 5]],
  );
  sim.step(51);
  assert.deepEqual(lanes(sim, "pushes"), [30, 50, 60, 144]);
});

test("a script that only moves its Transform gets no Rigidbody", () => {
  const sim = Simulation.forScript(
    "void Update() { transform.position += Vector3.forward * Time.deltaTime; }",
  );
  sim.step(50);
  const { position, mass } = sim.body(2, 0);
  assert.equal(mass, undefined);
  assert.ok(Math.abs(position[2] - 1) < 0.03);
});

test("bare statements run once or on every step, on as many bodies as asked", () => {
  const pushes = (options) => {
    const sim = Simulation.forScript("rb.AddForce(Vector3.up * 3, ForceMode.Impulse);", options);
    sim.step(10);
    return Array.from({ length: sim.bodyCount(0) }, (_, body) => sim.measure(0, body, "pushes"));
  };
  assert.deepEqual(
    [pushes({ everyStep: false }), pushes({ everyStep: true, bodies: 3 })],
    [[1], [10, 10, 10]],
  );
});
