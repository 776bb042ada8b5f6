import { refusal } from "./error.js";
import type { Job } from "./job.js";
import { analysingCore, currentCore, guarded, toJson } from "./loader.js";
import type {
  ForceMode,
  LessonParameters,
  Quaternion,
  Scene,
  ScriptOptions,
  Symptom,
  Vector2,
  Vector3,
} from "./scene.js";
import type { Advice } from "./types/Advice.js";
import type { Assumption } from "./types/Assumption.js";
import type { Experiment } from "./types/Experiment.js";
import type { Explanation } from "./types/Explanation.js";
import type { KeyPress } from "./types/KeyPress.js";
import type { LogEntry } from "./types/LogEntry.js";
import type { Quantity } from "./types/Quantity.js";
import type { Report } from "./types/Report.js";
import type { Serialized } from "./types/Serialized.js";
import type { Trial } from "./types/Trial.js";
import type { Vocabulary } from "./types/Vocabulary.js";
import type { Written } from "./types/Written.js";
import type { Core } from "./wasm/glue.js";

type Three = [x: number, y: number, z: number];

/** What a body has beyond its Transform when it has a Rigidbody. */
export interface RigidbodyState {
  /** In kg. */
  mass: number;
  /** In m/s. */
  linearVelocity: Three;
  /** In rad/s. */
  angularVelocity: Three;
  sleeping: boolean;
}

/** A body at one step. Every number is exactly an f32. */
export interface BodyState extends Partial<RigidbodyState> {
  /** In m. */
  position: Three;
  rotation: [x: number, y: number, z: number, w: number];
}

/** A likely mistake, or why nothing moved. It has a `fix` only where one has been run and has held up. */
export type Hint = Advice & { trial?: Omit<Trial, "fix"> };

/** A hint with the outcome of trying its fix. */
export function withTrial(
  { fix: _untried, fixFactor, ...advice }: Advice,
  tried: Trial | null | undefined,
): Hint {
  if (!tried) return advice;
  const { fix, ...trial } = tried;
  return { ...advice, fix, trial, ...(fixFactor && !trial.keepsFeel ? { fixFactor } : {}) };
}

/** A body's name, or its index. */
type BodyRef = string | number;

/** A method of the core that takes input, with its arguments. */
type Input = [method: "call" | "setKey" | "setKeyInPlay" | "setPointer", ...args: unknown[]];

/** @internal All that a simulation's state follows from, as plain data. */
export interface Past {
  scene: string;
  inputs: [step: number, input: Input][];
  steps: number;
}

function give(core: Core, [method, ...args]: Input): void {
  Reflect.apply(core[method], core, args);
}

/** What a call into the core costs, beside the work that it counts itself. */
const CALL_EFFORT = 300;
/** What each character of a scene costs to write and to parse. */
const PARSE_EFFORT = 10;

/** Lanes of one scene that step together. Bad input throws a `LabError` and changes nothing. */
export class Simulation {
  #core: Core | undefined;
  #steps = 0;
  /** The scene and every input since, from which it is rebuilt if the wasm instance is replaced. */
  #scene: string;
  #inputs: Past["inputs"] = [];

  /** From a scene, or from its JSON text. */
  constructor(scene: Scene | string);
  /** @internal With the core that has been loaded from that text. */
  constructor(scene: string, core: Core);
  constructor(scene: Scene | string, core?: Core) {
    this.#scene = typeof scene === "string" ? scene : toJson(scene, "scene");
    this.#core = core instanceof currentCore() ? core : guarded(() => new (currentCore())(this.#scene));
  }

  /** @internal As the constructor, in slices. */
  static *load(scene: Scene | string): Job<Simulation> {
    const text = typeof scene === "string" ? scene : toJson(scene, "scene");
    const loading = guarded(() => currentCore().load(text));
    let isRead = false;
    try {
      yield { effort: PARSE_EFFORT * text.length, share: 0 };
      while (!isRead) {
        const effort = guarded(() => loading.advance());
        if (effort === undefined) isRead = true;
        else yield { effort, share: loading.share() };
      }
    } finally {
      if (!isRead) guarded(() => loading.free());
    }
    const core = guarded(() => loading.finish());
    return new Simulation(text, core);
  }

