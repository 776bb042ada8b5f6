internal enum KeyMoment { Held, Down, Up }
internal enum Steering { None, Horizontal, Vertical }

static class Input {
  internal static extern bool Has(KeyCode key, KeyMoment moment);
  internal static extern bool HasAny(KeyMoment moment);
  internal static extern KeyCode Named(string name);
  internal static extern bool Button(string name, KeyMoment moment);
  internal static extern float Axis(string name, bool raw);
  internal static extern bool Acts(string action, KeyMoment moment);
  internal static extern Vector2 Stick(string action);
  internal static extern bool Normalizes(string action);
  // The axis that an action gives as a float, unless it is a button.
  internal static extern Steering Steers(string action);

  static bool GetKey(KeyCode key) => Has(key, KeyMoment.Held);
  static bool GetKeyDown(KeyCode key) => Has(key, KeyMoment.Down);
  static bool GetKeyUp(KeyCode key) => Has(key, KeyMoment.Up);
  static bool anyKey => HasAny(KeyMoment.Held);
  static bool anyKeyDown => HasAny(KeyMoment.Down);

  static bool GetKey(string name) => GetKey(Named(name));
  static bool GetKeyDown(string name) => GetKeyDown(Named(name));
  static bool GetKeyUp(string name) => GetKeyUp(Named(name));

  static bool GetButton(string buttonName) => Button(buttonName, KeyMoment.Held);
  static bool GetButtonDown(string buttonName) => Button(buttonName, KeyMoment.Down);
  static bool GetButtonUp(string buttonName) => Button(buttonName, KeyMoment.Up);

  static bool GetMouseButton(int button) => GetKey(KeyCode.Mouse0 + button);
  static bool GetMouseButtonDown(int button) => GetKeyDown(KeyCode.Mouse0 + button);
  static bool GetMouseButtonUp(int button) => GetKeyUp(KeyCode.Mouse0 + button);

  static float GetAxis(string axisName) => Axis(axisName, false);
  static float GetAxisRaw(string axisName) => Axis(axisName, true);

  // Where the pointer is on the stage, in m, in this frame or in the one before.
  internal static extern Vector3 Pointer(bool before);
  static Vector3 mousePosition => StageCamera.Pixel(Pointer(false));

  // A finger and the left mouse button are one thing, as in Unity's simulateMouseWithTouches.
  static int touchCount => GetMouseButton(0) || GetMouseButtonUp(0) ? 1 : 0;
  static Touch[] touches => touchCount > 0 ? new[] { GetTouch(0) } : new Touch[0];

  static Touch GetTouch(int index) {
    if (index < 0 || index >= touchCount) throw new ArgumentException("Index out of bounds.");
    Vector2 moved = mousePosition - StageCamera.Pixel(Pointer(true));
    TouchPhase phase = moved == Vector2.zero ? TouchPhase.Stationary : TouchPhase.Moved;
    if (GetMouseButtonUp(0)) phase = TouchPhase.Ended;
    if (GetMouseButtonDown(0)) phase = TouchPhase.Began;
    return new Touch { position = mousePosition, deltaPosition = moved, phase = phase, tapCount = 1 };
  }
}

// The Input System. An action that the scene does not bind gets its keys from its name.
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
  KeyControl digit0Key => Of(KeyCode.Alpha0);
  KeyControl digit1Key => Of(KeyCode.Alpha1);
  KeyControl digit2Key => Of(KeyCode.Alpha2);
  KeyControl digit3Key => Of(KeyCode.Alpha3);
  KeyControl digit4Key => Of(KeyCode.Alpha4);
  KeyControl digit5Key => Of(KeyCode.Alpha5);
  KeyControl digit6Key => Of(KeyCode.Alpha6);
  KeyControl digit7Key => Of(KeyCode.Alpha7);
  KeyControl digit8Key => Of(KeyCode.Alpha8);
  KeyControl digit9Key => Of(KeyCode.Alpha9);
  KeyControl f1Key => Of(KeyCode.F1);
  KeyControl f2Key => Of(KeyCode.F2);
  KeyControl f3Key => Of(KeyCode.F3);
  KeyControl f4Key => Of(KeyCode.F4);
  KeyControl f5Key => Of(KeyCode.F5);
  KeyControl f6Key => Of(KeyCode.F6);
  KeyControl f7Key => Of(KeyCode.F7);
  KeyControl f8Key => Of(KeyCode.F8);
  KeyControl f9Key => Of(KeyCode.F9);
  KeyControl f10Key => Of(KeyCode.F10);
  KeyControl f11Key => Of(KeyCode.F11);
  KeyControl f12Key => Of(KeyCode.F12);
  KeyControl rightShiftKey => Of(KeyCode.RightShift);
  KeyControl ctrlKey => Of(KeyCode.LeftControl);
  KeyControl rightCtrlKey => Of(KeyCode.RightControl);
  KeyControl altKey => Of(KeyCode.LeftAlt);
  KeyControl leftAltKey => Of(KeyCode.LeftAlt);
  KeyControl rightAltKey => Of(KeyCode.RightAlt);
  KeyControl backspaceKey => Of(KeyCode.Backspace);
  KeyControl deleteKey => Of(KeyCode.Delete);
}
class Mouse {
  static Mouse current => new();
  ButtonControl leftButton => Keyboard.Of(KeyCode.Mouse0);
  ButtonControl rightButton => Keyboard.Of(KeyCode.Mouse1);
  PointerControl position => new();
}

