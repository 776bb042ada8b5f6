// A text that outlives the page. Work on a text from a link or a file never costs the reader their own.
import { recall, remember } from "./storage.js";

export class Draft {
  /** Whether the text being worked on is the one that is kept. */
  #isOpen = false;

  constructor(readonly key: string) {}

  get #shelf(): string {
    return `${this.key}.earlier`;
  }

  /** The kept text, once it is the one being worked on. */
  get text(): string | undefined {
    return this.#isOpen ? recall(this.key) : undefined;
  }

  /** Saving will now replace the kept text. */
  open(): string | undefined {
    this.#isOpen = true;
    return this.text;
  }

  /** Whether a text is kept, and has not been opened. */
  get isWaiting(): boolean {
    return !this.#isOpen && recall(this.key) !== undefined;
  }

  /** A kept text that is not the one being worked on. */
  get other(): string | undefined {
    return recall(this.isWaiting ? this.key : this.#shelf);
  }

  /** `undefined` is the text as it first was, which needs no keeping. */
  save(text: string | undefined): void {
    if (!this.#isOpen && text === undefined) return;
    if (this.isWaiting && this.other !== text) remember(this.#shelf, this.other);
    this.#isOpen = true;
    remember(this.key, text);
  }

  /** Takes up the other text, and shelves `present` in its place. */
  swap(present: string | undefined): string | undefined {
    const { other } = this;
    if (!this.isWaiting) remember(this.#shelf, present);
    remember(this.key, other);
    return this.open();
  }
}

export function lessonDraft(lesson: string, script: string): Draft {
  return new Draft(`draft.${lesson}.${script}`);
}
