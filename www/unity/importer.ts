// One scene of a project, from its files to a scene that the core has accepted.
import type { Body, Scene } from "../core/scene.js";
import type { Description } from "../core/types/Description.js";
import type { Problem } from "../core/types/Problem.js";
import { init } from "../index.js";
import { Actions, isPlayerInput } from "./actions.js";
import type { Added } from "./added.js";
import { bodyOf } from "./bodies.js";
import { standInForButtons } from "./buttons.js";
import { Cast } from "./cast.js";
import { compile, type Program, textsOf } from "./compile.js";
import { componentScripts } from "./components.js";
import { eventScripts } from "./events.js";
import { addFloorIfNeeded } from "./floor.js";
import { componentOf, type GameObject, isInPlay } from "./hierarchy.js";
import { keepWithinLimits } from "./limits.js";
import { listBodies } from "./listing.js";
import { bringManagers } from "./managers.js";
import { ImportError, listed, type Note } from "./notes.js";
import { adoptOrphans } from "./orphans.js";
import type { Part } from "./parts.js";
import { nameOf, rootOf } from "./paths.js";
import { hasRigidbody, isPushed, isSteered, likelyPlayer } from "./player.js";
import { restPointer } from "./pointer.js";
import { Project } from "./project.js";
import type { Reader } from "./reader.js";
import { accepted } from "./repair.js";
import { standInForResources } from "./resources.js";
import { dropScenery } from "./scenery.js";
import { attachScripts } from "./scripts.js";
import { readSettings } from "./settings.js";
import { readSources, type ScriptFile, scriptPathOf, withNeeds } from "./sources.js";
import { moveToSpawn, startInScene } from "./spawned.js";
import { Trials } from "./trials.js";
import { beyond, flag } from "./values.js";
import { startIfWaiting } from "./waits.js";

export interface Imported {
  /** Its first body is the likely player, which `view.follow` then names. */
  scene: Scene;
  notes: Note[];
  /** The keys that its scripts read. */
  keys: string[];
  /** The file of each of the scene's scripts. */
  scriptPaths: Record<string, string>;
}

/** Above so many objects, scenery is left out in any case. */
const MOST_WITH_SCENERY = 2000;

/** A scene as far as is needed to tell whether it is worth opening. */
export interface Survey {
  cast: Cast;
  /** The files of an object's scripts. */
  scriptsOf(object: GameObject): ScriptFile[];
  player?: GameObject;
  /** The player is a copy of a prefab. */
  isSpawned?: boolean;
  standIns: Added[];
  /**
   * 3 if its player has a Rigidbody. 2 more if keys steer it, or 1 if a script pushes it or would steer it once
   * enabled. Half less if it is spawned.
   */
  rank: number;
}

export async function surveyScene(reader: Reader, path: string): Promise<Survey> {
  const project = new Project(reader, rootOf(path));
  if (!project.has(path) || !/\.(unity|prefab)$/i.test(path)) throw new ImportError("no-such-scene", path);
  await project.readMetas();
  const cast = new Cast(project, path, await project.build());
  await cast.read();
  await init();
  await adoptOrphans(cast);

  const pathsOf = ({ components }: GameObject): string[] =>
    components.flatMap((part) => scriptPathOf(project, part) ?? []);
  const read = (): Promise<Map<string, ScriptFile>> =>
    readSources(project, new Set(cast.objects.flatMap(pathsOf).filter((each) => project.has(each))), {
      ...eventScripts(cast),
      ...componentScripts(cast.objects),
    });
  let sources = await read();
  const scriptsOf = (object: GameObject): ScriptFile[] =>
    pathsOf(object).flatMap((each) => sources.get(each) ?? []);
  const hasManagers = await bringManagers(cast, scriptsOf);
  const resources = await standInForResources(cast, withNeeds(cast.objects.flatMap(scriptsOf), new Set()));
  if (hasManagers || resources) sources = await read();
  const likeliest = likelyPlayer(cast, scriptsOf);
  const isSpawned = likeliest?.isPrefab ?? false;
  const player = likeliest && isSpawned ? await startInScene(cast, likeliest) : likeliest;
  const standIns = resources ? [resources] : [];
  if (!player) return { cast, scriptsOf, standIns, rank: 0 };
  const hasBody = hasRigidbody(player);
  // A menu often shows the player with its scripts switched off.
  const enabled = {
    ...player,
    components: player.components.filter(({ data }) => flag(data.m_Enabled, true)),
  };
  const buttons = hasBody ? standInForButtons(cast, player, scriptsOf(player)) : undefined;
  const hasKeys = isSteered(enabled, scriptsOf(enabled)) || buttons?.hasKeys === true;
  const mayMove = isSteered(player, scriptsOf(player)) || isPushed(scriptsOf(enabled));
  const isReady = hasKeys && isInPlay(player);
  const rank = 3 * Number(hasBody) + (isReady ? 2 : Number(hasKeys || mayMove)) - Number(isSpawned) / 2;
  return { cast, scriptsOf, player, isSpawned, standIns: buttons ? [...standIns, buttons] : standIns, rank };
}

