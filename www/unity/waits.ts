// A game that waits for what never comes here, such as the end of an animation. Ways to start it are tried in turn.
import type { Body, Component, Scene } from "../core/scene.js";
import { LabError, Simulation } from "../index.js";
import { added } from "./added.js";
import type { Program } from "./compile.js";
import { type GameObject, isInPlay, lineage } from "./hierarchy.js";
import type { Notes } from "./notes.js";
import { readsInput } from "./player.js";
import type { Project } from "./project.js";
import type { ScriptFile } from "./sources.js";
import type { Trials } from "./trials.js";

/** Nothing here is named like a ground check, whose failure is a mistake for the diagnosis to find. */
const STARTS =
  /^(on)?(start|begin|play|resume)_?(the|new)?(game|level|run|round|race)$|^(game|level)start$|^(on)?(end|finish|skip|close)(intro|tutorial|cutscene|countdown|dialog(ue)?)$|^(enable|unlock|allow)(player)?(move|movement|controls?|input)$/i;
const LETS_PLAY =
  /^_?(can_?(move|play|control)|(is|has)?_?(game|level|race)_?(is|has)?(started|start|active|running|playing|on)|(is|has)?_?(started|playing)|(move|movement|controls?|input)(enabled|allowed))$/i;
const HOLDS_BACK = /^_?(is)?_?(game)?(is)?(paused|frozen|locked|incutscene)$/i;
/** They would pause the game, or undo the key opposite. */
const NOT_TRIED = ["Escape", "Return", "R", "P", "Tab", "DownArrow", "LeftArrow", "S", "A"];
/** How long the keys are tried, in s. A countdown ends by itself within `PATIENCE`. */
const [GLANCE, PATIENCE, TRIAL] = [0.4, 4.5, 1.5];
/** The keys go down anew after so many strides. */
const BEAT = 7;
/** In m, from where the player is without the keys. */
const LEAST_TRAVEL = 0.01;
const [MOST_TRIES, STRIDE, MOST_STEPS] = [6, 5, 500];

const starter = (statement: string): string => `using UnityEngine;

// Not from your project. It starts the game, which would wait for something that is not simulated.
public class GameStarter : MonoBehaviour
{
    public GameObject target;

    void Update()
    {
        ${statement}
        enabled = false;
    }
}
`;

interface Remedy {
  scene: Scene;
  note: Parameters<Notes["onObject"]>;
}

/** `sim` has the scene's run, `objects` are its bodies, the player first, and `keys` are those that its scripts read. */
export async function startIfWaiting(
  { notes }: Project,
  { scene, sim, keys, trials }: { scene: Scene; sim: Simulation; keys: string[]; trials: Trials },
  program: Program,
  objects: GameObject[],
): Promise<void> {
  const tried = keys.filter((key) => !NOT_TRIED.includes(key));
  const remedies = remediesFor(scene, program, objects).slice(0, MOST_TRIES);
  if (tried.length === 0 || remedies.length === 0) return;
  const steps = (seconds: number): number =>
    Math.min(seconds / (scene.world?.fixedDeltaTime ?? 0.02), MOST_STEPS);
  const plays = async (each: Scene, seconds: number): Promise<boolean> => {
    if (trials.isSpent) return false;
    let run: Simulation | undefined;
    try {
      run = new Simulation(each);
      return await answers(trials, run, tried, steps(seconds));
    } catch (thrown) {
      // The added script may not compile.
      if (thrown instanceof LabError) return false;
      throw thrown;
    } finally {
      run?.free();
    }
  };
  // Most players answer at once, and a run is slow to make.
  if ((await answers(trials, sim, tried, steps(GLANCE))) || (await plays(scene, PATIENCE))) return;
  for (const remedy of remedies) {
    if (!(await plays(remedy.scene, TRIAL))) continue;
    Object.assign(scene, remedy.scene);
    notes.onObject(...remedy.note);
    return;
  }
}

