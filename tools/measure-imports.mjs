// Measures how many real Unity projects import, and how many of their players then move. See docs/unity.md.
// node tools/measure-imports.mjs <folder of projects> [--half 0|1] [--list]
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { init, Simulation } from "../dist/index.js";
import { source } from "../tests/node/support.mjs";

const KEYS = ["RightArrow", "UpArrow", "LeftArrow", "D", "W", "A", "Space", "Mouse0"];
/** When a key goes down and up, in s. The second press comes once a player has landed. */
const PRESSES = [
  [0.3, 1.3],
  [3.5, 4.5],
];
const [STEPS, STRIDE] = [255, 15];
/** In m, from where the player is without the key. */
const LEAST_TRAVEL = 0.25;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { half: { type: "string" }, list: { type: "boolean" } },
});
const { firstScene } = await source("../tools/first-scene.ts");
await init();

function filesOf(project) {
  const entries = readdirSync(project, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return paths.map((path) => ({ path: path.slice(project.length), read: () => readFileSync(path) }));
}

/** With no player, the first body may be any Rigidbody, such as a tilemap's. */
function hasPlayer({ bodies: [{ rigidbody, tag, name, components } = {}] }) {
  return Boolean(rigidbody && (components || tag === "Player" || /player/i.test(name)));
}

function play(scene, key) {
  const keys = key ? PRESSES.map(([down, up]) => ({ key, down, up })) : [];
  const sim = new Simulation({ ...scene, keys, lanes: [{}] });
  const path = Array.from({ length: STEPS / STRIDE }, () => {
    sim.step(STRIDE);
    return sim.body(0, 0).position;
  });
  const error = sim.log().find(({ level }) => level === "error");
  sim.free();
  return { path, error };
}

/** Why the player does not move with a key, or nothing if it does. */
function whyStill({ scene, notes }) {
  const idle = play(scene);
  const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));
  if (
    KEYS.some((key) =>
      play(scene, key).path.some((at, index) => distance(at, idle.path[index]) >= LEAST_TRAVEL),
    )
  )
    return;
  const leftOut = notes
    .filter(({ code }) => /^(script|lines)-left-out$/.test(code))
    .map(({ message }) => `\n    ${message}`);
  return `${scene.bodies[0].name}: ${idle.error ? `${idle.error.script}:${idle.error.line} ${idle.error.text}` : "no error"}${leftOut.join("")}`;
}

const totals = { projects: 0, imported: 0, withPlayer: 0, moved: 0 };
const times = [];
for (const project of readdirSync(positionals[0]).sort()) {
  if (options.half && createHash("sha1").update(project).digest()[0] % 2 !== Number(options.half)) continue;
  const files = filesOf(join(positionals[0], project));
  totals.projects++;
  let outcome;
  try {
    const start = performance.now();
    const first = await firstScene(files);
    times.push(performance.now() - start);
    const sim = new Simulation(first.scene);
    sim.step(STRIDE);
    sim.free();
    totals.imported++;
    const playable = hasPlayer(first.scene);
    const reason = playable ? whyStill(first) : "no player with a Rigidbody";
    totals.withPlayer += playable ? 1 : 0;
    totals.moved += reason ? 0 : 1;
    outcome = `${Math.round(times.at(-1))} ms, ${reason ?? "moves"}`;
  } catch (error) {
    outcome = `${error.code ?? error.stack}: ${error.message}`;
  }
  if (options.list) console.log(`${project}: ${outcome}`);
}
times.sort((a, b) => a - b);
console.log({
  ...totals,
  medianMs: Math.round(times[times.length >> 1]),
  slowestMs: Math.round(times.at(-1)),
});
