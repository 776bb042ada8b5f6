// The machine knows the first fields of Object and Component by their places.
abstract class Object {
  internal int id;
  internal bool destroyed;
  internal GameObject owner;
  internal extern int Check();
  internal extern string Label(bool tag);
  internal extern void SetLabel(bool tag, string text);
  internal extern int bodyKind { get; set; }
  internal extern bool bodyActive { get; set; }
  internal extern int colliderCount { get; }
  internal extern Vector3 ColliderPart(int collider, int part);
  internal GameObject Owner { get { if (destroyed) Check(); return owner; } }
  string name {
    get => id < 0 ? Owner.ownName : Label(false);
    set { if (id < 0) Owner.ownName = value; else SetLabel(false, value); }
  }
  string tag {
    get => id < 0 ? Owner.ownTag : Label(true);
    set { if (id < 0) Owner.ownTag = value; else SetLabel(true, value); }
  }
  bool CompareTag(string tag) => this.tag == tag;
  GameObject gameObject => Owner;
  Transform transform => Owner.ownTransform;
  int GetInstanceID() => Compiler.Hash(this);
  override string ToString() => destroyed ? "null" : $"{name} ({(Compiler.Is(this, typeof(MonoBehaviour)) ? "" : "UnityEngine.")}{GetType()})";
  static extern bool operator ==(Object x, Object y);
  static bool operator !=(Object x, Object y) => !(x == y);
  static implicit operator bool(Object exists) => exists != null;

  T GetComponent<T>() => (T)Owner.Get(typeof(T));
  Component GetComponent(Type type) => Owner.Get(type);
  [Skipped] Skipped GetComponent(string type) => null;
  T GetComponentInChildren<T>(bool includeInactive = false) => GetComponent<T>();
  T GetComponentInParent<T>(bool includeInactive = false) => GetComponent<T>();
  T[] GetComponents<T>() => (T[])Owner.All(typeof(T)).ToArray();
  T[] GetComponentsInChildren<T>(bool includeInactive = false) => GetComponents<T>();
  bool TryGetComponent<T>(out T component) {
    component = GetComponent<T>();
    return !Compiler.Same(Owner.Get(typeof(T)), null);
  }
  void SendMessage(string methodName, object value = null, SendMessageOptions options = 0) {
    foreach (Component script in Owner.All(typeof(MonoBehaviour))) Engine.Begin((MonoBehaviour)script, Engine.Call(script, methodName, value, false));
  }

  static T Instantiate<T>(T original) => (T)Engine.Clone(original, false, default, default);
  static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) => (T)Engine.Clone(original, true, position, rotation);
  [Skipped] static T Instantiate<T>(T original, Transform parent, bool worldPositionStays = false) => Instantiate(original, parent.position, parent.rotation);
  [Skipped] static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent) => Instantiate(original, position, rotation);
  static void Destroy(Object obj, float t = 0) { if (obj) Engine.Schedule(new Doom { target = obj, due = Time.time + t, delayed = t > 0 }); }
  static void DestroyImmediate(Object obj) => Engine.Remove(obj);
  static void DontDestroyOnLoad(Object target) {}
  static T[] FindObjectsOfType<T>(bool includeInactive = false) => (T[])FindObjectsOfType(typeof(T));
  static Object[] FindObjectsOfType(Type type) {
    var found = new List<Object>();
    foreach (int id in Engine.Search(null, false)) {
      GameObject each = Engine.ObjectAt(id);
      if (Compiler.Is(each, type)) found.Add(each);
      foreach (Component part in each.All(type)) found.Add(part);
    }
    return found.ToArray();
  }
  static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode = 0) => FindObjectsOfType<T>();
  static T FindObjectOfType<T>(bool includeInactive = false) {
    foreach (T found in FindObjectsOfType<T>()) return found;
    return default;
  }
  static T FindFirstObjectByType<T>() => FindObjectOfType<T>();
  static T FindAnyObjectByType<T>() => FindObjectOfType<T>();
}

enum FindObjectsSortMode { None, InstanceID }
enum SendMessageOptions { RequireReceiver, DontRequireReceiver }
enum PrimitiveType { Sphere = 0, Capsule = 1, Cube = 3 }

// One whose id is negative exists only for scripts: the ground, or a stand-in for an empty object.
class GameObject : Object {
  internal List<Component> parts = new();
  internal Transform ownTransform;
  internal string ownName, ownTag = "Untagged";
  internal bool hidden;
  int layer { get; set; }
  GameObject(string name = "New Game Object") { Engine.Adopt(this, Engine.Spawn(null)); this.name = name; }
  internal GameObject(Engine engine, int id) { Engine.Adopt(this, id); }
  bool activeSelf => id < 0 ? !hidden : bodyActive;
  bool activeInHierarchy => activeSelf;
  void SetActive(bool value) {
    if (id < 0) hidden = !value;
    else if (bodyActive != value) { bodyActive = value; Wake(); }
  }
  T AddComponent<T>() => (T)AddComponent(typeof(T));
  Component AddComponent(Type componentType) {
    Component part = Add(componentType);
    Engine.Notify(part, false);
    return part;
  }
  static GameObject CreatePrimitive(PrimitiveType type) {
    var made = new GameObject(type.ToString());
    made.Add((int)type == 0 ? typeof(SphereCollider) : (int)type == 1 ? typeof(CapsuleCollider) : typeof(BoxCollider));
    return made;
  }
  static GameObject Find(string name) => Engine.First(name, false);
  static GameObject FindWithTag(string tag) => Engine.First(tag, true);
  static GameObject FindGameObjectWithTag(string tag) => FindWithTag(tag);
  static GameObject[] FindGameObjectsWithTag(string tag) => Engine.Labelled(tag, true).ToArray();