/** Each does only what one of the project's own scripts might do later. */
function remediesFor(scene: Scene, { files, scripts }: Program, objects: GameObject[]): Remedy[] {
  const [switches, calls, flags, statics]: [Remedy[], Remedy[], Remedy[], Remedy[]] = [[], [], [], []];
  const isNamed = (...wanted: string[]): ScriptFile[] =>
    files.filter(({ names }) => wanted.every((name) => names.has(name)));
  const withBody = (index: number, change: Body): Scene => ({
    ...scene,
    bodies: scene.bodies.with(index, { ...scene.bodies[index], ...change }),
  });
  const withStarter = (statement: string, target: number | null = null): Scene => {
    const { file, body } = added("GameStarter", starter(statement), { target });
    return {
      ...scene,
      bodies: [...scene.bodies, body],
      scripts: { ...scene.scripts, [file.name]: file.text },
    };
  };
  const line = lineage(objects[0] as GameObject);
  const seen = new Set<string | undefined>();
  for (const [index, object] of objects.entries()) {
    const { name } = object;
    const { active = true, components = [] } = scene.bodies[index] ?? {};
    if (!active && line.includes(object) && isNamed("SetActive").length > 0)
      switches.push({ scene: withBody(index, { active: true }), note: ["switched-on", name, "GameObject"] });
    for (const [place, component] of isInPlay(object) ? components.entries() : []) {
      const script = scripts.find((each) => each.class === component.script);
      const file = files.find((each) => each.name === script?.source);
      if (!script || !file || seen.has(script.class)) continue;
      seen.add(script.class);
      const changed = (change: Component): Scene =>
        withBody(index, { components: components.with(place, { ...component, ...change }) });
      const isOff = index === 0 && component.enabled === false && readsInput(file);
      if (isOff && isNamed(script.class, "enabled").some((other) => other !== file))
        switches.push({ scene: changed({ enabled: true }), note: ["switched-on", name, script.class] });
      for (const word of file.names) {
        if (/^[A-Z]/.test(word) && STARTS.test(word)) {
          const call = `target.SendMessage("${word}", SendMessageOptions.DontRequireReceiver);`;
          calls.push({ scene: withStarter(call, index), note: ["start-called", name, word] });
        }
        const value = LETS_PLAY.test(word);
        if (!value && !HOLDS_BACK.test(word)) continue;
        const note: Remedy["note"] = ["start-supposed", name, word, String(value)];
        const field = script.fields.find((each) => each.name === word);
        if (field?.kind === "bool" && !field.list && (component.fields?.[word] ?? field.value) !== value)
          flags.push({ scene: changed({ fields: { ...component.fields, [word]: value } }), note });
        // `Start` may set it back. One that is not saved may be static, and otherwise this does not compile.
        const owner = field ? `target.GetComponent<${script.class}>()` : script.class;
        (field ? flags : statics).push({ scene: withStarter(`${owner}.${word} = ${value};`, index), note });
      }
    }
  }
  const clock: Remedy[] =
    isNamed("timeScale").length > 0
      ? [{ scene: withStarter("Time.timeScale = 1;"), note: ["start-supposed", "Time", "timeScale", 1] }]
      : [];
  return [...switches, ...calls, ...flags, ...clock, ...statics];
}

/** Whether the keys make a difference to where the player is, within so many steps. It leaves them in `sim`. */
async function answers(trials: Trials, sim: Simulation, keys: string[], steps: number): Promise<boolean> {
  const idle: number[][] = [];
  for (const isPlayed of [false, true]) {
    sim.seek(0);
    for (let stride = 0; stride * STRIDE < steps; stride++) {
      if (isPlayed) for (const key of keys) sim.setKey(key, stride % BEAT > 0);
      if (!(await trials.step(sim, STRIDE))) return false;
      const at = sim.body(0, 0).position;
      if (!isPlayed) idle.push(at);
      else if (idle[stride]?.some((part, axis) => Math.abs(part - (at[axis] ?? part)) > LEAST_TRAVEL))
        return true;
    }
  }
  return false;
}
