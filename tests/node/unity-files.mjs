// Writes small Unity projects for the tests, in the form in which Unity saves them.
import { createHash } from "node:crypto";

const CLASSES = {
  GameObject: 1,
  Transform: 4,
  Rigidbody2D: 50,
  Rigidbody: 54,
  MonoBehaviour: 114,
  Prefab: 1001,
  PrefabInstance: 1001,
};

export const guidOf = (path) => createHash("md5").update(path).digest("hex");
/** A link into another file. */
export const into = (path, id) => `{fileID: ${id}, guid: ${guidOf(path)}, type: 3}`;
export const xyz = (x, y, z = 0) => `{x: ${x}, y: ${y}, z: ${z}}`;
export const builtInMesh = (id) => `{fileID: ${id}, guid: 0000000000000000e000000000000000, type: 0}`;

/** `values` are written as they are. One that starts with a line break is a block. */
export function document(type, id, values = {}, suffix = "") {
  const lines = Object.entries(values).map(
    ([key, value]) => `  ${key}: ${String(value).replaceAll("\n", "\n  ")}\n`,
  );
  return `--- !u!${CLASSES[type] ?? 9999} &${id}${suffix}\n${type}:\n${lines.join("")}`;
}

export const yaml = (...documents) =>
  `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${documents.flat().join("")}`;

/** Its Transform has the id `id + 1`, and its components follow. Each is `[type, values]`. */
export function object(
  id,
  name,
  { at = [0, 0, 0], scale = [1, 1, 1], parent = 0, transform, ...own } = {},
  ...components
) {
  const place = {
    m_LocalPosition: xyz(...at),
    m_LocalScale: xyz(...scale),
    m_Father: `{fileID: ${parent}}`,
    ...transform,
  };
  const all = [["Transform", place], ...components];
  const listed = all.map((_, index) => `\n- component: {fileID: ${id + 1 + index}}`).join("");
  return [
    document("GameObject", id, { m_Component: listed, m_Name: name, ...own }),
    ...all.map(([type, values], index) =>
      document(type, id + 1 + index, { m_GameObject: `{fileID: ${id}}`, ...values }),
    ),
  ].join("");
}

export const script = (name, values) => [
  "MonoBehaviour",
  { m_Script: into(`Assets/${name}.cs`, 11500000), ...values },
];

/** Each override is `[target, propertyPath, value, objectReference]`. */
export function instance(id, source, overrides = [], { parent = 0, more = "" } = {}) {
  const listed = overrides.map(
    ([target, path, value = "", link = "{fileID: 0}"]) =>
      `\n  - target: ${into(source, target)}\n    propertyPath: ${path}\n    value: ${value}\n    objectReference: ${link}`,
  );
  const m_Modification = `\n  m_TransformParent: {fileID: ${parent}}\n  m_Modifications: ${listed.join("") || "[]"}${more}`;
  return document("PrefabInstance", id, { m_Modification, m_SourcePrefab: into(source, 100100000) });
}

export function stripped(type, id, instanceId, source, sourceId) {
  return document(
    type,
    id,
    { m_CorrespondingSourceObject: into(source, sourceId), m_PrefabInstance: `{fileID: ${instanceId}}` },
    " stripped",
  );
}

export const settings = (name, values) => ({
  [`ProjectSettings/${name}.asset`]: yaml(document(name, 1, values)),
});

/** Texts by path, with a `.meta` for each asset that has none. `null` leaves a file out. */
export function withMetas(texts) {
  const assets = Object.keys(texts).filter((path) => path.startsWith("Assets/") && !path.endsWith(".meta"));
  const metas = assets.map((path) => [`${path}.meta`, `fileFormatVersion: 2\nguid: ${guidOf(path)}\n`]);
  return Object.fromEntries(
    Object.entries({ ...Object.fromEntries(metas), ...texts }).filter(([, text]) => text !== null),
  );
}

export const filesOf = (texts) =>
  Object.entries(withMetas(texts)).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

const JUMPER = `using UnityEngine;

public class Jumper : MonoBehaviour
{
    public float speed = 5f;
    public float jump = 6f;
    public Transform feet;
    public LayerMask groundMask;
    Rigidbody2D rb;

    void Start() { rb = GetComponent<Rigidbody2D>(); }

    void Update()
    {
        bool grounded = Physics2D.OverlapCircle(feet.position, 0.2f, groundMask);
        if (grounded && Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector2.up * jump, ForceMode2D.Impulse);
    }

    void FixedUpdate() { rb.AddForce(Vector2.right * Input.GetAxis("Horizontal") * speed); }
}
`;

/** A menu, then a level whose player has no speed and cannot see the floor. */
export function platformer({ speed = 0, floorLayer = 0 } = {}) {
  const player = "Assets/プレイヤー.prefab";
  return {
    "Assets/Jumper.cs": JUMPER,
    "Assets/Spin.cs":
      "using UnityEngine;\npublic class Spin : MonoBehaviour { void Update() { transform.Rotate(0, 0, 1); } }\n",
    [player]: yaml(
      object(
        10,
        "Player",
        { m_TagString: "Player" },
        ["Rigidbody2D", { m_Constraints: 4 }],
        ["BoxCollider2D"],
        script("Jumper", { speed, feet: "{fileID: 21}", groundMask: "\n  m_Bits: 64" }),
      ),
      object(20, "Feet", { at: [0, -0.5], parent: 11 }),
    ),
    "Assets/Scenes/Menu.unity": yaml(object(10, "Canvas")),
    "Assets/Scenes/Level.unity": yaml(
      object(10, "Floor", { at: [0, -0.5], scale: [60, 1, 1], m_Layer: floorLayer }, ["BoxCollider2D"]),
      object(20, "Far Coin", { at: [-25, 20] }, ["CircleCollider2D", { m_IsTrigger: 1 }], script("Spin"), [
        "Animator",
      ]),
      object(40, "Far Wall", { at: [-28, 2], scale: [1, 4, 1] }, ["BoxCollider2D"]),
      instance(30, player, [[11, "m_LocalPosition.y", 0.52]]),
    ),
    ...settings("TagManager", { layers: `\n- Default${"\n- ".repeat(5)}\n- Ground` }),
    ...settings("EditorBuildSettings", {
      m_Scenes: ["Menu", "Level"]
        .map((name) => `\n- enabled: 1\n  path: Assets/Scenes/${name}.unity`)
        .join(""),
    }),
  };
}
