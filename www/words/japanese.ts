// All of the element's Japanese, which a page in English does without.
import { ja } from "./ja.js";
import { kindsJa, problemsJa, unknownJa } from "./problems.js";
import { meantJa, scriptProblemsJa } from "./script.js";

export const japanese = { ja, kindsJa, problemsJa, unknownJa, meantJa, scriptProblemsJa };

export type Japanese = typeof japanese;
