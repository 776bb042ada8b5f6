// A GameObject as one of the scene's bodies, as yet without its parent and its scripts.
import type { Body, Component } from "../core/scene.js";
import { collidersOf, isCollider } from "./colliders.js";
import { OBJECT_DEFAULTS } from "./defaults.js";
import { componentOf, type GameObject, labelOf } from "./hierarchy.js";
import type { Part } from "./parts.js";
import type { Project } from "./project.js";
import { rigidbody2D, rigidbody3D } from "./rigidbodies.js";
import type { Settings } from "./settings.js";
import { beyond, flag, mapping, number, vector } from "./values.js";

/** These would move something in Unity. */
const UNSUPPORTED =
  /Joint(2D)?$|^(Area|Point|Buoyancy)Effector2D$|^(Animator|Animation|PlayableDirector|NavMeshAgent|WheelCollider|ArticulationBody|Cloth|CustomCollider2D)$|Constraint$/;

/** It enters in `colliderPlaces` where each collider component comes among the body's colliders. */
export async function bodyOf(
  project: Project,
  settings: Settings,
  object: GameObject,
  colliderPlaces: Map<Part, number>,
): Promise<Body> {
  const { name, part, transform, components } = object;
  const [solid, flat] = [componentOf(object, "Rigidbody"), componentOf(object, "Rigidbody2D")];
  const first = solid ?? flat ?? components.find(isCollider);
  const is2D = first?.type.endsWith("2D");
  const colliders = [];
  for (const component of components) {
    const isOfOtherEngine = isCollider(component) && component.type.endsWith("2D") !== is2D;
    if (UNSUPPORTED.test(component.type) || isOfOtherEngine)
      project.notes.onObject("component-left-out", name, component.type);
    if (component.type === "SurfaceEffector2D") project.notes.onObject("effector-replaced", name);
    const made =
      isCollider(component) && !isOfOtherEngine
        ? await collidersOf(project, settings, object, component)
        : [];
    if (made.length > 0) colliderPlaces.set(component, colliders.length);
    for (const collider of made) colliders.push(collider);
    if (
      flag(mapping(component.data.m_IncludeLayers).m_Bits) ||
      flag(mapping(component.data.m_ExcludeLayers).m_Bits)
    )
      project.notes.onObject("setting-ignored", name, "Layer Overrides");
  }
  const rigidbody = solid
    ? rigidbody3D(solid.data, settings.physics)
    : flat && rigidbody2D(flat.data, object);
  const rotation = vector(transform.m_LocalRotation, [0, 0, 0, 1]);
  return beyond({ ...OBJECT_DEFAULTS, physics: settings.world.physics }, {
    name,
    tag: labelOf(part.data.m_TagString) || "Untagged",
    layer: Math.trunc(number(part.data.m_Layer, 0, 0, 31)),
    active: flag(part.data.m_IsActive, true),
    prefab: object.isPrefab && !object.parent,
    empty: !rigidbody && colliders.length === 0,
    physics: first && (is2D ? "2D" : "3D"),
    position: vector(transform.m_LocalPosition, [0, 0, 0]),
    rotation: rotation.some(Boolean) ? rotation : undefined,
    scale: vector(transform.m_LocalScale, [1, 1, 1], 1e6),
    ...(rigidbody ?? { rigidbody: false }),
    colliders,
    components: components.flatMap((component) => builtIn(component) ?? []),
  } satisfies Body as Body);
}

function builtIn({ type, data }: Part): Component | undefined {
  const component = (builtin: Component["builtin"], fields: Component["fields"]): Component =>
    beyond<Component>({ enabled: true }, { builtin, enabled: flag(data.m_Enabled, true), fields });
  const forces = (zero: number[]): object => ({
    force: vector(data.m_Force, zero),
    relativeForce: vector(data.m_RelativeForce, zero),
  });
  if (type === "ConstantForce2D")
    return component(type, { ...forces([0, 0]), torque: number(data.m_Torque, 0) });
  if (type === "ConstantForce") {
    const zero = [0, 0, 0];
    return component(type, {
      ...forces(zero),
      torque: vector(data.m_Torque, zero),
      relativeTorque: vector(data.m_RelativeTorque, zero),
    });
  }
  if (type !== "PlatformEffector2D") return undefined;
  return component(type, {
    useOneWay: flag(data.m_UseOneWay, true),
    surfaceArc: number(data.m_SurfaceArc, 180, 0, 360),
    rotationalOffset: number(data.m_RotationalOffset, 0, -360, 360),
    useSideFriction: flag(data.m_UseSideFriction),
    useSideBounce: flag(data.m_UseSideBounce),
  });
}
