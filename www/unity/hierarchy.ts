// Parts as a tree of GameObjects.
import type { Notes } from "./notes.js";
import { follow, isTransform, type Part } from "./parts.js";
import { flag, list, type Mapping, mapping, number, type Saved, text, vector } from "./values.js";

export interface GameObject {
  name: string;
  part: Part;
  transform: Mapping;
  /** In the Inspector's order, its Transform included. */
  components: Part[];
  parent?: GameObject;
  children: GameObject[];
  /** It is in a prefab that a script holds, and not in the scene. */
  isPrefab: boolean;
}

/** A little under the scene's limit, which leaves room for colliders that need a child. */
const DEEPEST = 120;
const LONGEST_NAME = 200;

/** Each parent comes before its children. What was removed is left out, with all below it. */
export function treeOf(parts: Part[], isPrefab: boolean, notes: Notes): GameObject[] {
  const objects = new Map<Part | undefined, GameObject>();
  for (const part of parts.filter(({ type }) => type === "GameObject"))
    objects.set(part, {
      name: labelOf(part.data.m_Name),
      part,
      transform: {},
      components: [],
      children: [],
      isPrefab,
    });
  const ownerOf = (part: Part | undefined): GameObject | undefined =>
    part && objects.get(follow(part, part.data.m_GameObject));
  for (const part of parts.filter(({ isRemoved }) => !isRemoved)) ownerOf(part)?.components.push(part);

  const roots: GameObject[] = [];
  for (const object of objects.values()) {
    const listed = list(object.part.data.m_Component).map((entry) => Object.values(mapping(entry))[0]);
    sortAsListed(object.components, (component) => component, object.part, listed);
    const transform = object.components.find(isTransform);
    object.transform = transform?.data ?? {};
    object.parent = transform && ownerOf(follow(transform, transform.data.m_Father));
    (object.parent?.children ?? roots).push(object);
  }
  roots.sort((a, b) => number(a.transform.m_RootOrder, 0) - number(b.transform.m_RootOrder, 0));
  const sceneRoots = parts.find(({ type }) => type === "SceneRoots");
  if (sceneRoots) sortAsListed(roots, transformOf, sceneRoots, list(sceneRoots.data.m_Roots));

  const [ordered, reached]: [GameObject[], Set<GameObject>] = [[], new Set()];
  const visit = (object: GameObject, depth: number, isKept: boolean): void => {
    if (depth > DEEPEST) return;
    reached.add(object);
    const stays = isKept && !object.part.isRemoved;
    if (stays) ordered.push(object);
    const transform = transformOf(object);
    if (transform) sortAsListed(object.children, transformOf, transform, list(transform.data.m_Children));
    for (const child of object.children) visit(child, depth + 1, stays);
    object.children = object.children.filter((child) => reached.has(child) && !child.part.isRemoved);
  };
  for (const root of roots) visit(root, 0, true);
  for (const object of objects.values())
    if (!reached.has(object)) notes.onObject("bad-parent", object.name, DEEPEST);
  return ordered;
}

/** What `links` does not list goes last. */
function sortAsListed<T>(
  items: T[],
  partOf: (item: T) => Part | undefined,
  owner: Part,
  links: Saved[],
): void {
  const places = new Map(links.map((link, index) => [follow(owner, link), index]));
  const placeOf = (item: T): number => places.get(partOf(item)) ?? links.length;
  items.sort((a, b) => placeOf(a) - placeOf(b));
}

function transformOf(object: GameObject): Part | undefined {
  return object.components.find(isTransform);
}

export function labelOf(saved: Saved): string {
  return text(saved).slice(0, LONGEST_NAME);
}

export function componentOf(object: GameObject, type: string): Part | undefined {
  return object.components.find((component) => component.type === type);
}

/** It, then its parent, and so on. */
export function lineage(object: GameObject): GameObject[] {
  const line = [object];
  for (let above = object.parent; above; above = above.parent) line.push(above);
  return line;
}

/** Unity's `activeInHierarchy`. */
export function isActive(object: GameObject): boolean {
  return lineage(object).every(({ part }) => flag(part.data.m_IsActive, true));
}

export function isInPlay(object: GameObject): boolean {
  return !object.isPrefab && isActive(object);
}

/** The product of its own scale and its parents'. */
export function worldScale(object: GameObject): [number, number, number] {
  const scales = lineage(object).map(({ transform }) => vector(transform.m_LocalScale, [1, 1, 1]));
  const along = (axis: number): number => scales.reduce((product, scale) => product * (scale[axis] ?? 1), 1);
  return [along(0), along(1), along(2)];
}
