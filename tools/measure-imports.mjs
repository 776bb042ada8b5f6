// Measures how many real Unity projects import, and how many of their players then move. See docs/unity.md.
// node tools/measure-imports.mjs <folder of projects> [--half 0|1] [--list]
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { init, Simulation } from "../dist/index.js";
import { importUnity } from "../dist/unity.js";

const KEYS = ["RightArrow", "UpArrow", "LeftArrow", "D", "W", "A", "Space", "Mouse0"];
/** When a key goes down and up, in s. The second press comes once a player has landed. */
const PRESSES = [
  [0.3, 1.3],
  [3.5, 4.5],
];
const [STEPS, STRIDE] = [255, 15];
/** In m, from where the player is without the key. */
const LEAST_TRAVEL = 0.25;
const MOST_SCENES = 8;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { half: { type: "string" }, list: { type: "boolean" } },
});
await init();

function filesOf(project) {
  const entries = readdirSync(project, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return paths.map((path) => ({ path: path.slice(project.length), bytes: readFileSync(path) }));
}

/** The first scene is often a menu. A player whose own script reads input is the best, in the order of the build. */
async function sceneWithPlayer(files) {
  const build = files
    .filter(({ path }) => path.endsWith("EditorBuildSettings.asset"))
    .map(({ bytes }) => bytes)
    .join();
  const place = ({ path }) => build.indexOf(path.slice(path.indexOf("Assets/"))) >>> 0;
  const scenes = files.filter(({ path }) => path.endsWith(".unity")).sort((a, b) => place(a) - place(b));
  let unsteered;
  for (const { path } of scenes.slice(0, MOST_SCENES)) {
    const imported = await importUnity(files, { scene: path }).catch(() => undefined);
    const { rigidbody, tag, name, components = [] } = imported?.scene.bodies[0] ?? {};
    if (!rigidbody) continue;
    if (components.some(({ script }) => /\bInput/.test(imported.scene.scripts[script]))) return imported;
    if (components.length > 0 || tag === "Player" || /player/i.test(name)) unsteered ??= imported;
  }
  return unsteered;
}

function play(scene, key) {
  const sim = new Simulation({ ...scene, keys: key ? PRESSES.map(([down, up]) => ({ key, down, up })) : [] });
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
    const first = await importUnity(files);
    times.push(performance.now() - start);
    play(first.scene);
    totals.imported++;
    const playable = await sceneWithPlayer(files);
    const reason = playable ? whyStill(playable) : "no player with a Rigidbody";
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
