// Share links and scene files. The samples in tests/formats must open in every later release.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { init, Simulation } from "../../dist/index.js";
import { readJson, readText, seeded, source } from "./support.mjs";

const { packSetup, unpackSetup } = await source("model/link.ts");
const linkOf = (json) => `#s=1.${deflateSync(json).toString("base64url")}`;
await init();

test("the version 1 scene file opens whole", () => {
  const sim = new Simulation(readText("tests/formats/v1/scene.json"));
  sim.step(1);
  // An Impulse of 6 on 2 kg, a VelocityChange of 9, and 6 on 20 kg.
  assert.deepEqual(
    [0, 1, 2].map((lane) => sim.body(lane, "そり").linearVelocity[2]),
    [3, 9, Math.fround(0.3)],
  );
  sim.step(30);
  assert.deepEqual(
    sim.log(0).map(({ text }) => text),
    ["ジャンプ"],
  );
});

test("the version 1 links unpack to what was shared", async () => {
  for (const { link, setup } of readJson("tests/formats/v1/links.json"))
    assert.deepEqual(await unpackSetup(link), setup);
});

test("any text survives a link, and the wrapping that mail adds", async () => {
  const setup = { script: '</script> "\u2028" 日本語 😀 \0 %20 #&' };
  const link = `#${await packSetup(setup)}`;
  assert.match(link, /^#s=1\.[\w-]+$/);
  for (const received of [link, `${link}).`, `${link.slice(0, 20)}%0A${link.slice(20)}`])
    assert.deepEqual(await unpackSetup(received), setup);
});

test("a cut-off, newer or oversized link is refused by name", async () => {
  const link = `#${await packSetup({ lesson: "sled", parameters: { value: 2 } })}`;
  for (let length = 3; length < link.length; length++)
    await assert.rejects(unpackSetup(link.slice(0, length)), { code: "damaged-link" });
  for (const json of [
    "null",
    "[]",
    "{}",
    '{"lesson":1}',
    '{"lesson":"sled","edits":[[["__proto__","x"],1]]}',
  ]) {
    await assert.rejects(unpackSetup(linkOf(json)), { code: "damaged-link" });
  }
  await assert.rejects(unpackSetup(link.replace("s=1", "s=2")), { code: "newer-version" });
  const padded = (length) => linkOf('{"lesson":"sled"}'.padEnd(length));
  assert.deepEqual(await unpackSetup(padded(4 * 2 ** 20)), { lesson: "sled" });
  await assert.rejects(unpackSetup(padded(4 * 2 ** 20 + 1)), { code: "scene-too-large" });
  assert.equal(await unpackSetup("#orbit"), undefined);
});

test("a link with one character changed never opens as something else", async () => {
  const setup = {
    lesson: "throw",
    parameters: { strength: 12.5, aim: 40 },
    edits: [[["bodies", "Ball", "mass"], 3]],
  };
  const [link, random] = [await packSetup(setup), seeded(3)];
  for (let round = 0; round < 200; round++) {
    const at = 4 + Math.floor(random() * (link.length - 4));
    const changed =
      link.slice(0, at) + String.fromCharCode(33 + Math.floor(random() * 94)) + link.slice(at + 1);
    await unpackSetup(changed).then(
      (opened) => assert.deepEqual(opened, setup),
      (error) => assert.equal(error.code, "damaged-link"),
    );
  }
});
