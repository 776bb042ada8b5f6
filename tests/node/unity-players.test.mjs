// Finding the player, and what it needs before its keys work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Simulation } from "../../dist/index.js";
import { importUnity } from "../../dist/unity.js";
import { filesOf, guidOf, instance, into, object, script, settings, xyz, yaml } from "./unity-files.mjs";
import { behaviour, near, run } from "./unity-support.mjs";

const HELD = [{ key: "D", down: 0, up: 9 }];
const FLOATING = ["Rigidbody", { m_UseGravity: 0 }];
/** It goes at 2 m/s while D is held and the condition holds. */
const walker = (condition = "true", members = "") =>
  behaviour(
    "Walker",
    `${members}
    void FixedUpdate() { if (${condition} && Input.GetKey(KeyCode.D)) GetComponent<Rigidbody>().linearVelocity = Vector3.right * 2; }`,
  );
const hero = (own = {}, values = {}) => object(10, "Hero", own, FLOATING, script("Walker", values));
const build = (...names) =>
  settings("EditorBuildSettings", {
    m_Scenes: names.map((name) => `\n- enabled: 1\n  path: Assets/${name}.unity`).join(""),
  });

function speedAfter(sim, steps) {
  sim.step(steps);
  return sim.body(0, 0).linearVelocity[0];
}

const PREFAB = { "Assets/Hero.prefab": yaml(hero()), ...walker() };

test("a spawned player starts where it is spawned, and is the only one", async () => {
  const { sim, scene, codes, logAfter } = await run(
    [
      object(10, "Crate", {}, FLOATING, ["BoxCollider"]),
      object(20, "Level", {}, script("Spawner", { prefab: into("Assets/Hero.prefab", 10) })),
    ],
    {
      ...PREFAB,
      ...behaviour(
        "Spawner",
        `public GameObject prefab;
        void Start() { Instantiate(prefab, new Vector3(4, 5, 6), Quaternion.identity); print(FindObjectsOfType<Walker>().Length); }`,
      ),
    },
    HELD,
  );
  assert.deepEqual([scene.bodies[0].name, scene.bodies[0].position], ["Hero", [4, 5, 6]]);
  assert.deepEqual([logAfter(1), speedAfter(sim, 5), codes[0]], [["1"], 2, "player-placed"]);
});

test("a player that a package would spawn starts at the spawn point", async () => {
  const prefab = into("Assets/Hero.prefab", 10);
  for (const saved of [{ m_PlayerPrefab: prefab }, { NetworkConfig: `\n  PlayerPrefab: ${prefab}` }]) {
    const { scene } = await run(
      [
        object(10, "Manager", {}, script("OfAPackage", saved)),
        object(20, "Spawn Point", { at: [7, 1, 0] }),
        object(30, "Floor", {}, ["BoxCollider"]),
      ],
      PREFAB,
    );
    assert.deepEqual([scene.bodies[0].name, scene.bodies[0].position], ["Hero", [7, 1, 0]]);
  }
});

test("a menu that only holds the player's prefab gets no player", async () => {
  const { scene, codes } = await run(
    [object(20, "Choice", {}, script("Choice", { prefab: into("Assets/Hero.prefab", 10) }))],
    { ...PREFAB, ...behaviour("Choice", "public GameObject prefab;") },
  );
  assert.deepEqual([scene.view, codes], [undefined, []]);
});

test("a level that is switched off at first still has its spawned player", async () => {
  const { scene } = await run(
    [
      object(20, "Level", { m_IsActive: 0 }, script("Spawner", { prefab: into("Assets/Hero.prefab", 10) })),
      object(30, "Floor", { parent: 21 }, ["BoxCollider"]),
    ],
    { ...PREFAB, ...behaviour("Spawner", "public GameObject prefab;") },
  );
  assert.equal(scene.bodies[0].name, "Hero");
});

test("a key that the Inspector spells as the Input Manager does is the player's key", async () => {
  const { sim } = await run(
    [hero({}, { key: "left shift" })],
    behaviour(
      "Walker",
      `public string key; bool canMove;
      void FixedUpdate() { if (canMove && Input.GetKey(key)) GetComponent<Rigidbody>().linearVelocity = Vector3.right * 2; }
      public void StartGame() { canMove = true; }`,
    ),
    [{ key: "LeftShift", down: 0, up: 9 }],
  );
  assert.equal(speedAfter(sim, 5), 2);
});

