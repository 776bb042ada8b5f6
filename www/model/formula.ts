// The arithmetic in a lesson's words, such as `Sled.speed[Impulse] > 2 * Sled.speed and not matched`.
// True is 1 and false is 0. What is not known is NaN, and so is anything that depends on it.
import { refusal } from "../core/error.js";

/** The value of a name, in the lane given in brackets if there is one. */
export type Lookup = (name: string, lane?: string) => number;

const MAX_LENGTH = 400;
const TOKEN = /\d+\.?\d*(?:e-?\d+)?|[\p{L}_][\p{L}\d_.]*|\[[^\]]*\]|[<>]=|\S/gu;

type Operation = (a: number, b: number) => number;

function comparison(test: (a: number, b: number) => boolean): Operation {
  return (a, b) => (Number.isNaN(a) || Number.isNaN(b) ? Number.NaN : Number(test(a, b)));
}

const not = (a: number): number => (Number.isNaN(a) ? a : Number(a === 0));
const and: Operation = (a, b) => (a === 0 || b === 0 ? 0 : not(not(a * b)));

/** Each with how tightly it binds. */
const OPERATORS = new Map<string, [number, Operation]>([
  ["or", [1, (a, b) => not(and(not(a), not(b)))]],
  ["and", [2, and]],
  ["<", [3, comparison((a, b) => a < b)]],
  [">", [3, comparison((a, b) => a > b)]],
  ["<=", [3, comparison((a, b) => a <= b)]],
  [">=", [3, comparison((a, b) => a >= b)]],
  ["=", [3, comparison((a, b) => a === b)]],
  // Within 1%, which the eye cannot tell apart.
  ["~", [3, comparison((a, b) => Math.abs(a - b) <= 0.01 * Math.min(Math.abs(a), Math.abs(b)))]],
  ["+", [4, (a, b) => a + b]],
  ["-", [4, (a, b) => a - b]],
  ["*", [5, (a, b) => a * b]],
  ["/", [5, (a, b) => a / b]],
]);

const FUNCTIONS = new Map<string, (...values: number[]) => number>([
  ["abs", Math.abs],
  ["sqrt", Math.sqrt],
  ["min", Math.min],
  ["max", Math.max],
]);

/** Throws a `LabError` if it cannot be read. */
export function evaluate(formula: string, lookUp: Lookup): number {
  const tokens = [...(formula.match(TOKEN) ?? [])];
  const fail = (token = "…"): never => {
    throw refusal("bad-formula", 'The formula "{0}" cannot be read at "{1}".', [formula, token]);
  };
  const takes = (token: string): boolean => tokens[0] === token && tokens.shift() === token;
  const closed = (value: number): number => (takes(")") ? value : fail(tokens[0]));

  function expression(outerBinding = 0): number {
    let value = operand();
    for (;;) {
      const [binding = 0, operation] = OPERATORS.get(tokens[0] ?? "") ?? [];
      if (!operation || binding <= outerBinding) return value;
      tokens.shift();
      value = operation(value, expression(binding));
    }
  }

  function operand(): number {
    const token = tokens.shift() ?? fail();
    if (token === "(") return closed(expression());
    if (token === "-") return -operand();
    if (token === "not") return not(expression(2));
    if (/^\d/.test(token)) return Number(token);
    if (!/^[\p{L}_]/u.test(token) || OPERATORS.has(token)) return fail(token);
    if (!takes("("))
      return lookUp(token, /^\[./.test(tokens[0] ?? "") ? tokens.shift()?.slice(1, -1) : undefined);
    const values = [expression()];
    while (takes(",")) values.push(expression());
    return closed((FUNCTIONS.get(token) ?? fail(token))(...values));
  }

  if (formula.length > MAX_LENGTH) fail(formula.slice(MAX_LENGTH));
  const value = expression();
  return tokens.length === 0 ? value : fail(tokens[0]);
}
