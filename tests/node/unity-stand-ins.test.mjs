// What stands in for a game's UI, its plug-ins and its missing files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInMesh, into, object, script, settings, yaml } from "./unity-files.mjs";
import { behaviour, near, run } from "./unity-support.mjs";

const tapped = (key) => [{ key, down: 0.1, up: 0.2 }];
const ofPackage = (values) => ["MonoBehaviour", { m_Script: builtInMesh(11500000), ...values }];
const player = (...components) => object(10, "Player", {}, ["Rigidbody", { m_UseGravity: 0 }], ...components);

/** A UnityEvent that calls a method of the player's first script, indented by so many spaces. */
function event(depth, method, mode = 1, argument = "m_IntArgument: 0") {
  const lines = [
    "m_PersistentCalls:",
    "  m_Calls:",
    "  - m_Target: {fileID: 13}",
    `    m_MethodName: ${method}`,
  ];
  lines.push(`    m_Mode: ${mode}`, "    m_Arguments:", `      ${argument}`, "    m_CallState: 2");
  return lines.map((line) => `\n${" ".repeat(depth)}${line}`).join("");
}
const button = (id, name, own, ...call) => object(id, name, own, ofPackage({ m_OnClick: event(2, ...call) }));

test("a Start button is clicked once, after Start, and no other button is", async () => {
  const { logAfter, notes } = await run(
    [
      player(script("Game")),
      button(20, "PlayerName", {}, "Say", 5, "m_StringArgument: name"),
      button(30, "Play Again", { m_IsActive: 0 }, "Say", 5, "m_StringArgument: again"),
      button(40, "StartButton", {}, "Say", 5, `m_StringArgument: 'go "now"'`),
    ],
    behaviour(
      "Game",
      'void Start() { Time.timeScale = 0; print("menu"); } public void Say(string word) { Time.timeScale = 1; print(word); }',
    ),
  );
  assert.deepEqual(logAfter(20), ["menu", 'go "now"']);
  assert.deepEqual(notes.find(({ code }) => code === "button-clicked").objects, ["StartButton"]);
});

test("a button with no telling name is known by its label", async () => {
  const labelled = (id, label) => [
    button(id, "Button", {}, "Say", 5, `m_StringArgument: ${label}`),
    object(id + 10, "Text (TMP)", { parent: id + 1 }, ofPackage({ m_text: label })),
  ];
  const { logAfter } = await run(
    [player(script("Game")), ...labelled(20, "How to play"), ...labelled(40, "Tap to Play!")],
    behaviour("Game", "public void Say(string word) { print(word); }"),
  );
  assert.deepEqual(logAfter(5), ["Tap to Play!"]);
});

test("nothing has been saved in PlayerPrefs yet", async () => {
  const { logAfter } = await run(
    [player(script("Game"))],
    behaviour(
      "Game",
      `void Start() {
        int skin = PlayerPrefs.GetInt("skin"), level = PlayerPrefs.HasKey("level") ? 7 : 2;
        print($"{skin} {level}");
      }`,
    ),
  );
  assert.deepEqual(logAfter(1), ["0 2"]);
});

test("on-screen buttons get keys, which press and release them", async () => {
  const triggers = [
    [2, "-1.5"],
    [3, "0"],
  ].map(
    ([id, value]) => `\n- eventID: ${id}\n  callback: ${event(4, "Steer", 4, `m_FloatArgument: ${value}`)}`,
  );
  const play = (key) =>
    run(
      [
        player(script("Mover")),
        object(20, "btn_left", {}, ofPackage({ m_Delegates: triggers.join("") })),
        button(30, "Button (1)", {}, "Jump"),
      ],
      behaviour(
        "Mover",
        `public void Steer(float way) { print(way); }
        public void Jump() { GetComponent<Rigidbody>().AddForce(0, 3, 0, ForceMode.Impulse); }`,
      ),
      tapped(key),
    );
  const left = await play("LeftArrow");
  assert.deepEqual([left.logAfter(20), left.codes.includes("button-as-key")], [["-1.5", "0"], true]);
  const { sim } = await play("Space");
  sim.step(20);
  near(sim.body(0, "Player").linearVelocity, [0, 3, 0]);
});

test("the Down of a button's press is not a direction", async () => {
  const { logAfter } = await run(
    [player(script("Mover")), button(20, "LButton", {}, "LButtonDown")],
    behaviour("Mover", "public void LButtonDown() { print(-1); }"),
    tapped("LeftArrow"),
  );
  assert.deepEqual(logAfter(20), ["-1"]);
});

test("an on-screen joystick reads the keys", async () => {
  const { logAfter, codes } = await run(
    [player(script("Mover", { stick: "{fileID: 22}" })), object(20, "Stick", {}, script("FixedJoystick"))],
    {
      ...behaviour(
        "Mover",
        "public Joystick stick; void FixedUpdate() { if (stick.Horizontal != 0) print(stick.Direction); }",
      ),
      ...behaviour(
        "Joystick",
        "public float Horizontal, Vertical; public Vector2 Direction; void OnDrag(PointerEventData e) {}",
      ),
      "Assets/FixedJoystick.cs": "public class FixedJoystick : Joystick { }",
    },
    tapped("A"),
  );
  assert.deepEqual([logAfter(20)[0], codes], ["(-1.00, 0.00)", ["joystick-replaced"]]);
});

