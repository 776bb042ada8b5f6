// The SVG writer's parts, and the posters that the build made.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readJson, readText, root, seeded, source } from "./support.mjs";

const { keyFrames } = await source("poster/timeline.ts");
const { tracksOf } = await source("poster/tracks.ts");
const { escaped } = await source("poster/markup.ts");
const { arrange, FORMATS } = await source("model/arrangement.ts");
const data = `dist/site/${readdirSync(`${root}dist/site`).find((name) => name.startsWith("data-"))}`;

test("gliding between the key frames passes near every frame", () => {
  const random = seeded(3);
  for (let round = 0; round < 200; round++) {
    let [at, speed] = [0, 0];
    const values = Array.from({ length: 2 + Math.floor(random() * 80) }, () => {
      if (random() < 0.2) speed += random() * 4 - 2;
      at += speed;
      return [at];
    });
    const kept = keyFrames([...values.keys()], values, () => 0.4);
    assert.deepEqual([kept[0], kept.at(-1)], [0, values.length - 1]);
    values.forEach(([value], frame) => {
      const after = Math.max(
        kept.findIndex((key) => key >= frame),
        1,
      );
      const [from, to] = [kept[after - 1], kept[after]];
      const glided = values[from][0] + ((values[to][0] - values[from][0]) * (frame - from)) / (to - from);
      assert.ok(Math.abs(glided - value) <= 0.4 + 1e-9);
    });
  }
});

test("steady motion needs two key frames", () => {
  const times = [0, 1, 2, 3, 4];
  assert.deepEqual(
    keyFrames(
      times,
      times.map((time) => [3 * time, 7]),
      () => 0.4,
    ),
    [0, 4],
  );
});

test("a shape keeps its track when a like one before it goes", () => {
  const style = { color: 0, width: 0, dashed: false, opacity: 1, clip: null };
  const discs = (...xs) =>
    xs.map((x) => ({ form: { kind: "disc", center: [x, 0], radius: 2 }, style, body: null }));
  const tracks = tracksOf([discs(0, 50), discs(1, 51), discs(52), discs(53, 90)]);
  assert.deepEqual(
    tracks.map(({ first, shapes }) => [first, shapes.map(({ form }) => form.center[0])]),
    [
      [0, [0, 1]],
      [0, [50, 51, 52, 53]],
      [3, [90]],
    ],
  );
});

test("a reader's text stays text", () => {
  assert.equal(escaped('<a href="x">&\0'), "&#60;a href=&#34;x&#34;&#62;&#38; ");
});

test("every lesson has a poster in each format, and each demo's is under 30 KB gzipped", () => {
  for (const { theme, lessons } of readJson("lessons/course.json")) {
    for (const [lesson, format] of lessons.flatMap((id) =>
      Object.keys(FORMATS).map((format) => [id, format]),
    )) {
      const svg = readText(`${data}/posters/${lesson}.${format}.svg`);
      assert.match(svg, /<animate/);
      assert.doesNotMatch(svg, /="[^"]*(NaN|undefined|Infinity)/);
      if (theme === "demos") assert.ok(gzipSync(svg).length < 30_000, `${lesson}.${format}`);
    }
  }
});

test("in any arrangement the pictures are alike in size, inside their cards, and apart", () => {
  const random = seeded(5);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const holds = (outer, { x, y, width, height }) =>
    x > outer.x - 1e-6 &&
    y > outer.y - 1e-6 &&
    x + width < outer.x + outer.width + 1e-6 &&
    y + height < outer.y + outer.height + 1e-6;
  const meet = (a, b) =>
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  for (let round = 0; round < 2000; round++) {
    const [isWide, together, ruler, phrases] = Array.from({ length: 4 }, () => random() < 0.5);
    const layout = pick(["rows", "grid", "columns"]);
    const [lanes, numbers] = [pick([1, 2, 3, 4, 5, 8]), pick([0, 1, 2, 3, 6])];
    const plan = {
      layout,
      isWide,
      together,
      ruler: ruler && layout === "rows",
      phrases,
      lanes,
      numbers,
    };
    const stage = arrange(pick(Object.keys(FORMATS)), 180 + Math.floor(random() * 400), plan);
    const boxes = [...stage.cards.map(({ box }) => box), stage.together, stage.ruler].filter(Boolean);
    const about = JSON.stringify([stage.width, stage.height, plan]);
    assert.ok(
      boxes.every(
        (box, at) =>
          holds({ x: 0, y: 0, ...stage }, box) && !boxes.slice(0, at).some((other) => meet(box, other)),
      ),
      about,
    );
    for (const { box, head, cells, picture } of stage.cards) {
      assert.ok(
        [head, ...cells, picture].every((part) => holds(box, part) && part.height > 0),
        about,
      );
      assert.ok(
        [head, ...cells].every((part) => !meet({ ...part, height: part.height - 1e-6 }, picture)),
        about,
      );
      assert.equal(picture.height, stage.cards[0].picture.height);
    }
  }
});
