// The lines of a script that are to be changed in Unity, numbered as they are there.
import { Chunk } from "@codemirror/merge";
import { Text } from "@codemirror/state";
import { html, type TemplateResult } from "lit";
import type { Site } from "../context.js";
import { say } from "./words.js";

export function changedLines(site: Site, original: string, edited: string): TemplateResult[] {
  const [before, after] = [Text.of(original.split("\n")), Text.of(edited.split("\n"))];
  const linesOf = (text: Text, from: number, to: number): string[] =>
    to > from ? text.sliceString(from, to - 1).split("\n") : [];
  return Chunk.build(before, after, { scanLimit: 500 }).map(({ fromA, toA, fromB, toB }) => {
    const [gone, come] = [linesOf(before, fromA, toA), linesOf(after, fromB, toB)];
    const { number } = before.lineAt(Math.min(fromA, before.length));
    const place =
      gone.length > 0 ? site.say("line", number) : say(site, number > 1 ? "afterLine" : "atTop", number - 1);
    return html`<div class="changed-lines"><span class="quiet">${place}</span>
      ${gone.map((line) => html`<del>${line.trim()}</del>`)}${come.map((line) => html`<ins>${line.trim()}</ins>`)}</div>`;
  });
}
