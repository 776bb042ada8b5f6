// Importing bodies, colliders and settings. Expected values are Unity's documented ones, or arithmetic.
import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInMesh, document, into, object, script, settings, xyz, yaml } from "./unity-files.mjs";
import { behaviour, near, run } from "./unity-support.mjs";

const ball = (id, name, at, rigidbody, collider) =>
  object(id, name, { at }, ["Rigidbody", rigidbody], ["SphereCollider", collider]);
const mesh = (id, more) => ["MeshCollider", { m_Mesh: builtInMesh(id), ...more }];

test("a child is placed by its parent's position, rotation and scale", async () => {
  const quarterTurn = {
    m_LocalRotation: "{x: 0, y: 0.7071068, z: 0, w: 0.7071068}",
    m_LocalEulerAnglesHint: xyz(9, 9, 9),
  };
  const { sim } = await run([
    object(20, "子 ", { at: [0, 0, 1], parent: 11 }),
    object(10, "007", { at: [1, 2, 3], scale: [2, 2, 2], transform: quarterTurn }),
  ]);
  near(sim.body(0, "子").position, [3, 2, 3]);
  near(sim.body(0, "007").position, [1, 2, 3]);
});

test("a Rigidbody's values are read under their old names and their new ones", async () => {
  const { body } = await run([
    ball(10, "Old", [0, 0, 0], {
      m_Mass: 2,
      m_Drag: 3,
      m_AngularDrag: 4,
      m_Constraints: 84,
      m_UseGravity: 0,
      m_CenterOfMass: xyz(1, 0),
      m_ImplicitCom: 1,
    }),
    ball(20, "New", [5, 0, 0], {
      m_LinearDamping: 3,
      m_AngularDamping: 4,
      m_CenterOfMass: xyz(1, 0),
      m_ImplicitCom: 0,
      m_CollisionDetection: 2,
    }),
  ]);
  for (const name of ["Old", "New"])
    assert.deepEqual([body(name).linearDamping, body(name).angularDamping], [3, 4]);
  assert.deepEqual(body("Old").constraints, ["FreezePositionY", "FreezeRotationX", "FreezeRotationZ"]);
  assert.deepEqual(
    [body("Old").mass, body("Old").useGravity, body("Old").centerOfMass],
    [2, false, undefined],
  );
  assert.deepEqual(
    [body("New").centerOfMass, body("New").collisionDetectionMode],
    [[1, 0, 0], "ContinuousDynamic"],
  );
});

test("a ball rests on each built-in mesh at its true height, and falls past its true edge", async () => {
  const flat = { m_LocalRotation: "{x: 0.7071068, y: 0, z: 0, w: 0.7071068}" };
  const cases = [
    [10209, {}, 0, 19, 21],
    [10202, {}, 2, 1.9, 2.2],
    [10210, flat, 0, 1.9, 2.2],
    [10206, {}, 4, 1.9, 2.2],
  ];
  for (const [id, transform, top, inside, outside] of cases) {
    // On a cylinder, along a diagonal: a box in its place would hold both.
    const at = (away) =>
      id === 10206 ? [away * Math.SQRT1_2, top + 0.2, away * Math.SQRT1_2] : [away, top + 0.2, 0];
    const small = { m_Radius: 0.05 };
    const { sim, notes } = await run([
      object(10, "Floor", { scale: [4, 4, 4], transform }, mesh(id)),
      ball(20, "On", at(inside), {}, small),
      ball(30, "Off", at(outside), {}, small),
    ]);
    sim.step(60);
    near(sim.body(0, "On").position[1], top + 0.05, 0.01);
    assert.ok(sim.body(0, "Off").position[1] < top - 3, `mesh ${id}`);
    assert.deepEqual(notes, []);
  }
});

test("materials that combine by Minimum or Multiply share one note", async () => {
  const material = (m_Name, values) => yaml(document("PhysicMaterial", 13400000, { m_Name, ...values }));
  const using = (id, name) =>
    ball(id, name, [id, 0, 0], {}, { m_Material: into(`Assets/${name}.physicMaterial`, 13400000) });
  const { notes } = await run([using(10, "Ice"), using(20, "Rubber")], {
    "Assets/Ice.physicMaterial": material("Ice", { frictionCombine: 1 }),
    "Assets/Rubber.physicMaterial": material("Rubber", { frictionCombine: 1, bounceCombine: 2 }),
  });
  assert.deepEqual(
    notes.map(({ code, objects }) => [code, objects]),
    [["combine-unsure", ["Ice", "Rubber"]]],
  );
});

test("materials come from a collider, its Rigidbody2D or the project", async () => {
  const link = (name) => into(`Assets/${name}`, 13400000);
  const { body } = await run(
    [
      ball(10, "Old", [0, 0, 0], {}, { m_Material: link("a.physicMaterial") }),
      ball(20, "Plain", [3, 0, 0]),
      object(30, "Flat", {}, ["Rigidbody2D", { m_Material: link("c.physicsMaterial2D") }]),
      object(40, "Part", { parent: 31 }, ["CircleCollider2D"]),
    ],
    {
      "Assets/a.physicMaterial": yaml(
        document("PhysicMaterial", 13400000, { bounciness: 0.9, bounceCombine: 3 }),
      ),
      "Assets/b.physicsMaterial": yaml(document("PhysicsMaterial", 13400000, { m_DynamicFriction: 0.1 })),
      "Assets/c.physicsMaterial2D": yaml(
        document("PhysicsMaterial2D", 13400000, { friction: 0, bounciness: 1 }),
      ),
      ...settings("DynamicsManager", { m_DefaultMaterial: link("b.physicsMaterial") }),
    },
  );
  assert.deepEqual(body("Old").colliders, [
    { shape: "sphere", radius: 0.5, bounciness: 0.9, bounceCombine: "Maximum" },
  ]);
  assert.equal(body("Plain").colliders[0].dynamicFriction, 0.1);
  assert.deepEqual(body("Part").colliders, [{ shape: "circle", radius: 0.5, friction: 0, bounciness: 1 }]);
});

