// There is no UI here. A small added script clicks a Start button, and gives keys to those that steer.
import { type Added, added } from "./added.js";
import type { Cast } from "./cast.js";
import { Reference } from "./fields.js";
import { type GameObject, isInPlay, lineage } from "./hierarchy.js";
import type { Part } from "./parts.js";
import { isSteered } from "./player.js";
import type { ScriptFile } from "./sources.js";
import { flag, list, mapping, number, type Saved, text } from "./values.js";

const NAME = "UIButtons";
const AT_START = "isFirstFrame";
const STARTS = /\b(start|play|begin|single|easy|jugar|jogar|iniciar)\b|開始|スタート/;
/** The whole of a button's label, since "How to play" starts nothing. */
const SAYS_START =
  /^((tap|press|click) to )?(start|play|begin|jugar|jogar|iniciar|jouer|spielen|старт|играть|(ゲーム)?(スタート|開始)|开始(游戏)?|(게임 ?)?시작)( game)?!*$/i;
/** The words of a button, its key, and the texts by which a script would read that key itself. */
const KEYS: [RegExp, string, RegExp][] = [
  [/\b(jump|flap|fly|thrust)\b|ジャンプ/, "Space", /^(space|jump)$/i],
  [/\bleft\b|^l *$|左/, "LeftArrow", /^(left|horizontal)$/i],
  [/\bright\b|^r *$|右/, "RightArrow", /^(right|horizontal)$/i],
  [/\b(up|forward|gas)\b|上/, "UpArrow", /^(up|vertical)$/i],
  [/\b(down|brake)\b|下/, "DownArrow", /^(down|vertical)$/i],
];
/** What the key does for an Event Trigger's Pointer Enter, Exit, Down, Up and Click. */
const MOMENTS = ["Down", "Up", "Down", "Up", "Down"];
const MOST_CALLS = 64;

/** One line of a UnityEvent's list in the Inspector. */
interface Call {
  target: GameObject;
  method: string;
  /** As C#, from the target on. */
  code: string;
  moment: string;
}

export interface Buttons extends Added {
  hasKeys: boolean;
}

/** `scripts` are the player's. If it has keys already, only buttons that are wired to it get one, and not one of those. */
export function standInForButtons(
  cast: Cast,
  player: GameObject,
  scripts: ScriptFile[],
): Buttons | undefined {
  const { notes } = cast.project;
  const wired: [string, Call][] = [];
  const hasKeys = isSteered(player, scripts);
  const reads = (key: string, said: RegExp): boolean =>
    scripts.some(({ names, strings }) => names.has(key) || strings.some((each) => said.test(each)));
  let isStarted = false;
  for (const button of cast.objects.filter(({ isPrefab }) => !isPrefab)) {
    const calls = button.components.flatMap((part) => callsOf(cast, part));
    if (calls.length === 0 || wired.length + calls.length > MOST_CALLS) continue;
    const methods = calls.map(({ method }) => method);
    const [, key, said] =
      [[button.name], methods]
        .map((names) => KEYS.find(([words]) => words.test(wordsOf(names))))
        .find(Boolean) ?? [];
    const isForPlayer = calls.some(({ target }) => lineage(target).includes(player));
    if (key && said && (!hasKeys || (isForPlayer && !reads(key, said)))) {
      for (const call of calls) wired.push([`Input.GetKey${call.moment}(KeyCode.${key})`, call]);
      notes.onObject("button-as-key", button.name, key);
    } else if (!isStarted && isInPlay(button) && starts(button, methods)) {
      isStarted = true;
      for (const call of calls) wired.push([AT_START, call]);
      notes.onObject("button-clicked", button.name);
    }
  }
  return wired.length > 0 ? written(wired) : undefined;
}

function starts({ name, children }: GameObject, methods: string[]): boolean {
  const labels = children.flatMap(({ components }) =>
    components.map(({ data }) => data.m_text ?? data.m_Text),
  );
  return (
    STARTS.test(wordsOf([name, ...methods])) || labels.some((each) => SAYS_START.test(text(each).trim()))
  );
}

/** `PlayButton` has the word `play`, and `Player` does not. The `Down` of `OnPointerDown` is no direction. */
function wordsOf(names: string[]): string {
  return names
    .join(" ")
    .replace(/(?<=.)(Button|Pointer|Mouse)(Down|Up)\b|Button/g, " ")
    .replace(/([a-z])(?=[A-Z])|[\d_]/g, "$1 ")
    .toLowerCase();
}

/** Those of a Button or an Event Trigger. */
function callsOf(cast: Cast, part: Part): Call[] {
  const triggers = list(part.data.m_Delegates).map(mapping);
  const events = [{ callback: part.data.m_OnClick, eventID: "4" }, ...triggers];
  return events.flatMap(({ callback, eventID }) =>
    list(mapping(mapping(callback).m_PersistentCalls).m_Calls)
      .map(mapping)
      .flatMap(({ m_Target, m_MethodName, m_Mode, m_Arguments, m_CallState }) => {
        const [target, method] = [cast.target(part, m_Target), text(m_MethodName)];
        const [moment, value] = [MOMENTS[number(eventID, -1)], argumentOf(m_Mode, m_Arguments)];
        if (!target || !moment || !flag(m_CallState, true) || !/^[\p{L}\w]{1,100}$/u.test(method)) return [];
        const isScript = cast.project.has(cast.project.pathOf(target.part.data.m_Script));
        const isSwitch = target.part.type === "GameObject" && method === "SetActive";
        if (isSwitch ? !/^(true|false)$/.test(value) : !isScript || method.startsWith("set_")) return [];
        const code = isSwitch ? `SetActive(${value})` : `SendMessage("${method}"${value && `, ${value}`})`;
        return [{ target: target.object, method, code, moment }];
      }),
  );
}

/** As C#, by its `PersistentListenerMode`. */
function argumentOf(mode: Saved, saved: Saved): string {
  const { m_IntArgument, m_FloatArgument, m_StringArgument, m_BoolArgument } = mapping(saved);
  switch (mode) {
    case "3":
      return String(number(m_IntArgument, 0) | 0);
    case "4":
      return `${number(m_FloatArgument, 0)}f`;
    case "5":
      return JSON.stringify(text(m_StringArgument).slice(0, 200));
    case "6":
      return String(flag(m_BoolArgument));
    default:
      return "";
  }
}

function written(wired: [string, Call][]): Buttons {
  const targets = [...new Set(wired.map(([, { target }]) => target))];
  const lines = wired.map(([when, { target, code }]) => {
    const held = `targets[${targets.indexOf(target)}]`;
    return `        if (${when} && ${held}) ${held}.${code};\n`;
  });
  const script = `using UnityEngine;

// Not from your project. It makes the calls that the scene's UI buttons would.
public class ${NAME} : MonoBehaviour
{
    public GameObject[] targets;
    bool isFirstFrame = true;

    void Update()
    {
${lines.join("")}        isFirstFrame = false;
    }
}
`;
  const fields = { targets: targets.map((target) => new Reference(target)) };
  return { ...added(NAME, script, fields), hasKeys: wired.some(([when]) => when !== AT_START) };
}