  /** @internal The same as the one whose past this is. */
  static replay({ scene, inputs, steps }: Past): Simulation {
    const sim = new Simulation(scene);
    [sim.#inputs, sim.#steps] = [inputs, steps];
    sim.use((core) => sim.#catchUp(core));
    return sim;
  }

  /** @internal */
  get past(): Past {
    return this.use(() => ({ scene: this.#scene, inputs: [...this.#inputs], steps: this.#steps }));
  }

  /** The ids of the lessons, in the order of the course. */
  static lessons(): string[] {
    return JSON.parse(guarded(() => analysingCore().lessonIds())) as string[];
  }

  /** A lesson, with its recorded key presses. */
  static lesson(id: string, parameters?: LessonParameters): Simulation {
    return new Simulation(Simulation.lessonScene(id, parameters));
  }

  /** The scene that `lesson` runs, to change or to save. */
  static lessonScene(id: string, parameters?: LessonParameters): Scene {
    const args = [toJson(id, "lesson"), toJson(parameters ?? {}, "parameters")] as const;
    return JSON.parse(guarded(() => analysingCore().lessonScene(...args))) as Scene;
  }

  /** @internal The same from the files of a lesson's folder, which needs only the smaller wasm. */
  static lessonSceneOf(files: Record<string, string>, parameters?: LessonParameters): Scene {
    const args = [JSON.stringify(files), toJson(parameters ?? {}, "parameters")] as const;
    return JSON.parse(guarded(() => currentCore().lessonSceneOf(...args))) as Scene;
  }

  /** A scene built around a C# script, or around a fragment of one. */
  static forScript(source: string, options?: ScriptOptions): Simulation {
    return new Simulation(Simulation.scriptScene(source, options));
  }

  /** The scene that `forScript` runs. */
  static scriptScene(source: string, options?: ScriptOptions): Scene {
    if (typeof source !== "string") {
      throw refusal("wrong-type", "Expected {0}, but found {1}.", ["text", typeof source], "source");
    }
    const chosen = toJson(options ?? {}, "options");
    return JSON.parse(guarded(() => analysingCore().scriptScene(source, chosen))) as Scene;
  }

  /** @internal The names that a script declares and uses, whether or not it compiles. */
  static vocabulary(source: string): Vocabulary {
    return JSON.parse(guarded(() => analysingCore().vocabulary(source))) as Vocabulary;
  }

  /** @internal Compiles scripts, and says what Unity would save of each. */
  static serialized({ scripts, leaveOut }: Pick<Scene, "scripts" | "leaveOut">): Serialized {
    const json = toJson({ scripts, leaveOut }, "scene");
    return JSON.parse(guarded(() => analysingCore().serialized(json))) as Serialized;
  }

  /** Physics steps done. */
  get stepCount(): number {
    return this.use(() => this.#steps);
  }

  get laneCount(): number {
    return this.use((core) => core.laneCount());
  }

  /** Takes every lane on, stopping right after the last of `count` physics steps. */
  step(count = 1): void {
    this.#steps = this.use((core) => core.step(toJson(count, "steps")));
  }

  /** Goes to the state after `step` steps, backwards or forwards. */
  seek(step: number): void {
    this.#steps = this.use((core) => core.seek(toJson(step, "step")));
  }

  /** @internal Works towards a step for one slice, at most up to the next whole step, and returns the effort. */
  approach(step: number): number {
    return this.use((core) => {
      const effort = core.approach(step);
      this.#steps = core.stepCount();
      return effort + CALL_EFFORT;
    });
  }

  /** @internal While a slice has left the lanes at different steps: the share that is done of bringing them together. */
  get underway(): number | undefined {
    return this.use((core) => core.shareUnderway());
  }

  /** @internal The step at which they will be together. */
  get nextWholeStep(): number {
    return this.use((core) => core.nextWholeStep());
  }

  bodyCount(lane = 0): number {
    return this.#inLane(lane, (core) => core.bodyCount(lane));
  }

  body(lane: number, body: BodyRef): BodyState {
    const values = [...this.#onBody(lane, body, (core, index) => core.body(lane, index))];
    const three = (from: number): Three => values.slice(from, from + 3) as Three;
    const pose = { position: three(0), rotation: values.slice(3, 7) as BodyState["rotation"] };
    if (values.length === 7) return pose;
    return {
      mass: values[13],
      ...pose,
      linearVelocity: three(7),
      angularVelocity: three(10),
      sleeping: values[14] === 1,
    };
  }

  /** False before a body appears, while it is switched off, and once it is destroyed. It keeps its index throughout. */
  isActive(lane: number, body: BodyRef): boolean {
    return this.#onBody(lane, body, (core, index) => core.isActive(lane, index));
  }

  /** A figure such as `"peak"` or `"range"`, for one of a lane's first 16 bodies. */
  measure(lane: number, body: BodyRef, quantity: Quantity): number | undefined {
    return this.#onBody(lane, body, (core, index) => core.measure(lane, index, String(quantity)));
  }

  /** What each call, gravity, damping and contacts added to a body's velocity in one step. */
  explain(lane: number, body: BodyRef, step = this.#steps): Explanation {
    const text = this.#onBody(lane, body, (core, index) => core.explain(lane, index, toJson(step, "step")));
    return JSON.parse(text) as Explanation;
  }

  /** The lane's console. */
  log(lane = 0): LogEntry[] {
    return JSON.parse(this.#inLane(lane, (core) => core.log(lane))) as LogEntry[];
  }

  /** Likely mistakes in the scripts, with what the run so far has shown. */
  hints(): Hint[] {
    const trials = new Map<string, Trial | null>();
    return this.report(this.#steps).advice.map((advice) => {
      const kind = `${advice.code} ${advice.script}`;
      if (advice.fix !== undefined && !trials.has(kind))
        trials.set(kind, Simulation.tryFix(this.#scene, advice));
      return withTrial(advice, trials.get(kind));
    });
  }

  /** Runs the scene in the ways that tell a symptom's causes apart. */
  experiment(symptom: Symptom): Experiment {
    return this.use(() => Simulation.experiment(this.#scene, symptom));
  }

  /** @internal */
  static experiment(scene: string, symptom: Symptom): Experiment {
    const asked = toJson(symptom, "symptom");
    return JSON.parse(guarded(() => analysingCore().experiment(scene, asked))) as Experiment;
  }

  /** @internal What the first lane shows in so many steps from its start. Its fixes have not been run. */
  report(steps: number): Report {
    analysingCore();
    return JSON.parse(this.use((core) => core.report(steps))) as Report;
  }

  /** @internal The fix for every hint like this one, if it holds up when it is run. */
  static tryFix(scene: string, { script, code }: Advice): Trial | null {
    return JSON.parse(guarded(() => analysingCore().tryFix(scene, script, code))) as Trial | null;
  }

  /** What was supposed in building a scene around a pasted script. Other scenes have none. */
  assumptions(): Assumption[] {
    return JSON.parse(this.use(() => analysingCore().assumptions(this.#scene))) as Assumption[];
  }

  /** @internal Where one of a lane's scripts gives its fields values. */
  written(lane: number, script: string): Written | undefined {
    const all = JSON.parse(this.#inLane(lane, (core) => core.written(lane))) as Written[];
    return all.find((written) => written.script === script);
  }

  // Input is recorded, so that `seek` replays it. Given after a rewind, it replaces the future.

  addForce(lane: number, body: BodyRef, force: Vector3, mode: ForceMode = "Force"): void {
    this.#call(lane, body, "addForce", force, mode);
  }

  addTorque(lane: number, body: BodyRef, torque: Vector3, mode: ForceMode = "Force"): void {
    this.#call(lane, body, "addTorque", torque, mode);
  }

  addForceAtPosition(
    lane: number,
    body: BodyRef,
    force: Vector3,
    point: Vector3,
    mode: ForceMode = "Force",
  ): void {
    this.#call(lane, body, "addForceAtPosition", force, point, mode);
  }

  movePosition(lane: number, body: BodyRef, position: Vector3): void {
    this.#call(lane, body, "movePosition", position);
  }

  moveRotation(lane: number, body: BodyRef, rotation: Quaternion): void {
    this.#call(lane, body, "moveRotation", rotation);
  }

  set(lane: number, body: BodyRef, property: "mass", value: number): void;
  set(lane: number, body: BodyRef, property: "linearVelocity" | "angularVelocity", value: Vector3): void;
  set(lane: number, body: BodyRef, property: string, value: number | Vector3): void {
    this.#call(lane, body, "set", property, value);
  }

  /** Presses or releases a key in every lane, by its name in Unity's `KeyCode`. */
  setKey(key: string, down: boolean): void {
    this.#record("setKey", toJson(key, "key"), Boolean(down));
  }

  /** Moves the pointer in every lane, to a point of the plane z = 0, in m. Its button is the key `Mouse0`. */
  setPointer(at: Vector2): void {
    this.#record("setPointer", toJson(at, "at"));
  }

  /** @internal For a person's press while the run plays, which may fall anywhere in a frame. */
  setKeyInPlay(key: string, down: boolean): void {
    this.#record("setKeyInPlay", toJson(key, "key"), down);
  }

  /** The key presses of this run, in the form of a scene's `keys`. */
  keyPresses(): KeyPress[] {
    return JSON.parse(this.use((core) => core.keyPresses())) as KeyPress[];
  }

  /** Gives its memory back. Freeing it twice does no harm; any other use then throws. */
  free(): void {
    const core = this.#core;
    this.#core = undefined;
    this.#scene = "";
    this.#inputs = [];
    if (core instanceof currentCore()) guarded(() => core.free());
  }

  /** @internal Runs work on the core, which the element also paints and inspects through. */
  use<T>(work: (core: Core) => T): T {
    if (!this.#core) throw refusal("freed", "This Simulation has been freed.");
    return guarded(() => work(this.#core instanceof currentCore() ? this.#core : this.#rebuild()));
  }

  #rebuild(): Core {
    const core = new (currentCore())(this.#scene);
    this.#catchUp(core);
    this.#core = core;
    return core;
  }

  /** Takes a new core through the inputs, to the present step. */
  #catchUp(core: Core): void {
    const reach = (step: number): void => {
      // In strides, since one call may go only so far.
      for (let at = core.step("0"); at !== step; ) at = core.seek(String(Math.min(step, at + 100_000)));
    };
    for (const [step, input] of this.#inputs) {
      reach(step);
      give(core, input);
    }
    reach(this.#steps);
  }

  #inLane<T>(lane: number, work: (core: Core) => T): T {
    return this.use((core) => {
      core.lane(toJson(lane, "lane"));
      return work(core);
    });
  }

  #onBody<T>(lane: number, body: BodyRef, work: (core: Core, index: number) => T): T {
    return this.#inLane(lane, (core) => work(core, core.find(lane, toJson(body, "body"))));
  }

  #call(lane: number, body: BodyRef, name: string, ...values: unknown[]): void {
    const index = this.#onBody(lane, body, (_core, found) => found);
    this.#record("call", lane, index, name, toJson(values, "args"));
  }

  #record(...input: Input): void {
    this.seek(this.nextWholeStep);
    this.use((core) => give(core, input));
    this.#inputs.push([this.#steps, input]);
  }
}
