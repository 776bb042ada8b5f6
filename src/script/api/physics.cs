using PhysicsMaterial = PhysicMaterial;

// A collider's data is read in four parts: its scaled extent, its centre, its material and its switches.
class Collider : Component {
  internal int slot;
  internal extern void SetColliderPart(int collider, int part, Vector3 value);
  internal extern Vector3 ColliderPoint(int collider, Vector3 point);
  internal Vector3 this[int part] {
    get => id >= 0 ? ColliderPart(slot, part) : part == 3 ? Vector3.up : Vector3.zero;
    set => SetColliderPart(slot, part, value);
  }
  internal static Vector3 Divide(Vector3 a, Vector3 b) => new(a.x / b.x, a.y / b.y, a.z / b.z);
  internal Vector3 Factor(Vector3 scale) {
    Vector3 s = Vector3.Max(scale.Absolute, Vector3.one * 1e-4f);
    float wide = Mathf.Max(s.x, s.z);
    return this is SphereCollider ? Vector3.one * Mathf.Max(wide, s.y) : this is CapsuleCollider ? new Vector3(wide, s.y, wide) : s;
  }
  internal Vector3 Extent { get => Divide(this[0], Factor(transform.localScale)); set => this[0] = Vector3.Scale(value, Factor(transform.localScale)); }
  internal void Rescale(Vector3 old) {
    Extent = Divide(this[0], Factor(old));
    if (this[1] != Vector3.zero) center = Divide(this[1], old);
  }
  Vector3 center { get => Divide(this[1], transform.localScale); set => this[1] = Vector3.Scale(value, transform.localScale); }
  bool isTrigger { get => this[3].x > 0; set => this[3] = new(value ? 1 : 0, this[3].y, this[3].z); }
  bool enabled { get => this[3].y > 0; set => this[3] = new(this[3].x, value ? 1 : 0, this[3].z); }
  Rigidbody attachedRigidbody => GetComponent<Rigidbody>();
  PhysicMaterial material {
    get => new PhysicMaterial { values = this[2], collider = this };
    set { if (value != null) { this[2] = value.values; value.collider = this; } }
  }
  PhysicMaterial sharedMaterial { get => material; set => material = value; }
  Bounds bounds {
    get {
      if (id < 0) return new Bounds(Vector3.zero, new Vector3(1e4f, 0, 1e4f));
      Quaternion turn = transform.rotation;
      Vector3 e = this[0], size = Vector3.one * e.x;
      if (this is BoxCollider) size = (turn * Vector3.right).Absolute * e.x + (turn * Vector3.up).Absolute * e.y + (turn * Vector3.forward).Absolute * e.z;
      else size += (turn * new[] { Vector3.right, Vector3.up, Vector3.forward }[(int)this[3].z]).Absolute * Mathf.Max(e.y - e.x, 0);
      return new Bounds(transform.position + turn * this[1], size);
    }
  }
  Vector3 ClosestPoint(Vector3 position) => id < 0 ? bounds.ClosestPoint(position) : ColliderPoint(slot, position);
  Vector3 ClosestPointOnBounds(Vector3 position) => bounds.ClosestPoint(position);
  bool IsTouchingLayers(int layerMask = -1) {
    foreach (Collider other in Physics.OverlapBox(bounds.center, bounds.extents + Vector3.one * 0.01f, Quaternion.identity, layerMask)) if (other.id != id) return true;
    return false;
  }
}
class SphereCollider : Collider {
  float radius { get => Extent.x / 2; set => Extent = Vector3.one * 2 * value; }
}
class BoxCollider : Collider {
  Vector3 size { get => Extent; set => Extent = value; }
}
class CapsuleCollider : Collider {
  float radius { get => Extent.x / 2; set => Extent = new(2 * value, height, 2 * value); }
  float height { get => Extent.y; set => Extent = new(2 * radius, value, 2 * radius); }
  int direction { get => (int)this[3].z; set => this[3] = new(this[3].x, this[3].y, value); }
}

class PhysicMaterial {
  internal Vector3 values = new(0.6f, 0.6f, 0);
  internal Collider collider;
  PhysicMaterial(string name = "") {}
  float staticFriction { get => values.x; set { values.x = value; Apply(); } }
  float dynamicFriction { get => values.y; set { values.y = value; Apply(); } }
  float bounciness { get => values.z; set { values.z = value; Apply(); } }
  internal void Apply() { if (collider) collider[2] = values; }
}

struct Bounds {
  Vector3 center, extents;
  Bounds(Vector3 center, Vector3 size) { this.center = center; extents = size / 2; }
  Vector3 size => extents * 2;
  Vector3 min => center - extents;
  Vector3 max => center + extents;
  Vector3 ClosestPoint(Vector3 point) => Vector3.Min(Vector3.Max(point, min), max);
  bool Contains(Vector3 point) => ClosestPoint(point) == point;
}

class Collision {
  internal Collider own, other;
  internal Vector3[] points;
  internal Vector3 normal, velocity, push;
  Collider collider => other;
  GameObject gameObject => other.gameObject;
  Transform transform => other.transform;
  Rigidbody rigidbody => other.attachedRigidbody;
  Vector3 relativeVelocity => velocity;
  Vector3 impulse => push;
  int contactCount => points.Size;
  ContactPoint GetContact(int index) => new ContactPoint { point = points[index], normal = normal, thisCollider = own, otherCollider = other };
  ContactPoint[] contacts {
    get {
      var all = new ContactPoint[points.Size];
      for (int i = 0; i < all.Size; i++) all[i] = GetContact(i);
      return all;
    }
  }
}
struct ContactPoint {
  Vector3 point, normal;
  Collider thisCollider, otherCollider;
}