export async function importScene(
  { cast, scriptsOf, player, isSpawned, standIns }: Survey,
  { keepsScenery = true } = {},
): Promise<Imported> {
  const { project } = cast;
  const objects = [...new Set([...(player ? [player] : []), ...cast.objects])];
  const attached = [...new Set(objects.flatMap(scriptsOf)), ...standIns.map(({ file }) => file)];
  const program = await compile(project, attached, player ? scriptsOf(player) : []);
  for (const { path } of program.files.filter(({ isJoystick }) => isJoystick))
    project.notes.onObject("joystick-replaced", nameOf(path));

  const firstSolid = objects
    .flatMap(({ components }) => components)
    .find(({ type }) => /^Rigidbody|Collider/.test(type));
  const settings = await readSettings(project, firstSolid?.type.endsWith("2D") ?? false);
  const [bodies, colliderPlaces] = [new Map<GameObject, Body>(), new Map<Part, number>()];
  for (const object of objects) {
    bodies.set(object, await bodyOf(project, settings, object, colliderPlaces));
    await project.reader.pause();
  }
  const actions = new Actions(cast);
  const usesActions = program.files.some(({ names }) => names.has("InputSystem") || names.has("InputValue"));
  if (usesActions || objects.some(({ components }) => components.some(isPlayerInput)))
    await actions.read(objects, scriptsOf);
  attachScripts(cast, bodies, program, actions, colliderPlaces);
  for (const { object, body } of standIns) bodies.set(object, body);
  const isLost = (object: GameObject): boolean =>
    !object.isPrefab && !!componentOf(object, "MeshCollider") && !bodies.get(object)?.colliders;
  if (!keepsScenery || bodies.size > MOST_WITH_SCENERY)
    dropScenery(bodies, program.files, (object) => object === player || isLost(object));
  keepWithinLimits(bodies, project.notes);

  const scene: Scene = {
    version: 1,
    world: {
      ...settings.world,
      ...beyond(
        { actions: [], executionOrder: {} },
        { actions: actions.all(), executionOrder: executionOrder(project, program) },
      ),
    },
    bodies: listBodies(bodies),
    scripts: textsOf(program.files),
    ...beyond({ leaveOut: [] }, { leaveOut: program.leaveOut }),
    ...(player && { view: { follow: 0 } }),
  };
  const [kept, trials] = [[...bodies.keys()], new Trials(project.reader)];
  let sim = await accepted(project, scene);
  const described = JSON.parse(sim.use((core) => core.describe())) as Description;
  try {
    noteGuesses(project, program, described);
    if (isSpawned) {
      await moveToSpawn(scene, sim, kept, trials);
      sim.free();
      sim = await accepted(project, scene);
    }
    if (player) restPointer(scene, sim, scriptsOf(player), project.notes);
    const lost = kept.flatMap((object, index) => (isLost(object) ? [index] : []));
    addFloorIfNeeded(scene, sim, lost, project.notes);
    if (player && hasRigidbody(player) && isSteered(player, scriptsOf(player)))
      await startIfWaiting(project, { scene, sim, keys: described.keys, trials }, program, kept);
  } finally {
    sim.free();
  }
  const scriptPaths = Object.fromEntries(program.files.map((file) => [file.name, file.path]));
  return { scene, notes: project.notes.list(), scriptPaths, keys: described.keys };
}

function executionOrder(project: Project, { files, scripts }: Program): Record<string, number> {
  const places = new Map(files.map(({ name, path }) => [name, project.executionOrder.get(path)]));
  const entries = scripts.map((script) => [script.class, places.get(script.source) ?? script.order] as const);
  return Object.fromEntries(entries.filter(([, place]) => place !== 0));
}

function noteGuesses({ notes }: Project, { files }: Program, described: Description): void {
  for (const { name, path } of files) {
    const own = described.notes.filter(({ script }) => script === name);
    const note = (code: "values-guessed" | "keys-by-name" | "tweens-left-out", problems: Problem[]): void => {
      if (problems.length > 0)
        notes.onFile(code, path, listed([...new Set(problems.map(({ args }) => String(args[0])))]));
    };
    note(
      "values-guessed",
      own.filter(({ code }) => code === "supplied-value"),
    );
    note(
      "keys-by-name",
      own.filter(({ code }) => code === "other-input"),
    );
    note(
      "tweens-left-out",
      own.filter(({ args }) => /^DO(Local)?(Move|Jump|Path|Rotate)/.test(args[0] ?? "")),
    );
  }
}
