// The C# that is running, to read and to copy.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { FieldInfo } from "../../core/types/FieldInfo.js";
import { type Dialect, inDialect, tokenLines, withFieldValues } from "../../model/csharp.js";
import type { Run } from "../../model/run.js";
import type { WordKey } from "../../words/index.js";
import { checkField, choiceField, laneField } from "../fields.js";
import type { Lab } from "../lab.js";
import { copyOrSelect } from "../transfer.js";

/** Longer scripts are shown up to here, in lines and in characters. Copy still takes all of it. */
const [MAX_LINES, MAX_SHOWN] = [1000, 40_000];
/** A script with more characters is not coloured: laying out that many spans would hold the page up. */
const MAX_COLOURED = 20_000;

const choices = (): { script?: string; unity6: boolean; copyLabel: WordKey } => ({
  unity6: false,
  copyLabel: "copy",
});

/** The scripts that the chosen lane runs, by name. Those on its bodies come first. */
function scriptsOf(lab: Lab, run: Run): [string, string][] {
  const all = Object.entries({ ...run.scene.scripts, ...run.scene.lanes?.[lab.chosen.lane]?.scripts });
  const attached = lab.bodies.flatMap((body) => body.components.map(({ script }) => script));
  const used = all.filter(([name]) => attached.includes(name));
  return lab.setup.lesson && used.length > 0
    ? used
    : [...used, ...all.filter((script) => !used.includes(script))];
}

interface ShownScript {
  name: string;
  /** With the chosen lane's values written in. */
  source: string;
  dialect: Dialect;
  hasOldNames: boolean;
  /** The body that carries it, and its fields that have no place in the text. */
  body: string | undefined;
  others: FieldInfo[];
}

/** The script named `wanted`, or else the one that the reader has chosen. */
export function shownScript(lab: Lab, run: Run, wanted?: string | null): ShownScript | undefined {
  const state = lab.state(choices);
  const scripts = scriptsOf(lab, run);
  const [name, written] = scripts.find(([name]) => name === (wanted ?? state.script)) ?? scripts[0] ?? [];
  if (name === undefined || written === undefined) return undefined;
  const carriers = lab.bodies.filter((body) => body.components.some(({ script }) => script === name));
  const body = carriers.find(({ index }) => index === lab.chosen.body) ?? carriers[0];
  const said = run.sim.written(Math.min(lab.chosen.lane, run.info.lanes.length - 1), name);
  const [source, others] = withFieldValues(
    written,
    body?.components.find(({ script }) => script === name)?.fields ?? [],
    said?.fields ?? [],
  );
  return {
    name,
    source,
    dialect: { comments: lab.text?.comments, unity6: state.unity6 },
    hasOldNames: said?.hasOldNames ?? false,
    body: body?.name,
    others,
  };
}

/** `lit` are the lines that made a call in the step on show. */
export function code(
  lab: Lab,
  run: Run,
  lit?: { script: string | null; line: number | null }[],
): TemplateResult | typeof nothing {
  const state = lab.state(choices);
  const scripts = scriptsOf(lab, run);
  const script = shownScript(lab, run, lit?.find(({ script }) => script)?.script);
  if (!script) return nothing;
  const { name, source, dialect, hasOldNames, body, others } = script;
  const set = (changes: Partial<typeof state>): void => lab.attempt(() => Object.assign(state, changes));
  const copy = async (event: Event): Promise<void> => {
    const shown = (event.target as Element).closest(".code")?.querySelector("code");
    set({ copyLabel: await copyOrSelect(inDialect(source, dialect), shown) });
    setTimeout(() => set({ copyLabel: "copy" }), 2500);
  };
  const lines = (lit ?? []).filter(({ script }) => script === name).map(({ line }) => line);
  const listing = (): TemplateResult[] =>
    tokenLines(beginningOf(source), dialect).map((tokens, index) => {
      const spans =
        source.length > MAX_COLOURED
          ? tokens.map(({ text }) => text).join("")
          : tokens.map(({ kind, text }) => (kind ? html`<span class=${kind}>${text}</span>` : text));
      return html`<span class="line ${lines.includes(index + 1) ? "lit" : ""}">${spans}${"\n"}</span>`;
    });
  const shown = html`<pre tabindex="0" role="group" aria-label="${name}.cs"><code>${guard([source, dialect.comments, state.unity6, lines.join()], listing)}</code></pre>`;

  return html`<div class="code">
    <div class="bar">
      ${
        scripts.length > 1
          ? choiceField(
              lab.say("script"),
              name,
              scripts.map(([name]) => [name, `${name}.cs`]),
              (script) => set({ script }),
            )
          : html`<h3>${name}.cs</h3>`
      }
      ${lit ? nothing : laneField(lab)}
      ${hasOldNames ? checkField(lab.say("unity6Names"), state.unity6, (unity6) => set({ unity6 })) : nothing}
      <span class="end">
        ${lab.options.editable ? html`<button type="button" @click=${() => lab.listener.askToEdit(name)}>${lab.say("edit")}</button>` : nothing}
        <button type="button" aria-live="polite" @click=${copy}>${lab.say(state.copyLabel)}</button>
      </span>
    </div>
    ${lit ? shown : html`<slot name="editor">${shown}</slot>`}
    ${body !== undefined && others.length > 0 ? html`<p class="quiet">${lab.say("fieldsInLane", lab.word(body), others.map(fieldText).join(", "))}</p>` : nothing}
  </div>`;
}

function fieldText({ name, value }: FieldInfo): string {
  return `${name} = ${typeof value === "object" ? JSON.stringify(value) : value}`;
}

function beginningOf(source: string): string {
  const shown = source.slice(0, MAX_SHOWN).split("\n", MAX_LINES).join("\n");
  return shown.length < source.trimEnd().length ? `${shown}\n…` : shown;
}
