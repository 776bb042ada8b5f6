// The Input System: which keys each action has, and which methods and fields it reaches.
import type { InputAction } from "../core/scene.js";
import type { SerializedScript } from "../core/types/SerializedScript.js";
import type { Cast } from "./cast.js";
import { type GameObject, labelOf, lineage } from "./hierarchy.js";
import { controlKey } from "./keys.js";
import type { Notes } from "./notes.js";
import type { Part } from "./parts.js";
import type { ScriptFile } from "./sources.js";
import { isMapping, list, type Mapping, mapping, number, type Saved, text } from "./values.js";

const PLAYER_INPUT = "62899f850307741f2a39c98a8b639597";
/** The behaviours before it send messages. */
const UNITY_EVENTS = 2;
const SIDES = new Map(
  Object.entries({
    left: "negative",
    right: "positive",
    negative: "negative",
    positive: "positive",
    down: "down",
    up: "up",
  } as const),
);
const SIDEWAYS = { negative: ["LeftArrow", "A"], positive: ["RightArrow", "D"] };
const STAND_INS: [RegExp, Omit<InputAction, "name">][] = [
  [/^<Gamepad>\/(leftStick|dpad)$/, { ...SIDEWAYS, down: ["DownArrow", "S"], up: ["UpArrow", "W"] }],
  [/^<Gamepad>\/(leftStick|dpad)\/x$/, SIDEWAYS],
  [/^<Gamepad>\/buttonSouth$/, { positive: ["Space"] }],
  [/^<Touchscreen>\/(.*\/)?(press|tap)$/i, { positive: ["Mouse0"] }],
];
const [MOST_ACTIONS, MOST_KEYS] = [200, 16];

interface Action {
  id: string;
  map: string;
  bound: InputAction;
}

export function isPlayerInput({ data }: Part): boolean {
  return mapping(data.m_Script).guid === PLAYER_INPUT;
}

export class Actions {
  /** By file. */
  readonly #assets = new Map<string | undefined, Action[]>();
  readonly #bound = new Map<string, InputAction>();

  constructor(readonly cast: Cast) {}

  /** Of two actions with one name the first counts, so `objects` has the player first. */
  async read(objects: GameObject[], scriptsOf: (object: GameObject) => ScriptFile[]): Promise<void> {
    const { project } = this.cast;
    for (const path of project.paths.filter((each) => /\.inputactions$/i.test(each))) {
      const json = await project.notes.unlessFaulty(project.reader.text(path));
      try {
        if (json !== undefined) this.#assets.set(path, actionsIn(JSON.parse(json), project.notes));
      } catch {
        project.notes.onFile("damaged-actions", path);
      }
    }
    for (const object of objects)
      for (const input of object.components.filter(isPlayerInput))
        this.#readPlayerInput(input, scriptsOf(object));
  }

