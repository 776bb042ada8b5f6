// The API that scripts may use, for completion, read from the interpreter's own C# declarations.
export interface ApiType {
  base?: string;
  members: ApiMember[];
}

export interface ApiMember {
  name: string;
  type: string;
  /** A method's parameters, in their brackets. */
  parameters?: string;
  isStatic: boolean;
}

const sources = import.meta.glob<string>("../../../src/script/api/*.cs", {
  eager: true,
  query: "?raw",
  import: "default",
});

/** There a type begins at the margin, and its members are indented by two spaces. */
const TYPE =
  /^(?:\[\w+\] )?((?:\w+ )*)(class|struct|enum) (\w+)(?:<[^>]*>)?(?: : (\w+))?[^{\n]*\{(.*\}$|[\s\S]*?^\})/gm;
const MEMBER =
  /^ {2}(?:\[\w+\] )?((?:(?:static|extern|const|virtual|override|abstract|internal|private) )*)([\w.<>[\],]+) (\w+)(?:<\w+>)?(\([^)]*\))?/gm;

function readType(modifiers: string, kind: string, name: string, body: string): ApiMember[] {
  if (kind === "enum")
    return [...body.matchAll(/[A-Z]\w*/g)].map(([member]) => ({ name: member, type: name, isStatic: true }));
  return [...body.matchAll(MEMBER)]
    .filter(
      ([, own = "", , member]) => !/internal|private/.test(own) && member !== "operator" && member !== "this",
    )
    .map(([, own = "", type = "", member = "", parameters]) => ({
      name: member,
      type,
      parameters,
      isStatic: /static|const/.test(modifiers + own),
    }));
}

export const API: Map<string, ApiType> = new Map(
  [...Object.values(sources).join("\n").matchAll(TYPE)]
    .filter(([, modifiers]) => !modifiers?.includes("internal"))
    .map(([, modifiers = "", kind = "", name = "", base, body = ""]) => [
      name,
      { base, members: readType(modifiers, kind, name, body) },
    ]),
);

/** A type's members, with those that it inherits. */
export function membersOf(type: string | undefined): ApiMember[] {
  const found = API.get(type ?? "");
  return found ? [...found.members, ...membersOf(found.base)] : [];
}
