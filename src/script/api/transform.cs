enum Space { World, Self }

class Transform : Component {
  extern Vector3 position { get; set; }
  extern Quaternion rotation { get; set; }
  extern Vector3 lossyScale { get; }
  extern Vector3 localPosition { get; set; }
  extern Quaternion localRotation { get; set; }
  extern Vector3 localScale { get; set; }

  Vector3 eulerAngles {
    get => rotation.eulerAngles;
    set => rotation = Quaternion.Euler(value);
  }

  Vector3 localEulerAngles {
    get => localRotation.eulerAngles;
    set => localRotation = Quaternion.Euler(value);
  }

  Vector3 right {
    get => rotation * Vector3.right;
    set => rotation = Quaternion.FromToRotation(Vector3.right, value);
  }

  Vector3 up {
    get => rotation * Vector3.up;
    set => rotation = Quaternion.FromToRotation(Vector3.up, value);
  }

  Vector3 forward {
    get => rotation * Vector3.forward;
    set => rotation = Quaternion.LookRotation(value);
  }

  void SetPositionAndRotation(Vector3 position, Quaternion rotation) {
    this.position = position;
    this.rotation = rotation;
  }

  void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation) {
    this.localPosition = localPosition;
    this.localRotation = localRotation;
  }

  void GetPositionAndRotation(out Vector3 position, out Quaternion rotation) {
    position = this.position;
    rotation = this.rotation;
  }

  void Translate(Vector3 translation, Space relativeTo = Space.Self) {
    position += relativeTo == Space.Self ? rotation * translation : translation;
  }

  void Translate(float x, float y, float z, Space relativeTo = Space.Self) =>
    Translate(new Vector3(x, y, z), relativeTo);

  void Translate(Vector3 translation, Transform relativeTo) {
    position += relativeTo ? relativeTo.rotation * translation : translation;
  }

  void Rotate(Vector3 eulers, Space relativeTo = Space.Self) =>
    Turn(Quaternion.Euler(eulers), relativeTo);

  void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo = Space.Self) =>
    Turn(Quaternion.Euler(xAngle, yAngle, zAngle), relativeTo);

  void Rotate(Vector3 axis, float angle, Space relativeTo = Space.Self) =>
    Turn(Quaternion.AngleAxis(angle, axis), relativeTo);

  void RotateAround(Vector3 point, Vector3 axis, float angle) {
    position = point + Quaternion.AngleAxis(angle, axis) * (position - point);
    Rotate(axis, angle, Space.World);
  }

  void LookAt(Transform target) => LookAt(target, Vector3.up);
  void LookAt(Vector3 worldPosition) => LookAt(worldPosition, Vector3.up);

  void LookAt(Transform target, Vector3 worldUp) {
    if (target) LookAt(target.position, worldUp);
  }

  void LookAt(Vector3 worldPosition, Vector3 worldUp) {
    if (worldPosition == position) return;
    rotation = Quaternion.LookRotation(worldPosition - position, worldUp);
  }

  extern Vector3 TransformPoint(Vector3 position);
  extern Vector3 InverseTransformPoint(Vector3 position);
  Vector3 TransformPoint(float x, float y, float z) => TransformPoint(new Vector3(x, y, z));

  Vector3 InverseTransformPoint(float x, float y, float z) =>
    InverseTransformPoint(new Vector3(x, y, z));

  Vector3 TransformDirection(Vector3 direction) => rotation * direction;
  Vector3 TransformDirection(float x, float y, float z) => rotation * new Vector3(x, y, z);
  Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;

  Vector3 TransformVector(Vector3 vector) {
    Vector3 inParent = localRotation * Vector3.Scale(vector, localScale);
    return parent ? parent.TransformVector(inParent) : inParent;
  }

  Vector3 InverseTransformVector(Vector3 vector) => InverseTransformPoint(position + vector);

  Transform parent {
    get => Engine.TransformAt(parentId);
    set => SetParent(value);
  }

  Transform root => Engine.ObjectAt(gameObject.Lineage(true).Last()).transform;
  extern int childCount { get; }

  void SetParent(Transform parent, bool worldPositionStays = true) {
    bool wasActive = gameObject.activeInHierarchy;
    // The ground never moves, so to be its child is to have no parent.
    SetParentId(parent ? parent.id : -1, worldPositionStays);
    if (gameObject.activeInHierarchy != wasActive) gameObject.TellScripts();
  }

  Transform GetChild(int index) {
    if (index < 0 || index >= childCount) throw new UnityException("Transform child out of bounds");
    return Engine.TransformAt(ChildId(index));
  }

  Transform Find(string n) => n == "" ? this : Engine.TransformAt(FindId(n));
  Transform FindChild(string n) => Find(n);
  bool IsChildOf(Transform parent) => parent && gameObject.Lineage(true).Contains(parent.id);

  void DetachChildren() {
    foreach (Transform child in this) child.SetParent(null);
  }

  extern int GetSiblingIndex();
  extern void SetSiblingIndex(int index);
  void SetAsFirstSibling() => SetSiblingIndex(0);
  void SetAsLastSibling() => SetSiblingIndex(int.MaxValue);

  Transform[] GetEnumerator() {
    var children = new Transform[childCount];
    for (int i = 0; i < children.Size; i++) children[i] = GetChild(i);
    return children;
  }

  // An id of -1 is no object.
  internal extern int parentId { get; }
  internal extern void SetParentId(int id, bool worldPositionStays);
  internal extern int ChildId(int index);
  internal extern int FindId(string path);

  internal void Turn(Quaternion by, Space space) {
    if (space == Space.Self) localRotation = localRotation * by;
    else rotation = by * rotation;
  }

  internal void MatchInWorld(Transform other) {
    SetPositionAndRotation(other.position, other.rotation);
    localScale = other.lossyScale;
  }
}
