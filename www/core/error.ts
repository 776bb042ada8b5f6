import type { Problem } from "./types/Problem.js";

/** Why some input was refused. The object that threw it stays usable. */
export class LabError extends Error {
  override name = "LabError";
  /** A stable kebab-case name for the cause. */
  readonly code: string;
  /** The place in a scene or in the arguments, such as `bodies[0].mass`. */
  readonly path?: string;
  /** The script at fault, and the place in it, counted from 1. */
  readonly script?: string;
  readonly line?: number;
  readonly column?: number;
  /** The cause without the place, with its names and numbers apart for translation. */
  readonly problem: Problem;

  constructor(problem: Problem) {
    const { code, path, script, line, column } = problem;
    const place = [script ?? path, line && `line ${line}, column ${column}`].filter(Boolean);
    super([...place, problem.message].join(": "));
    this.code = code;
    this.problem = problem;
    if (path !== undefined) this.path = path;
    if (script !== undefined) this.script = script;
    if (line !== undefined) Object.assign(this, { line, column });
  }
}

/** An error of the page's own. `{0}`, `{1}`… in `template` stand for `args`. */
export function refusal(code: string, template: string, args: unknown[] = [], path?: string): LabError {
  const texts = args.map((arg) => String(arg).slice(0, 300));
  return new LabError({ code, message: fill(template, texts), args: texts, path });
}

export function fill(template: string, args: readonly unknown[]): string {
  return template.replace(/\{(\d)\}/g, (whole, index: string) => String(args[Number(index)] ?? whole));
}

/** Anything that was thrown, as a `LabError`. */
export function asLabError(thrown: unknown): LabError {
  if (thrown instanceof LabError) return thrown;
  return refusal("internal", "Something went wrong inside ForceMode Lab: {0}", [thrown]);
}
