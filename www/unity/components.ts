// Unity's components that move things and that the core lacks, as scripts with the fields that Unity saves.
import type { GameObject } from "./hierarchy.js";

const head = (what: string): string =>
  `using UnityEngine;\nusing UnityEngine.Serialization;\n\n// Not from your project. It stands in for Unity's ${what}.`;

const CONTROLLER = `${head("Character Controller")}
public class CharacterController : MonoBehaviour
{
    [FormerlySerializedAs("m_Height")] public float height = 2;
    [FormerlySerializedAs("m_Radius")] public float radius = 0.5f;
    [FormerlySerializedAs("m_Center")] public Vector3 center;
    [FormerlySerializedAs("m_StepOffset")] public float stepOffset = 0.3f;
    [FormerlySerializedAs("m_SkinWidth")] public float skinWidth = 0.08f;
    public float slopeLimit { get; set; }
    public bool detectCollisions { get; set; }
    public Vector3 velocity { get; private set; }
    public CollisionFlags collisionFlags { get; private set; }
    public bool isGrounded => (collisionFlags & CollisionFlags.Below) != 0;
    public Bounds bounds => GetComponent<Collider>().bounds;
    float fallSpeed;

    float Radius => radius * Mathf.Max(Mathf.Abs(transform.lossyScale.x), Mathf.Abs(transform.lossyScale.z));
    // Between the centres of the capsule's two caps.
    float Spine => Mathf.Max(height * Mathf.Abs(transform.lossyScale.y) - 2 * Radius, 0);

    public CollisionFlags Move(Vector3 motion)
    {
        collisionFlags = CollisionFlags.None;
        Vector3 head = transform.TransformPoint(center) + Vector3.up * Spine / 2;
        Vector3 moved = Across(head, new Vector3(motion.x, 0, motion.z));
        moved.y = motion.y > 0 ? Up(head + moved, motion.y) : -Down(head + moved, -motion.y);
        transform.position += moved;
        if (Time.deltaTime > 0) velocity = moved / Time.deltaTime;
        return collisionFlags;
    }

    public bool SimpleMove(Vector3 speed)
    {
        fallSpeed = (isGrounded ? 0 : fallSpeed) + Physics.gravity.y * Time.deltaTime;
        Move(new Vector3(speed.x, fallSpeed, speed.z) * Time.deltaTime);
        return isGrounded;
    }

    // It passes over what is lower than a step, and slides along the rest.
    Vector3 Across(Vector3 head, Vector3 wanted)
    {
        Vector3 moved = Vector3.zero, toFoot = Vector3.down * Mathf.Max(Spine - stepOffset, 0);
        for (int slide = 0; slide < 3 && wanted.sqrMagnitude > 0; slide++)
        {
            if (!Sweep(head + moved, toFoot, wanted.normalized, wanted.magnitude, out RaycastHit hit)) return moved + wanted;
            collisionFlags |= CollisionFlags.Sides;
            Vector3 free = wanted.normalized * Mathf.Max(hit.distance - skinWidth, 0);
            moved += free;
            wanted = Vector3.ProjectOnPlane(wanted - free, new Vector3(hit.normal.x, 0, hit.normal.z));
        }
        return moved;
    }

    float Up(Vector3 head, float distance)
    {
        if (!Sweep(head, Vector3.zero, Vector3.up, distance, out RaycastHit hit)) return distance;
        collisionFlags |= CollisionFlags.Above;
        return Mathf.Max(hit.distance - skinWidth, 0);
    }

    // From the head, so that feet which are in a step or a slope are lifted onto it.
    float Down(Vector3 head, float distance)
    {
        if (!Sweep(head, Vector3.zero, Vector3.down, Spine + distance + 0.001f, out RaycastHit hit)) return distance;
        collisionFlags |= CollisionFlags.Below;
        return hit.distance - skinWidth - Spine;
    }

    bool Sweep(Vector3 head, Vector3 toFoot, Vector3 direction, float distance, out RaycastHit hit) =>
        Physics.CapsuleCast(head, head + toFoot, Radius, direction, out hit, distance + skinWidth, ~0, QueryTriggerInteraction.Ignore)
        && !hit.collider.transform.IsChildOf(transform);
}

public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4, CollidedSides = 1, CollidedAbove = 2, CollidedBelow = 4 }
`;

const BELT = `${head("Surface Effector 2D")}
public class SurfaceEffector2D : MonoBehaviour
{
    [FormerlySerializedAs("m_Speed")] public float speed = 1;
    [FormerlySerializedAs("m_ForceScale")] public float forceScale = 0.1f;

    void OnCollisionStay2D(Collision2D collision)
    {
        Rigidbody2D rider = collision.rigidbody;
        if (!enabled || !rider || collision.contactCount == 0) return;
        Vector2 along = Vector2.Perpendicular(collision.GetContact(0).normal);
        rider.linearVelocity += along * (speed - Vector2.Dot(rider.linearVelocity, along)) * forceScale;
    }
}
`;

const SCRIPTS = new Map([
  ["CharacterController", CONTROLLER],
  ["SurfaceEffector2D", BELT],
]);

export function isReplaced(type: string): boolean {
  return SCRIPTS.has(type);
}

/** The scripts, by name, for the components that these objects have. */
export function componentScripts(objects: GameObject[]): Record<string, string> {
  const types = new Set(objects.flatMap(({ components }) => components.map(({ type }) => type)));
  return Object.fromEntries([...SCRIPTS].filter(([type]) => types.has(type)));
}
