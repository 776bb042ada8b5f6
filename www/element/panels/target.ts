// "What number do I need?": the line of C# for each mode, and the four reaching the goal.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { asLabError } from "../../core/error.js";
import { currentCore, guarded } from "../../core/loader.js";
import type { ForceMode, Scene } from "../../core/scene.js";
import type { Problem } from "../../core/types/Problem.js";
import type { Run } from "../../model/run.js";
import { causeOf } from "../../words/index.js";
import { choiceField, numberField } from "../fields.js";
import { laneName } from "../icons.js";
import type { Lab } from "../lab.js";
import { modeLook } from "../labels.js";
import { copyOrSelect } from "../transfer.js";

const GOALS = [
  ["speed", "goalSpeed"],
  ["height", "goalHeight"],
  ["topSpeed", "goalTopSpeed"],
] as const;

interface Goal {
  kind: (typeof GOALS)[number][0];
  amount: number;
  mass: number;
  damping: number;
}

const choices = (): {
  goal: Goal;
  asked?: string;
  scene?: Scene;
  problem?: Problem;
  copied?: [ForceMode, "copied" | "selectedToCopy"];
} => ({
  goal: { kind: "height", amount: 2, mass: 1, damping: 0 },
});

export function target(lab: Lab, run: Run): TemplateResult {
  const state = lab.state(choices);
  const { goal } = state;
  const set = (changes: Partial<Goal>): void => lab.attempt(() => Object.assign(goal, changes));
  const gravity = -(run.info.lanes[0]?.gravity[1] ?? 0);
  const asked = JSON.stringify({
    ...goal,
    fixedDeltaTime: Math.max(run.dt, 0.001),
    gravity: gravity >= 0.1 ? gravity : 9.81,
  });
  if (asked !== state.asked) {
    Object.assign(state, { asked, scene: undefined, problem: undefined, copied: undefined });
    try {
      state.scene = JSON.parse(guarded(() => currentCore().targetScene(asked))) as Scene;
    } catch (thrown) {
      state.problem = asLabError(thrown).problem;
    }
  }

  const lines = state.scene?.lanes?.map(({ mode = "Force", scripts }) => {
    const line = /rb\.AddForce.*/.exec(scripts?.Push ?? "")?.[0] ?? "";
    const copy = async (event: Event): Promise<void> => {
      const outcome = await copyOrSelect(
        line,
        (event.target as Element).parentElement?.querySelector("code"),
      );
      lab.attempt(() => Object.assign(state, { copied: [mode, outcome] }));
    };
    const { style, shape } = modeLook(mode, lab.options.dark);
    return html`<li .style=${style}>${laneName(shape, mode)}<code>${line}</code>
      <button type="button" @click=${copy}>${lab.say(state.copied?.[0] === mode ? state.copied[1] : "copy")}</button></li>`;
  });
  // A top speed needs some damping to exist at all.
  const setKind = (kind: Goal["kind"]): void =>
    set({ kind, damping: kind === "topSpeed" ? goal.damping || 1 : goal.damping });
  return html`<div class="two">
    <div>
      <p class="quiet">${lab.say("targetIntro")}</p>
      <div class="form">
        ${choiceField(
          lab.say("goal"),
          goal.kind,
          GOALS.map(([kind, word]) => [kind, lab.say(word)]),
          setKind,
        )}
        ${numberField(lab, { id: "goal-amount", label: lab.say("amount"), value: goal.amount, min: 0.02, max: 1000, unit: goal.kind === "height" ? "m" : "m/s", set: (amount) => set({ amount }) })}
        ${numberField(lab, { id: "goal-mass", label: lab.say("mass"), value: goal.mass, min: 0.001, max: 1e6, unit: "kg", set: (mass) => set({ mass }) })}
        ${numberField(lab, { id: "goal-damping", label: `${lab.say("damping")} (Drag)`, value: goal.damping, min: 0, max: 1e4, set: (damping) => set({ damping }) })}
      </div>
      ${state.problem ? html`<p class="error" role="alert">${causeOf(lab.options.language, state.problem)}</p>` : nothing}
      ${lines ? html`<ul class="answers">${lines}</ul><p class="quiet">${lab.say(goal.kind === "topSpeed" ? "callEveryStep" : "callOnce")}</p>` : nothing}
    </div>
    ${state.scene ? html`<forcemode-lab class="nested" lang=${lab.options.language} theme=${lab.options.dark ? "dark" : "light"} .scene=${guard([state.scene], () => state.scene)}></forcemode-lab>` : nothing}
  </div>`;
}
