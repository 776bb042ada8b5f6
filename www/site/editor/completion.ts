import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { API, type ApiMember, membersOf } from "./api.js";

/** Completes names of the supported API, and of the script itself. */
export function complete(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\p{L}\d_]*/u);
  const chain =
    context
      .matchBefore(/[\p{L}\d_.<>()]*/u)
      ?.text.replace(/^.*\((?!\))/, "")
      .split(".")
      .slice(0, -1) ?? [];
  const isTooSoon = chain.length === 0 && (word?.text.length ?? 0) < 2 && !context.explicit;
  if (!word || isTooSoon || /^\d/.test(chain[0] ?? word.text) || context.matchBefore(/\/\/.*/)) return null;

  const text = context.state.doc.toString();
  const options = new Map<string, Completion>();
  if (chain.length === 0) {
    for (const [name] of text.matchAll(/[\p{L}_][\p{L}\d_]{2,}/gu))
      if (name !== word.text) options.set(name, { label: name });
    for (const name of API.keys()) options.set(name, { label: name, type: "class" });
  }
  for (const { name, type, parameters } of membersAfter(chain, text)) {
    if (!options.get(name)?.detail)
      options.set(name, {
        label: name,
        detail: parameters ?? type,
        type: parameters ? "method" : "property",
      });
  }
  return { from: word.from, options: [...options.values()], validFor: /^[\p{L}\d_]*$/u };
}

/** What can follow `a.b.`, going by the types that the text and the API declare. */
function membersAfter(chain: string[], text: string): ApiMember[] {
  const declared = new Map(
    [...text.matchAll(/\b([A-Z]\w*)\s+([\p{L}\d_]+)\s*[;=,)]/gu)].map(([, type, name]) => [name, type]),
  );
  let members = membersOf("MonoBehaviour");
  chain.forEach((link, index) => {
    const [, name = "", argument] = /^([^<(]*)(?:<(\w+)>)?/.exec(link) ?? [];
    const isType = index === 0 && API.has(name);
    const variable =
      index === 0 ? (declared.get(name) ?? (name === "rb" ? "Rigidbody" : undefined)) : undefined;
    const type = isType
      ? name
      : (argument ?? variable ?? members.find((member) => member.name === name)?.type);
    members = membersOf(type).filter(({ isStatic }) => isStatic === isType);
  });
  return members;
}