test("a type is taken from a namespace only by a script that names the namespace", async () => {
  const { logAfter, scene } = await run([hero()], {
    ...walker("true", "void Start() { print(Rules.lives); }"),
    "Assets/A Plug-in/Rules.cs":
      "namespace Tools.Inner { public class Rules { public static int lives = 1; } }",
    "Assets/Scripts/Mine.cs": "[System.Serializable] public class Rules { public static int lives = 3; }",
  });
  assert.deepEqual([logAfter(1), Object.keys(scene.scripts)], [["3"], ["Walker", "Mine"]]);
});

test("a large plug-in is left out and named, unless it moves the player", async () => {
  const library = (members) =>
    `using UnityEngine;\nnamespace Paths { public class Seeker : MonoBehaviour { ${members} } }\n${"// Long.\n".repeat(25_000)}`;
  const imported = (members) =>
    run(
      [object(10, "Hero", {}, FLOATING, script("Walker"), script("Seeker"))],
      {
        ...walker("true", "void Start() { GetComponent<Paths.Seeker>().Scan(); }"),
        "Assets/Seeker.cs": library(members),
      },
      HELD,
    );
  const { sim, scene, notes } = await imported("public void Scan() {}");
  assert.deepEqual([Object.keys(scene.scripts), speedAfter(sim, 5)], [["Walker"], 2]);
  assert.deepEqual([notes[0].code, notes[0].objects], ["library-left-out", ["Paths"]]);
  const moving = await imported("public void Scan() { GetComponent<Rigidbody>().AddForce(0, 1, 0); }");
  assert.deepEqual(Object.keys(moving.scene.scripts), ["Walker", "Seeker"]);
});

test("a networked player is the reader's own", async () => {
  const { sim } = await run(
    [hero()],
    {
      ...walker("view.IsMine", "PhotonView view; void Start() { view = GetComponent<PhotonView>(); }"),
      "Assets/Photon/PhotonUnityNetworking/PhotonView.cs":
        "public class PhotonView : MonoBehaviour { public bool IsMine; }",
    },
    HELD,
  );
  assert.equal(speedAfter(sim, 10), 2);
});

test("a player in the scene counts before a prefab that it would be respawned from", async () => {
  const { scene, codes } = await run(
    [
      object(20, "Level", {}, script("Spawner", { prefab: into("Assets/Hero.prefab", 10) })),
      object(40, "Floor", {}, ["BoxCollider"]),
      instance(30, "Assets/Hero.prefab", [[10, "m_Name", "First"]]),
    ],
    { ...PREFAB, ...behaviour("Spawner", "public GameObject prefab;") },
  );
  assert.deepEqual([scene.bodies[0].name, codes], ["First", []]);
});

test("the player is the ball that a kart pushes, and not the sword that a walker carries", async () => {
  const kart = await run(
    [
      object(10, "Cone", {}, FLOATING),
      object(20, "Ball", {}, FLOATING),
      object(30, "Kart", {}, script("Kart", { ball: "{fileID: 22}" })),
    ],
    behaviour("Kart", "public Rigidbody ball; void Update() { if (Input.anyKey) ball.AddForce(1, 0, 0); }"),
  );
  assert.equal(kart.scene.bodies[0].name, "Ball");
  const knight = await run(
    [
      object(10, "Knight", {}, ["CharacterController"], script("Knight")),
      object(20, "Sword", { parent: 11 }, FLOATING, script("Walker")),
    ],
    { ...walker(), ...behaviour("Knight", "CharacterController body; bool Walks() => Input.anyKey;") },
  );
  assert.equal(knight.scene.bodies[0].name, "Knight");
});

