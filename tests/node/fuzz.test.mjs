// Seeded mutation of scenes and links, through the shipped wasm. Each must be refused with a code, or run.
// FUZZ_SECONDS=600 gives each target that long, and FUZZ_SEED starts elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readJson, seeded, source } from "./support.mjs";

const { init, Simulation, sceneOf, unpackSetup, LabError } = await source("../tests/node/fuzz-targets.ts");
await init();
const random = seeded(Number(process.env.FUZZ_SEED ?? 11));
const pick = (items) => items[Math.floor(random() * items.length)];
const ODD = [
  0,
  -0,
  -1,
  1,
  2,
  0.5,
  1e-30,
  1e-4,
  1e6,
  1e18,
  -1e18,
  1e39,
  2 ** 32,
  499,
  "",
  "Force",
  "__proto__",
  "Sled",
  "\ud800",
  true,
  false,
  null,
  [],
  {},
  [0, 0, 0],
  [1e18, 1e18, 1e18],
  [1e-20, 0, 0, 1e-9],
];
/** No case may take longer than this, in ms, which is far more than any needs. */
const HANG = 30_000;

const scenes = [
  readJson("tests/formats/v1/scene.json"),
  ...Simulation.lessons().map((id) => Simulation.lessonScene(id, id === "swarm" ? { count: "500" } : {})),
  ...[
    "contact-santa-sled-on-ground",
    "contact-capsule-topples",
    "torque-custom-tensor",
    "kinematic-move",
  ].map((name) => {
    const { world, bodies, calls } = readJson(`tests/physx/${name}.json`);
    return { world, bodies, calls };
  }),
];
const setups = [
  ...readJson("tests/formats/v1/links.json").map(({ setup }) => setup),
  {
    scene: scenes[0],
    edits: [
      [["bodies", "そり", "mass"], 3],
      [["fields", "そり", "Kick", "strength"], 2],
      [["lanes"], [{}]],
    ],
  },
];

/** Every [holder, key] in a value. */
function places(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]);
}
const donors = [...scenes, ...setups].flatMap(places);

function mutate(seed) {
  const copy = structuredClone(seed);
  for (let count = 1 + Math.floor(random() ** 2 * 5); count > 0; count--) {
    const [[holder, key] = [{}, ""], [donor, donorKey]] = [pick(places(copy)), pick(donors)];
    const choice = random();
    if (choice < 0.1) delete holder[key];
    else if (choice < 0.3) holder[donorKey] = structuredClone(donor[donorKey]);
    else if (choice < 0.7 && typeof holder[key] === "number") holder[key] = pick(ODD.filter(Number.isFinite));
    else holder[key] = structuredClone(pick(ODD));
  }
  return JSON.stringify(copy);
}

function damage(text) {
  const at = Math.floor(random() * text.length);
  return pick([
    text.slice(0, at),
    text.slice(0, at) + pick(['"', "[".repeat(5000), "\\", "%", "\0", "1e999"]) + text.slice(at),
  ]);
}

function exercise(scene) {
  const sim = new Simulation(scene);
  try {
    sim.step(25);
    sim.use((core) => core.describe() + core.status(0, 0) + core.series(0, 0));
    sim.explain(0, 0);
    sim.seek(3);
  } finally {
    sim.free();
  }
}

async function fuzz(t, next, run) {
  const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
  let [count, ran] = [0, 0];
  for (; count < 300 || Date.now() < end; count++) {
    const [input, start] = [next(), Date.now()];
    try {
      await run(input);
      ran++;
    } catch (error) {
      assert.ok(error instanceof LabError && error.code !== "internal", `${error.stack}\n${input}`);
    }
    assert.ok(Date.now() - start < HANG, input);
  }
  t.diagnostic(`${count} cases, of which ${ran} ran`);
  assert.ok(ran > 0 && ran < count);
}

const sometimesDamaged = (text) => (random() < 0.1 ? damage(text) : text);

test("a mutated scene is refused or runs", (t) =>
  fuzz(t, () => sometimesDamaged(mutate(pick(scenes))), exercise));

test("a mutated link is refused or runs", (t) =>
  fuzz(
    t,
    () =>
      `#s=1.${sometimesDamaged(deflateSync(sometimesDamaged(mutate(pick(setups)))).toString("base64url"))}`,
    async (link) => exercise(sceneOf(await unpackSetup(link))),
  ));
