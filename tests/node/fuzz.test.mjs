// Seeded mutation of scenes and links, through the shipped wasm. Each must be refused with a code, or run.
// FUZZ_SECONDS=600 gives each target that long, and FUZZ_SEED starts elsewhere.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readJson, seeded, source } from "./support.mjs";
import { watched } from "./watchdog.mjs";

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

/** A crowd runs no other code than a handful does, and takes a hundred times as long. */
function withFewCopies(scene) {
  for (const { copies } of scene.bodies) if (copies) copies.count = Math.min(copies.count, 12);
  return scene;
}

const scenes = [
  readJson("tests/formats/v1/scene.json"),
  ...Simulation.lessons()
    .map((id) => Simulation.lessonScene(id, id === "swarm" ? { count: "500" } : {}))
    .map(withFewCopies),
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
  ...["jump", "orbit", "torque"].map((lesson) => ({
    lesson,
    parameters: {},
    edits: [
      [
        ["world", "gravity"],
        [0, -1, 0],
      ],
    ],
  })),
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
const NUMBERS = ODD.filter(Number.isFinite);
const byKey = new Map(donors.map(([, key]) => [key, []]));
for (const place of donors) byKey.get(place[1]).push(place);

/** Most changes keep a value's type, since a scene that is refused at the door tests little. */
function mutate(seed) {
  const copy = structuredClone(seed);
  for (let count = 1 + Math.floor(random() ** 2 * 5); count > 0; count--) {
    const all = places(copy);
    const choice = random();
    const numbers = choice < 0.45 ? all.filter(([holder, key]) => typeof holder[key] === "number") : [];
    const [holder, key] = pick(numbers) ?? pick(all) ?? [{}, ""];
    const [relative] = pick(byKey.get(key) ?? donors);
    const sibling = pick(Object.keys(relative));
    if (numbers.length > 0) holder[key] = pick(NUMBERS);
    else if (choice < 0.55) delete holder[key];
    else if (choice < 0.7) holder[key] = structuredClone(relative[key]);
    else if (choice < 0.9 && !Array.isArray(holder)) holder[sibling] = structuredClone(relative[sibling]);
    else holder[key] = structuredClone(pick(ODD));
  }
  return JSON.stringify(copy);
}

/** Mutants of one seed after another. Those of one seed share its compiled scripts. */
function* mutants(seeds) {
  for (;;) {
    const seed = pick(seeds);
    for (let count = 0; count < (process.env.FUZZ_SECONDS ? 100 : 10); count++) yield mutate(seed);
  }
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
    const state = () => (sim.bodyCount() > 0 ? sim.body(0, 0) : undefined);
    sim.step(3);
    const early = state();
    sim.step(22);
    sim.use((core) => core.describe() + core.status(0, 0) + core.series(0, 0));
    if (early) sim.explain(0, 0);
    sim.seek(3);
    assert.deepEqual(state(), early, "it replays differently");
  } finally {
    sim.free();
  }
}

async function fuzz(t, seeds, encode, run) {
  const texts = mutants(seeds);
  const end = Date.now() + 1000 * Number(process.env.FUZZ_SECONDS ?? 0);
  let [count, ran, slowest] = [0, 0, 0];
  for (; count < 300 || Date.now() < end; count++) {
    const [input, start] = [encode(sometimesDamaged(texts.next().value)), Date.now()];
    try {
      await watched(input, () => run(input));
      ran++;
    } catch (error) {
      assert.ok(error instanceof LabError && error.code !== "internal", `${error.stack}\n${input}`);
    }
    slowest = Math.max(slowest, Date.now() - start);
  }
  t.diagnostic(`${count} cases, of which ${ran} ran; the slowest took ${slowest} ms`);
  assert.ok(ran * 5 > count && ran < count, `${ran} of ${count} ran`);
}

const sometimesDamaged = (text) => (random() < 0.1 ? damage(text) : text);

test("a mutated scene is refused or runs", (t) => fuzz(t, scenes, (text) => text, exercise));

test("a mutated link is refused or runs", (t) =>
  fuzz(
    t,
    setups,
    (text) => `#s=1.${sometimesDamaged(deflateSync(text).toString("base64url"))}`,
    async (link) => exercise(sceneOf(await unpackSetup(link))),
  ));