test("a manager comes along from the menu with its values, and is awake first", async () => {
  const files = filesOf({
    "Assets/Menu.unity": yaml(object(10, "Title"), object(20, "Rules", {}, script("Rules", { lives: 3 }))),
    "Assets/Main.unity": yaml(hero()),
    ...walker("true", "void Awake() { print(Rules.instance.lives); }"),
    ...behaviour(
      "Rules",
      "public static Rules instance; public int lives; void Awake() { instance = this; DontDestroyOnLoad(gameObject); }",
    ),
    ...build("Menu", "Main"),
  });
  const { scene, notes } = await importUnity(files, { scene: "Assets/Main.unity" });
  const sim = new Simulation(scene);
  sim.step(1);
  assert.deepEqual(
    [scene.bodies.map(({ name }) => name), sim.log().map(({ text }) => text), notes.map(({ code }) => code)],
    [["Hero", "Rules"], ["3"], ["manager-brought"]],
  );
});

const intro = (members) => behaviour("Intro", `public Walker walker; ${members}`);
const INTRO = object(20, "Intro", {}, script("Intro", { walker: "{fileID: 13}" }));
const WAITS = {
  "an animation event": [
    "start-called",
    [hero(), INTRO],
    { ...walker("go", "public bool go;"), ...intro("public void EndIntro() { walker.go = true; }") },
  ],
  "a flag": [
    "start-supposed",
    [hero({}, { canMove: 0 }), INTRO],
    {
      ...walker("canMove", "public bool canMove;"),
      ...intro("public void Done() { walker.canMove = true; }"),
    },
  ],
  "a flag that Start clears": [
    "start-supposed",
    [hero({}, { canMove: 1 })],
    walker(
      "canMove",
      "public bool canMove; void Start() { canMove = false; } public void Done() { canMove = true; }",
    ),
  ],
  "a static flag": [
    "start-supposed",
    [hero(), INTRO],
    {
      ...walker("Intro.isGameStarted"),
      ...intro("public static bool isGameStarted; public void Done() { isGameStarted = true; }"),
    },
  ],
  "the clock": [
    "start-supposed",
    [hero(), INTRO],
    { ...walker(), ...intro("void Start() { Time.timeScale = 0; }") },
  ],
  "its script to be enabled": [
    "switched-on",
    [hero({}, { m_Enabled: 0 }), INTRO],
    { ...walker(), ...intro("public void Done() { walker.enabled = true; }") },
  ],
  "its object to be activated": [
    "switched-on",
    [hero({ m_IsActive: 0 }), INTRO],
    { ...walker(), ...intro("public void Done() { walker.gameObject.SetActive(true); }") },
  ],
};
for (const [what, [code, documents, others]] of Object.entries(WAITS)) {
  test(`a game that waits for ${what} is started, with a note`, async () => {
    const { sim, codes } = await run(documents, others, HELD);
    assert.deepEqual([speedAfter(sim, 10), codes], [2, [code]]);
  });
}

test("a countdown runs its course", async () => {
  const { sim, codes } = await run(
    [hero()],
    walker("go", 'bool go; void Start() { Invoke("StartGame", 3); } void StartGame() { go = true; }'),
    HELD,
  );
  assert.deepEqual([speedAfter(sim, 145), speedAfter(sim, 10), codes], [0, 2, []]);
});

test("a mistake that keeps the player still is not mended", async () => {
  const mistakes = [
    [hero({}, { isGrounded: 0 }), walker("isGrounded", "public bool isGrounded; void StartGame() {}")],
    [hero({}, { m_Enabled: 0 }), walker()],
  ];
  for (const [player, scripts] of mistakes) {
    const { sim, codes } = await run([player], scripts, HELD);
    assert.deepEqual([speedAfter(sim, 10), codes], [0, []]);
  }
});

