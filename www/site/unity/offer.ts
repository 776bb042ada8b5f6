// Where a project has no player to run, its scripts can still be tried on the script page.
import { html, nothing, type TemplateResult } from "lit";
import { nameOf } from "../../unity/paths.js";
import type { ScriptFile } from "../../unity/sources.js";
import type { Site } from "../context.js";
import { say } from "./words.js";

/** `leave` is called before the page changes. */
export function offerScripts(
  site: Site,
  files: ScriptFile[],
  leave?: () => void,
): TemplateResult | typeof nothing {
  if (files.length === 0) return nothing;
  const open = (script: string) => (): void => {
    leave?.();
    void site.open({ page: "script", setup: { script } });
  };
  return html`<p>${say(site, "tryScript", site.say("yourScript"))}</p>
    <div class="row">${files.map(({ path, text }) => html`<button type="button" @click=${open(text)}>${nameOf(path)}</button>`)}</div>`;
}
