// The state of the workbench, and its history. The views only read and call this.
import type { Body } from "../../core/scene.js";
import type { Problem } from "../../core/types/Problem.js";
import { type Path, pointerOf, valueAt } from "../../model/pointer.js";
import type { Language } from "../../words/index.js";
import type { Site } from "../context.js";
import { followChanges } from "../unity/changes.js";
import { followModes } from "../unity/comparisons.js";
import { followScene, type Preset, presetOf } from "./document/controls.js";
import { Directory, type Figure, put } from "./document/figure.js";
import { followValues } from "./document/lanes.js";
import type { Script } from "./document/links.js";
import { relinking } from "./document/links.js";
import { compile, dropStaleFields } from "./document/scripts.js";
import { say, type Word } from "./words.js";

const TABS = ["unity", "inspector", "figure", "scripts"] as const;

interface Step {
  figure: Figure;
  selected: number | undefined;
}

const MOST_STEPS = 200;

export class Bench {
  /** With none, the Inspector shows the world's settings. */
  selected: number | undefined;
  tab: (typeof TABS)[number] = "inspector";
  /** While it is set, changed values go to this option, and the scene stays as it is. */
  preset: Preset | undefined;
  /** The language whose words are being written. */
  writing: Language;
  /** The script in the editor. */
  script: string | undefined;
  /** As of the last time that they compiled. */
  scripts: Script[] = [];
  scriptProblem: Problem | undefined;
  /** Those in scripts that run in spite of them, as an imported one may. */
  skippedErrors: Problem[] = [];
  /** The field whose choices are open, and the field whose text was refused. */
  menu: string | undefined;
  refusal: { id: string; text: string } | undefined;

  #directory: Directory;
  readonly #past: Step[] = [];
  #future: Step[] = [];
  #gesture: string | undefined;

  constructor(
    readonly site: Site,
    figure: Figure,
    /** Called after each change of the figure. */
    readonly changed: () => void,
  ) {
    this.#directory = new Directory(figure);
    this.writing = site.language;
    if (figure.imported) this.tab = "unity";
    this.selected =
      figure.bodies.length > 0
        ? Math.max(
            figure.bodies.findIndex(({ components }) => components?.length),
            0,
          )
        : undefined;
    this.compile();
  }

  readonly say = (key: Word, ...args: unknown[]): string => say(this.site, key, ...args);

  /** Never changed in place, so that its identity tells whether anything has. */
  get figure(): Figure {
    return this.#directory.figure;
  }

  get tabs(): Bench["tab"][] {
    return TABS.filter((tab) => tab !== "unity" || this.figure.imported);
  }

  get directory(): Directory {
    return this.#directory;
  }

  get body(): Body | undefined {
    return this.figure.bodies[this.selected ?? -1];
  }

  /** Changes what is on show, and not the figure. */
  show(
    changes: Partial<Pick<Bench, "selected" | "tab" | "preset" | "writing" | "script" | "menu" | "refusal">>,
  ): void {
    Object.assign(this, { refusal: undefined }, changes);
    this.site.refresh();
  }

  /** Changes that follow one another with the same `gesture` are undone together. */
  change(edit: (draft: Figure) => unknown, gesture?: string): void {
    const before = { figure: this.figure, selected: this.selected };
    const draft = structuredClone(before.figure);
    edit(draft);
    followScene(draft, before.figure);
    if (draft.imported) followModes(draft, before.figure);
    followValues(draft, before.figure);
    followChanges(draft, before.figure);
    const json = JSON.stringify(draft);
    if (json === JSON.stringify(before.figure)) {
      this.show({});
      return;
    }
    if (gesture === undefined || gesture !== this.#gesture) this.#past.push(before);
    this.#past.splice(0, this.#past.length - MOST_STEPS);
    [this.#future, this.#gesture] = [[], gesture];
    // As it will be saved, with no key that is `undefined`.
    this.#take({ figure: JSON.parse(json), selected: this.selected });
  }

  /** For a change that renames, moves or removes something that may be referred to. */
  rearrange(edit: (draft: Figure) => unknown): void {
    this.change((draft) => {
      relinking(draft, this.scripts, () => edit(draft));
      dropStaleFields(draft, this.scripts);
    });
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  get(path: Path): unknown {
    const changes = this.preset && presetOf(this.figure, this.preset)?.set;
    return valueAt(changes, [pointerOf(path)]) ?? valueAt(this.figure, path);
  }

  /** Puts a value in `draft`, or in the preset that is being edited. */
  put(draft: Figure, path: Path, value: unknown): void {
    const isOfScene = ["bodies", "world", "lanes"].includes(String(path[0]));
    const changes = isOfScene && this.preset && presetOf(draft, this.preset, true)?.set;
    if (changes) put(changes, [pointerOf(path)], value);
    else put(draft, path, value);
  }

  set(path: Path, value: unknown, gesture?: string): void {
    this.change((draft) => this.put(draft, path, value), gesture);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  compile(): void {
    const { scripts = this.scripts, problem, faults = [] } = compile(this.figure);
    [this.scripts, this.scriptProblem, this.skippedErrors] = [scripts, problem, faults];
  }

  #travel(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push({ figure: this.figure, selected: this.selected });
    this.endGesture();
    this.#take(step);
  }

  #take({ figure, selected }: Step): void {
    const hasNewScripts = JSON.stringify(figure.scripts) !== JSON.stringify(this.figure.scripts);
    this.#directory = new Directory(figure);
    // While someone types, the editor asks for that at each pause.
    if (hasNewScripts && this.#gesture === undefined) this.compile();
    const { name, option = "" } = this.preset ?? {};
    if (!figure.parameters?.find((parameter) => parameter.name === name)?.options?.includes(option))
      this.preset = undefined;
    this.changed();
    this.show({ selected: figure.bodies[selected ?? -1] ? selected : undefined });
  }
}
