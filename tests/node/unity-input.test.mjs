// Projects as people really have them, and damaged ones.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LabError, Simulation } from "../../dist/index.js";
import { importUnity } from "../../dist/unity.js";
import { seeded } from "./support.mjs";
import { filesOf, platformer } from "./unity-files.mjs";
import "./unity-support.mjs";

const [LEVEL, PREFAB] = ["Assets/Scenes/Level.unity", "Assets/プレイヤー.prefab"];
const project = platformer();
const level = (files) => importUnity(files, { scene: LEVEL });
const clean = await level(filesOf(project));

test("by default it takes the first scene of the build, and it also takes a prefab", async () => {
  const names = async (options) =>
    (await importUnity(filesOf(project), options)).scene.bodies.map(({ name }) => name);
  assert.deepEqual(await names(), ["Canvas"]);
  assert.deepEqual(await names({ scene: PREFAB }), ["Player", "Feet"]);
  await assert.rejects(names({ scene: "Assets/Other.unity" }), { code: "no-such-scene" });
});

test("CRLF, a BOM, the order of files, their folder and how its name is written change nothing", async () => {
  const changes = [
    ({ path, bytes }) => ({ path, bytes: Buffer.from(`\ufeff${bytes}`.replaceAll("\n", "\r\n")) }),
    ({ path, bytes }) => ({ path: `ゲーム-main/作品/${path}`.normalize("NFD").replaceAll("/", "\\"), bytes }),
  ];
  const said = ({ scene, notes }) => [scene, notes.map(({ message }) => message)];
  for (const change of changes)
    assert.deepEqual(said(await level(filesOf(project).map(change).reverse())), said(clean));
});

test("Library, Editor folders and pictures are never read", async () => {
  const untouchable = (path) => ({ path, bytes: Buffer.from("class Jumper { \0") });
  const extras = ["Library/PackageCache/x/Assets/A.unity", "Assets/Editor/Jumper.cs", "Assets/a.png"].map(
    untouchable,
  );
  assert.deepEqual(await level([...extras, ...filesOf(project)]), clean);
});

const DAMAGE = {
  "binary-file": () => `\0\0\x01\x20\0\0\x30\0\0\0\0\x11\0\0\x10\0\0\0\0\x002017.4.1f1\0`,
  "merge-conflict": (text) =>
    text.replace("  m_Name", "<<<<<<< HEAD\n  m_Name: A\n=======\n>>>>>>> other\n  m_Name"),
  "lfs-pointer": () => "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
  "damaged-file": (text) => text.replace("m_Father: {", "m_Father: {{"),
  "not-unity-yaml": () => "",
};

for (const [code, damage] of Object.entries(DAMAGE)) {
  test(`${code} ends the import of a scene, and is a note on a prefab`, async () => {
    const damaged = (path) => level(filesOf({ ...project, [path]: damage(project[path]) }));
    await assert.rejects(
      damaged(LEVEL),
      (error) => error instanceof LabError && error.code === code && error.message.includes(LEVEL),
    );
    const { scene, notes } = await damaged(PREFAB);
    assert.equal(notes.find((note) => note.code === code).file, PREFAB);
    assert.ok(scene.bodies.some(({ name }) => name === "Floor"));
  });
}

test("a settings file at fault is named from the project's root", async () => {
  const files = filesOf({ ...project, "ProjectSettings/TimeManager.asset": DAMAGE["binary-file"]() });
  const { notes } = await level(files.map((file) => ({ ...file, path: `game-main/${file.path}` })));
  assert.match(notes.find(({ code }) => code === "binary-file").message, /^ProjectSettings\/TimeManager/);
});

test("a missing .meta is named", async () => {
  for (const path of ["Assets/Jumper.cs", PREFAB]) {
    const { notes } = await level(filesOf({ ...project, [`${path}.meta`]: null }));
    assert.deepEqual(
      notes.filter(({ code }) => code.startsWith("missing-meta")).map(({ file }) => file),
      [path],
    );
  }
});

test("what is not a project is refused", async () => {
  for (const files of [undefined, [null], [{ path: "a.unity", bytes: "text" }]])
    await assert.rejects(importUnity(files), { code: "not-files" });
  await assert.rejects(importUnity([]), { code: "no-scene" });
  const many = Array.from({ length: 50_001 }, (_, index) => ({
    path: `Assets/${index}.cs`,
    bytes: new Uint8Array(),
  }));
  await assert.rejects(importUnity(many), { code: "too-many-files" });
});

const ODD = [
  "",
  "0",
  "-1",
  "1e39",
  "NaN",
  "Infinity",
  "[]",
  "{}",
  "[[1]]",
  "{fileID: 11}",
  "{fileID: 21}",
  "{x: 0, y: 0, z: 0, w: 0}",
  "__proto__",
  "a.Array.size",
  "あ".repeat(300),
];

test("a mutated project is refused by name, or gives a scene that runs", async () => {
  const random = seeded(Number(process.env.FUZZ_SEED ?? 1));
  const pick = (items) => items[Math.floor(random() * items.length)];
  const mutations = [
    (line) => line.replace(/: .*/, `: ${pick(ODD)}`),
    (line) => line.replace(/-?\d+/, pick(["0", "-5", "11", "99999999999999999999"])),
    (line, lines) => `${line}\n${pick(lines)}`,
    (line) =>
      line.replace(
        /^\w+:$/,
        `${pick(["Rigidbody", "MeshCollider", "PolygonCollider2D", "CompositeCollider2D", "Transform", "Prefab", "GameObject"])}:`,
      ),
    () => "",
  ];
  let accepted = 0;
  const rounds = Number(process.env.FUZZ_ROUNDS ?? 150);
  for (let round = 0; round < rounds; round++) {
    const mutated = { ...project };
    for (let count = 0; count < 4; count++) {
      const path = pick([LEVEL, PREFAB, pick(Object.keys(project))]);
      const lines = mutated[path].split("\n");
      const at = Math.floor(random() * lines.length);
      mutated[path] = lines.with(at, pick(mutations)(lines[at], lines)).join("\n");
    }
    const result = await level(filesOf(mutated)).catch((error) =>
      assert.ok(error.file === LEVEL, `round ${round}: ${error.stack}`),
    );
    if (!result) continue;
    const sim = new Simulation(result.scene);
    sim.step(3);
    sim.free();
    accepted++;
  }
  assert.ok(accepted > rounds / 2);
});