enum InputActionPhase { Disabled, Waiting, Started, Performed, Canceled }

class InputAction : Task {
  internal bool takesContext, isWatched, wasHeld;
  internal Vector2 lastStick;
  internal Action<CallbackContext> onStarted, onPerformed, onCanceled;

  InputAction(string name = "", Skipped type = null, string binding = null) {
    this.name = name;
  }

  bool enabled { get; set; } = true;
  InputAction action => this;
  static implicit operator bool(InputAction reference) => reference != null;

  void Enable() { enabled = true; }
  void Disable() { enabled = false; }
  void Dispose() { done = true; }

  bool IsPressed() =>
    enabled && (steers ? stick != Vector2.zero : Input.Acts(name, KeyMoment.Held));
  bool WasPressedThisFrame() => enabled && Input.Acts(name, KeyMoment.Down);
  bool WasReleasedThisFrame() => enabled && Input.Acts(name, KeyMoment.Up);
  bool WasPerformedThisFrame() => WasPressedThisFrame();
  bool triggered => WasPressedThisFrame();
  bool inProgress => IsPressed();

  T ReadValue<T>() {
    Vector2 value = enabled ? stick : Vector2.zero;
    if ((int)typeof(T) != (int)typeof(float)) {
      return (T)(Input.Normalizes(name) ? value.normalized : value);
    }
    if (!steers) return (T)(IsPressed() ? 1f : 0f);
    return (T)(Input.Steers(name) == Steering.Horizontal ? value.x : value.y);
  }

  Action<CallbackContext> started {
    get => onStarted;
    set { onStarted = value; Watch(); }
  }

  Action<CallbackContext> performed {
    get => onPerformed;
    set { onPerformed = value; Watch(); }
  }

  Action<CallbackContext> canceled {
    get => onCanceled;
    set { onCanceled = value; Watch(); }
  }

  internal bool steers => Input.Steers(name) != Steering.None;
  internal Vector2 stick => Input.Stick(name);

  internal void Watch() {
    if (!isWatched) Engine.Schedule(this);
    isWatched = true;
  }

  internal override void Run(Stage stage) {
    if (stage != Stage.Start || (!wasHeld && !Input.anyKey)) return;
    bool isHeld = IsPressed();
    bool began = isHeld && !wasHeld, ended = wasHeld && !isHeld;
    bool moved = isHeld && steers && stick != lastStick;
    wasHeld = isHeld;
    lastStick = stick;
    if (began) Tell(InputActionPhase.Started, onStarted);
    if (began || moved) Tell(InputActionPhase.Performed, onPerformed);
    if (ended) Tell(InputActionPhase.Canceled, onCanceled);
  }

  internal void Tell(InputActionPhase phase, Action<CallbackContext> listeners) {
    var context = new CallbackContext { action = this, phase = phase };
    if (listeners != null) listeners(context);
    if (!script || !script.isActiveAndEnabled) return;
    if (takesContext) {
      Engine.Call(script, name, context, true);
    } else if (context.performed || (context.canceled && steers)) {
      Engine.Call(script, name, new InputValue { action = this }, true);
    }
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

// A missing plug-in that is asked as Input is, such as Rewired. Each name is an action's.
internal static class OtherInput {
  static float GetAxis(string name) => Engine.Action(name).ReadValue<float>();
  static float GetAxisRaw(string name) => GetAxis(name);
  static bool GetButton(string name) => Engine.Action(name).IsPressed();
  static bool GetButtonDown(string name) => Engine.Action(name).WasPressedThisFrame();
  static bool GetButtonUp(string name) => Engine.Action(name).WasReleasedThisFrame();
}

class InputValue {
  internal InputAction action;
  bool isPressed => action.IsPressed();
  T Get<T>() => action.ReadValue<T>();
}
class InputActionAsset {
  InputAction this[string actionNameOrId] => FindAction(actionNameOrId);
  InputAction FindAction(string actionNameOrId, bool throwIfNotFound = false) =>
    Engine.Action(actionNameOrId);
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