  /** `scripts` are those beside it. */
  #readPlayerInput({ data }: Part, scripts: ScriptFile[]): void {
    const actions = this.#assets.get(this.cast.project.pathOf(data.m_Actions)) ?? [];
    const behaviour = number(data.m_NotificationBehavior, 0);
    // With Unity Events, each action calls methods of any name.
    for (const event of behaviour === UNITY_EVENTS ? list(data.m_ActionEvents).map(mapping) : []) {
      const action = actions.find(({ id }) => id === event.m_ActionId);
      for (const call of list(mapping(event.m_PersistentCalls).m_Calls).map(mapping))
        if (action) this.#bind({ ...action.bound, name: labelOf(call.m_MethodName) });
    }
    const isDefault = ({ map }: Action): number =>
      Number(map.split("\n").includes(text(data.m_DefaultActionMap)));
    for (const { bound } of actions.toSorted((a, b) => isDefault(b) - isDefault(a))) {
      const message = `On${bound.name.replaceAll(" ", "").replace(/^./, (first) => first.toUpperCase())}`;
      if (behaviour < UNITY_EVENTS && scripts.some(({ names }) => names.has(message)))
        this.#bind({ ...bound, name: message });
      this.#bind(bound);
    }
  }

  /** Binds a script's `InputAction` fields, and gives the values of those that need another name than their own. */
  fieldsOf(
    object: GameObject,
    { data }: Part,
    script: SerializedScript,
    isSentMessages: boolean,
  ): Record<string, string> {
    const { project } = this.cast;
    const fields: Record<string, string> = {};
    for (const field of script.actions.filter((name) => isMapping(data[name]))) {
      const saved = mapping(data[field]);
      // A reference names its action by an id that only Unity can work out, so the field's name has to tell.
      const asset = this.#assets.get(project.pathOf(saved));
      const referred = asset?.find(({ bound }) => field.toLowerCase().includes(bound.name.toLowerCase()));
      if (!referred && !("m_SingletonActionBindings" in saved)) continue;
      const bindings = list(saved.m_SingletonActionBindings).map(mapping);
      const action =
        referred?.bound ??
        playable(
          field,
          bindings.map((each) => ({
            name: each.m_Name,
            path: each.m_Path,
            isPartOfComposite: number(each.m_Flags, 0) & 8,
          })),
          project.notes,
        );
      const isTaken =
        this.#bound.has(field) &&
        JSON.stringify(this.#bound.get(field)) !== JSON.stringify({ ...action, name: field });
      const name = isTaken ? `${field} ${this.#bound.size}` : field;
      if (isTaken) fields[field] = name;
      this.#bind({ ...action, name });
      if (Object.keys(action).length === 1) project.notes.onObject("no-keys", field);
    }
    if (isSentMessages && !lineage(object).some(({ components }) => components.some(isPlayerInput))) {
      const hasNone = !this.cast.objects.some(({ components }) => components.some(isPlayerInput));
      for (const name of script.listeners.filter((each) => each.startsWith("On"))) {
        project.notes.onObject("no-player-input", object.name, name);
        if (hasNone) this.#bind({ name });
      }
    }
    return fields;
  }

  /** With the rest of the project's actions, which scripts may look up by name. */
  all(): InputAction[] {
    for (const { bound } of [...this.#assets.values()].flat()) this.#bind(bound);
    return [...this.#bound.values()];
  }

  #bind(action: InputAction): void {
    if (!this.#bound.has(action.name) && this.#bound.size < MOST_ACTIONS)
      this.#bound.set(action.name, action);
  }
}

function actionsIn(asset: Saved, notes: Notes): Action[] {
  return list(mapping(asset).maps)
    .map(mapping)
    .flatMap((map) =>
      list(map.actions)
        .map(mapping)
        .map(({ name, id }) => {
          const bindings = list(map.bindings)
            .map(mapping)
            .filter(({ action }) => action === name || (id && action === id));
          return {
            id: text(id),
            map: `${text(map.name)}\n${text(map.id)}`,
            bound: playable(labelOf(name), bindings, notes),
          };
        }),
    );
}

/** An action that has no keys gets some for its gamepad's or its touch screen's controls. */
function playable(name: string, bindings: Mapping[], notes: Notes): InputAction {
  const own = keysOf(name, bindings);
  const [, keys] = STAND_INS.find(([control]) => bindings.some(({ path }) => control.test(text(path)))) ?? [];
  if (Object.keys(own).length > 1 || !keys) return own;
  notes.onObject("keys-supposed", name);
  return { name, ...keys };
}

function keysOf(name: string, bindings: Mapping[]): InputAction {
  const action: InputAction = { name };
  for (const binding of bindings) {
    const [path, part] = [text(binding.path), text(binding.name).toLowerCase()];
    if (/^(2DVector|Dpad)\(.*(mode=[12]|normalize=false)/i.test(path)) action.normalized = false;
    const key = controlKey(path);
    const side =
      binding.isPartOfComposite && !/^(binding|button)$/.test(part)
        ? SIDES.get(part)
        : (SIDES.get(part) ?? "positive");
    if (key && side) action[side] = [...new Set([...(action[side] ?? []), key])].slice(0, MOST_KEYS);
  }
  return action;
}
