// The scene format. Units are metres, kilograms, seconds and radians; defaults are Unity's.
import type { Quantity } from "./types/Quantity.js";
import type { View } from "./types/View.js";

export type ForceMode = "Force" | "Acceleration" | "Impulse" | "VelocityChange";
export type Vector3 = readonly [x: number, y: number, z: number] | readonly number[];
export type Quaternion = readonly [x: number, y: number, z: number, w: number] | readonly number[];
export type Vector2 = readonly [x: number, y: number] | readonly number[];
export type Combine = "Average" | "Minimum" | "Multiply" | "Maximum";
/** A body's name, its path such as `Player/Feet`, or its index. */
export type BodyReference = string | number;
/** A layer's name or number. */
export type LayerReference = string | number;
export type Fields = Record<string, unknown>;
export type LessonParameters = Record<string, number | string | boolean>;

export interface Material {
  staticFriction?: number;
  dynamicFriction?: number;
  bounciness?: number;
  frictionCombine?: Combine;
  bounceCombine?: Combine;
}

export type Collider = Material & { center?: Vector3; isTrigger?: boolean; enabled?: boolean } & (
    | { shape: "sphere"; radius?: number }
    | { shape: "box"; size?: Vector3; rotation?: Quaternion }
    | { shape: "capsule"; radius?: number; height?: number; direction?: "x" | "y" | "z" }
    | { shape: "plane"; size?: Vector2 }
  );

export type Collider2D = {
  center?: Vector2;
  isTrigger?: boolean;
  enabled?: boolean;
  friction?: number;
  bounciness?: number;
  usedByEffector?: boolean;
} & (
  | { shape: "circle"; radius?: number }
  | { shape: "box"; size?: Vector2; edgeRadius?: number }
  | { shape: "capsule"; size?: Vector2; direction?: "x" | "y" }
  | { shape: "polygon"; points?: Vector2[]; paths?: Vector2[][] }
  | { shape: "edge"; points?: Vector2[]; edgeRadius?: number }
);

export interface World {
  fixedDeltaTime?: number;
  gravity?: Vector3;
  /** The endless plane y = 0. Left out, there is no ground. `friction` is for 2D bodies. */
  ground?: (Material & { name?: string; tag?: string; layer?: LayerReference; friction?: number }) | null;
  /** The engine of the bodies that name none. Left out, it is the one that the scripts use. */
  physics?: "2D" | "3D";
  /** The scene's own layers, each with its number. */
  layers?: Record<string, number>;
  /** Pairs of layers that do not collide. */
  ignoreLayers?: LayerReference[][];
  ignoreLayers2D?: LayerReference[][];
  bounceThreshold?: number;
  bounceThreshold2D?: number;
  queriesHitTriggers?: boolean;
  queriesStartInColliders?: boolean;
  autoSyncTransforms?: boolean;
  /** Left out, it is the x and y of `gravity`. */
  gravity2D?: Vector2;
  timeScale?: number;
  /** The Input Manager. A name may come more than once. Those of a new project need not be listed. */
  axes?: InputAxis[];
  /** The Input System's actions. One that is not listed gets keys from its name. */
  actions?: InputAction[];
  /** Script Execution Order, by class. Any other has 0. */
  executionOrder?: Record<string, number>;
}

/** Keys have their names in `KeyCode`. A button has only `positive` ones. */
export interface InputAxis {
  name: string;
  negative?: string[];
  positive?: string[];
  gravity?: number;
  sensitivity?: number;
  snap?: boolean;
}

/** With `down` and `up` it gives a `Vector2`, whose x is from `negative` and `positive`. */
export interface InputAction extends Pick<InputAxis, "name" | "negative" | "positive"> {
  down?: string[];
  up?: string[];
  normalized?: boolean;
}

export interface Component {
  /** The name of one of the scene's scripts, or of a class in one. */
  script?: string;
  builtin?: "UniversalGravity" | "ConstantForce" | "ConstantForce2D" | "PlatformEffector2D";
  enabled?: boolean;
  fields?: Fields;
}

/** Many bodies like this one, around its position. */
export interface Copies {
  count: number;
  pattern: "disc" | "grid";
  radius?: number;
  innerRadius?: number;
  spin?: number;
  speed?: number;
  seed?: number;
  spacing?: Vector3;
  columns?: number;
}

