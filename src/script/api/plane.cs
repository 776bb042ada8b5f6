// 2D physics, approximated by 3D bodies held in the plane z = 0.
using Collider2D = Collider;
using CircleCollider2D = SphereCollider;
using BoxCollider2D = BoxCollider;
using CapsuleCollider2D = CapsuleCollider;
using Collision2D = Collision;
using ContactPoint2D = ContactPoint;
using RigidbodyInterpolation2D = RigidbodyInterpolation;
using CollisionDetectionMode2D = CollisionDetectionMode;

enum ForceMode2D { Force, Impulse }
enum RigidbodyType2D { Dynamic, Kinematic, Static }
enum RigidbodyConstraints2D { None, FreezePositionX, FreezePositionY, FreezePosition, FreezeRotation, FreezeAll = 7 }

class Rigidbody2D : Component {
  internal Rigidbody body;
  internal Gravity2D gravity;
  internal Rigidbody2D Over(Rigidbody solid) {
    body = solid;
    constraints = constraints;
    body.maxAngularVelocity = 100;
    return this;
  }
  static implicit operator Rigidbody2D(Rigidbody solid) => solid ? solid.GetComponent<Rigidbody2D>() : null;
  void AddForce(Vector2 force, ForceMode2D mode = ForceMode2D.Force) => body.AddForce(force, (ForceMode)mode);
  void AddForceX(float force, ForceMode2D mode = ForceMode2D.Force) => AddForce(new(force, 0), mode);
  void AddForceY(float force, ForceMode2D mode = ForceMode2D.Force) => AddForce(new(0, force), mode);
  void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode = ForceMode2D.Force) => body.AddRelativeForce(relativeForce, (ForceMode)mode);
  void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode = ForceMode2D.Force) =>
    body.AddForceAtPosition(force, Lift(position), (ForceMode)mode);
  void AddTorque(float torque, ForceMode2D mode = ForceMode2D.Force) => body.AddTorque(0, 0, torque, (ForceMode)mode);
  Vector2 linearVelocity { get => body.linearVelocity; set => body.linearVelocity = value; }
  Vector2 velocity { get => linearVelocity; set => linearVelocity = value; }
  float linearVelocityX { get => velocity.x; set => velocity = new(value, velocity.y); }
  float linearVelocityY { get => velocity.y; set => velocity = new(velocity.x, value); }
  float angularVelocity { get => body.angularVelocity.z * Mathf.Rad2Deg; set => body.angularVelocity = new(0, 0, value * Mathf.Deg2Rad); }
  Vector2 position { get => body.position; set => body.position = Lift(value); }
  float rotation { get => Mathf.DeltaAngle(0, body.rotation.eulerAngles.z); set => body.rotation = Quaternion.Euler(0, 0, value); }
  void MovePosition(Vector2 position) => body.MovePosition(Lift(position));
  void MoveRotation(float angle) => body.MoveRotation(Quaternion.Euler(0, 0, angle));
  void SetRotation(float angle) { rotation = angle; }
  Vector2 GetRelativeVector(Vector2 relativeVector) => body.rotation * relativeVector;
  Vector2 worldCenterOfMass => body.worldCenterOfMass;
  float mass { get => body.mass; set => body.mass = value; }
  float inertia => body.inertiaTensor.z;
  float linearDamping { get => body.drag; set => body.drag = value; }
  float drag { get => body.drag; set => body.drag = value; }
  float angularDamping { get => body.angularDrag; set => body.angularDrag = value; }
  float angularDrag { get => body.angularDrag; set => body.angularDrag = value; }
  float gravityScale {
    get => gravity != null ? gravity.scale : body.useGravity ? 1 : 0;
    set {
      if (gravity == null) Engine.Schedule(gravity = new Gravity2D { body = body });
      gravity.scale = value;
      body.useGravity = value == 1;
    }
  }
  bool isKinematic { get => body.isKinematic; set => body.isKinematic = value; }
  RigidbodyType2D bodyType { get => (RigidbodyType2D)(isKinematic ? 1 : 0); set => isKinematic = value != 0; }
  bool simulated { get => body.detectCollisions; set { body.detectCollisions = value; isKinematic = !value; } }
  RigidbodyConstraints2D constraints {
    get => (RigidbodyConstraints2D)((int)body.constraints >> 1 & 3 | (int)body.constraints >> 4 & 4);
    set => body.constraints = (RigidbodyConstraints)(56 | ((int)value & 3) << 1 | ((int)value & 4) << 4);
  }
  bool freezeRotation { get => (int)constraints >= 4; set => constraints = (RigidbodyConstraints2D)((int)constraints & 3 | (value ? 4 : 0)); }
  RigidbodyInterpolation2D interpolation { get => body.interpolation; set => body.interpolation = value; }
  [Skipped] CollisionDetectionMode2D collisionDetectionMode { get; set; }
  bool IsTouchingLayers(int layerMask = -1) => GetComponent<Collider>() && GetComponent<Collider>().IsTouchingLayers(layerMask);
  bool IsSleeping() => body.IsSleeping();
  void Sleep() => body.Sleep();
  void WakeUp() => body.WakeUp();
  internal Vector3 Lift(Vector2 point) => new(point.x, point.y, body.position.z);
}

