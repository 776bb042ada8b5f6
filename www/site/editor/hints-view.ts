// Errors and hints as items of a list, each hint with its evidence and its lesson.
import { html, nothing, type TemplateResult } from "lit";
import type { Hint } from "../../core/simulation.js";
import type { Report } from "../../core/types/Report.js";
import type { Site } from "../context.js";
import { lessonAddress } from "../routes.js";
import { byKind } from "./diagnosis.js";
import { HINTS, wordHint } from "./hint-words.js";
import { word } from "./words.js";

/** How many lines one item names. */
const MOST_LINES = 8;

export interface HintActions {
  goTo(script: string, line: number): void;
  /** More buttons for a hint, and what goes under them. */
  buttons?(hint: Hint): unknown;
  detail?(hint: Hint): unknown;
}

/** For a button that goes when it is pressed: leaves the focus to the findings around it. */
export function focusAround({ target }: Event): void {
  (target as Element).closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
}

/** An error, for a `<ul class="findings">`, with a button that goes to its place if it has one, and `more` beside that. */
export function faultItem(
  text: string,
  place: string | undefined,
  goThere: () => void,
  more?: unknown,
): TemplateResult {
  const button = place ? html`<button type="button" @click=${goThere}>${place}</button>` : nothing;
  return html`<li class="fault"><p>${text}</p>
    ${place || more ? html`<div class="row">${button}${more}</div>` : nothing}</li>`;
}

/** For the same list. */
export function hintItems(site: Site, hints: Hint[], actions: HintActions): TemplateResult[] {
  return byKind(hints).map((alike) => {
    const [hint] = alike;
    const words = HINTS[hint.code];
    const toLine = ({ line }: Hint): TemplateResult =>
      html`<button type="button" @click=${() => actions.goTo(hint.script, line)}>${site.say("line", line)}</button>`;
    const facts = hint.evidence.map(({ script, line, words }, index) => {
      const isNewLine = line !== (hint.evidence[index - 1]?.line ?? (alike.length > 1 ? 0 : hint.line));
      const place = `${script === hint.script ? "" : `${script}.cs, `}${site.say("line", line)}`;
      return html`<p>${isNewLine ? html`<b>${place}</b> ` : nothing}${words[site.language]}</p>`;
    });
    return html`<li data-hint=${hint.code} class=${hint.isMistake ? "" : "cause"}><p>${wordHint(hint, site.language)}</p>
      ${facts.length > 0 ? html`<div class="evidence">${facts}</div>` : nothing}
      <div class="row">${alike.slice(0, MOST_LINES).map(toLine)}${actions.buttons?.(hint)}
        ${words?.lesson ? html`<a href=${lessonAddress(words.lesson, words.parameters)}>${site.say("seeLesson")}</a>` : nothing}</div>
      ${actions.detail?.(hint)}</li>`;
  });
}

/** Counts the findings and goes to `list`, which may be off the screen. */
export function badge(site: Site, count: number, list: string): TemplateResult | typeof nothing {
  if (count === 0) return nothing;
  const goThere = (): void => {
    const target = document.querySelector<HTMLElement>(list);
    target?.focus({ preventScroll: true });
    target?.scrollIntoView();
  };
  return html`<button type="button" class="badge" @click=${goThere}>${word(site.language, "found", count)}</button>`;
}

/** With no hints, it says what was looked at. */
export function allClear(
  site: Site,
  { motions: [all, ran], idle, lines, seconds, frameRate }: Report,
): TemplateResult {
  const hasOneScript = lines.every(({ script }) => script === lines[0]?.script);
  const places = [
    ...new Set(
      idle.map(({ script, line }) => `${hasOneScript ? "" : `${script}.cs `}${site.say("line", line)}`),
    ),
  ];
  const listed = [...places.slice(0, MOST_LINES), ...(places.length > MOST_LINES ? ["…"] : [])];
  const unrun =
    idle.length > 0 ? word(site.language, "idle", listed.join(site.language === "ja" ? "、" : ", ")) : "";
  const checked =
    all > 0
      ? word(site.language, "checked", Number(seconds.toFixed(1)), frameRate, ran, all)
      : word(site.language, "nothingMoves");
  return html`<p class="all-clear"><b>${site.say("noHints")}</b> <span class="quiet">${checked}${unrun}</span></p>`;
}
