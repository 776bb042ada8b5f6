// Every lesson, across its parameters' ranges and after edits: all that it says is checked by `claims.mjs`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Simulation } from "../../dist/index.js";
import { everyChoice } from "./choices.mjs";
import { CHECKS } from "./claims.mjs";
import { readJson, seeded, source } from "./support.mjs";

const { sentencesOf } = await source("model/sentences.ts");
const { readOutcome } = await source("model/outcome.ts");
const { evaluate } = await source("model/formula.ts");
const { winnersOf } = await source("model/prediction.ts");
await init();

const MEASURED =
  "speed verticalSpeed distance height peak range separation spin turned pushes period spread pairs";
const filesOf = (id) => ["lesson", "en", "ja"].map((name) => readJson(`lessons/${id}/${name}.json`));
const lastStep = (scene) => Math.round(scene.view.duration / (scene.world.fixedDeltaTime ?? 0.02));
const apart = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));

/** The larger swarms take too long. */
function choicesOf(parameters) {
  return everyChoice(parameters).filter(({ count = "500" }) => count === "500");
}

/** Each number at the ends of its slider and of its range, then all of them anywhere on their sliders. */
function settingsOf(parameters, chosen, random) {
  const applies = ({ when = {} }) =>
    Object.entries(when).every(([name, wanted]) => [wanted].flat().includes(chosen[name]));
  const numbers = parameters.filter(
    (parameter) => typeof parameter.default === "number" && applies(parameter),
  );
  const ends = numbers.flatMap(({ name, min, max, slider = [min, 2] }) =>
    [...new Set([min, max, slider[0], slider[1]])].map((value) => ({ ...chosen, [name]: value })),
  );
  const anywhere = ({ name, slider: [least, most, step] = [0, 8, 2] }) => [
    name,
    Number((least + step * Math.round((random() * (most - least)) / step)).toFixed(2)),
  ];
  const mixed = Array.from({ length: 3 }, () => ({
    ...chosen,
    ...Object.fromEntries(numbers.map(anywhere)),
  }));
  return [chosen, ...ends, ...mixed];
}

/** What a reader does in the Inspector and in the editor. */
const EDITS = {
  "a heavier first body": (scene) => Object.assign(scene.bodies[0], { mass: 50 }),
  "a kinematic first body": (scene) => Object.assign(scene.bodies[0], { isKinematic: true }),
  "drag on the last body": (scene) => Object.assign(scene.bodies.at(-1), { linearDamping: 3 }),
  "a shorter step": (scene) => Object.assign(scene.world, { fixedDeltaTime: 0.01 }),
  "a script that pulls the other way": (scene) => {
    for (const [name, text] of Object.entries(scene.scripts ?? {}))
      scene.scripts[name] = text.replaceAll(
        /Vector3\.(forward|up|down|back)\b|(?<=0, )value|toOther\.normalized/g,
        "(-$&)",
      );
  },
};

/** Plays a scene, following each body step by step through the public API alone. */
function play(scene) {
  const sim = new Simulation(scene);
  const info = JSON.parse(sim.use((core) => core.describe()));
  const lanes = info.lanes.map(({ label, mode }) => ({ label, mode, bodies: {} }));
  const followed = lanes.flatMap((lane, index) =>
    scene.bodies.map(({ name }, body) => {
      lane.bodies[name] = {
        travelled: 0,
        topSpeed: 0,
        topSpin: 0,
        nearest: Infinity,
        farthest: 0,
        firstGain: 0,
      };
      return [index, body, lane.bodies[name]];
    }),
  );
  for (let step = 0; step <= lastStep(scene); step++) {
    sim.seek(step);
    for (const [lane, body, record] of followed) follow(record, sim, lane, body);
  }
  for (const [lane, body, record] of followed)
    for (const quantity of MEASURED.split(" ")) record[quantity] = sim.measure(lane, body, quantity);
  for (const [index, lane] of lanes.entries())
    Object.assign(lane, lane.bodies, { log: sim.log(index), presses: sim.keyPresses().length });
  const run = { info, outcome: readOutcome(sim) };
  sim.free();
  return { run, lanes };
}

