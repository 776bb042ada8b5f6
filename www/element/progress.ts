// How far a heavy scene has got with loading, seeking or one slow step.
import { html, nothing, type TemplateResult } from "lit";
import type { Lab } from "./lab.js";

export function progress(lab: Lab): TemplateResult | typeof nothing {
  const { run, isLoading, progress: share } = lab;
  if (share === undefined) return nothing;
  const isSeeking = !isLoading && run?.isSeeking;
  const text = isLoading
    ? lab.say("loadingScene")
    : lab.say(
        isSeeking ? "goingToStep" : "workingOnStep",
        isSeeking ? run.destination : (run?.step ?? 0) + 1,
      );
  const canStop = isSeeking && run.destination !== run.sim.nextWholeStep;
  const stop = (): void => lab.attempt(() => run?.pause());
  return html`<div class="working"><p>
    <label>${text}<progress value=${share}></progress></label>
    ${canStop ? html`<button type="button" @click=${stop}>${lab.say("stopHere")}</button>` : nothing}
  </p></div>`;
}
