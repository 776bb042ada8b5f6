// Importing scripts, their saved values and their input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Simulation } from "../../dist/index.js";
import { importUnity } from "../../dist/unity.js";
import {
  document,
  filesOf,
  guidOf,
  into,
  object,
  platformer,
  script,
  settings,
  yaml,
} from "./unity-files.mjs";
import { behaviour, near, run } from "./unity-support.mjs";

const held = (...keys) => keys.map((key) => ({ key, down: 0, up: 9 }));
const keysShown = (sim) => JSON.parse(sim.use((core) => core.describe())).keys;

test("saved values are read by their fields' types, and the rest keep their initialisers", async () => {
  const values = {
    on: 1,
    mode: 5,
    key: 32,
    mask: "\n  m_Bits: 4294967295",
    note: "'two\n\n'",
    "<Lives>k__BackingField": 3,
    gone: 1,
    stats: "\n  power: 2.5",
    data: into("Assets/Data.asset", 11400000),
  };
  const { logAfter, notes } = await run([object(10, "A", {}, script("File", values))], {
    "Assets/File.cs": `public class Other : MonoBehaviour {
      public bool on; public ForceMode mode; public KeyCode key; public LayerMask mask; public string note; public float kept = 4;
      [field: SerializeField] public int Lives { get; private set; }
      public Stats stats; public Data data;
      void Start() { print($"{on} {mode} {key} {mask.value} {note.Length} {kept} {Lives} {stats.power} {data.jump}"); } }`,
    "Assets/Stats.cs": "[System.Serializable] public class Stats { public float power; }",
    "Assets/Data.cs": "public class Data : ScriptableObject { public float jump = 1; }",
    "Assets/Data.asset": yaml(
      document("MonoBehaviour", 11400000, { m_Script: into("Assets/Data.cs", 11500000), jump: 12 }),
    ),
    "Assets/Unused.cs": "this is not C#",
  });
  assert.deepEqual([logAfter(1), notes], [["True Acceleration Space -1 4 4 3 2.5 12"], []]);
});

test("a link finds the very object and collider, among namesakes", async () => {
  const twin = (id, x) =>
    object(
      id,
      "Twin",
      { at: [x, 0, 0] },
      ["SphereCollider", { m_Radius: 1 }],
      ["SphereCollider", { m_Radius: 2 }],
    );
  const { logAfter } = await run(
    [twin(10, 5), twin(20, 6), object(30, "A", {}, script("Show", { other: "{fileID: 23}" }))],
    behaviour(
      "Show",
      'public SphereCollider other; void Start() { print(other.transform.position.x + " " + other.radius); }',
    ),
  );
  assert.deepEqual(logAfter(1), ["6 2"]);
});

test("Camera.main is the scene's camera, and a camera's axes are those that it starts with", async () => {
  const facingRight = { m_LocalRotation: "{x: 0, y: 0.7071068, z: 0, w: 0.7071068}" };
  const { logAfter } = await run(
    [
      object(10, "Eye", { m_TagString: "MainCamera", transform: facingRight }, ["Camera"]),
      object(20, "A", {}, script("Show", { view: "{fileID: 12}" })),
    ],
    behaviour(
      "Show",
      "public Camera view; void Start() { Transform eye = Camera.main.transform; Vector3 ahead = view.transform.forward; print(eye.name + ahead); }",
    ),
  );
  assert.deepEqual(logAfter(1), ["Eye(1.00, 0.00, 0.00)"]);
});

test("scripts run in their execution order", async () => {
  const says = (name) => behaviour(name, `void Awake() { print("${name}"); }`);
  const { logAfter } = await run([object(10, "A", {}, script("Late"), script("Early"))], {
    ...says("Late"),
    ...says("Early"),
    "Assets/Early.cs.meta": `guid: ${guidOf("Assets/Early.cs")}\nMonoImporter:\n  executionOrder: -50\n`,
  });
  assert.deepEqual(logAfter(1), ["Early", "Late"]);
});