function follow(record, sim, lane, body) {
  const {
    position,
    mass,
    linearVelocity: velocity = [0, 0, 0],
    angularVelocity = [0],
  } = sim.body(lane, body);
  const before = { position, velocity, ...record };
  const separation = body === 0 ? 0 : sim.measure(lane, body, "separation");
  record.start ??= position;
  if (!record.isPushed && sim.measure(lane, body, "pushes") > 0)
    Object.assign(record, { isPushed: true, firstGain: apart(velocity, before.velocity) });
  if (
    record.hasRisen &&
    before.velocity[1] < 0 &&
    velocity[1] > before.velocity[1] &&
    position[1] < record.start[1] + 0.02 - before.velocity[1] * 0.02
  )
    record.firstLanding ??= Math.hypot(position[0] - record.start[0], position[2] - record.start[2]);
  Object.assign(record, {
    position,
    velocity,
    mass,
    stepsAloft: (record.stepsAloft ?? 0) + (position[1] > record.start[1] + 0.02),
    bounces: (record.bounces ?? 0) + (before.velocity[1] < 0 && velocity[1] > 0.2),
    hasRisen: record.hasRisen || position[1] > record.start[1] + 0.001,
    travelled: record.travelled + apart(position, before.position),
    topSpeed: Math.max(record.topSpeed, Math.hypot(...velocity)),
    topSpin: Math.max(record.topSpin, Math.hypot(...angularVelocity)),
    nearest: Math.min(record.nearest, separation),
    farthest: Math.max(record.farthest, separation),
  });
}

function numbersIn(text) {
  return (text.replaceAll("−", "-").match(/-?\d+(\.\d+)?(e[+-]?\d+)?/g) ?? []).map(Number);
}

/** Why what a lesson says of one run is wrong: nothing, if it is right. */
function faultsOf(id, words, values, scene, edited) {
  const { run, lanes } = play(scene);
  const [en, ja] = words.map((text) => sentencesOf(run, text, values, edited));
  const checks = [...CHECKS.every, ...CHECKS[id]];
  const judge = (text, me) => {
    if (text === undefined) return ["nothing is said"];
    const matching = checks.filter(([pattern]) => pattern.test(text));
    if (matching.length === 0) return [`no check for "${text}"`];
    const facts = { me, lanes, p: values, n: numbersIn(text), text };
    return matching.every(([, check]) => check(facts)) ? [] : [`"${text}" is false`];
  };
  assert.deepEqual(
    ja.verdicts.map((verdict) => verdict?.tone),
    en.verdicts.map((verdict) => verdict?.tone),
  );
  if (edited) assert.equal(en.sentence, undefined);
  return [
    ...(edited ? [] : judge(en.sentence, lanes[0])),
    ...en.verdicts.flatMap((verdict, lane) =>
      judge(verdict?.text, lanes[lane]).map((fault) => `lane ${lane}: ${fault}`),
    ),
  ];
}

