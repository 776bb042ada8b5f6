// The Joystick Pack, with which most phone games are steered, as classes that read the keys.
import type { Vocabulary } from "../core/types/Vocabulary.js";

const HEAD = "using UnityEngine;\n\n// Not from your project. It stands in for an on-screen joystick.\n";

const BASE = `${HEAD}public class Joystick : MonoBehaviour
{
    public float Horizontal => Direction.x;
    public float Vertical => Direction.y;

    public Vector2 Direction => new Vector2(
        Held(KeyCode.RightArrow, KeyCode.D) - Held(KeyCode.LeftArrow, KeyCode.A),
        Held(KeyCode.UpArrow, KeyCode.W) - Held(KeyCode.DownArrow, KeyCode.S)).normalized;

    static float Held(KeyCode arrow, KeyCode letter) => Input.GetKey(arrow) || Input.GetKey(letter) ? 1 : 0;
}
`;

/** The text to run in place of a file, if it is one of the pack's. */
export function joystickFor({ declared, names }: Vocabulary): string | undefined {
  const has = (...wanted: string[]): boolean => wanted.every((name) => names.includes(name));
  if (declared.includes("Joystick") && has("Horizontal", "Vertical", "Direction", "PointerEventData"))
    return BASE;
  const kind = declared.find((name) => /^(Fixed|Floating|Dynamic|Variable)Joystick$/.test(name));
  return kind && has("Joystick") ? `${HEAD}public class ${kind} : Joystick { }\n` : undefined;
}