  internal extern void Scrap();
  internal extern int AddCollider(int shape);
  internal void Wake() { foreach (Component script in All(typeof(MonoBehaviour))) Engine.Notify(script, false); }
  internal Component Hold(Component part) {
    part.id = id;
    part.owner = this;
    parts.Add(part);
    return part;
  }
  internal Component Add(Type type) {
    Component part = Engine.Create(type, id);
    if (part is Rigidbody || part is Rigidbody2D) {
      if (bodyKind == 0) { bodyKind = 2; Hold(new Rigidbody()); }
      return Get(type);
    }
    if (part is Collider collider) collider.slot = AddCollider(part is SphereCollider ? 0 : part is CapsuleCollider ? 2 : 1);
    return Hold(part);
  }
  internal Component Get(Type type) {
    foreach (Component part in parts) if (Compiler.Is(part, type)) return part;
    if ((int)type != (int)typeof(Rigidbody2D)) return (int)type == (int)typeof(PlayerInput) ? Hold(new PlayerInput()) : null;
    Component body = Get(typeof(Rigidbody));
    return body ? Hold(new Rigidbody2D().Over((Rigidbody)body)) : null;
  }
  internal List<Component> All(Type type) {
    var found = new List<Component>();
    if (Get(type)) foreach (Component part in parts) if (Compiler.Is(part, type)) found.Add(part);
    return found;
  }
}

abstract class Component : Object {
  internal bool disabled;
}

abstract class Behaviour : Component {
  bool enabled { get => !disabled; set { disabled = !value; Engine.Notify(this, false); } }
  bool isActiveAndEnabled => enabled && Owner.activeSelf;
}

abstract class MonoBehaviour : Behaviour {
  internal List<Task> tasks;
  static void print(object message) => Debug.Log(message);
  Coroutine StartCoroutine(IEnumerator routine) => Engine.Begin(this, routine);
  Coroutine StartCoroutine(string methodName, object value = null) => Engine.Begin(this, Engine.Call(this, methodName, value, true), methodName);
  void StopCoroutine(Coroutine routine) => Stop(true, routine);
  void StopCoroutine(IEnumerator routine) => Stop(true, routine);
  void StopCoroutine(string methodName) => Stop(true, methodName);
  void StopAllCoroutines() { foreach (Task task in Pending()) task.done |= task is Coroutine; }
  void Invoke(string methodName, float time) => InvokeRepeating(methodName, time, 0);
  void InvokeRepeating(string methodName, float time, float repeatRate) =>
    Keep(new Invocation { script = this, name = methodName, due = Time.time + time, period = repeatRate });
  void CancelInvoke() { foreach (Task task in Pending()) task.done |= task is Invocation; }
  void CancelInvoke(string methodName) => Stop(false, methodName);
  bool IsInvoking(string methodName = null) {
    foreach (Task task in Pending()) if (!task.done && task is Invocation && (methodName ?? task.name) == task.name) return true;
    return false;
  }
  internal List<Task> Pending() => tasks ??= new List<Task>();
  internal void Keep(Task task) {
    // Sweeping only when the count reaches a power of two keeps this cheap.
    List<Task> all = Pending();
    if ((all.Size & all.Size - 1) == 0) for (int i = all.Size - 1; i >= 0; i--) if (all[i].done) all.RemoveAt(i);
    all.Add(task);
    Engine.Schedule(task);
  }
  internal void Stop(bool coroutine, object key) {
    foreach (Task task in Pending()) {
      if (key != null && task is Coroutine == coroutine) task.done |= key == task || key == task.name || key == task.routine;
    }
  }
}

static class Time {
  static extern float time { get; }
  static extern float deltaTime { get; }
  static extern float fixedTime { get; }
  static extern float fixedDeltaTime { get; set; }
  static extern int frameCount { get; }
  static extern bool inFixedTimeStep { get; }
  static float smoothDeltaTime => deltaTime;
  static float unscaledDeltaTime => deltaTime;
  static float fixedUnscaledDeltaTime => fixedDeltaTime;
  static float unscaledTime => time;
  static float timeSinceLevelLoad => time;
  static float realtimeSinceStartup => time;
  [Skipped] static float timeScale { get; set; } = 1;
}

static class Debug {
  internal static extern void Write(object message, int level);
  static void Log(object message, Object context = null) => Write(message, 0);
  static void LogWarning(object message, Object context = null) => Write(message, 1);
  static void LogError(object message, Object context = null) => Write(message, 2);
  static void LogFormat(string format, params object[] args) => Log(string.Format(format, args));
  static void Assert(bool condition, object message = null) { if (!condition) LogError(message ?? "Assertion failed"); }
  [Skipped] static void DrawRay(Vector3 start, Vector3 dir, Skipped color = null, float duration = 0, bool depthTest = true) {}
  [Skipped] static void DrawLine(Vector3 start, Vector3 end, Skipped color = null, float duration = 0, bool depthTest = true) {}
}
