// A scene's or a prefab's parts, with a copy of the source of each prefab instance in it.
import { ImportError } from "./notes.js";
import { applyOverrides } from "./overrides.js";
import { boundTo, follow, isNull, isTransform, type Part, type Scope } from "./parts.js";
import type { Project } from "./project.js";
import { standIn } from "./stand-ins.js";
import { mapping, type Saved, text } from "./values.js";
import type { Document } from "./yaml.js";

export interface Copy {
  scope: Scope;
  parts: Part[];
}

const DEEPEST = 32;
/** A few prefabs that each hold several of the next would otherwise fill the memory. */
const MOST_PARTS = 300_000;

export class Copier {
  #count = 0;

  constructor(readonly project: Project) {}

  /** `within` are the files that hold this copy. */
  async copy(file: string, documents: Document[], within: string[] = []): Promise<Copy> {
    const [scope, parts]: [Scope, Part[]] = [new Map(), []];
    const byInstance = new Map<string, Document[]>();
    for (const document of documents) {
      const { id, type, data, isStripped } = document;
      const instance = idOf(data.m_PrefabInstance ?? data.m_PrefabInternal);
      byInstance
        .set(instance, byInstance.get(instance) ?? [])
        .get(instance)
        ?.push(document);
      if (isStripped || isInstance(document)) continue;
      parts.push({ type, data, scope, file });
      scope.set(id, parts.at(-1) as Part);
    }
    this.#spend(documents.length, within[0] ?? file);

    const instances = documents.filter(isInstance);
    await this.project.readAhead(instances.map(sourceOf));
    for (const instance of instances) {
      const members = byInstance.get(instance.id) ?? [];
      // Before 2018.3 a prefab has a document about itself, and a scene may hold an instance written out whole.
      const isWhole =
        instance.type === "Prefab" &&
        members.some(({ type, isStripped }) => type === "GameObject" && !isStripped);
      if (isWhole || isNull(sourceOf(instance))) continue;
      const stripped = members.filter(({ isStripped }) => isStripped);
      const inner = await this.#copySource(instance, stripped, [...within, file]);
      const changes = mapping(instance.data.m_Modification);
      applyOverrides(changes, inner.scope, scope, file);
      for (const root of inner.parts.filter((part) => isTransform(part) && !follow(part, part.data.m_Father)))
        root.data = { ...root.data, m_Father: boundTo(scope, changes.m_TransformParent) };
      for (const [id, part] of inner.scope) {
        const nested = nestedId(instance.id, id);
        if (!scope.has(nested)) scope.set(nested, part);
      }
      for (const { id, data } of stripped) {
        const part = inner.scope.get(idOf(data.m_CorrespondingSourceObject ?? data.m_PrefabParentObject));
        if (part) scope.set(id, part);
      }
      for (const part of inner.parts) parts.push(part);
      await this.project.reader.pause();
    }
    return { scope, parts };
  }

  async #copySource(instance: Document, stripped: Document[], within: string[]): Promise<Copy> {
    const { project } = this;
    if (!project.pathOf(sourceOf(instance))) await project.readMetas("models");
    const path = project.pathOf(sourceOf(instance));
    if (path && (within.includes(path) || within.length > DEEPEST)) {
      if (within.includes(path)) project.notes.onFile("prefab-cycle", path);
      else project.notes.onFile("prefabs-too-deep", path, DEEPEST);
      return { scope: new Map(), parts: [] };
    }
    const documents = await project.documents(path);
    if (path && documents.length > 0) return this.copy(path, documents, within);

    const { name, documents: made } = standIn(instance, stripped, path);
    if (path && !/\.prefab$/i.test(path)) project.notes.onObject("model", name);
    else if (!project.has(path))
      project.notes.onObject("missing-prefab", name, text(mapping(sourceOf(instance)).guid));
    if (!path) project.noteMissingMetas(/\.prefab$/i);
    return this.copy(within.at(-1) ?? "", made, within);
  }

  #spend(count: number, file: string): void {
    this.#count += count;
    if (this.#count > MOST_PARTS) throw new ImportError("too-many-parts", file, MOST_PARTS);
  }
}

function isInstance({ type }: Document): boolean {
  return type === "PrefabInstance" || type === "Prefab";
}

function sourceOf({ data }: Document): Saved {
  return data.m_SourcePrefab ?? data.m_ParentPrefab;
}

function idOf(link: Saved): string {
  return text(mapping(link).fileID);
}

/** The id that a source's object has in the prefab that holds an instance of it. */
function nestedId(instance: string, source: string): string {
  return String(BigInt.asUintN(63, BigInt(instance) ^ BigInt(source)));
}
