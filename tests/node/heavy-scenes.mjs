// Scenes that are within every limit, and as slow or as large as each limit lets them be.
import { readFileSync } from "node:fs";

const FILES = [
  "contacts-fill-memory",
  "gravity-crowd",
  "many-frames-in-a-step",
  "overlapping-crates",
  "rewind-big-heap",
  "self-cloning",
];
const read = (name) => JSON.parse(readFileSync(new URL(`../heavy/${name}.json`, import.meta.url), "utf8"));
const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const lanes = list(8, () => ({}));
const heap = (count) => ({ count, pattern: "disc", radius: 0.1 });
const scripted = (S, body = {}) => ({
  scripts: { S },
  bodies: [{ look: "ball", components: [{ script: "S" }], ...body }],
  lanes,
});

export const star = (corners) => ({
  shape: "polygon",
  points: list(corners, (index) => {
    const [angle, radius] = [(2 * Math.PI * index) / corners, 5 + (index % 2)];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  }),
});

/** A chain of small objects that grows to just under the limit on live data, and a full console. */
const HOARDER = `class Link { public Link next; } Link last; int count; string line = "あ";
  void Start() { while (line.Length < 2000) line += line; }
  void FixedUpdate() {
    for (int i = 0; i < 20000 && count < 170000; i++, count++) last = new Link { next = last };
    for (int i = 0; i < 100; i++) print(line + Time.time + i);
  }`;

export const HEAVY = {
  ...Object.fromEntries(FILES.map((name) => [name, read(name)])),
  "many-small-objects": scripted(HOARDER),
  "endless-loop": scripted("void Update() { while (true) transform.Rotate(1, 2, 3); }"),
  "long-numbers": scripted('void Update() { for (double x = 1.234567890123455e300; ; ) x.ToString("R"); }'),
  "long-method-with-no-loop": scripted(`int a; void Update() { ${"a++;".repeat(50_000)} }`, {
    copies: { count: 10_000, pattern: "grid" },
  }),
  "many-listeners": scripted("void OnCollisionStay() { }", {
    components: list(40, () => ({ script: "S" })),
    collider: { shape: "box" },
    copies: heap(500),
  }),
  "overlapping-scenery": {
    bodies: [{ rigidbody: false, colliders: list(16, () => ({ shape: "box" })), copies: heap(500) }],
    lanes,
  },
  "bodies-written-out": {
    bodies: list(10_000, (index) => ({
      name: `Ball ${index}`,
      look: "ball",
      position: [index, 0, 0],
      mass: 2,
    })),
    lanes,
  },
  "a-long-script-in-each-lane": {
    ...scripted(""),
    lanes: list(8, (lane) => ({
      scripts: { S: list(4000, (n) => `void M${n}() { rb.AddForce(${lane}, ${n}, Time.time); }`).join("\n") },
    })),
  },
  "many-long-scripts": {
    ...scripted(""),
    scripts: Object.fromEntries(
      list(15, (file) => [
        file === 0 ? "S" : `S${file}`,
        list(5000, (n) => `void M${n}() { rb.AddForce(0, ${n}, Time.time); }`).join("\n"),
      ]),
    ),
  },
  "outlines-at-their-limit": {
    world: { physics: "2D" },
    ...scripted(
      "void Update() { for (;;) GetComponent<Rigidbody2D>().Cast(Vector2.down, new RaycastHit2D[1]); }",
    ),
    bodies: [
      { collider: star(4000), components: [{ script: "S" }] },
      {
        rigidbody: false,
        position: [0, -20, 0],
        collider: star(4000),
        copies: { count: 7, pattern: "grid", columns: 1, spacing: [0, -20, 0] },
      },
    ],
  },
  "casts-through-everything": {
    ...scripted(""),
    scripts: {
      S: "void Update() { for (;;) Physics.BoxCast(Vector3.up * 200, Vector3.one * 99, Vector3.down); }",
    },
    bodies: [
      { components: [{ script: "S" }] },
      {
        rigidbody: false,
        collider: { shape: "box" },
        copies: { count: 7900, pattern: "grid", columns: 90, spacing: [1.1, 1.1, 1.1] },
      },
    ],
  },
  "every-limit-at-once": {
    scripts: { S: HOARDER },
    bodies: [
      { look: "ball", components: [{ script: "S" }] },
      {
        collider: { shape: "box" },
        useGravity: false,
        constraints: ["FreezeAll"],
        sleepThreshold: 0,
        copies: heap(500),
      },
      { copies: { count: 9499, pattern: "grid" } },
    ],
    lanes,
  },
};
