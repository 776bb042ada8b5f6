// Nothing goes untranslated. The type checker covers the element's and the site's own words, and
// tests/lab/lessons/course.rs the lessons' comments and conditions.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { init, Simulation } from "../../dist/index.js";
import { readJson, readText, root, source } from "./support.mjs";

await init();
const JAPANESE = /[\u3040-\u30ff\u4e00-\u9fff]/;
const filesIn = (folder, pattern) =>
  readdirSync(root + folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

test("the course has all 29 lessons", () => {
  assert.equal(Simulation.lessons().length, 29);
});

for (const id of Simulation.lessons()) {
  test(`${id} says the same things in both languages`, () => {
    const [lesson, en, ja] = ["lesson", "en", "ja"].map((name) => readJson(`lessons/${id}/${name}.json`));
    const outline = (text) => ({
      paragraphs: text.explanation.length,
      phrases: Object.keys(text.phrases ?? {}).sort(),
    });
    assert.deepEqual(outline(ja), outline(en));
    for (const sentence of [
      ja.question,
      ...(lesson.predict ? [ja.predict] : []),
      ...ja.explanation,
      ...[...ja.notice, ...ja.symptoms].map(({ text }) => text),
    ]) {
      assert.match(sentence, JAPANESE);
    }

    const choices = [{}, ...en.symptoms.map(({ parameters }) => parameters), lesson.predict?.parameters];
    const names = new Set(Object.keys(en.words));
    for (const { name, options = [] } of lesson.parameters.filter(({ name }) => name !== "matched")) {
      for (const word of [name, ...options]) assert.ok(en.words[word], `no English for ${word}`);
      choices.push(...options.map((option) => ({ [name]: option })));
    }
    for (const scene of choices.map((parameters) => Simulation.lessonScene(id, parameters))) {
      for (const { label } of scene.lanes ?? [])
        if (/[a-z]{3} [a-z]|^[A-Z][a-z]+$/.test(label ?? "")) names.add(label);
      for (const { name } of scene.bodies) names.add(name);
    }
    assert.deepEqual(
      [...names].filter((name) => !ja.words[name]),
      [],
    );
  });
}

test("every error code outside the interpreter has Japanese", async () => {
  const { causeOf } = await source("words/index.ts");
  const files = [
    ...["runtime", "scene", "simulation"].flatMap((folder) => filesIn(`src/${folder}`, /\.rs$/)),
    ...filesIn("www", /^(?!core.wasm).*\.ts$/),
  ];
  const codes = files.flatMap((file) =>
    [
      ...readText(file).matchAll(
        /(?:Error::new|\.error|refusal|unknown|\.choice(?=\("\w+-))\(\s*"([a-z-]+)"/g,
      ),
    ].map((match) => match[1]),
  );
  assert.ok(codes.length > 40);
  const untranslated = codes.filter(
    (code) => !JAPANESE.test(causeOf("ja", { code, message: "", args: ["a", "b"] })),
  );
  assert.deepEqual(untranslated, []);
});

test("a script that fills the scene is told which limit it passed, in both languages", async () => {
  const { entryText } = await source("words/index.ts");
  const cube = "GameObject.CreatePrimitive(PrimitiveType.Cube)";
  const apart = `var made = ${cube}; made.transform.position = Vector3.right * 2 * count++;`;
  for (const [make, limit] of [
    ["new GameObject();", "10000 objects in a scene"],
    [`${apart} made.AddComponent<Rigidbody>();`, "500 Rigidbodies with colliders"],
    ["gameObject.AddComponent<BoxCollider>();", "16 colliders on one object"],
    [`${apart} made.transform.parent = transform;`, "64 colliders on one Rigidbody"],
    [apart, "8000 colliders in a scene"],
  ]) {
    const simulation = new Simulation({
      version: 1,
      scripts: { S: `int count; void FixedUpdate() { for (int i = 0; i < 200; i++) { ${make} } }` },
      bodies: [{ look: "ball", components: [{ script: "S" }] }],
    });
    simulation.step(55);
    const [entry] = simulation.log(0);
    assert.equal(entry.text, `The script passed the limit of ${limit} and was switched off.`);
    assert.match(entryText("ja", entry), new RegExp(`上限\\(${Number.parseInt(limit, 10)} 個`));
    assert.doesNotMatch(entryText("ja", entry), /colliders|objects/);
    simulation.free();
  }
});

test("every hint has a reason, and the lesson that it names opens", async () => {
  const { HINTS } = await source("site/editor/hint-words.ts");
  const manual = /## Hints[\s\S]*?\n## /.exec(readText("docs/scripting.md"))[0];
  const documented = [...manual.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, codes]) => codes.match(/[a-z-]+/g));
  assert.deepEqual(Object.keys(HINTS).sort(), documented.sort());
  const code = readdirSync(new URL("../../src/diagnose", import.meta.url))
    .map((file) => readText(`src/diagnose/${file}`))
    .join();
  assert.deepEqual(
    documented.filter((hint) => !code.includes(`"${hint}"`)),
    [],
  );
  for (const { lesson, parameters } of Object.values(HINTS))
    if (lesson) Simulation.lesson(lesson, parameters).free();
});

test("numbers are read as people type them", async () => {
  const { parseNumber } = await source("words/numbers.ts");
  for (const typed of ["1.5f", "1,5", "１．５", " 1.5\u3000", "15e-1", "+1.50F", "１，５", "1 .5"])
    assert.equal(parseNumber(typed), 1.5, typed);
  assert.deepEqual(
    ["−2", "ー２", "0,001", ".5", "3."].map((typed) => parseNumber(typed)),
    [-2, -2, 0.001, 0.5, 3],
  );
  assert.throws(() => parseNumber("1,000"), { code: "thousands-or-decimal" });
  for (const typed of ["abc", "", "1 000", "1,000,000", "1..2", "NaN", "0x10", "f"])
    assert.throws(() => parseNumber(typed), { code: "not-a-number" }, typed);
  for (const typed of ["-1", "1e400"])
    assert.throws(() => parseNumber(typed, 0, 10), { code: "out-of-range" });
});
