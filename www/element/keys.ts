// A lesson's keys: buttons for fingers, and the keyboard once the reader has tapped to play.
import { html, nothing, type TemplateResult } from "lit";
import type { Run } from "../model/run.js";
import { own } from "../words/index.js";
import type { Lab } from "./lab.js";

const FACES: Record<string, string> = {
  LeftArrow: "←",
  RightArrow: "→",
  UpArrow: "↑",
  DownArrow: "↓",
  Mouse0: "Click",
  Return: "Enter",
};
/** Unity's default axes take either, so a script that reads one shows only its button. */
const TWINS: Record<string, string> = { LeftArrow: "A", RightArrow: "D", UpArrow: "W", DownArrow: "S" };

/** As on a keyboard. Any other key comes before these, or after them if there are many. */
const ORDER = ["LeftArrow", "UpArrow", "DownArrow", "RightArrow", "W", "A", "S", "D", "Space"];
const MANY_KEYS = 6;

/** The keys with which a browser scrolls. */
const SCROLLING = ["Space", "LeftArrow", "UpArrow", "DownArrow", "RightArrow"];
const FIELDS = "input, select, textarea, [contenteditable]";

/** Unity's name for a `KeyboardEvent.code`. */
function unityName(code: string): string {
  return code
    .replace(/^Key/, "")
    .replace("Digit", "Alpha")
    .replace("Numpad", "Keypad")
    .replace(/^Arrow(.+)/, "$1Arrow")
    .replace(/^(Shift|Control|Alt)(.+)/, "$2$1")
    .replace(/^Enter/, "Return");
}

/** For `keydown` and `keyup` anywhere in the playground. Keys that a control needs are left to it. */
export function onKey(lab: Lab, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  const keys = lab.run?.info.keys ?? [];
  const name = unityName(event.code);
  const activates = name === "Space" || name === "Return";
  // The focus marks the game as being played: see `.play-keys`.
  const isPlayed = target.matches(".lanes, [data-key]");
  if (event.type === "keydown" && !target.closest(FIELDS)) {
    const isLeft = isPlayed && name === "Escape" && !keys.includes(name);
    if (isLeft || ((isPlayed || name === "Space") && !isOnScreen(target))) {
      target.blur();
      return;
    }
    if (isPlayed && SCROLLING.includes(name) && !event.altKey && !event.metaKey) event.preventDefault();
  }
  const twin = own(TWINS, name) ?? Object.keys(TWINS).find((arrow) => TWINS[arrow] === name);
  const key = (activates && target.dataset.key) || [name, twin].find((key) => key && keys.includes(key));
  if (!key || key === "Tab") return;
  const isTaken =
    target.closest(`${FIELDS}, [role=tab]`) || (activates && target.matches("a, button:not([data-key])"));
  const isShortcut = (event.ctrlKey && !key.endsWith("Control")) || event.metaKey;
  const stage = (event.currentTarget as Element).querySelector(".lanes");
  const isUnseen = stage && !isOnScreen(stage);
  if (event.type === "keydown" ? isTaken || isShortcut || isUnseen : !lab.run?.held.has(key)) return;
  event.preventDefault();
  if (event.type === "keydown") pressKey(lab, key);
  else lab.setKey(key, false);
}

function pressKey(lab: Lab, key: string): void {
  lab.takeOver();
  lab.setKey(key, true);
}

/** Moves the focus from the button that was clicked to its playground's game. */
export function giveKeysToGame({ currentTarget }: Event): void {
  (currentTarget as Element)
    .closest(".lab")
    ?.querySelector<HTMLElement>(".lanes")
    ?.focus({ preventScroll: true });
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** For a playground that has left the view, which from inside a frame only an observer can tell. */
export function giveKeysBack(root: ShadowRoot | null): void {
  const focused = root?.activeElement as HTMLElement | null;
  if (!focused?.closest(FIELDS)) focused?.blur();
}

/** Says whose the keyboard is, and hands it to the game. A finger needs only the keys beside it. */
function playButton(lab: Lab, run: Run): TemplateResult {
  const play = (event: Event): void => {
    giveKeysToGame(event);
    lab.takeOver();
    if (!lab.isSteppingByHand) lab.setPlaying(true);
  };
  return html`<button type="button" class="play-keys" @click=${play}><span class="off">${lab.say("tapToPlay")}</span>
      <span class="on">${lab.say(run.info.keys.includes("Escape") ? "keysAreOn" : "keysAreOnUntilEsc")}</span></button>
    <span class="tap-keys">← ${lab.say("tapToPlay")}</span>`;
}

export function keyButtons(lab: Lab, run: Run): TemplateResult | typeof nothing {
  if (run.info.keys.length === 0) return nothing;
  const time = run.step * run.dt;
  const down = run.sim.keyPresses().filter((press) => press.down <= time && time < press.up);
  const button = (key: string): TemplateResult => {
    const press = (event: PointerEvent): void => {
      const button = event.target as HTMLElement;
      button.setPointerCapture(event.pointerId);
      // Safari gives a pressed button no focus.
      button.focus({ preventScroll: true });
      pressKey(lab, key);
    };
    // A screen reader clicks with no pointer and no key.
    const tap = (event: MouseEvent): void => {
      if (event.detail > 0 || run.held.has(key)) return;
      pressKey(lab, key);
      setTimeout(() => lab.setKey(key, false), 150);
    };
    const face = own(FACES, key) ?? key.replace("Alpha", "");
    const isDown = run.held.has(key) || down.some((press) => press.key === key);
    return html`<button type="button" class="key ${isDown ? "down" : ""}" data-key=${key} aria-label=${lab.say("holdKey", face)}
      @pointerdown=${press} @lostpointercapture=${() => lab.setKey(key, false)} @click=${tap}
      @contextmenu=${(event: Event) => event.preventDefault()}>${face}</button>`;
  };
  const place = (key: string): number =>
    ORDER.includes(key) || run.info.keys.length <= MANY_KEYS ? ORDER.indexOf(key) : ORDER.length;
  return html`<div class="keys" role="group" aria-label=${lab.say("keys")}>${run.info.keys.toSorted((a, b) => place(a) - place(b)).map(button)}</div>
    ${playButton(lab, run)}`;
}
