// Which panels a playground shows, and in what order.
import { html, noChange, nothing, type TemplateResult } from "lit";
import type { Run } from "../model/run.js";
import { type WordKey, wordProblem } from "../words/index.js";
import { controls, moreButton } from "./controls.js";
import type { Lab } from "./lab.js";
import { type Panel, TABS, type Tab } from "./options.js";
import { chart } from "./panels/chart.js";
import { code } from "./panels/code.js";
import { consolePanel } from "./panels/console.js";
import { formula } from "./panels/formula.js";
import { inspector } from "./panels/inspector.js";
import { line } from "./panels/line.js";
import { numbers } from "./panels/numbers.js";
import { plots } from "./panels/plots.js";
import { canPredict, predict } from "./panels/predict.js";
import { settings } from "./panels/settings.js";
import { steps } from "./panels/steps.js";
import { advice, modeTable } from "./panels/table.js";
import { target } from "./panels/target.js";
import { timeline } from "./panels/timeline.js";
import { progress } from "./progress.js";
import { type StageHost, stage } from "./stage.js";

type View = (lab: Lab, run: Run) => TemplateResult | typeof nothing;

const INSTRUMENTS = {
  timeline,
  settings,
  formula,
  code,
  setup: (lab, run) =>
    html`<div class="two"><div>${numbers(lab, run)}${settings(lab)}${formula(lab, run)}</div>${code(lab, run)}</div>`,
  steps,
  plots,
  inspector,
  target,
  predict,
  console: consolePanel,
} satisfies Partial<Record<Panel, View>>;

const TAB_NAMES: Record<Tab, WordKey> = {
  setup: "tabSetup",
  steps: "tabSteps",
  plots: "tabPlots",
  inspector: "tabInspector",
  target: "tabTarget",
  predict: "tabPredict",
  console: "tabConsole",
};

/** Whether any of these panels shows a run. The table alone needs no wasm. */
export function needsRun(panels: string[]): boolean {
  return panels.some((panel) => !["question", "notice", "advice", "table"].includes(panel));
}

export function layout(lab: Lab, host: StageHost): TemplateResult {
  const { run, text, options } = lab;
  const when = (panel: Panel, view: () => unknown): unknown => (lab.shows(panel) ? view() : nothing);
  // For a panel that does not show the passing of time.
  const steady = (panel: Panel, view: (lab: Lab) => unknown): unknown =>
    host.hasOnlyTimePassed ? noChange : when(panel, () => view(lab));
  const notice = lab.sentence;
  const caption = lab.caption ? html`<p class="caption" part="caption">${lab.caption}</p>` : nothing;
  // Under a whole page of panels it would be far from its figure.
  const isOnPage = lab.shows("advice");
  const error = lab.error ?? lab.unknownName;
  return html`
    ${when("question", () => (text?.question ? html`<h2 class="question" part="question">${text.question}</h2>` : nothing))}
    ${steady("line", line)}
    ${progress(lab)}
    ${when("stage", () => (run || !error ? stage(lab, host) : nothing))}
    ${error ? html`<p class="error" part="error" role="alert">${wordProblem(options.language, error.problem)}</p>` : nothing}
    ${when("chart", () => (run ? chart(lab, run, host.room?.format ?? "column") : nothing))}
    ${when("notice", () => (notice ? html`<p class="notice" part="notice">${notice}</p>` : nothing))}
    ${isOnPage ? caption : nothing}
    ${lab.shows("controls") ? steady("controls", controls) : when("more", () => moreButton(lab))}
    ${when("more", () => (run && lab.tab ? drawer(lab, run, lab.tab) : nothing))}
    ${Object.entries(INSTRUMENTS).map(([panel, view]) => when(panel as Panel, () => (run ? html`<div class="panel" part="panel">${view(lab, run)}</div>` : nothing)))}
    ${steady("advice", advice)}
    ${steady("table", modeTable)}
    ${isOnPage ? nothing : caption}
    <p class="unseen" role="status">${lab.spoken}</p>`;
}

function drawer(lab: Lab, run: Run, open: Tab): TemplateResult {
  const tabs = TABS.filter((tab) => tab !== "predict" || canPredict(lab));
  const show = (tab: Tab): void => {
    // A step cannot be read while fifty go by each second.
    if (tab === "steps") lab.setPlaying(false);
    lab.attempt(() => Object.assign(lab, { tab }));
  };
  const move = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(open);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    show(tab);
    (event.currentTarget as Element).querySelector<HTMLElement>(`#tab-${tab}`)?.focus();
  };
  const button = (
    tab: Tab,
  ): TemplateResult => html`<button type="button" role="tab" id="tab-${tab}" aria-controls="tab-panel"
    aria-selected=${tab === open} tabindex=${tab === open ? 0 : -1} @click=${() => show(tab)}>${lab.say(TAB_NAMES[tab])}</button>`;
  return html`<div class="panel drawer" part="panel">
    ${timeline(lab, run)}
    <div class="tabs" role="tablist" aria-label=${lab.say("more")} @keydown=${move}>${tabs.map(button)}</div>
    <div id="tab-panel" role="tabpanel" aria-labelledby="tab-${open}">${INSTRUMENTS[open](lab, run)}</div>
  </div>`;
}
