// Physics materials, which colliders link to.
import type { Collider2D, Combine, Material } from "../core/scene.js";
import { isNull } from "./parts.js";
import type { Project } from "./project.js";
import { beyond, mapping, number, type Saved, text } from "./values.js";
import type { Document } from "./yaml.js";

const COMBINES: Combine[] = ["Average", "Multiply", "Minimum", "Maximum"];
const OLD_COMBINES: Combine[] = ["Average", "Minimum", "Multiply", "Maximum"];
const DEFAULTS: Material = {
  staticFriction: 0.6,
  dynamicFriction: 0.6,
  bounciness: 0,
  frictionCombine: "Average",
  bounceCombine: "Average",
};

/** The first of `links` that is not null. */
async function firstOf(project: Project, owner: string, links: Saved[]): Promise<Document | undefined> {
  const link = links.find((each) => !isNull(each));
  if (link && !project.pathOf(link)) await project.readMetas("assets");
  if (link && !project.has(project.pathOf(link))) {
    project.notes.onObject("missing-asset", owner, "Physics Material", text(mapping(link).guid));
    project.noteMissingMetas(/\.physics?material(2d)?$/i);
  }
  return project.asset(link);
}

export async function material3D(project: Project, owner: string, links: Saved[]): Promise<Material> {
  const { type, data = {} } = (await firstOf(project, owner, links)) ?? {};
  const saved = (name: string): Saved =>
    data[name] ?? data[`m_${name.charAt(0).toUpperCase()}${name.slice(1)}`];
  const combine = (name: string): Combine | undefined => {
    const mode = (type === "PhysicMaterial" ? OLD_COMBINES : COMBINES)[number(saved(name), 0)];
    // Unity's versions seem to number these two differently.
    if (mode === "Minimum" || mode === "Multiply")
      project.notes.onObject("combine-unsure", text(data.m_Name) || owner);
    return mode;
  };
  return beyond(DEFAULTS, {
    staticFriction: number(saved("staticFriction"), 0.6, 0),
    dynamicFriction: number(saved("dynamicFriction"), 0.6, 0),
    bounciness: number(saved("bounciness"), 0, 0, 1),
    frictionCombine: combine("frictionCombine"),
    bounceCombine: combine("bounceCombine"),
  });
}

export async function material2D(
  project: Project,
  owner: string,
  links: Saved[],
): Promise<Pick<Collider2D, "friction" | "bounciness">> {
  const data = (await firstOf(project, owner, links))?.data;
  if (!data) return {};
  return {
    friction: number(data.friction ?? data.m_Friction, 0.4, 0),
    bounciness: number(data.bounciness ?? data.m_Bounciness, 0, 0, 1000),
  };
}
