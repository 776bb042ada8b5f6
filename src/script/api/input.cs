static class Input {
  // When: 0 while held, 1 as it goes down, 2 as it comes up. Key -1 is any key.
  internal static extern bool State(KeyCode key, int when);
  // Sort: 0 a key's name, 1 a button's, 2 an action's.
  internal static extern KeyCode Named(string name, int sort);
  internal static extern float Axis(string name, bool raw);
  internal static extern int Steers(string action);
  static bool GetKey(KeyCode key) => State(key, 0);
  static bool GetKeyDown(KeyCode key) => State(key, 1);
  static bool GetKeyUp(KeyCode key) => State(key, 2);
  static bool GetKey(string name) => State(Named(name, 0), 0);
  static bool GetKeyDown(string name) => State(Named(name, 0), 1);
  static bool GetKeyUp(string name) => State(Named(name, 0), 2);
  static bool GetButton(string buttonName) => State(Named(buttonName, 1), 0);
  static bool GetButtonDown(string buttonName) => State(Named(buttonName, 1), 1);
  static bool GetButtonUp(string buttonName) => State(Named(buttonName, 1), 2);
  static bool GetMouseButton(int button) => State(KeyCode.Mouse0 + button, 0);
  static bool GetMouseButtonDown(int button) => State(KeyCode.Mouse0 + button, 1);
  static bool GetMouseButtonUp(int button) => State(KeyCode.Mouse0 + button, 2);
  static bool anyKey => State((KeyCode)(-1), 0);
  static bool anyKeyDown => State((KeyCode)(-1), 1);
  static float GetAxis(string axisName) => Axis(axisName, false);
  static float GetAxisRaw(string axisName) => Axis(axisName, true);
  [Skipped] static int touchCount => 0;
}

// The Input System. There is no asset with bindings, so an action gets its keys from its name.
using KeyControl = ButtonControl;
using InputActionMap = InputActionAsset;

class ButtonControl {
  internal KeyCode key;
  bool isPressed => Input.GetKey(key);
  bool wasPressedThisFrame => Input.GetKeyDown(key);
  bool wasReleasedThisFrame => Input.GetKeyUp(key);
  bool IsPressed() => isPressed;
  float ReadValue() => isPressed ? 1 : 0;
}
class Keyboard {
  static Keyboard current => new();
  internal static ButtonControl Of(KeyCode key) => new ButtonControl { key = key };
  KeyControl aKey => Of(KeyCode.A);
  KeyControl bKey => Of(KeyCode.B);
  KeyControl cKey => Of(KeyCode.C);
  KeyControl dKey => Of(KeyCode.D);
  KeyControl eKey => Of(KeyCode.E);
  KeyControl fKey => Of(KeyCode.F);
  KeyControl gKey => Of(KeyCode.G);
  KeyControl hKey => Of(KeyCode.H);
  KeyControl iKey => Of(KeyCode.I);
  KeyControl jKey => Of(KeyCode.J);
  KeyControl kKey => Of(KeyCode.K);
  KeyControl lKey => Of(KeyCode.L);
  KeyControl mKey => Of(KeyCode.M);
  KeyControl nKey => Of(KeyCode.N);
  KeyControl oKey => Of(KeyCode.O);
  KeyControl pKey => Of(KeyCode.P);
  KeyControl qKey => Of(KeyCode.Q);
  KeyControl rKey => Of(KeyCode.R);
  KeyControl sKey => Of(KeyCode.S);
  KeyControl tKey => Of(KeyCode.T);
  KeyControl uKey => Of(KeyCode.U);
  KeyControl vKey => Of(KeyCode.V);
  KeyControl wKey => Of(KeyCode.W);
  KeyControl xKey => Of(KeyCode.X);
  KeyControl yKey => Of(KeyCode.Y);
  KeyControl zKey => Of(KeyCode.Z);
  KeyControl spaceKey => Of(KeyCode.Space);
  KeyControl enterKey => Of(KeyCode.Return);
  KeyControl escapeKey => Of(KeyCode.Escape);
  KeyControl tabKey => Of(KeyCode.Tab);
  KeyControl upArrowKey => Of(KeyCode.UpArrow);
  KeyControl downArrowKey => Of(KeyCode.DownArrow);
  KeyControl leftArrowKey => Of(KeyCode.LeftArrow);
  KeyControl rightArrowKey => Of(KeyCode.RightArrow);
  KeyControl leftShiftKey => Of(KeyCode.LeftShift);
  KeyControl shiftKey => Of(KeyCode.LeftShift);
  KeyControl leftCtrlKey => Of(KeyCode.LeftControl);
}
class Mouse {
  static Mouse current => new();
  ButtonControl leftButton => Keyboard.Of(KeyCode.Mouse0);
  ButtonControl rightButton => Keyboard.Of(KeyCode.Mouse1);
  [Skipped] Skipped position => null;
}