test("a script that does not compile is named, and one that uses it still runs", async () => {
  const { logAfter, notes } = await run(
    [object(10, "A", {}, script("Good", { bad: "{fileID: 13}" }), script("Bad"))],
    {
      ...behaviour("Good", 'public Bad bad; void Start() { bad.Go(); print("ran"); }'),
      ...behaviour("Bad", "public void Go() { {"),
    },
  );
  assert.deepEqual(logAfter(1), ["ran"]);
  assert.deepEqual([notes[0].code, notes[0].file], ["script-left-out", "Assets/Bad.cs"]);
  assert.match(notes[0].words.ja, /[34]行目.*\{/);
});

test("what does not compile is skipped and named by its line, and the rest of its script runs", async () => {
  const faults = [
    "CharacterController body; void Walk() { body.Move(Vector3.up); }",
    "async void Wait() { while (true) await Task.Yield(); }",
    "(int, int) Pair() => (1, 2);",
    "float? maybe = null;",
    "int[] sizes = transform.Sizes();",
    "int Count() { goto end; }",
    "void Update() { for (int i = 0; i < 2; i++) { var (a, b) = (1, 2); if (i == 0) continue; } }",
    "void Update() { switch (1, 2) { case (1, 2): print(0); break; } }",
    "void Update() { if (name is { Length: 1 }) print(0); else print(1); }",
    "void Update() { using (var file = Open()) { print(0); } }",
    "void Update() { foreach (var each in transform.Cast<Transform>()) print(0); }",
    'void Update() { while (false) { int n = "one"; break; } }',
    "IEnumerable<int> Numbers() { yield return 1; }",
    "class Bag : List<int> { }",
    "void Update() { int n = 0; int n = 1; n++; }",
  ];
  for (const fault of faults) {
    const { logAfter, notes, scene } = await run(
      [object(10, "A", {}, script("Show", { speed: 3 }))],
      behaviour("Show", `${fault}\npublic float speed; void Start() { print(speed); }`),
    );
    assert.deepEqual([logAfter(3), scene.leaveOut], [["3"], ["errors in Show"]], fault);
    assert.deepEqual([notes[0].code, notes[0].file], ["lines-left-out", "Assets/Show.cs"]);
    assert.match(notes[0].message, /\(lines: 4\)/);
    assert.match(notes[0].words.ja, /4行目/);
  }
});

test("the lines around a skipped one run, and an extension method's file is found", async () => {
  const { logAfter, scene } = await run([object(10, "A", {}, script("Show"))], {
    ...behaviour(
      "Show",
      "void Start() { print(1.Twice());\nlock (this) { print(0); }\ntransform.Shake(); print(3); }",
    ),
    "Assets/Helpers.cs": "static class Helpers { public static int Twice(this int n) => 2 * n; }",
  });
  assert.deepEqual(logAfter(1), ["2", "3"]);
  assert.throws(() => new Simulation({ ...scene, leaveOut: [] }), { code: "unsupported", line: 5 });
});

test("the project's own axes have their keys, sensitivity and direction", async () => {
  const axis = (name, more) =>
    `\n- m_Name: ${name}\n  negativeButton: j\n  positiveButton: left shift\n  ${more}`;
  const { sim, logAfter } = await run(
    [object(10, "A", {}, script("Show"))],
    {
      ...behaviour(
        "Show",
        `void Update() { if (Time.frameCount != 7) return;
        print(Input.GetAxis("Roll")); print(Input.GetAxisRaw("Back")); print(Input.GetButton("Roll")); print(Input.GetAxis("Pitch")); }`,
      ),
      ...settings("InputManager", {
        m_Axes: axis("Roll", "type: 2") + axis("Roll", "sensitivity: 2") + axis("Back", "invert: 1"),
      }),
    },
    held("LeftShift"),
  );
  const [ramped, ...rest] = logAfter(10);
  // The first frame counts 0.02 s, and six more 1/60 s each.
  near(Number(ramped), 2 * (0.02 + 6 / 60));
  assert.deepEqual(rest, ["-1", "True", "ArgumentException: the key, button or axis 'Pitch' is not set up."]);
  assert.deepEqual(keysShown(sim).slice(0, 2), ["LeftShift", "J"]);
});

const part = (name, key) => ({ name, path: `<Keyboard>/${key}`, action: "Move", isPartOfComposite: true });
const bindings = [
  { path: "2DVector", action: "Move", isComposite: true },
  part("up", "i"),
  part("right", "l"),
  { path: "<Gamepad>/leftStick", action: "Move" },
];
const actions = {
  "Assets/Keys.inputactions": JSON.stringify({
    maps: [{ name: "Player", actions: [{ name: "Move", id: "m" }], bindings }],
  }),
};
const playerInput = (more) => [
  "MonoBehaviour",
  {
    m_Script: "{fileID: 11500000, guid: 62899f850307741f2a39c98a8b639597, type: 3}",
    m_Actions: into("Assets/Keys.inputactions", 1),
    ...more,
  },
];
const onMove = behaviour("Show", "void OnMove(InputValue value) { print(value.Get<Vector2>()); }");

test("a PlayerInput sends messages or calls events, with its asset's keys and no others", async () => {
  const sent = await run(
    [object(10, "A", {}, script("Show"), playerInput())],
    { ...actions, ...onMove },
    held("I", "L", "A"),
  );
  assert.deepEqual([sent.logAfter(5), keysShown(sent.sim)], [["(0.71, 0.71)"], ["I", "L"]]);

  const m_ActionEvents = "\n- m_PersistentCalls:\n    m_Calls:\n    - m_MethodName: Go\n  m_ActionId: m";
  const called = await run(
    [object(10, "A", {}, script("Show"), playerInput({ m_NotificationBehavior: 2, m_ActionEvents }))],
    {
      ...actions,
      ...behaviour(
        "Show",
        "public void Go(InputAction.CallbackContext c) { if (c.performed) print(c.ReadValue<Vector2>()); }",
      ),
    },
    held("I"),
  );
  assert.deepEqual(called.logAfter(5), ["(0.00, 1.00)"]);
});

test("a message with no parameter is sent too, but only for an action", async () => {
  const asset = {
    maps: [{ actions: [{ name: "Air Dash" }], bindings: [{ path: "<Keyboard>/q", action: "Air Dash" }] }],
  };
  const { logAfter, sim } = await run(
    [object(10, "A", {}, script("Show"), playerInput())],
    {
      "Assets/Keys.inputactions": JSON.stringify(asset),
      ...behaviour("Show", 'void OnAirDash() { print("dash"); } void OnHurt() { print("hurt"); }'),
    },
    held("Q", "Space"),
  );
  assert.deepEqual([logAfter(5), keysShown(sim)], [["dash"], ["Q"]]);
});

test("with no PlayerInput, OnMove is not called, and a note says why", async () => {
  const { logAfter, codes } = await run(
    [object(10, "A", {}, script("Show"))],
    { ...actions, ...onMove },
    held("I", "W"),
  );
  assert.deepEqual([logAfter(5), codes], [[], ["no-player-input"]]);
});

test("each object's InputAction field has its own bindings", async () => {
  const rocket = (id, key) =>
    object(
      id,
      key,
      {},
      script("Show", {
        thrust: `\n  m_SingletonActionBindings:\n  - m_Path: <Keyboard>/${key}\n    m_Flags: 0`,
      }),
    );
  const { logAfter } = await run(
    [rocket(10, "q"), rocket(20, "p")],
    behaviour(
      "Show",
      "public InputAction thrust; void Update() { if (thrust.WasPressedThisFrame()) print(name); }",
    ),
    held("P"),
  );
  assert.deepEqual(logAfter(5), ["p"]);
});

test("a zero in the prefab and a mask that misses the floor are named, and only then", async () => {
  const diagnose = async (options) => {
    const { scene, notes } = await importUnity(filesOf(platformer(options)), {
      scene: "Assets/Scenes/Level.unity",
    });
    const sim = new Simulation({ ...scene, keys: [...held("D"), { key: "Space", down: 1 }] });
    sim.step(250);
    const evidence = sim.hints().flatMap((hint) => hint.evidence.map(({ words }) => words.en));
    return [...notes.filter(({ kind }) => kind === "setup").map(({ message }) => message), ...evidence].join(
      "\n",
    );
  };
  const said = await diagnose();
  assert.match(said, /speed is 0 in the prefab プレイヤー.prefab, and that overrides the 5 in the code/);
  assert.match(said, /speed is 0 in the Inspector, and that overrides the 5/);
  assert.match(said, /stood on Floor, whose layer is Default. That layer is not in groundMask/);
  assert.equal(await diagnose({ speed: 6, floorLayer: 6 }), "");
});

test("a field's former name and a script's default order count, and Windows-1252 names are read", async () => {
  const { logAfter } = await run([object(10, "A", {}, script("Late", { old: 8 }), script("Early"))], {
    ...behaviour(
      "Late",
      '[FormerlySerializedAs("old")] public float speed = 1; void Awake() { print(speed); }',
    ),
    "Assets/Early.cs": Buffer.from(
      "[DefaultExecutionOrder(-10)] class Early : MonoBehaviour { int força = 5; void Awake() { print(força); } }",
      "latin1",
    ),
  });
  assert.deepEqual(logAfter(1), ["5", "8"]);
});
