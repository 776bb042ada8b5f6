class Collider2D : Component {
  // Among its GameObject's colliders. The machine knows this field by its place.
  internal int index;
  internal PhysicsMaterial2D assigned;
  internal virtual ColliderKind kind => ColliderKind.Box2D;

  extern bool enabled { get; set; }
  extern bool isTrigger { get; set; }
  extern bool usedByEffector { get; set; }
  extern Vector2 offset { get; set; }
  extern float friction { get; }
  extern float bounciness { get; }
  extern Vector2 ClosestPoint(Vector2 position);

  Bounds bounds => Bounds.Between(lowestCorner, highestCorner);
  bool OverlapPoint(Vector2 point) => ClosestPoint(point) == point;

  Rigidbody2D attachedRigidbody {
    get {
      Transform holder = Engine.TransformAt(rigidbodyId);
      return holder ? holder.GetComponent<Rigidbody2D>() : null;
    }
  }

  PhysicsMaterial2D sharedMaterial {
    get {
      if (assigned == null && hasMaterial) {
        assigned = new PhysicsMaterial2D { friction = friction, bounciness = bounciness };
        assigned.users.Add(this);
      }
      return assigned;
    }
    set {
      assigned = value;
      if (value == null) ClearMaterial();
      else value.Serve(this);
    }
  }

  bool IsTouching(Collider2D collider) => Touches().Any(touch => touch.collider == collider);

  bool IsTouching(ContactFilter2D contactFilter) =>
    Touches().Any(touch => contactFilter.Allows(touch.collider, touch.normal));

  bool IsTouchingLayers(int layerMask = Physics2D.AllLayers) =>
    Touches().Any(touch => LayerMask.Includes(layerMask, touch.collider.gameObject.layer));

  int GetContacts(ContactPoint2D[] contacts) => GetContacts(new ContactFilter2D(), contacts);

  int GetContacts(List<ContactPoint2D> contacts) =>
    Probe.Fill(contacts, ContactsOf(new[] { this }, new ContactFilter2D()));

  int GetContacts(ContactFilter2D contactFilter, ContactPoint2D[] contacts) =>
    Probe.Fill(contacts, ContactsOf(new[] { this }, contactFilter));

  int Cast(Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity) =>
    Cast(direction, new ContactFilter2D(), results, distance);

  int Cast(
      Vector2 direction, ContactFilter2D contactFilter, RaycastHit2D[] results,
      float distance = Mathf.Infinity) =>
    Probe.Fill(results, CastAll(new[] { this }, direction, distance, contactFilter));

  int Cast(
      Vector2 direction, ContactFilter2D contactFilter, List<RaycastHit2D> results,
      float distance = Mathf.Infinity) =>
    Probe.Fill(results, CastAll(new[] { this }, direction, distance, contactFilter));

  internal extern int rigidbodyId { get; }
  internal extern Vector3 lowestCorner { get; }
  internal extern Vector3 highestCorner { get; }
  internal extern bool hasMaterial { get; }
  internal extern void SetMaterial(float friction, float bounciness);
  internal extern void ClearMaterial();
  internal extern void Remove();
  // What it touched in the last step, triggers too.
  internal extern Collision2D[] Touches();
  // What it would meet on its way, other than the colliders of its own body.
  internal extern RaycastHit2D[] Sweep(Vector2 direction, float distance);

  internal static ContactPoint2D[] ContactsOf(Collider2D[] colliders, ContactFilter2D filter) {
    var found = new List<ContactPoint2D>();
    foreach (Collider2D own in colliders) {
      foreach (Collision2D touch in own.Touches()) {
        if (filter.Allows(touch.collider, touch.normal)) found.AddRange(touch.contacts);
      }
    }
    return found.ToArray();
  }

  internal static RaycastHit2D[] CastAll(
      Collider2D[] colliders, Vector2 direction, float distance, ContactFilter2D filter) {
    var hits = new List<RaycastHit2D>();
    foreach (Collider2D own in colliders) hits.AddRange(filter.Among(own.Sweep(direction, distance)));
    hits.Sort((a, b) => a.distance.CompareTo(b.distance));
    return hits.ToArray();
  }
}

class CircleCollider2D : Collider2D {
  internal override ColliderKind kind => ColliderKind.Circle2D;
  extern float radius { get; set; }
}

class BoxCollider2D : Collider2D {
  extern Vector2 size { get; set; }
  extern float edgeRadius { get; set; }
}

class CapsuleCollider2D : Collider2D {
  internal override ColliderKind kind => ColliderKind.Capsule2D;
  extern Vector2 size { get; set; }
  extern CapsuleDirection2D direction { get; set; }
}

class PolygonCollider2D : Collider2D {
  internal override ColliderKind kind => ColliderKind.Polygon2D;
  extern int pathCount { get; set; }
  extern Vector2[] GetPath(int index);
  extern void SetPath(int index, IEnumerable<Vector2> points);

  Vector2[] points { get => GetPath(0); set => SetPath(0, value); }
}

class EdgeCollider2D : Collider2D {
  internal override ColliderKind kind => ColliderKind.Edge2D;
  extern float edgeRadius { get; set; }
  internal extern Vector2[] GetPath(int index);
  internal extern void SetPath(int index, IEnumerable<Vector2> points);

  Vector2[] points { get => GetPath(0); set => SetPath(0, value); }
  int pointCount => points.Size;

  bool SetPoints(List<Vector2> points) {
    SetPath(0, points);
    return points.Size > 1;
  }
}

class PhysicsMaterial2D {
  // Colliders and Rigidbodies.
  internal List<Component> users = new();
  internal float ownFriction = 0.4f, ownBounciness;

  string name { get; set; }

  PhysicsMaterial2D(string name = "") {
    this.name = name;
  }

  float friction {
    get => ownFriction;
    set { ownFriction = value; UpdateUsers(); }
  }

  float bounciness {
    get => ownBounciness;
    set { ownBounciness = value; UpdateUsers(); }
  }

  internal void Serve(Component user) {
    if (!users.Contains(user)) users.Add(user);
    ApplyTo(user);
  }

  internal void UpdateUsers() {
    users.RemoveAll(user => !user);
    foreach (Component user in users) ApplyTo(user);
  }

  internal void ApplyTo(Component user) {
    if (user is Collider2D flat && flat.assigned == this) flat.SetMaterial(friction, bounciness);
    if (user is Rigidbody2D body && body.assigned == this) body.SetMaterial(friction, bounciness);
  }
}
