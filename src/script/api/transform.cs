enum Space { World, Self }

// The scene has no hierarchy. Only a stand-in can have a parent, its `holder`.
class Transform : Component {
  internal Transform holder;
  internal Vector3 place, size = Vector3.one;
  internal Quaternion turn = Quaternion.identity;
  internal extern Vector3 bodyScale { get; set; }

  // A ground check stays underneath, since the body that it was written for would not have rolled.
  internal Vector3 Carried => Engine.SoundsLikeGround(name) ? holder.position + place : holder.TransformPoint(place);
  Vector3 position {
    get => id >= 0 ? ((Rigidbody)this).position : holder ? Carried : place;
    set { if (id >= 0) ((Rigidbody)this).position = value; else place = holder ? holder.InverseTransformPoint(value) : value; }
  }
  Quaternion rotation {
    get => id >= 0 ? ((Rigidbody)this).rotation : holder ? holder.rotation * turn : turn;
    set { if (id >= 0) ((Rigidbody)this).rotation = value; else turn = holder ? Quaternion.Inverse(holder.rotation) * value : value; }
  }
  Vector3 localPosition { get => id < 0 ? place : position; set { if (id < 0) place = value; else position = value; } }
  Quaternion localRotation { get => id < 0 ? turn : rotation; set { if (id < 0) turn = value; else rotation = value; } }
  Vector3 eulerAngles { get => rotation.eulerAngles; set => rotation = Quaternion.Euler(value); }
  Vector3 localEulerAngles { get => localRotation.eulerAngles; set => localRotation = Quaternion.Euler(value); }
  Vector3 right { get => rotation * Vector3.right; set => rotation = Quaternion.FromToRotation(Vector3.right, value); }
  Vector3 up { get => rotation * Vector3.up; set => rotation = Quaternion.FromToRotation(Vector3.up, value); }
  Vector3 forward { get => rotation * Vector3.forward; set => rotation = Quaternion.LookRotation(value); }
  Vector3 lossyScale => localScale;
  Vector3 localScale {
    get => id < 0 ? size : bodyScale;
    set {
      if (id < 0) { size = value; return; }
      Vector3 old = bodyScale;
      bodyScale = value;
      if (old.Absolute != value.Absolute) foreach (Component part in owner.All(typeof(Collider))) ((Collider)part).Rescale(old);
    }
  }
  void SetPositionAndRotation(Vector3 position, Quaternion rotation) { this.position = position; this.rotation = rotation; }
  void Translate(Vector3 translation, Space relativeTo = Space.Self) { position += relativeTo == Space.Self ? rotation * translation : translation; }
  void Translate(float x, float y, float z, Space relativeTo = Space.Self) => Translate(new Vector3(x, y, z), relativeTo);
  void Rotate(Vector3 eulers, Space relativeTo = Space.Self) => Turn(Quaternion.Euler(eulers), relativeTo);
  void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo = Space.Self) => Turn(Quaternion.Euler(xAngle, yAngle, zAngle), relativeTo);
  void Rotate(Vector3 axis, float angle, Space relativeTo = Space.Self) => Turn(Quaternion.AngleAxis(angle, axis), relativeTo);
  internal void Turn(Quaternion by, Space space) { rotation = space == Space.Self ? rotation * by : by * rotation; }
  void RotateAround(Vector3 point, Vector3 axis, float angle) {
    position = point + Quaternion.AngleAxis(angle, axis) * (position - point);
    Rotate(axis, angle, Space.World);
  }
  void LookAt(Transform target) { if (target) LookAt(target.position); }
  void LookAt(Vector3 worldPosition) => LookAt(worldPosition, Vector3.up);
  void LookAt(Vector3 worldPosition, Vector3 worldUp) { if (worldPosition != position) rotation = Quaternion.LookRotation(worldPosition - position, worldUp); }
  Vector3 TransformDirection(Vector3 direction) => rotation * direction;
  Vector3 TransformDirection(float x, float y, float z) => rotation * new Vector3(x, y, z);
  Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;
  Vector3 TransformVector(Vector3 vector) => rotation * Vector3.Scale(vector, localScale);
  Vector3 InverseTransformVector(Vector3 vector) => Collider.Divide(InverseTransformDirection(vector), localScale);
  Vector3 TransformPoint(Vector3 position) => this.position + TransformVector(position);
  Vector3 TransformPoint(float x, float y, float z) => TransformPoint(new Vector3(x, y, z));
  Vector3 InverseTransformPoint(Vector3 position) => InverseTransformVector(position - this.position);

  Transform root => holder ?? this;
  [Skipped] int childCount => 0;
  [Skipped] Skipped Find(string n) => null;
  [Skipped] Skipped GetEnumerator() => null;
}
