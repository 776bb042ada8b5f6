// What an author may add to a scene to make a lesson of it. The core passes over these keys, so they are checked here.
import { LabError, refusal } from "../core/error.js";
import type { LessonParameters, Scene } from "../core/scene.js";
import { own } from "../words/index.js";
import { evaluate } from "./formula.js";
import type { LessonText, Parameter, Prediction } from "./lessons.js";
import { isPlace, type Place } from "./place.js";
import { FORMULA_IN_TEXT } from "./sentences.js";

export interface OwnParts {
  words?: Partial<LessonText>;
  parameters?: (Parameter & { sets: Place })[];
  predict?: Omit<Prediction, "parameters"> & { parameters?: LessonParameters };
}

export function ownParts(scene: Scene | undefined): OwnParts {
  return (scene ?? {}) as OwnParts;
}

/** Throws a `LabError` that names the first wrong value and its path. */
export function checkOwnParts(scene: Scene): void {
  const parts = ownParts(scene);
  for (const key of ["words", "parameters", "predict"] as const)
    if (parts[key] !== undefined) PARTS[key](parts[key], key);
}

type Check = (value: unknown, path: string) => void;

/** These keep the work of choosing a sentence small. */
const MAX_ITEMS = 100;
const MAX_LETTERS = 2000;

function expect(kind: string, test: (value: unknown) => boolean): Check {
  return (value, path) => {
    if (!test(value))
      throw refusal("wrong-type", "Expected {0}, but found {1}.", [kind, JSON.stringify(value)], path);
  };
}

function atMost(most: number, count: number, path: string): void {
  if (count > most)
    throw refusal("too-long", "This may be at most {0} long, but is {1}.", [most, count], path);
}

const number = expect("a finite number", Number.isFinite);
const flag = expect("true or false", (value) => typeof value === "boolean");
const plain = expect("a number, text, or true or false", (value) =>
  /^(number|string|boolean)$/.test(typeof value),
);

const text: Check = (value, path) => {
  expect("text", () => typeof value === "string")(value, path);
  atMost(MAX_LETTERS, String(value).length, path);
};

function oneOf(...names: string[]): Check {
  return (value, path) => {
    if (!names.includes(value as string))
      throw refusal("not-among", '"{0}" is not one of: {1}.', [value, names.join(", ")], path);
  };
}

function listOf(item: Check): Check {
  return (value, path) => {
    expect("a list", Array.isArray)(value, path);
    const items = value as unknown[];
    atMost(MAX_ITEMS, items.length, path);
    for (const [index, one] of items.entries()) item(one, `${path}[${index}]`);
  };
}

function entriesOf(value: unknown, path: string): [string, unknown][] {
  expect("an object", () => typeof value === "object" && value !== null && !Array.isArray(value))(
    value,
    path,
  );
  const entries = Object.entries(value as object);
  atMost(MAX_ITEMS, entries.length, path);
  return entries;
}

function tableOf(item: Check): Check {
  return (value, path) => {
    for (const [key, one] of entriesOf(value, path)) item(one, `${path}.${key}`);
  };
}

function object(required: Record<string, Check>, optional: Record<string, Check>): Check {
  const members = { ...required, ...optional };
  return (value, path) => {
    for (const [key, one] of entriesOf(value, path)) {
      oneOf(...Object.keys(members))(key, path);
      own(members, key)?.(one, `${path}.${key}`);
    }
    const missing = Object.keys(required).find((key) => !Object.hasOwn(value as object, key));
    if (missing) throw refusal("missing-key", '"{0}" is needed here.', [missing], path);
  };
}

const formula: Check = (value, path) => {
  text(value, path);
  try {
    evaluate(String(value), () => Number.NaN);
  } catch (thrown) {
    throw new LabError({ ...(thrown as LabError).problem, path });
  }
};

const sentence: Check = (value, path) => {
  text(value, path);
  for (const [, , inside] of String(value).matchAll(FORMULA_IN_TEXT)) formula(inside, path);
};

const when = tableOf((value, path) => (Array.isArray(value) ? listOf(plain) : plain)(value, path));
const claim = { when, if: formula, soFar: flag };

const PARTS = {
  words: object(
    {},
    {
      title: text,
      question: text,
      figures: tableOf(formula),
      notice: listOf(object({ text: sentence }, claim)),
      verdicts: listOf(
        object({ text: sentence }, { ...claim, lanes: listOf(text), tone: oneOf("good", "bad", "plain") }),
      ),
      advice: text,
      explanation: listOf(text),
      predict: text,
      words: tableOf(text),
      phrases: tableOf(text),
    },
  ),
  parameters: listOf(
    object(
      { name: text, default: plain, sets: expect("a place in the scene", isPlace) },
      {
        min: number,
        max: number,
        slider: listOf(number),
        options: listOf(text),
        unit: text,
        primary: flag,
        when,
      },
    ),
  ),
  predict: object(
    { body: text, quantity: text, pick: oneOf("most", "least") },
    { parameters: tableOf(plain) },
  ),
};