test("a CharacterController lands, climbs a step and stops at a wall", async () => {
  const box = (id, name, at, scale) => object(id, name, { at, scale }, ["BoxCollider"]);
  const { sim, logAfter, codes } = await run(
    [
      object(
        10,
        "Hero",
        { at: [0, 2, 0] },
        ["CharacterController", { m_Height: 1.6, m_Radius: 0.4, m_SkinWidth: 0.05 }],
        script("Walker", { body: "{fileID: 12}" }),
      ),
      box(20, "Floor", [0, -0.5, 0], [20, 1, 20]),
      box(30, "Step", [4, 0.1, 0], [4, 0.2, 20]),
      box(40, "Wall", [5.5, 2, 0], [1, 4, 20]),
    ],
    behaviour(
      "Walker",
      `public CharacterController body; bool landed;
      void Update() {
        body.SimpleMove(Vector3.right * (Input.GetKey(KeyCode.D) ? 3 : 0));
        if (body.isGrounded != landed) print(landed = body.isGrounded);
      }`,
    ),
    [{ key: "D", down: 1, up: 9 }],
  );
  assert.deepEqual([logAfter(45), codes], [["True"], ["controller-replaced"]]);
  // Half its height and its skin above the floor, then its radius and its skin from the wall.
  near(sim.body(0, 0).position, [0, 0.85, 0], 1e-3);
  sim.step(150);
  near(sim.body(0, 0).position, [4.55, 1.05, 0], 1e-3);
});

test("a Surface Effector 2D carries what lies on it at its speed", async () => {
  const { sim, codes } = await run([
    object(10, "Ball", { at: [0, 1] }, ["Rigidbody2D", { m_AngularDrag: 0 }], ["CircleCollider2D"]),
    object(20, "Belt", {}, ["BoxCollider2D", { m_Size: xyz(200, 1) }], ["SurfaceEffector2D", { m_Speed: 4 }]),
  ]);
  near(speedAfter(sim, 150), 4, 0.01);
  assert.deepEqual(codes, ["effector-replaced"]);
});

test("the pointer rests beside a player that goes to it", async () => {
  const { sim, codes } = await run(
    [object(10, "Bat", { at: [0, -4] }, ["Rigidbody2D", { m_GravityScale: 0 }], script("Bat"))],
    behaviour(
      "Bat",
      "void Update() { if (Input.GetMouseButton(0)) transform.position = (Vector2)Camera.main.ScreenToWorldPoint(Input.mousePosition); }",
    ),
    [{ key: "Mouse0", down: 0, up: 1 }],
  );
  sim.step(5);
  near(sim.body(0, 0).position, [3, -3, 0]);
  assert.deepEqual(codes, ["pointer-placed"]);
});

test("a UnityEvent that only scripts listen to is raised", async () => {
  const { logAfter } = await run(
    [object(10, "Keys", {}, script("Keys"))],
    behaviour(
      "Keys",
      `public UnityEvent<int> one = new UnityEvent<int>(); UnityEvent<int, int> two = new UnityEvent<int, int>();
      void Start() { one.AddListener(a => print(a)); two.AddListener((a, b) => print(a + b)); one.Invoke(1); two.Invoke(2, 3); }`,
    ),
  );
  assert.deepEqual(logAfter(1), ["1", "5"]);
});

test("a .meta in a merge conflict is named, and either of its guids leads to its file", async () => {
  const path = "Assets/Walker.cs";
  for (const [ours, theirs] of [
    [guidOf(path), "0123"],
    ["0123", guidOf(path)],
  ]) {
    const meta = `fileFormatVersion: 2\n<<<<<<< HEAD\nguid: ${ours}\n=======\nguid: ${theirs}\n>>>>>>> other\n`;
    const { sim, codes } = await run([hero()], { ...walker(), [`${path}.meta`]: meta }, HELD);
    assert.deepEqual([speedAfter(sim, 10), codes], [2, ["merge-conflict"]]);
  }
});

test("a first scene that cannot be read gives way to one with a player, and to no other", async () => {
  const project = {
    "Assets/Menu.unity": "version https://git-lfs.github.com/spec/v1\n",
    "Assets/Sky.unity": yaml(object(10, "Sun")),
    ...walker(),
    ...build("Menu", "Sky", "Main"),
  };
  await assert.rejects(importUnity(filesOf(project)), { code: "lfs-pointer" });
  const files = filesOf({ ...project, "Assets/Main.unity": yaml(hero()) });
  const { scene, notes } = await importUnity(files);
  assert.deepEqual(
    [scene.bodies[0].name, notes[0].code, notes[0].file],
    ["Hero", "lfs-pointer", "Assets/Menu.unity"],
  );
  await assert.rejects(importUnity(files, { scene: "Assets/Menu.unity" }), { code: "lfs-pointer" });
});
