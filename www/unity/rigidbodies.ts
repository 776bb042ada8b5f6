// A Rigidbody's or a Rigidbody2D's settings, under the scene's names.
import type { Body } from "../core/scene.js";
import { RIGIDBODY_DEFAULTS } from "./defaults.js";
import { componentOf, type GameObject, worldScale } from "./hierarchy.js";
import { areaOf, shape2D } from "./shapes.js";
import { beyond, flag, type Mapping, number, type Saved, vector } from "./values.js";

/** The scene's limit, which stops a body as Unity's Infinity does. */
const MOST_DAMPING = 1e18;
/** By bit. */
const CONSTRAINTS = ["", "PositionX", "PositionY", "PositionZ", "RotationX", "RotationY", "RotationZ"];
const CONSTRAINTS_2D = ["PositionX", "PositionY", "RotationZ"];

function shared(data: Mapping, constraints: string[]): Body {
  const frozen = number(data.m_Constraints, 0);
  return {
    rigidbody: true,
    mass: number(data.m_Mass, 1, 1e-7, 1e9),
    linearDamping: number(data.m_LinearDamping ?? data.m_Drag ?? data.m_LinearDrag, 0, 0, MOST_DAMPING),
    angularDamping: number(data.m_AngularDamping ?? data.m_AngularDrag, 0.05, 0, MOST_DAMPING),
    constraints: constraints
      .filter((axis, bit) => axis && (frozen >> bit) & 1)
      .map((axis) => `Freeze${axis}`),
    interpolation: (["None", "Interpolate", "Extrapolate"] as const)[number(data.m_Interpolate, 0)],
    collisionDetectionMode: (
      ["Discrete", "Continuous", "ContinuousDynamic", "ContinuousSpeculative"] as const
    )[number(data.m_CollisionDetection, 0)],
  };
}

/** `physics` is the project's DynamicsManager. */
export function rigidbody3D(data: Mapping, physics: Mapping): Body {
  const unlessImplicit = (implicit: Saved, value: number[]): number[] | undefined =>
    flag(implicit, true) ? undefined : value;
  return beyond<Body>(RIGIDBODY_DEFAULTS, {
    ...shared(data, CONSTRAINTS),
    useGravity: flag(data.m_UseGravity, true),
    isKinematic: flag(data.m_IsKinematic),
    centerOfMass: unlessImplicit(data.m_ImplicitCom, vector(data.m_CenterOfMass, [0, 0, 0])),
    inertiaTensor: unlessImplicit(data.m_ImplicitTensor, vector(data.m_InertiaTensor, [1, 1, 1])),
    inertiaTensorRotation: unlessImplicit(
      data.m_ImplicitTensor,
      vector(data.m_InertiaRotation, [0, 0, 0, 1]),
    ),
    sleepThreshold: number(physics.m_SleepThreshold, 0.005, 0),
    maxAngularVelocity: number(physics.m_DefaultMaxAngularSpeed ?? physics.m_DefaultMaxAngluarSpeed, 7, 0),
  });
}

export function rigidbody2D(data: Mapping, object: GameObject): Body {
  return beyond<Body>(RIGIDBODY_DEFAULTS, {
    ...shared(data, CONSTRAINTS_2D),
    ...(flag(data.m_UseAutoMass) && { mass: massOfColliders(object) || 1 }),
    bodyType: (["Dynamic", "Kinematic", "Static"] as const)[number(data.m_BodyType ?? data.m_IsKinematic, 0)],
    simulated: flag(data.m_Simulated, true),
    gravityScale: number(data.m_GravityScale, 1),
  });
}

/** Density times area, in kg, with the children that have no Rigidbody2D of their own. */
function massOfColliders(object: GameObject): number {
  const own = object.components.map(({ type, data }) => {
    const shape = flag(data.m_Enabled, true) && !flag(data.m_IsTrigger) ? shape2D(type, data) : undefined;
    return shape ? number(data.m_Density, 1, 0) * areaOf(shape, worldScale(object)) : 0;
  });
  const parts = object.children.filter(
    (child) => !componentOf(child, "Rigidbody2D") && flag(child.part.data.m_IsActive, true),
  );
  return [...own, ...parts.map(massOfColliders)].reduce((sum, mass) => sum + mass, 0);
}
