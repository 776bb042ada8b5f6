// A lesson's keys: buttons for fingers, and the keyboard while the lesson has the focus.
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

/** As on a keyboard. Any other key comes before these. */
const ORDER = ["LeftArrow", "UpArrow", "DownArrow", "RightArrow", "W", "A", "S", "D", "Space"];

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
  const twin = own(TWINS, name) ?? Object.keys(TWINS).find((arrow) => TWINS[arrow] === name);
  const key = (activates && target.dataset.key) || [name, twin].find((key) => key && keys.includes(key));
  if (!key || key === "Tab") return;
  const isTaken =
    target.closest("input, select, textarea, [contenteditable], [role=tab]") ||
    (activates && target.matches("a, button:not([data-key])"));
  const isShortcut = (event.ctrlKey && !key.endsWith("Control")) || event.metaKey;
  if (event.type === "keydown" ? isTaken || isShortcut : !lab.run?.held.has(key)) return;
  event.preventDefault();
  lab.setKey(key, event.type === "keydown");
}

export function keyButtons(lab: Lab, run: Run): TemplateResult | typeof nothing {
  if (run.info.keys.length === 0) return nothing;
  const time = run.step * run.dt;
  const down = run.sim.keyPresses().filter((press) => press.down <= time && time < press.up);
  const button = (key: string): TemplateResult => {
    const press = (event: PointerEvent): void => {
      (event.target as Element).setPointerCapture(event.pointerId);
      lab.setKey(key, true);
    };
    // A screen reader clicks with no pointer and no key.
    const tap = (event: MouseEvent): void => {
      if (event.detail > 0 || run.held.has(key)) return;
      lab.setKey(key, true);
      setTimeout(() => lab.setKey(key, false), 150);
    };
    const face = own(FACES, key) ?? key.replace("Alpha", "");
    const isDown = run.held.has(key) || down.some((press) => press.key === key);
    return html`<button type="button" class="key ${isDown ? "down" : ""}" data-key=${key} aria-label=${lab.say("holdKey", face)}
      @pointerdown=${press} @lostpointercapture=${() => lab.setKey(key, false)} @click=${tap}
      @contextmenu=${(event: Event) => event.preventDefault()}>${face}</button>`;
  };
  return html`<div class="keys" role="group" aria-label=${lab.say("keys")}>${run.info.keys.toSorted((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)).map(button)}</div>`;
}
