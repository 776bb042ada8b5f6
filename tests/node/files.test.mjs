// Files and text as people really save and paste them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { root, source } from "./support.mjs";

const { init, Simulation, setupOf, decodeText, readFiles } = await source("../tests/node/internals.ts");
await init();

const hex = (text) => Buffer.from(text, "hex");
const commented = (bytes) => Buffer.concat([Buffer.from("// "), bytes, Buffer.from("\r\nint a;")]);
const opened = (name) => readFiles([new File([readFileSync(`${root}tests/heavy/${name}`)], name)]);

test("UTF-8, UTF-16 and Shift_JIS are read", () => {
  const text = "// 力を加える\r\nint a;";
  const utf16 = (prefix) => Buffer.from(prefix + text, "utf16le");
  for (const bytes of [
    Buffer.from(text),
    Buffer.from(`\ufeff${text}`),
    utf16("\ufeff"),
    utf16("\ufeff").swap16(),
    utf16(""),
    utf16("").swap16(),
    commented(hex("97cd82f089c182a682e9")),
  ]) {
    assert.equal(decodeText(new Uint8Array(bytes)), text);
  }
  assert.equal(decodeText(commented(hex("88da93ae91ac9378"))), "// 移動速度\r\nint a;");
  for (const odd of ["", "// 力\f\u001a"]) assert.equal(decodeText(Buffer.from(odd)), odd);
});

test("an encoding that cannot be told for sure is refused, never guessed", async () => {
  const [latin, chinese, korean] = [Buffer.from("vélo", "latin1"), hex("cbd9b6c8"), hex("c0ccb5bf")];
  for (const bytes of [latin, chinese, korean])
    assert.throws(() => decodeText(commented(bytes)), { code: "not-utf-8" });
  await assert.rejects(opened("shift-jis-short-names.json"), { code: "not-utf-8", message: /Shift_JIS/ });
  assert.throws(() => decodeText(hex("89504e470d0a1a0a0000000d4948445200000001")), { code: "not-text" });
  assert.throws(() => decodeText(Buffer.from("int a;\0\nint b;")), { code: "not-text" });
});

const DOORS = {
  "a file": (text) => readFiles([new File([text], "scene.json")]),
  "a tag": (json) => setupOf({ lesson: null, state: null, parameters: [], compare: null, json }),
  "the constructor": async (text) => new Simulation(text),
};

for (const [door, open] of Object.entries(DOORS)) {
  test(`through ${door}, what spoils JSON is named with its place`, async () => {
    for (const [text, code, line, column] of [
      ['{\n  // One ball\n  "bodies": [] }', "json-comment", 2, 3],
      ['{ "bodies": [{ "name": "球" /* 1 kg */ }] }', "json-comment", 1, 28],
      ["{ “bodies”: [] }", "json-quote", 1, 3],
      ['{ "bodies”: [],\n  "version": 1 }', "json-quote", 1, 10],
      ['{ "bodies”: [], "version": 1 }', "json-quote", 1, 10],
      ["{ 'bodies': [] }", "json-quote", 1, 3],
      ['```json\n{ "bodies": [] }\n```', "json-fence", 1, 1],
      ['{ "bodies": [] }\r\n```', "json-fence", 2, 1],
      ['{\n\u3000"bodies": [] }', "json-space", 2, 1],
      ['{ "bodies":\u00a0[] }', "json-space", 1, 12],
      ['{ "bodies"：[] }', "json-full-width", 1, 11],
      ['{ "bodies": [{ "name": "“Ball”" oops }] }', "invalid-json", 1, 33],
    ]) {
      await assert.rejects(open(text), { code, line, column }, text);
    }
    await open('\ufeff{ "bodies": [{ "name": "“// 球\u3000```”" }] }');
  });
}

test("a scene indented with wide spaces gets the character's number", async () => {
  await assert.rejects(opened("json-wide-spaces.json"), { message: /line 2, column 1.*U\+3000/ });
});

test("a fenced scene in a text file is not taken for a script", async () => {
  const file = new File(['```json\n{ "bodies": [] }\n```'], "answer.txt");
  await assert.rejects(readFiles([file]), { code: "json-fence" });
});