for (const id of Simulation.lessons()) {
  const [lesson, ...words] = filesOf(id);

  test(`${id} says only what is true, at any setting and after an edit`, () => {
    const random = seeded(7);
    const faults = choicesOf(lesson.parameters).flatMap((chosen) => {
      const cases = [
        ...settingsOf(lesson.parameters, chosen, random).map((values) => [values]),
        ...Object.keys(EDITS).map((edit) => [chosen, edit]),
      ];
      return cases.flatMap(([values, edit]) => {
        const scene = Simulation.lessonScene(id, values);
        if (edit) EDITS[edit](scene);
        return faultsOf(id, words, values, scene, edit !== undefined).map(
          (fault) => `${JSON.stringify(values)} ${edit ?? ""}: ${fault}`,
        );
      });
    });
    assert.ok(faults.length === 0, faults.join("\n"));
  });

  test(`${id} makes the same claims, with the same numbers, in both languages`, () => {
    const [en, ja] = words.map(({ figures, notice, verdicts }) => ({
      figures,
      claims: [...notice, ...verdicts].map(({ text, ...rest }) => ({
        ...rest,
        numbers: text.match(/\{.*?\}/g)?.sort(),
      })),
    }));
    assert.deepEqual(ja, en);
  });

  if (!lesson.predict) continue;
  test(`${id} asks for a prediction that has one clear answer`, () => {
    const { body, quantity, pick, parameters } = lesson.predict;
    const scene = Simulation.lessonScene(id, parameters);
    const sim = new Simulation(scene);
    sim.step(lastStep(scene));
    const values = scene.lanes.map((_, lane) => sim.measure(lane, body === "Dust" ? 0 : body, quantity));
    sim.free();
    assert.equal(winnersOf(values, pick).length, id === "off-centre" ? values.length : 1, `${values}`);
    const [, seconds = scene.view.duration] = /after (\d+) s/.exec(words[0].predict) ?? [];
    assert.equal(Number(seconds), scene.view.duration);
    assert.equal(Number(/(\d+)秒後/.exec(words[1].predict)?.[1] ?? seconds), scene.view.duration);
  });
}

test("a close second is not the answer", () => {
  assert.deepEqual(winnersOf([4.93, 5.0, 5.013, 5.06], "most"), [3]);
});

test("until the end is known there is no verdict, and no sentence that depends on it", () => {
  const [, words] = filesOf("throw");
  const values = { ...choicesOf(filesOf("throw")[0].parameters)[0], mass: 3 };
  const { run } = play(Simulation.lessonScene("throw", values));
  assert.match(sentencesOf(run, words, values).sentence, /^Force never lifts/);
  assert.equal(sentencesOf(run, words, values).verdicts[0].text, "never left the ground");
  const early = sentencesOf({ ...run, outcome: undefined }, words, values);
  assert.match(early.sentence, /^Force and Acceleration push/);
  assert.deepEqual(early.verdicts, [undefined, undefined, undefined, undefined]);
});

test("a person's presses are lost and doubled as often as the frame rates say", () => {
  const sim = Simulation.lesson("lost-input", { strength: 0.1 });
  const [presses, random] = [600, seeded(1)];
  for (let press = 0; press < presses; press++) {
    sim.step(5 + Math.floor(25 * random()));
    sim.setKeyInPlay("Space", true);
    sim.step(5);
    sim.setKeyInPlay("Space", false);
  }
  sim.step(5);
  // A frame holds 50/fps steps on average. Three standard errors of 600 tosses are at most 0.06.
  for (const [lane, fps] of [30, 50, 60, 144].entries()) {
    const seen = sim.measure(lane, "Rabbit", "pushes") / presses;
    assert.ok(Math.abs(seen - 50 / fps) < 0.06, `${fps} fps: ${seen}`);
  }
  sim.free();
});

test("formulas follow arithmetic, and what is unknown stays unknown", () => {
  const value = (formula) =>
    evaluate(formula, (name, lane) => ({ "a.b": lane === "30 fps" ? 30 : 2 })[name] ?? Number.NaN);
  const cases = {
    "1 + 2 * 3 - 4 / 8": 6.5,
    "8 - 2 - 1": 5,
    "-(a.b[30 fps] + a.b)": -32,
    "max(1, sqrt(16), abs(-3))": 4,
    "not 1 > 2 and 100 ~ 100.9": 1,
    "100 ~ 102 or 1 = 2": 0,
    "not x > 1": Number.NaN,
    "x and 0": 0,
    "x or 2": 1,
  };
  for (const [formula, expected] of Object.entries(cases)) assert.equal(value(formula), expected, formula);
  for (const formula of ["", "1 +", "(1", "1 2", "cos(1)", "1 ? 2", "(".repeat(100_000)])
    assert.throws(() => value(formula), { code: "bad-formula" }, formula);
});