struct Ray {
  Vector3 origin, direction;
  Ray(Vector3 origin, Vector3 direction) { this.origin = origin; this.direction = direction.normalized; }
  Vector3 GetPoint(float distance) => origin + direction * distance;
}
struct RaycastHit {
  Collider collider;
  Vector3 point, normal;
  float distance;
  Transform transform => collider ? collider.transform : null;
  Rigidbody rigidbody => collider ? collider.attachedRigidbody : null;
}

// Bodies start on layer 0, and the ground is on layer 3.
struct LayerMask {
  int value;
  static implicit operator int(LayerMask mask) => mask.value;
  static implicit operator LayerMask(int intVal) => new LayerMask { value = intVal };
  static int NameToLayer(string layerName) =>
    layerName == "Default" ? 0 : layerName == "Ignore Raycast" ? 2 : Engine.SoundsLikeGround(layerName) ? 3 : 6 + Compiler.Hash(layerName) % 25;
  static int GetMask(params string[] layerNames) {
    int mask = 0;
    foreach (string name in layerNames) mask |= 1 << NameToLayer(name);
    return mask;
  }
}

enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

static class Physics {
  const int AllLayers = -1, DefaultRaycastLayers = -5, IgnoreRaycastLayer = 4;
  static extern Vector3 gravity { get; set; }
  static void SyncTransforms() {}

  static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Nearest(Hits(0, origin, default, default, direction, maxDistance, layerMask, queryTriggerInteraction), out hitInfo);
  static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => Raycast(origin, direction, out _, maxDistance, layerMask, queryTriggerInteraction);
  static bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => Raycast(ray.origin, ray.direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);
  static bool Raycast(Ray ray, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => Raycast(ray, out _, maxDistance, layerMask, queryTriggerInteraction);
  static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => Hits(0, origin, default, default, direction, maxDistance, layerMask, queryTriggerInteraction).ToArray();
  static RaycastHit[] RaycastAll(Ray ray, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => RaycastAll(ray.origin, ray.direction, maxDistance, layerMask, queryTriggerInteraction);
  static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Raycast(start, end - start, out hitInfo, (end - start).magnitude, layerMask, queryTriggerInteraction);
  static bool Linecast(Vector3 start, Vector3 end, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => Linecast(start, end, out _, layerMask, queryTriggerInteraction);
  static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Nearest(Hits(1, origin, Vector3.one * radius, default, direction, maxDistance, layerMask, queryTriggerInteraction), out hitInfo);
  static bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => SphereCast(ray.origin, radius, ray.direction, out hitInfo, maxDistance, layerMask, queryTriggerInteraction);
  static bool SphereCast(Ray ray, float radius, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => SphereCast(ray, radius, out _, maxDistance, layerMask, queryTriggerInteraction);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Nearest(Hits(2, center, halfExtents, orientation.normalized, direction, maxDistance, layerMask, queryTriggerInteraction), out hitInfo);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation = default, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    BoxCast(center, halfExtents, direction, out _, orientation, maxDistance, layerMask, queryTriggerInteraction);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Nearest(Hits(3, point1, point2, new(radius, 0, 0, 0), direction, maxDistance, layerMask, queryTriggerInteraction), out hitInfo);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => CapsuleCast(point1, point2, radius, direction, out _, maxDistance, layerMask, queryTriggerInteraction);
  static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Touching(1, position, Vector3.one * radius, default, layerMask, queryTriggerInteraction);
  static Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Touching(2, center, halfExtents, orientation.normalized, layerMask, queryTriggerInteraction);
  static Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    Touching(3, point0, point1, new(radius, 0, 0, 0), layerMask, queryTriggerInteraction);
  static bool CheckSphere(Vector3 position, float radius, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => OverlapSphere(position, radius, layerMask, queryTriggerInteraction).Size > 0;
  static bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) =>
    OverlapBox(center, halfExtents, orientation, layerMask, queryTriggerInteraction).Size > 0;
  static bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0) => OverlapCapsule(start, end, radius, layerMask, queryTriggerInteraction).Size > 0;

  internal static extern object[] Query(int shape, Vector3 center, Vector3 size, Quaternion turn, Vector3 direction, float distance);
  internal static List<RaycastHit> Hits(int shape, Vector3 center, Vector3 size, Quaternion turn, Vector3 direction, float distance, int mask, QueryTriggerInteraction triggers) {
    var hits = new List<RaycastHit>();
    if (distance < 0 && direction != Vector3.zero) return hits;
    object[] found = Query(shape, center, size, turn, direction, distance);
    for (int i = 0; i < found.Size; i += 4) {
      var hit = new RaycastHit { collider = (Collider)found[i], point = ((Vector3[])found)[i + 1], normal = ((Vector3[])found)[i + 2], distance = ((float[])found)[i + 3] };
      if ((mask >> hit.collider.owner.layer & 1) != 0 && !(triggers == QueryTriggerInteraction.Ignore && hit.collider.isTrigger)) hits.Add(hit);
    }
    return hits;
  }
  internal static bool Nearest(List<RaycastHit> hits, out RaycastHit nearest) {
    nearest = default;
    foreach (RaycastHit hit in hits) if (!nearest.collider || hit.distance < nearest.distance) nearest = hit;
    return hits.Size > 0;
  }
  internal static Collider[] Touching(int shape, Vector3 center, Vector3 size, Quaternion turn, int mask, QueryTriggerInteraction triggers) {
    var found = new List<Collider>();
    foreach (RaycastHit hit in Hits(shape, center, size, turn, default, -1, mask, triggers)) found.Add(hit.collider);
    return found.ToArray();
  }
}
