// A lesson's parameters from an address. They are checked here, so that the page need not wait for the core.
import { LabError, refusal } from "../core/error.js";
import { kebab, lessonParameters, type Parameter } from "../model/lessons.js";
import type { Setup } from "../model/setup.js";
import { parseNumber } from "../words/numbers.js";

/** The setup with each bad value back at its default, and what was wrong with the first. */
export function withGoodParameters(setup: Setup): [Setup, LabError?] {
  const declared = lessonParameters(setup.lesson);
  let fault: LabError | undefined;
  const good = Object.entries(setup.parameters ?? {}).filter(([name, value]) => {
    try {
      const parameter = declared.find((parameter) => parameter.name === name);
      if (parameter) check(parameter, value);
      return true;
    } catch (thrown) {
      fault ??= new LabError({ ...(thrown as LabError).problem, path: kebab(name) });
      return false;
    }
  });
  return fault ? [{ ...setup, parameters: Object.fromEntries(good) }, fault] : [setup];
}

function check({ default: usual, min, max, options }: Parameter, value: unknown): void {
  if (typeof usual === "number") parseNumber(String(value), min, max);
  if (options && !options.includes(String(value)))
    throw refusal("not-among", '"{0}" is not one of: {1}.', [value, options.join(", ")]);
}
