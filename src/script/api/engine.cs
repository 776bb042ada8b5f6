// What the machine calls, and the bookkeeping behind GameObjects and coroutines.
internal class Engine {
  static List<GameObject> objects = new();
  static GameObject ground;
  static List<InputAction> actions = new();

  static extern int[] Search(string label, bool byTag);
  static extern string GroundLabel(bool tag);
  static extern bool SoundsLikeGround(string name);
  static extern int Spawn(GameObject original);
  static extern Component Create(Type type, int id);
  static extern void CopyFields(Component from, Component to);
  static extern void Notify(Component script, bool destroyed);
  static extern void Schedule(Task task);
  static extern IEnumerator Call(Component script, string name, object argument, bool required);

  static void Adopt(GameObject made, int id) {
    made.id = id;
    made.owner = made;
    made.Hold(made.ownTransform = new Transform());
    if (id < 0) return;
    while (objects.Size <= id) objects.Add(null);
    objects[id] = made;
    if (made.bodyKind != 0) made.Hold(new Rigidbody());
    for (int i = 0; i < made.colliderCount; i++) {
      Vector3 shape = made.ColliderPart(i, 4);
      Collider collider = new BoxCollider();
      if (shape.x > 0) collider = new SphereCollider();
      if (shape.z > 0) collider = new CapsuleCollider();
      collider.slot = i;
      made.Hold(collider);
    }
  }
  static GameObject ObjectAt(int id) {
    if (id >= 0) return (id < objects.Size ? objects[id] : null) ?? new GameObject(null, id);
    if (ground == null) {
      ground = new GameObject(null, -1) { ownName = GroundLabel(false), ownTag = GroundLabel(true), layer = 3 };
      ground.Hold(new Collider());
    }
    return ground;
  }
  static Collider ColliderAt(int id, int slot) {
    foreach (Component part in ObjectAt(id).parts) if (part is Collider collider && collider.slot == slot) return collider;
    return (Collider)ObjectAt(id).Hold(new Collider { slot = slot });
  }
  static List<GameObject> Labelled(string label, bool byTag) {
    var found = new List<GameObject>();
    foreach (int id in Search(label ?? "", byTag)) found.Add(ObjectAt(id));
    if (label != null && label == GroundLabel(byTag)) found.Add(ObjectAt(-1));
    return found;
  }
  static GameObject First(string label, bool byTag) {
    foreach (GameObject found in Labelled(label, byTag)) return found;
    return null;
  }
  static Object Part(GameObject whole, Type type) => Compiler.Is(whole, type) ? (Object)whole : whole.Get(type);
  static Object Reference(int id, Type type) => Part(ObjectAt(id), type);
  static Object StandIn(string name, int parent, Vector3 position, Type type) {
    var made = new GameObject(null, -1) { ownName = name };
    made.ownTransform.place = position;
    if (parent >= 0) made.ownTransform.holder = ObjectAt(parent).ownTransform;
    return Part(made, type);
  }
  static Component Attach(int id, Type type) => ObjectAt(id).Add(type);

  static Object Clone(Object original, bool moved, Vector3 position, Quaternion rotation) {
    if (!original) throw new ArgumentException("The Object you want to instantiate is null.");
    GameObject from = original.owner, made = ObjectAt(Spawn(from.id < 0 ? null : from));
    made.name = from.name + "(Clone)";
    made.layer = from.layer;
    if (moved) made.transform.SetPositionAndRotation(position, rotation);
    List<Component> scripts = from.All(typeof(MonoBehaviour)), copies = new();
    foreach (Component script in scripts) copies.Add(made.Add(script.GetType()));
    for (int i = 0; i < scripts.Size; i++) {
      copies[i].disabled = scripts[i].disabled;
      CopyFields(scripts[i], copies[i]);
    }
    made.Wake();
    return Part(made, original.GetType());
  }
  static void Remove(Object target) {
    if (!target || target is Transform) return;
    GameObject whole = target.owner;
    if (target == whole) {
      whole.SetActive(false);
      foreach (Component script in whole.All(typeof(MonoBehaviour))) Notify(script, true);
      if (whole.id >= 0 && whole) whole.Scrap();
      foreach (Component part in whole.parts) part.destroyed = true;
    } else {
      var part = (Component)target;
      if (part is Rigidbody2D flat) Remove(flat.body);
      if (part is Rigidbody) part.bodyKind = 0;
      if (part is Collider collider) collider.enabled = false;
      part.disabled = true;
      Notify(part, true);
      whole.parts.Remove(part);
    }
    target.destroyed = true;
  }

