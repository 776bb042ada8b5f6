// Reads a project's files on demand, within the limits, and gives way to the page meanwhile.
import type { Vocabulary } from "../core/types/Vocabulary.js";
import { Simulation } from "../index.js";
import { decodeText } from "../model/text.js";
import { ImportError, type Notes } from "./notes.js";
import { isNeeded, tidyPath } from "./paths.js";
import { type Document, documentsOf, lineAt } from "./yaml.js";

/** A file that has not been read yet. */
export interface Source {
  path: string;
  /** In bytes, where that is known beforehand. */
  size?: number;
  read(): Promise<Uint8Array> | Uint8Array;
}

export interface Watcher {
  signal?: AbortSignal;
  /** Told now and then of the file that is being read. */
  onFile?(path: string): void;
}

export const MOST_FILES = 50_000;
export const MOST_MEGABYTES = 256;
/** How long it works without a pause, in ms. */
const SLICE = 30;
const BATCH = 32;

export class Reader {
  readonly #sources = new Map<string, Source>();
  readonly #documents = new Map<string, Document[]>();
  readonly #contents = new Map<string, Promise<Uint8Array>>();
  readonly #vocabularies = new Map<string, Vocabulary>();
  #bytes = 0;
  #latest = "";
  #resumed = performance.now();

  constructor(
    sources: Source[],
    readonly watcher: Watcher = {},
  ) {
    const named = sources
      .map((source) => [tidyPath(source.path), source] as const)
      .filter(([path]) => isNeeded(path));
    if (named.length > MOST_FILES) throw new ImportError("too-many-files", "", MOST_FILES);
    // Sorted, so that the order in which files come changes nothing.
    for (const [path, source] of named.sort(([a], [b]) => (a < b ? -1 : 1))) this.#sources.set(path, source);
  }

  get paths(): string[] {
    return [...this.#sources.keys()];
  }

  /** Throws once the import is cancelled. */
  async pause(): Promise<void> {
    if (performance.now() - this.#resumed > SLICE) {
      if (this.#latest) this.watcher.onFile?.(this.#latest);
      await new Promise((resume) => setTimeout(resume));
      this.#resumed = performance.now();
    }
    this.watcher.signal?.throwIfAborted();
  }

  /** With `notes`, a file of an unknown encoding is taken for Windows-1252, in which names such as `força` are valid. */
  async text(path: string, notes?: Notes): Promise<string> {
    const bytes = await this.#read(path);
    await this.pause();
    let text: string;
    try {
      text = decodeText(bytes);
    } catch {
      if (bytes.includes(0)) throw new ImportError(notes ? "not-a-script" : "binary-file", path);
      text = new TextDecoder(notes && "windows-1252").decode(bytes);
      notes?.onFile("unknown-encoding", path);
    }
    text = text.replace(/\r\n?/g, "\n");
    if (text.startsWith("version https://git-lfs")) throw new ImportError("lfs-pointer", path);
    const conflict = /^<{7}( |$)/m.exec(text);
    if (conflict) throw new ImportError("merge-conflict", path, lineAt(text, conflict.index));
    return text;
  }

  /** For a search, whatever is wrong with the file. */
  anyText(path: string): Promise<string> {
    return this.#read(path).then(
      (bytes) => new TextDecoder().decode(bytes),
      () => "",
    );
  }

  async documents(path: string): Promise<Document[]> {
    let documents = this.#documents.get(path);
    if (documents) return documents;
    documents = [];
    for (const document of documentsOf(path, await this.text(path))) {
      documents.push(document);
      await this.pause();
    }
    this.#documents.set(path, documents);
    return documents;
  }

  /** Remembered, since several scenes may be looked into. */
  vocabulary(text: string): Vocabulary {
    const vocabulary = this.#vocabularies.get(text) ?? Simulation.vocabulary(text);
    this.#vocabularies.set(text, vocabulary);
    return vocabulary;
  }

  /** A browser takes about as long for a batch of small files as for one. */
  async readAhead(paths: string[]): Promise<void> {
    for (let at = 0; at < paths.length; at += BATCH) {
      await Promise.allSettled(paths.slice(at, at + BATCH).map((path) => this.#read(path)));
      await this.pause();
    }
  }

  #read(path: string): Promise<Uint8Array> {
    this.#latest = path;
    const content = this.#contents.get(path) ?? this.#load(path);
    this.#contents.set(path, content);
    return content;
  }

  async #load(path: string): Promise<Uint8Array> {
    const source = this.#sources.get(path) as Source;
    const checkRoomFor = (size: number): void => {
      if (this.#bytes + size > MOST_MEGABYTES << 20)
        throw new ImportError("too-much-text", path, MOST_MEGABYTES);
    };
    checkRoomFor(source.size ?? 0);
    let bytes: Uint8Array;
    try {
      bytes = await source.read();
    } catch (thrown) {
      throw thrown instanceof ImportError ? thrown : new ImportError("unreadable-file", path, String(thrown));
    }
    checkRoomFor(bytes.length);
    this.#bytes += bytes.length;
    return bytes;
  }
}
