// An import's notes, and the error that ends one.
import { fill } from "../core/error.js";
import { LabError } from "../index.js";
import { fromRoot, nameOf } from "./paths.js";
import { CHANGES, FAULTS, SETUP } from "./words.js";

export interface Wording {
  en: string;
  ja: string;
}

/** Something that was left out or replaced, or that looks wrong in the project. */
export interface Note {
  /** A stable kebab-case name. */
  code: string;
  /** `setup` is the project's own likely mistake, `file` one that cannot be read, and `change` our limit. */
  kind: "setup" | "file" | "change";
  /** In English. */
  message: string;
  words: Wording;
  /** The file that it is about, or else the GameObjects. */
  file?: string;
  objects?: string[];
  /** The field whose value looks wrong. */
  field?: string;
}

type Argument = string | number | Wording;
const TEMPLATES = { ...FAULTS, ...SETUP, ...CHANGES };
type Code = keyof typeof TEMPLATES;

/** Kinds and codes that come before the rest. */
const ORDER = [
  "setup",
  "file",
  "switched-on",
  "start-called",
  "start-supposed",
  "player-placed",
  "library-left-out",
  "script-left-out",
  "lines-left-out",
  "button-clicked",
  "button-as-key",
  "joystick-replaced",
  "floor-added",
  "mesh-left-out",
  "component-left-out",
];
const MOST_NOTES = 500;
const NAMES_SHOWN = 3;

function worded(code: Code, args: Argument[]): Wording {
  const [en, ja] = TEMPLATES[code];
  const inLanguage = (language: keyof Wording): string[] =>
    args.map((arg) => (typeof arg === "object" ? arg[language] : String(arg)).slice(0, 300));
  return { en: fill(en, inLanguage("en")), ja: fill(ja, inLanguage("ja")) };
}

/** Why a file, or a whole project, cannot be read. */
export class ImportError extends LabError {
  readonly words: Wording;

  constructor(
    readonly fault: keyof typeof FAULTS,
    readonly file = "",
    ...args: (string | number)[]
  ) {
    const words = worded(fault, [fromRoot(file), ...args]);
    super({ code: fault, message: words.en, args: [file, ...args].map(String) });
    this.words = words;
  }

  asNote(): Note {
    return { code: this.code, kind: "file", message: this.message, words: this.words, file: this.file };
  }
}

export class Notes {
  readonly #entries = new Map<
    string,
    { code: Code; args: Argument[]; file?: string; objects: Set<string> }
  >();

  onFile(code: Code, file: string, ...args: Argument[]): void {
    this.#entries.set(JSON.stringify([code, args, file]), { code, args, file, objects: new Set() });
  }

  /** Objects of which the same is said share a note. */
  onObject(code: Code, name: string, ...args: Argument[]): void {
    const key = JSON.stringify([code, args]);
    const entry = this.#entries.get(key) ?? { code, args, objects: new Set<string>() };
    entry.objects.add(name);
    this.#entries.set(key, entry);
  }

  /** The result of reading a file that the scene can do without, or nothing if that file is at fault. */
  async unlessFaulty<T>(reading: Promise<T>): Promise<T | undefined> {
    try {
      return await reading;
    } catch (thrown) {
      if (!(thrown instanceof ImportError) || thrown.fault.startsWith("too-")) throw thrown;
      this.onFile(thrown.fault, thrown.file, ...thrown.problem.args.slice(1));
      return undefined;
    }
  }

  list(): Note[] {
    const notes = [...this.#entries.values()].map(({ code, args, file, objects }): Note => {
      const words = worded(code, [
        file === undefined ? listed([...objects]) : code in FAULTS ? fromRoot(file) : nameOf(file),
        ...args,
      ]);
      const kind =
        code in SETUP ? "setup" : code in FAULTS || code.startsWith("missing-meta") ? "file" : "change";
      return {
        code,
        kind,
        message: words.en,
        words,
        ...(code.startsWith("zero-") && { field: String(args[0]) }),
        ...(file === undefined ? { objects: [...objects] } : { file }),
      };
    });
    const rank = ({ kind, code }: Note): number =>
      ORDER.findIndex((each) => each === code || each === kind) >>> 0;
    return notes.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_NOTES);
  }
}

export function listed(names: string[]): Wording {
  const [shown, more] = [names.slice(0, NAMES_SHOWN), names.length - NAMES_SHOWN];
  return {
    en: shown.join(", ") + (more > 0 ? ` and ${more} more` : ""),
    ja: shown.join("、") + (more > 0 ? ` ほか${more}個` : ""),
  };
}