test("a missing plug-in's axes and a gamepad's actions get keys", async () => {
  const asset = {
    maps: [{ actions: [{ name: "Walk" }], bindings: [{ path: "<Gamepad>/leftStick", action: "Walk" }] }],
  };
  const { logAfter, codes } = await run(
    [player(script("Mover", { asset: into("Assets/Pad.inputactions", 1) }))],
    {
      "Assets/Pad.inputactions": JSON.stringify(asset),
      ...behaviour(
        "Mover",
        `public InputActionAsset asset;
        void Update() { if (Input.anyKeyDown) print(CrossPlatformInputManager.GetAxis("Vertical") + " " + asset["Walk"].ReadValue<Vector2>()); }`,
      ),
    },
    tapped("S"),
  );
  assert.deepEqual([logAfter(20), codes], [["-1 (0.00, -1.00)"], ["keys-supposed", "keys-by-name"]]);
});

test("a script knows its scene, its screen and its camera", async () => {
  const { logAfter } = await run(
    [
      player(script("Show")),
      object(20, "Rig", { at: [1, 0, 0], scale: [2, 2, 2] }),
      object(30, "Eye", { m_TagString: "MainCamera", at: [3, 0, -5], parent: 21 }, [
        "Camera",
        { "orthographic size": 9 },
      ]),
    ],
    {
      ...behaviour(
        "Show",
        `enum Hand { Left, Right = 4 }
        void Start() {
          string level = SceneManager.GetActiveScene().name; int index = SceneManager.GetActiveScene().buildIndex;
          float half = Camera.main.orthographicSize * Camera.main.aspect, x = Camera.main.transform.position.x;
          float volume = PlayerPrefs.GetFloat("volume", 0.25f); int width = Screen.width;
          print($"{level} {index} {half} {x} {volume} {width}");
          foreach (Hand hand in System.Enum.GetValues(typeof(Hand))) print((int)hand);
          while (!file.Reader.EndOfStream) print("never");
        }
        SaveFile file;`,
      ),
      ...settings("EditorBuildSettings", { m_Scenes: "\n- enabled: 1\n  path: Assets/Main.unity" }),
    },
  );
  assert.deepEqual(logAfter(1), ["Main 0 16 7 0.25 1920", "0", "4"]);
});

test("a script without its .meta is matched by its saved fields, unless another file fits too", async () => {
  const says = (name, field) => ({
    ...behaviour(name, `public float ${field}; void Start() { print("${name} " + ${field}); }`),
    [`Assets/${name}.cs.meta`]: null,
  });
  const scene = [player(script("Mover", { speed: 3 }))];
  const matched = await run(scene, { ...says("Mover", "speed"), ...says("Other", "power") });
  assert.deepEqual([matched.logAfter(1), matched.codes], [["Mover 3"], ["missing-meta-matched"]]);
  assert.match(matched.notes[0].message, /Mover\.cs\.meta is missing/);
  const unsure = await run(scene, { ...says("Mover", "speed"), ...says("Other", "speed") });
  assert.deepEqual([unsure.logAfter(1), unsure.codes.includes("missing-meta")], [[], true]);
});

test("a UnityEvent makes the Inspector's calls, and then its listeners'", async () => {
  const { logAfter, codes } = await run(
    [
      player(
        script("Bell", {
          onRing: event(2, "Say", 5, "m_StringArgument: wired"),
          onLevel: event(2, "Show", 0),
        }),
      ),
    ],
    behaviour(
      "Bell",
      `[System.Serializable] public class Level : UnityEngine.Events.UnityEvent<float> { }
      public UnityEvent onRing, unsaved; public Level onLevel;
      void Start() { onRing.AddListener(() => print("heard")); onRing.Invoke(); unsaved.Invoke(); onLevel?.Invoke(2.5f); }
      public void Say(string word) { print(word); } public void Show(float level) { print(level); }`,
    ),
  );
  assert.deepEqual([logAfter(1), codes], [["wired", "heard", "2.5"], ["events-by-name"]]);
});

test("Resources.Load finds the prefabs that a script names, with their own scripts", async () => {
  const shot = (name) => yaml(object(10, name, {}, ["Rigidbody", { m_Mass: 4 }], script("Shot")));
  const { logAfter, body } = await run([player(script("Gun"))], {
    ...behaviour(
      "Gun",
      `void Start() {
        Instantiate(Resources.Load("Shots/Small")); print(Resources.Load<Rigidbody>("Shots/Small").mass);
        print(Resources.Load<GameObject>("Shots/Small").name); print(Resources.Load("None") as GameObject == null); }`,
    ),
    ...behaviour("Shot", "void Awake() { print(name); }"),
    "Assets/Resources/Shots/Small.prefab": shot("Small"),
    "Assets/Resources/Unused.prefab": shot("Unused"),
  });
  assert.deepEqual([logAfter(1), body("Unused")], [["Small(Clone)", "4", "Small", "True"], undefined]);
});

test("a button gets no key that the player reads already", async () => {
  const { logAfter } = await run(
    [player(script("Mover")), button(30, "Jump", {}, "Jump")],
    behaviour(
      "Mover",
      'void Update() { if (Input.GetButtonDown("Jump")) Jump(); } public void Jump() { print("up"); }',
    ),
    tapped("Space"),
  );
  assert.deepEqual(logAfter(20), ["up"]);
});