export interface Body {
  name?: string;
  tag?: string;
  look?: string | null;
  /** In place of a look: an index into the scene's `pictures`. */
  picture?: number | null;
  lookSize?: number;
  active?: boolean;
  appearsAt?: number;
  layer?: LayerReference;
  /** With one, `position`, `rotation` and `scale` are local. */
  parent?: BodyReference | null;
  /** A template for `Instantiate`, with its children. */
  prefab?: boolean;
  /** Only a place, drawn as a small mark. */
  empty?: boolean;
  physics?: "2D" | "3D";
  /** `false` leaves only a Transform, and any colliders. That is the default for a child or an empty object. */
  rigidbody?: boolean;
  position?: Vector3;
  rotation?: Quaternion;
  /** In degrees, as the Inspector shows them. They win over `rotation`. */
  eulerAngles?: Vector3;
  scale?: Vector3;
  mass?: number;
  linearVelocity?: Vector3;
  angularVelocity?: Vector3;
  useGravity?: boolean;
  isKinematic?: boolean;
  linearDamping?: number;
  angularDamping?: number;
  maxLinearVelocity?: number;
  maxAngularVelocity?: number;
  sleepThreshold?: number;
  inertiaTensor?: Vector3 | null;
  inertiaTensorRotation?: Quaternion | null;
  centerOfMass?: Vector3 | null;
  /** Names from `RigidbodyConstraints`. */
  constraints?: string[];
  interpolation?: "None" | "Interpolate" | "Extrapolate";
  collisionDetectionMode?: "Discrete" | "Continuous" | "ContinuousDynamic" | "ContinuousSpeculative";
  /** These three are a Rigidbody2D's. */
  gravityScale?: number;
  bodyType?: "Dynamic" | "Kinematic" | "Static";
  simulated?: boolean;
  collider?: Collider | Collider2D | null;
  colliders?: (Collider | Collider2D)[];
  components?: Component[];
  copies?: Copies | null;
}

/** Made before each step while `from` <= steps done < `to`. */
export interface Call {
  from?: number;
  to?: number;
  body: number | string;
  call: "addForce" | "addTorque" | "addForceAtPosition" | "movePosition" | "moveRotation" | "set";
  args: unknown[];
}

/** A copy of the scene that differs in these respects. */
export interface Lane {
  label?: string;
  mode?: ForceMode;
  /** The script lines whose calls take `mode`. Left out, all of them. */
  lines?: number[];
  matched?: boolean;
  frameRate?: number;
  fields?: Fields;
  bodies?: Record<string, Omit<Body, "name">>;
  world?: World;
  scripts?: Record<string, string>;
  /** Any other values, by JSON pointers such as `/bodies/0/collider/bounciness`. */
  set?: Record<string, unknown>;
}

export interface Scene {
  version?: number;
  world?: World;
  bodies: Body[];
  calls?: Call[];
  scripts?: Record<string, string>;
  keys?: { key: string; down: number; up?: number }[];
  frameRate?: number;
  matched?: boolean;
  lanes?: Lane[];
  view?: Partial<Omit<View, "readouts">> &
    Staging & { readouts?: { body?: number | string; quantity: Quantity }[] };
  /** For the page, and passed over by `Simulation`. `docs/lessons.md` describes them. */
  words?: object;
  parameters?: object[];
  predict?: object;
  variants?: object[];
  line?: object;
  chart?: object;
  /** Square PNG images, as `data:` addresses. */
  pictures?: string[];
  source?: object;
  /** What the page knows of the Unity project that it came from. */
  imported?: object;
  /** Classes in `scripts` that are treated as if they were missing. `"errors in Player"` skips what does not compile in that script. */
  leaveOut?: string[];
  /** Where the pointer is from each time on: a point of the plane z = 0, in m. */
  pointer?: { time: number; at: Vector2 }[];
  /** What `Simulation.forScript` supposed in building it. */
  assumptions?: { code: string; line?: number; args?: string[]; refused?: boolean }[];
}

/** The keys of a scene's `view` that say how the page stages it. */
export interface Staging {
  /** One large picture shows all lanes. */
  together?: boolean;
  /** Each lane's camera keeps its own bodies in view, and they leave ghosts. */
  pullBack?: boolean;
  /** Trails and cameras follow a body only until it first lands, and the large picture names where. */
  firstFlight?: boolean;
  /** A chart beside each lane's tracks shows when it pushes, and how hard. */
  pulses?: boolean;
  /** The body that gets a free-body diagram. */
  forces?: BodyReference | null;
  /** This many seconds at the start play in slow motion. */
  slowStart?: number;
  /** How many of the readouts each lane shows. The rest are under More. */
  mainReadouts?: number;
  /** The bodies whose names are written over them. */
  labels?: BodyReference[];
  /** The body that the camera moves along with. */
  follow?: BodyReference | null;
}

/** What a reader may say is wrong. */
export type Symptom = "too-weak" | "wont-stop" | "differs-by-pc" | "key-ignored";

/** How `Simulation.forScript` sets a script up. */
export interface ScriptOptions {
  /** What the lanes differ in. Left out, whichever shows the most. */
  compare?: "mode" | "frameRate" | "none";
  /** When comparing modes: the lines whose calls take them. Left out, all of them. */
  lines?: number[];
  /** How many bodies carry the script. */
  bodies?: number;
  /** For bare statements: whether they run on every step rather than once. */
  everyStep?: boolean;
  /** Something for the body to meet. */
  obstacle?: "wall" | "slope";
  /** The `id`s of the assumptions to do without. */
  refuse?: string[];
}