internal class Gravity2D : Task {
  Rigidbody body;
  float scale;
  override void Run(Stage stage) {
    done = !body;
    if (!done && stage == Stage.FixedUpdate && scale != 1 && body.bodyActive) body.Accelerate(Physics.gravity * scale, Time.fixedDeltaTime);
  }
}

struct RaycastHit2D {
  internal RaycastHit hit;
  Collider2D collider => hit.collider;
  Transform transform => hit.transform;
  Rigidbody2D rigidbody => hit.rigidbody;
  Vector2 point => hit.point;
  Vector2 normal => hit.normal;
  float distance => hit.distance;
  static implicit operator bool(RaycastHit2D hit) => hit.collider != null;
}

static class Physics2D {
  static Vector2 gravity { get => Physics.gravity; set => Physics.gravity = value; }
  static bool queriesStartInColliders { get; set; } = true;
  static RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance = Mathf.Infinity, int layerMask = -5) =>
    CircleCast(origin, 0, direction, distance, layerMask);
  static RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask = -5) => Raycast(start, end - start, (end - start).magnitude, layerMask);
  static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance = Mathf.Infinity, int layerMask = -5) =>
    Cast(1, origin, Vector3.one * radius, 0, direction, distance, layerMask);
  static RaycastHit2D BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = Mathf.Infinity, int layerMask = -5) =>
    Cast(2, origin, new(size.x / 2, size.y / 2, 0.1f), angle, direction, distance, layerMask);
  static Collider2D[] OverlapCircleAll(Vector2 point, float radius, int layerMask = -5) => Physics.OverlapSphere(point, radius, layerMask);
  static Collider2D[] OverlapBoxAll(Vector2 point, Vector2 size, float angle, int layerMask = -5) =>
    Physics.OverlapBox(point, new(size.x / 2, size.y / 2, 0.1f), Quaternion.Euler(0, 0, angle), layerMask);
  static Collider2D OverlapCircle(Vector2 point, float radius, int layerMask = -5) => One(OverlapCircleAll(point, radius, layerMask));
  static Collider2D OverlapPoint(Vector2 point, int layerMask = -5) => OverlapCircle(point, 0, layerMask);
  static Collider2D OverlapBox(Vector2 point, Vector2 size, float angle, int layerMask = -5) => One(OverlapBoxAll(point, size, angle, layerMask));
  static Collider2D OverlapArea(Vector2 pointA, Vector2 pointB, int layerMask = -5) => OverlapBox((pointA + pointB) / 2, pointB - pointA, 0, layerMask);
  internal static Collider One(Collider[] all) => all.Size > 0 ? all[0] : null;
  // Unlike a 3D cast, a 2D one hits what it starts inside.
  internal static RaycastHit2D Cast(int shape, Vector3 origin, Vector3 size, float angle, Vector3 direction, float distance, int mask) {
    Quaternion turn = Quaternion.Euler(0, 0, angle);
    var hit = new RaycastHit { collider = One(Physics.Touching(shape, origin, size, turn, mask, 0)), point = origin, normal = -direction.normalized };
    if (!hit.collider || !queriesStartInColliders) Physics.Nearest(Physics.Hits(shape, origin, size, turn, direction, distance, mask, 0), out hit);
    return new RaycastHit2D { hit = hit };
  }
}