  static Collision Collide(Collider own, Collider other, Vector3[] points, Vector3 normal, Vector3 velocity, Vector3 impulse) =>
    new Collision { own = own, other = other, points = points, normal = normal, velocity = velocity, push = impulse };

  static bool Run(Task task, int stage) {
    if (!task.done) task.Run((Stage)stage);
    return !task.done;
  }
  static Coroutine Begin(MonoBehaviour script, IEnumerator routine, string name = null) {
    if (routine == null) return null;
    var coroutine = new Coroutine { script = script, routine = routine, name = name };
    script.Keep(coroutine);
    coroutine.Step();
    return coroutine;
  }
  static Coroutine Start(MonoBehaviour script, IEnumerator routine) => Begin(script, routine);

  static InputAction Action(string name) {
    foreach (InputAction action in actions) if (action.name == name) return action;
    actions.Add(new InputAction(name));
    return actions.Last();
  }
  // Does for a method such as OnMove what a PlayerInput component would.
  static void Listen(MonoBehaviour script, string name, bool takesContext) {
    Schedule(new InputAction(name) { script = script, takesContext = takesContext });
  }
}

internal enum Stage { Start, FixedUpdate, Contacts, Update, LateUpdate }

// Something that goes on by itself. It is run after the messages of every stage.
internal class Task {
  internal MonoBehaviour script;
  internal string name;
  internal IEnumerator routine;
  internal bool done;
  internal float due;
  internal virtual void Run(Stage stage) {}
}

internal class Doom : Task {
  Object target;
  bool delayed;
  override void Run(Stage stage) {
    done = !delayed || stage == Stage.Update && Time.time >= due;
    if (done) Engine.Remove(target);
  }
}

internal class Invocation : Task {
  float period;
  override void Run(Stage stage) {
    done = !script;
    if (done || stage != Stage.Update || Time.time < due) return;
    done = period <= 0;
    due += period;
    Engine.Call(script, name, null, true);
  }
}

class Coroutine : Task {
  internal object awaited;
  internal int frame;
  internal void Step() {
    bool goesOn = routine.Resume(out awaited);
    done |= !goesOn;
    frame = Time.frameCount;
    due = awaited is WaitForSeconds wait ? Time.time + wait.seconds : 0;
    if (awaited is IEnumerator inner) awaited = Engine.Begin(script, inner);
    if (!done && awaited is Coroutine other) {
      if (other.done) Step(); else other.waiter = this;
    }
    if (!goesOn && waiter != null && !waiter.done) waiter.Step();
  }
  internal Coroutine waiter;
  internal override void Run(Stage stage) {
    done = !script || !script.owner.activeSelf;
    if (done || awaited is Coroutine) return;
    if (awaited is WaitForFixedUpdate) { if (stage == Stage.Contacts) Step(); }
    else if (awaited is WaitForEndOfFrame) { if (stage == Stage.LateUpdate) Step(); }
    else if (stage == Stage.Update && Time.frameCount > frame && Time.time >= due) {
      if (!(awaited is WaitUntil until) || until.test() != awaited is WaitWhile) Step();
    }
  }
}

class WaitForSeconds {
  internal float seconds;
  WaitForSeconds(float seconds) { this.seconds = seconds; }
}
class WaitForSecondsRealtime : WaitForSeconds {
  WaitForSecondsRealtime(float time) : base(time) {}
}
class WaitForFixedUpdate {}
class WaitForEndOfFrame {}
class WaitUntil {
  internal Func<bool> test;
  WaitUntil(Func<bool> predicate) { test = predicate; }
}
class WaitWhile : WaitUntil {
  WaitWhile(Func<bool> predicate) : base(predicate) {}
}