test("auto mass is density times area", async () => {
  const { sim } = await run([
    object(
      10,
      "Crate",
      { scale: [2, 1, 1] },
      ["Rigidbody2D", { m_UseAutoMass: 1 }],
      ["BoxCollider2D", { m_Size: "{x: 1, y: 3}", m_Density: 0.5 }],
    ),
  ]);
  near(sim.body(0, "Crate").mass, 3);
});

test("each engine has its own gravity, and the time step may be a count of ticks", async () => {
  const ticks = "\n  m_Count: 1411200\n  m_Rate:\n    m_Denominator: 1\n    m_Numerator: 141120000";
  const { sim } = await run([ball(10, "Solid", [0, 0, 0]), object(20, "Flat", {}, ["Rigidbody2D"])], {
    ...settings("TimeManager", { "Fixed Timestep": ticks }),
    ...settings("DynamicsManager", { m_Gravity: xyz(0, -2, 1) }),
    ...settings("Physics2DSettings", { m_Gravity: "{x: 3, y: 0}" }),
  });
  sim.step(10);
  near(sim.body(0, "Solid").linearVelocity, [0, -0.2, 0.1]);
  near(sim.body(0, "Flat").linearVelocity, [0.3, 0, 0]);
});

test("at half the time scale, a body falls for half as long", async () => {
  const { sim } = await run([ball(10, "Ball", [0, 0, 0])], settings("TimeManager", { m_TimeScale: 0.5 }));
  sim.step(100);
  near(sim.body(0, "Ball").linearVelocity[1], -9.81, 0.25);
});

test("the collision matrix is little-endian", async () => {
  const rows = Array(32).fill("ffffffff").with(0, "fffeffff").with(8, "feffffff");
  const { sim } = await run(
    [
      object(10, "Floor", {}, mesh(10209)),
      ball(20, "Kept", [0, 0.5, 0]),
      object(30, "Ghost", { at: [2, 0.5, 0], m_Layer: 8 }, ["Rigidbody"], ["SphereCollider"]),
    ],
    settings("DynamicsManager", { m_LayerCollisionMatrix: rows.join("") }),
  );
  sim.step(50);
  near(sim.body(0, "Kept").position[1], 0.5, 0.01);
  assert.ok(sim.body(0, "Ghost").position[1] < -4);
});

test("a tilemap is merged outlines, with room in its holes", async () => {
  const ring = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => [x, y])).filter(([x, y]) => x !== 1 || y !== 1);
  const m_Tiles = ring.map(([x, y]) => `\n- first: ${xyz(x, y)}\n  second:\n    m_TileIndex: 0`).join("");
  const { sim, body } = await run([
    object(10, "Grid", {}, ["Grid", { m_CellSize: xyz(2, 2) }]),
    object(20, "Tiles", { parent: 11 }, ["Tilemap", { m_Tiles }], ["TilemapCollider2D"]),
    object(30, "Ball", { at: [3, 3] }, ["Rigidbody2D"], ["CircleCollider2D"]),
  ]);
  assert.deepEqual(
    body("Tiles").colliders[0].paths.map((path) => path.length),
    [4, 4],
  );
  sim.step(60);
  near(sim.body(0, "Ball").position, [3, 2.5], 0.03);
});

test("an object may have more colliders than a body has room for", async () => {
  const steps = Array.from({ length: 40 }, (_, at) => ["BoxCollider2D", { m_Offset: `{x: ${at}, y: 0}` }]);
  const { sim } = await run([
    object(100, "Level", {}, ...steps),
    object(10, "Ball", { at: [39, 1.1] }, ["Rigidbody2D"], ["CircleCollider2D"]),
  ]);
  sim.step(50);
  near(sim.body(0, "Ball").position[1], 1, 0.03);
});

test("what cannot be simulated is named, and the rest runs", async () => {
  const { sim, notes } = await run([
    object(10, "Rock", {}, ["MeshCollider", { m_Mesh: into("Assets/rock.fbx", 4300000) }]),
    object(20, "Door", {}, ["Rigidbody"], ["HingeJoint"]),
    object(30, "Belt", {}, ["BoxCollider2D"], ["SurfaceEffector2D"]),
    object(40, "Hero", { at: [9, 0, 0] }, ["CharacterController"]),
    object(50, "Hills", { at: [0, -50, 0] }, ["TerrainCollider"]),
  ]);
  for (const name of ["Rock", "Door", "Belt", "Hero", "Hills"])
    assert.ok(
      notes.some(
        ({ objects, words }) => objects.includes(name) && words.en.includes(name) && words.ja.includes(name),
      ),
      name,
    );
  sim.step(1);
  near(sim.body(0, "Door").linearVelocity[1], -9.81 * 0.02);
});

test("a player whose level is a model gets a floor", async () => {
  const { sim, codes } = await run(
    [
      object(10, "Level", {}, ["MeshCollider", { m_Mesh: into("Assets/level.fbx", 4300000) }]),
      object(20, "Player", { at: [0, 2, 0] }, ["Rigidbody"], ["SphereCollider"], script("Idle")),
    ],
    behaviour("Idle", ""),
  );
  sim.step(100);
  near(sim.body(0, "Player").position[1], 0.5, 0.01);
  assert.ok(codes.includes("floor-added"));
});
