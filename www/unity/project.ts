// One project among the files: its assets by guid, and its settings.
import { labelOf } from "./hierarchy.js";
import { Notes } from "./notes.js";
import { MODEL_META, nameOf, rootOf } from "./paths.js";
import type { Reader } from "./reader.js";
import { list, type Mapping, mapping, type Saved, text } from "./values.js";
import type { Document } from "./yaml.js";

/** More files than this without a `.meta` share one note. */
const FEW = 4;

export class Project {
  readonly notes = new Notes();
  readonly paths: string[];
  /** Each script's place in the Script Execution Order, by path. */
  readonly executionOrder = new Map<string, number>();
  readonly #byGuid = new Map<string, string>();
  readonly #has: Set<string>;
  readonly #searched = new Set<string>();
  readonly #groupsRead = new Set<string>();
  readonly #faulty = new Set<string>();

  constructor(
    readonly reader: Reader,
    readonly root: string,
  ) {
    const isOwn = (path: string): boolean =>
      /(^|\/)Assets\//.test(path) ? rootOf(path) === root : path.startsWith(root);
    this.paths = reader.paths.filter(isOwn);
    this.#has = new Set(this.paths);
  }

  /** Assets and models come by the thousand, so their `.meta` files wait until a link may lead to one. */
  async readMetas(group: "usual" | "assets" | "models" = "usual"): Promise<void> {
    if (this.#groupsRead.has(group)) return;
    this.#groupsRead.add(group);
    const groupOf = (path: string): typeof group =>
      MODEL_META.test(path) ? "models" : /\.asset\.meta$/i.test(path) ? "assets" : "usual";
    const metas = this.paths.filter((each) => each.endsWith(".meta") && groupOf(each) === group);
    await this.reader.readAhead(metas);
    for (const path of metas) {
      const meta =
        (await this.notes.unlessFaulty(this.reader.text(path))) ?? (await this.reader.anyText(path));
      const order = /^ +executionOrder: *(-?\d{1,6})/m.exec(meta);
      const asset = path.slice(0, -".meta".length);
      // One that is in a merge conflict has each side's guid, and a link may have either.
      for (const [, guid = ""] of meta.matchAll(/^guid: *(\w+)/gm))
        if (!this.has(this.#byGuid.get(guid))) this.#byGuid.set(guid, asset);
      if (Number(order?.[1])) this.executionOrder.set(asset, Number(order?.[1]));
    }
  }

  has(path: string | undefined): path is string {
    return path !== undefined && this.#has.has(path);
  }

  /** The asset that a link leads into. Only its `.meta` may be there. */
  pathOf(link: Saved): string | undefined {
    return this.#byGuid.get(text(mapping(link).guid));
  }

  withoutMetas(kind: RegExp): string[] {
    const known = new Set(this.#byGuid.values());
    return this.paths.filter((path) => kind.test(path) && !known.has(path));
  }

  /** Gives a file the guid that its `.meta` would have. */
  adopt(guid: string, path: string): void {
    this.#byGuid.set(guid, path);
  }

  /** For when a link leads nowhere: names the files of that kind to which none can lead. */
  noteMissingMetas(kind: RegExp): void {
    if (this.#searched.has(kind.source)) return;
    this.#searched.add(kind.source);
    const orphans = this.withoutMetas(kind);
    for (const path of orphans) {
      if (orphans.length <= FEW) this.notes.onFile("missing-meta", path);
      else this.notes.onObject("missing-metas", nameOf(path));
    }
  }

  /** None for a file that cannot be read, which is noted. */
  async documents(path: string | undefined): Promise<Document[]> {
    if (!this.has(path) || this.#faulty.has(path)) return [];
    const documents = await this.notes.unlessFaulty(this.reader.documents(path));
    if (!documents) this.#faulty.add(path);
    return documents ?? [];
  }

  /** Starts on the files that these links lead into, which is faster than one by one. */
  readAhead(links: Saved[]): Promise<void> {
    const paths = new Set(links.map((link) => this.pathOf(link)));
    return this.reader.readAhead([...paths].filter((path) => this.has(path)));
  }

  /** What a link into an asset such as a material leads to. */
  async asset(link: Saved): Promise<Document | undefined> {
    const documents = await this.documents(this.pathOf(link));
    return documents.find(({ id }) => id === mapping(link).fileID) ?? documents[0];
  }

  /** One of the files in `ProjectSettings`, which may also have come loose. */
  async settings(name: string): Promise<Mapping> {
    const file = `${name}.asset`;
    const usual = `${this.root}ProjectSettings/${file}`;
    const path = this.has(usual)
      ? usual
      : this.paths.find((each) => nameOf(each) === file && !each.includes("Assets/"));
    return (await this.documents(path))[0]?.data ?? {};
  }

  /** Its folder's, which is what Unity Hub lists, or else its Product Name. Loose files have none. */
  async name(): Promise<string> {
    return nameOf(this.root.slice(0, -1)) || labelOf((await this.settings("ProjectSettings")).productName);
  }

  /** The enabled scenes of the build that are there, in order. */
  async build(): Promise<string[]> {
    const scenes = list((await this.settings("EditorBuildSettings")).m_Scenes).map(mapping);
    const paths = scenes
      .filter(({ enabled }) => enabled !== "0")
      .map(({ path }) => this.root + text(path).normalize("NFC"));
    return paths.filter((path) => this.has(path));
  }
}
