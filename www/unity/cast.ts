// The GameObjects of a scene, and of every prefab that its scripts hold.
import { type GameObject, lineage, treeOf } from "./hierarchy.js";
import { follow, linksIn, type Part, type Scope } from "./parts.js";
import { Copier } from "./prefabs.js";
import type { Project } from "./project.js";
import { mapping, type Saved, text } from "./values.js";

export class Cast {
  readonly objects: GameObject[] = [];
  readonly #copier: Copier;
  readonly #owners = new Map<Part | undefined, GameObject>();
  readonly #prefabs = new Map<string | undefined, { scope: Scope; root: GameObject | undefined }>();
  readonly #assets = new Map<string, Part>();

  /** `build` is the scenes of the project's build. */
  constructor(
    readonly project: Project,
    readonly scene: string,
    readonly build: string[],
  ) {
    this.#copier = new Copier(project);
  }

  async read(): Promise<void> {
    const { parts } = await this.#copier.copy(this.scene, await this.project.reader.documents(this.scene));
    await this.#addHeldBy(this.#add(treeOf(parts, false, this.project.notes)));
  }

  /** Adds a prefab that no script holds, and returns its root. */
  async addPrefab(path: string): Promise<GameObject | undefined> {
    await this.#addHeldBy(await this.#addPrefab(path));
    return this.#prefabs.get(path)?.root;
  }

  /** Puts a copy of a prefab in the scene, and returns what is `object` in that. */
  async place(object: GameObject): Promise<GameObject | undefined> {
    const root = lineage(object).at(-1) as GameObject;
    const [path = ""] = [...this.#prefabs].find(([, prefab]) => prefab.root === root) ?? [];
    const { parts } = await this.#copier.copy(path, await this.project.documents(path));
    const place = this.objects.length + this.objects.indexOf(object) - this.objects.indexOf(root);
    this.#add(treeOf(parts, false, this.project.notes));
    return this.objects[place];
  }

  /** Adds those objects of another scene that are wanted, with all that is above and below them. */
  async addFrom(scene: string, isWanted: (object: GameObject) => boolean): Promise<GameObject[]> {
    const { parts } = await this.#copier.copy(scene, await this.project.documents(scene));
    const objects = treeOf(parts, false, this.project.notes);
    const wanted = objects.filter(isWanted);
    const roots = new Set(wanted.map((object) => lineage(object).at(-1)));
    await this.#addHeldBy(this.#add(objects.filter((object) => roots.has(lineage(object).at(-1)))));
    return wanted;
  }

  /** Returns its scripts, unless it is here already. */
  async #addPrefab(path: string): Promise<Part[]> {
    if (this.#prefabs.has(path)) return [];
    const { scope, parts } = await this.#copier.copy(path, await this.project.documents(path));
    const [first, scripts] = [this.objects.length, this.#add(treeOf(parts, true, this.project.notes))];
    this.#prefabs.set(path, { scope, root: this.objects[first] });
    return scripts;
  }

  async #addHeldBy(holders: Part[]): Promise<void> {
    const { project } = this;
    // The list grows as it is gone through. A package's script does not run, so only a player that it would spawn is needed.
    for (const holder of holders) {
      const runs = project.has(project.pathOf(holder.data.m_Script));
      // Netcode keeps its own a level down.
      const fields = Object.entries({ ...mapping(holder.data.NetworkConfig), ...holder.data }).filter(
        ([key]) => (runs ? !/^m_(Prefab|Corresponding)/.test(key) : /^(m_)?playerPrefab$/i.test(key)),
      );
      for (const link of linksIn(fields)) {
        if (link.fileID === SCRIPTABLE_OBJECT) await project.readMetas("assets");
        const path = project.pathOf(link) ?? "";
        if (/\.prefab$/i.test(path)) {
          for (const script of await this.#addPrefab(path)) holders.push(script);
        } else if (/\.asset$/i.test(path) && link.fileID === SCRIPTABLE_OBJECT && !this.#assets.has(path)) {
          const data = (await project.asset(link))?.data ?? {};
          const asset = { type: "MonoBehaviour", data, scope: new Map(), file: path };
          this.#assets.set(path, asset);
          holders.push(asset);
        }
      }
    }
  }

  /** Returns the scripts among them. */
  #add(objects: GameObject[]): Part[] {
    for (const object of objects) {
      this.objects.push(object);
      for (const part of [object.part, ...object.components]) this.#owners.set(part, object);
    }
    return objects.flatMap(({ components }) => components.filter(({ type }) => type === "MonoBehaviour"));
  }

  /** What a link in one of `holder`'s fields names: a GameObject, or a component of one. */
  target(holder: Part, link: Saved): { object: GameObject; part: Part } | undefined {
    const prefab = this.#prefabs.get(this.project.pathOf(link));
    const part = prefab
      ? (prefab.scope.get(text(mapping(link).fileID)) ?? prefab.root?.part)
      : follow(holder, link);
    const object = this.#owners.get(part);
    return object && part && { object, part };
  }

  /** The ScriptableObject that a link names. */
  asset(link: Saved): Part | undefined {
    return this.#assets.get(this.project.pathOf(link) ?? "");
  }
}

/** The id of the main object of its file. */
const SCRIPTABLE_OBJECT = "11400000";
