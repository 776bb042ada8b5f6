// Which object the reader most likely steers.

import { isPlayerInput } from "./actions.js";
import { componentOf, type GameObject, isInPlay } from "./hierarchy.js";
import { mentions, type ScriptFile } from "./sources.js";
import { flag } from "./values.js";

const READS_INPUT =
  /^(Input|InputValue|InputAction\w*|InputSystem|Keyboard|CallbackContext|\w*Joystick|\w+InputManager|ReInput)$/;
const MOVES_A_BODY = /^(Add\w*(Force|Torque)\w*|(linearV|angularV|v)elocity[XY]?|Move(Position|Rotation))$/;

export function isSteered({ components }: GameObject, scripts: ScriptFile[]): boolean {
  return scripts.some((file) => mentions(file, READS_INPUT)) || components.some(isPlayerInput);
}

export function isPushed(scripts: ScriptFile[]): boolean {
  return scripts.some((file) => mentions(file, MOVES_A_BODY));
}

export function hasRigidbody({ components }: GameObject): boolean {
  return components.some(({ type }) => type.startsWith("Rigidbody"));
}

/** `scriptsOf` gives the files of an object's scripts. */
export function likelyPlayer(
  objects: GameObject[],
  scriptsOf: (object: GameObject) => ScriptFile[],
): GameObject | undefined {
  const score = (object: GameObject): number => {
    const rigidbody = (componentOf(object, "Rigidbody") ?? componentOf(object, "Rigidbody2D"))?.data;
    const scripts = scriptsOf(object);
    if (!rigidbody && scripts.length === 0) return 0;
    const does = (pattern: RegExp): boolean => scripts.some((file) => mentions(file, pattern));
    const signs: [unknown, number][] = [
      [rigidbody, 3],
      [rigidbody && !flag(rigidbody.m_IsKinematic ?? rigidbody.m_BodyType), 2],
      [rigidbody && isPushed(scripts), 2],
      [isSteered(object, scripts) && (rigidbody || does(/^(Translate|position|CharacterController)$/)), 6],
      [object.part.data.m_TagString === "Player", 4],
      [/player|プレイヤー/i.test(object.name), 3],
      [componentOf(object, "Camera") || /camera|focal/i.test(object.name), -5],
    ];
    return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
  };
  let best: [GameObject | undefined, number] = [undefined, 0];
  for (const object of objects.filter(isInPlay)) if (score(object) > best[1]) best = [object, score(object)];
  return best[0];
}
