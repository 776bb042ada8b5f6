// Which object the reader most likely steers.

import { isPlayerInput } from "./actions.js";
import type { Cast } from "./cast.js";
import { isCollider } from "./colliders.js";
import { componentOf, type GameObject, isActive, isInPlay, lineage } from "./hierarchy.js";
import { isLink } from "./parts.js";
import { mentions, type ScriptFile } from "./sources.js";
import { flag } from "./values.js";

const READS_INPUT =
  /^(Input|InputValue|InputAction\w*|InputSystem|Keyboard|CallbackContext|\w*Joystick|\w+InputManager|ReInput)$/;
const MOVES_A_BODY = /^(Add\w*(Force|Torque)\w*|(linearV|angularV|v)elocity[XY]?|Move(Position|Rotation))$/;

export function readsInput(file: ScriptFile): boolean {
  return mentions(file, READS_INPUT);
}

export function isSteered({ components }: GameObject, scripts: ScriptFile[]): boolean {
  return scripts.some(readsInput) || components.some(isPlayerInput);
}

export function isPushed(scripts: ScriptFile[]): boolean {
  return scripts.some((file) => mentions(file, MOVES_A_BODY));
}

export function hasRigidbody({ components }: GameObject): boolean {
  return components.some(({ type }) => type.startsWith("Rigidbody"));
}

function hasMover(object: GameObject): boolean {
  return hasRigidbody(object) || componentOf(object, "CharacterController") !== undefined;
}

/** It may be switched off, or a prefab. `scriptsOf` gives the files of an object's scripts. */
export function likelyPlayer(
  cast: Cast,
  scriptsOf: (object: GameObject) => ScriptFile[],
): GameObject | undefined {
  const driven = drivenFromOutside(cast, scriptsOf);
  // A menu holds prefabs too, but has nothing to touch, not even once a button has switched it on.
  const isLevel = cast.objects.some((each) => each.components.some(isCollider) && !each.isPrefab);
  const score = (object: GameObject): number => {
    const rigidbody = (componentOf(object, "Rigidbody") ?? componentOf(object, "Rigidbody2D"))?.data;
    const scripts = scriptsOf(object);
    if (!rigidbody && scripts.length === 0) return 0;
    const does = (pattern: RegExp): boolean => scripts.some((file) => mentions(file, pattern));
    const hasKeys = isSteered(object, scripts) || driven.has(object);
    const isHere = isInPlay(object);
    if (!isHere && !(hasKeys && hasMover(object))) return 0;
    if (object.isPrefab && !(isLevel && isActive(object))) return 0;
    const signs: [unknown, number][] = [
      [hasMover(object), 3],
      [rigidbody && !flag(rigidbody.m_IsKinematic ?? rigidbody.m_BodyType), 2],
      [rigidbody && (isPushed(scripts) || driven.has(object)), 2],
      [hasKeys && (rigidbody || does(/^(Translate|position|CharacterController)$/)), 6],
      [object.part.data.m_TagString === "Player", 4],
      [/player|プレイヤー/i.test(object.name), 3],
      [componentOf(object, "Camera") || /camera|focal|canvas/i.test(object.name), -5],
      // What a player carries, such as a weapon, often has a Rigidbody and reads a key.
      [
        lineage(object)
          .slice(1)
          .some((above) => hasMover(above) && isSteered(above, scriptsOf(above))),
        -6,
      ],
      [!isHere, object.isPrefab ? -5.5 : -4.5],
    ];
    return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
  };
  let best: [GameObject | undefined, number] = [undefined, 0];
  for (const object of cast.objects) {
    const own = score(object);
    if (own > best[1]) best = [object, own];
  }
  return best[0];
}

/** The Rigidbodies that a script on an object without one holds, and pushes with the keys, as a kart's does its ball. */
function drivenFromOutside(cast: Cast, scriptsOf: (object: GameObject) => ScriptFile[]): Set<GameObject> {
  const drivers = cast.objects.filter(
    (object) => !hasMover(object) && scriptsOf(object).some((file) => readsInput(file) && isPushed([file])),
  );
  const held = drivers
    .flatMap(({ components }) => components)
    .flatMap((part) =>
      Object.values(part.data)
        .filter(isLink)
        .flatMap((link) => cast.target(part, link) ?? []),
    );
  return new Set(
    held
      .filter(({ part, object }) => part.type.startsWith("Rigidbody") && !object.isPrefab)
      .map(({ object }) => object),
  );
}