enum InputActionPhase { Disabled, Waiting, Started, Performed, Canceled }

class InputAction : Task {
  internal bool takesContext, watched, held;
  internal Vector2 last;
  internal Action<CallbackContext> onStarted, onPerformed, onCanceled;
  InputAction(string name = "", Skipped type = null, string binding = null) { this.name = name; }
  bool enabled { get; set; } = true;
  InputAction action => this;
  void Enable() { enabled = true; }
  void Disable() { enabled = false; }
  void Dispose() { done = true; }
  bool IsPressed() => enabled && (Input.Steers(name) > 0 ? Stick != Vector2.zero : Input.GetKey(Input.Named(name, 2)));
  bool WasPressedThisFrame() => enabled && Input.GetKeyDown(Input.Named(name, 2));
  bool WasReleasedThisFrame() => enabled && Input.GetKeyUp(Input.Named(name, 2));
  bool WasPerformedThisFrame() => WasPressedThisFrame();
  bool triggered => WasPressedThisFrame();
  bool inProgress => IsPressed();
  T ReadValue<T>() {
    Vector2 stick = enabled && Input.Named(name, 2) != 0 ? Stick : Vector2.zero;
    if ((int)typeof(T) != (int)typeof(float)) return (T)stick.normalized;
    int axis = Input.Steers(name);
    return (T)(axis > 0 ? stick[axis - 1] : IsPressed() ? 1f : 0f);
  }
  Action<CallbackContext> started { get => onStarted; set { onStarted = value; Watch(); } }
  Action<CallbackContext> performed { get => onPerformed; set { onPerformed = value; Watch(); } }
  Action<CallbackContext> canceled { get => onCanceled; set { onCanceled = value; Watch(); } }
  internal static Vector2 Stick => new(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
  internal void Watch() { if (!watched) Engine.Schedule(this); watched = true; }
  internal override void Run(Stage stage) {
    if (stage != Stage.Start || !held && !Input.anyKey) return;
    bool steers = Input.Steers(name) > 0, was = held;
    Vector2 before = last;
    held = IsPressed();
    last = steers ? Stick : Vector2.zero;
    if (held && !was) Tell(InputActionPhase.Started, onStarted);
    if (held && (!was || last != before)) Tell(InputActionPhase.Performed, onPerformed);
    if (was && !held) Tell(InputActionPhase.Canceled, onCanceled);
  }
  internal void Tell(InputActionPhase phase, Action<CallbackContext> listeners) {
    var context = new CallbackContext { action = this, phase = phase };
    if (listeners != null) listeners(context);
    if (!script || !script.isActiveAndEnabled) return;
    if (takesContext) Engine.Call(script, name, context, true);
    else if (context.performed || context.canceled && Input.Steers(name) > 0) Engine.Call(script, name, new InputValue { action = this }, true);
  }

  struct CallbackContext {
    InputAction action;
    InputActionPhase phase;
    bool started => phase == InputActionPhase.Started;
    bool performed => phase == InputActionPhase.Performed;
    bool canceled => phase == InputActionPhase.Canceled;
    T ReadValue<T>() => action.ReadValue<T>();
    bool ReadValueAsButton() => action.IsPressed();
  }
}
using InputActionReference = InputAction;

class InputValue {
  internal InputAction action;
  bool isPressed => action.IsPressed();
  T Get<T>() => action.ReadValue<T>();
}
class InputActionAsset {
  InputAction this[string actionNameOrId] => FindAction(actionNameOrId);
  InputAction FindAction(string actionNameOrId, bool throwIfNotFound = false) => Engine.Action(actionNameOrId);
  InputActionMap FindActionMap(string nameOrId, bool throwIfNotFound = false) => this;
  void Enable() {}
  void Disable() {}
}
static class InputSystem {
  static InputActionAsset actions => new();
}
class PlayerInput : Behaviour {
  InputActionAsset actions => new();
  InputActionMap currentActionMap => actions;
}
