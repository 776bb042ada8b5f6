// What each hint means, and any lesson that shows it.
import type { LessonParameters } from "../../core/scene.js";
import type { Hint } from "../../core/simulation.js";
import type { Language } from "../../words/index.js";

export type HintWords = Record<Language, string> & {
  /** What it says instead where the line works, because its number makes up for the mistake. */
  madeUpFor?: Record<Language, string>;
  lesson?: string;
  parameters?: LessonParameters;
};

export const HINTS: Record<string, HintWords> = {
  "force-in-update": {
    en: "This pushes on every frame from Update, so a faster PC pushes more often. Push from FixedUpdate, which runs 50 times a second everywhere. Where the line has to stay in Update, an Impulse times Time.deltaTime adds up to the same push.",
    ja: "Updateから毎フレーム力を加えているため、速いPCほど強く押されます。どの環境でも毎秒50回呼ばれるFixedUpdateで加えましょう。Updateから動かせない行は、Time.deltaTimeを掛けたImpulseにすると合計が同じになります。",
    lesson: "frame-rate",
  },
  "delta-time-twice": {
    en: "Force and Acceleration are already multiplied by the step's length. Multiplying by it again makes the push about 50 times too weak, unless a very large number makes up for it.",
    ja: "ForceとAccelerationには、ステップの長さが自動で掛かります。さらに掛けると力が約50分の1になり、とても大きな値で補う必要が出てきます。",
    madeUpFor: {
      en: "This works, but its strength changes with the Fixed Timestep. Force and Acceleration are already multiplied by the step's length, so deltaTime is not needed. Your large number makes up for it.",
      ja: "今のままでも動きますが、Fixed Timestepを変えると強さが変わります。ForceとAccelerationにはステップの長さが自動で掛かるため、deltaTimeは不要です。今は大きな値でその分を補っています。",
    },
    lesson: "frame-rate",
  },
  "key-down-in-fixed-update": {
    en: "GetKeyDown and the like are true for one frame only. Some frames run no FixedUpdate and some run two, so presses get lost or doubled. Read it in Update.",
    ja: "この入力がtrueになるのは1フレームだけですが、そのフレームでFixedUpdateが呼ばれないことも、2回呼ばれることもあります。入力はUpdateで読みましょう。",
    lesson: "lost-input",
  },
  "one-off-steady-force": {
    en: "Called once, Force or Acceleration acts for only 0.02 s. For a kick or a jump, use Impulse, or in 3D VelocityChange.",
    ja: "ForceやAccelerationは、1回呼んだだけでは0.02秒分しか働きません。ジャンプや発射にはImpulse（3DならVelocityChangeでも可）を使いましょう。",
    madeUpFor: {
      en: "This works, but its strength changes with the Fixed Timestep. Called once, Force or Acceleration acts for one step, and your large number makes up for that. For a kick or a jump, use Impulse, or in 3D VelocityChange.",
      ja: "今のままでも動きますが、Fixed Timestepを変えると強さが変わります。ForceやAccelerationは1回呼ぶと1ステップ分しか働かず、今は大きな値でその分を補っています。ジャンプや発射にはImpulse（3DならVelocityChangeでも可）を使いましょう。",
    },
    lesson: "sled",
    parameters: { push: "once" },
  },
  "impulse-every-step": {
    en: "Impulse and VelocityChange give their whole kick on each call, here 50 times a second or more. For a steady push, use Force, or in 3D Acceleration.",
    ja: "ImpulseとVelocityChangeは呼ぶたびに値がまるごと加わり、ここでは毎秒50回以上になります。押し続けるならForce（3DならAccelerationでも可）を使いましょう。",
    lesson: "sled",
    parameters: { push: "second" },
  },
  "velocity-overwrites-force": {
    en: "Assigning the velocity wipes out what the push or gravity had added to it. Keep the part that you do not mean to set, such as its y.",
    ja: "velocityに代入すると、力や重力で加わった分が消えてしまいます。yなど、変えるつもりのない成分は残しましょう。",
    lesson: "slow-fall",
  },
  "integer-division": {
    en: "Both numbers are whole, so C# drops the fraction: 1 / 2 is 0. Write 1f / 2.",
    ja: "整数どうしの割り算は小数点以下が切り捨てられ、1 / 2 は0になります。1f / 2 と書きましょう。",
    lesson: "gravity-bugs",
  },
  "zero-field": {
    en: "This push is zero until a field is given a value. Type one in the Inspector, here and in Unity.",
    ja: "フィールドに値を入れるまで、この力は0のままです。ここでもUnityでも、インスペクターで値を入力しましょう。",
    lesson: "sled",
    parameters: { value: 0 },
  },
  "local-hides-field": {
    en: "With a type in front, this line makes a new local variable, and the field of the same name does not get the value. Take the type away.",
    ja: "先頭に型を書くと別のローカル変数が作られ、同じ名前のフィールドには値が入りません。型を消しましょう。",
  },
  "body-never-assigned": {
    en: "Declaring a Rigidbody field does not connect it to the Rigidbody, so it stays null. Assign it with GetComponent in Awake or Start.",
    ja: "フィールドを宣言しただけではRigidbodyとつながらず、nullのままです。AwakeかStartで、GetComponentを使って代入しましょう。",
  },
  "speed-never-set": {
    en: "This line takes its speed from a private field that is never assigned, so that part of the motion is always 0. Assign it, for example from the input.",
    ja: "この行が使っているprivateなフィールドには一度も代入されないため、その分の動きはいつも0です。入力などから値を代入しましょう。",
  },
  "ground-not-in-mask": {
    en: "This ground check cannot see the floor: the floor's layer is not in its mask. Tick that layer in the mask, or change the floor's Layer.",
    ja: "この接地判定には床が見えていません。床のレイヤーがマスクに入っていないためです。マスクでそのレイヤーを選ぶか、床のLayerを変えましょう。",
    lesson: "jump",
  },
  "jumps-in-mid-air": {
    en: "This jump works in mid-air too, so tapping the key climbs without end. Unless it is meant to fly, jump only while a ground check, such as a short Raycast downward, finds the floor.",
    ja: "このジャンプは空中でもできるため、キーを連打するとどこまでも上がってしまいます。飛ばすつもりでなければ、下向きの短いRaycastなどで接地を確かめてからジャンプさせましょう。",
    lesson: "jump",
  },
  "spin-capped": {
    en: "The spin has reached maxAngularVelocity, 7 rad/s by default, so more torque does nothing. Raise that limit.",
    ja: "角速度がmaxAngularVelocity（初期値7 rad/s）に達しているため、トルクを増やしても速くなりません。上限を引き上げましょう。",
    lesson: "torque",
  },
  "message-wrong-case": {
    en: "Unity never calls this method, because its capitals differ from the real name, such as Start or FixedUpdate.",
    ja: "大文字と小文字が本来の名前（StartやFixedUpdateなど）と違うため、このメソッドはUnityから呼ばれません。",
  },
  "kick-times-delta-time": {
    en: "A kick happens once, so it has no use for deltaTime. That makes it about 60 times too weak, and weaker still on a faster PC.",
    ja: "1回だけ加える力や速度にdeltaTimeは不要です。効果が約60分の1になり、速いPCほどさらに弱くなります。",
    madeUpFor: {
      en: "This works, but its strength changes with deltaTime: with the frame rate in Update, and with the Fixed Timestep in FixedUpdate. A kick happens once, so it has no use for deltaTime.",
      ja: "今のままでも動きますが、Updateではフレームレートによって、FixedUpdateではFixed Timestepによって強さが変わります。1回だけ加える力や速度にdeltaTimeは不要です。",
    },
    lesson: "frame-rate",
  },
  "velocity-added-every-frame": {
    en: "This adds to the velocity on every frame, so a faster PC speeds up faster. Multiply by Time.deltaTime.",
    ja: "毎フレームvelocityに足しているため、速いPCほど速く加速します。Time.deltaTimeを掛けましょう。",
    lesson: "frame-rate",
  },
  "moved-every-frame": {
    en: "This moves or turns it by the same amount on every frame, so it goes faster on a faster PC. Multiply by Time.deltaTime.",
    ja: "毎フレーム同じ量だけ動かしたり回したりしているため、速いPCほど速くなります。Time.deltaTimeを掛けましょう。",
    lesson: "frame-rate",
  },
  "braked-every-frame": {
    en: "This takes a share of the speed on every frame, so a faster PC brakes harder. Make the share depend on Time.deltaTime, or use damping.",
    ja: "毎フレーム速度に係数を掛けているため、速いPCほど強くブレーキがかかります。係数をTime.deltaTimeに合わせるか、減衰（Damping）を使いましょう。",
    lesson: "drag",
  },
  "velocity-times-delta-time": {
    en: "A velocity is already per second. Times deltaTime, it is about 50 times too slow.",
    ja: "velocityはもともと1秒あたりの値です。deltaTimeを掛けると、速さが約50分の1になります。",
    madeUpFor: {
      en: "This works, but its speed changes with deltaTime: with the frame rate in Update, and with the Fixed Timestep in FixedUpdate. A velocity is already per second, so deltaTime is not needed.",
      ja: "今のままでも動きますが、Updateではフレームレートによって、FixedUpdateではFixed Timestepによって速さが変わります。velocityはもともと1秒あたりの値なので、deltaTimeは不要です。",
    },
    lesson: "frame-rate",
  },
  "changes-a-copy": {
    en: "velocity, position and rotation give a copy of their value, so changing that moves nothing. Assign the changed value back.",
    ja: "velocity、position、rotationが返すのは値のコピーなので、書き換えても物体には反映されません。変更した値を代入し直しましょう。",
  },
  "diagonal-faster": {
    en: "With two keys down it moves 41% faster. Limit the input's length to 1.",
    ja: "2つのキーを同時に押すと、斜め移動が41%速くなります。入力の長さを1までに抑えましょう。",
    lesson: "directions",
    parameters: { problem: "diagonal" },
  },
  "body-moved-by-transform": {
    en: "Moving the Transform teleports a dynamic body, so it sinks into walls and is shoved back out. Move it through its Rigidbody.",
    ja: "Transformで動かすと物体は瞬間移動するため、壁にめり込んで押し戻されます。Rigidbodyを通して動かしましょう。",
    lesson: "by-hand",
  },
  "move-position-in-update": {
    en: "Only the last MovePosition or MoveRotation before each step counts, so from Update the speed follows the frame rate. Call it in FixedUpdate.",
    ja: "MovePositionやMoveRotationは各ステップ直前の1回しか効かないため、Updateで呼ぶと速さがフレームレートに左右されます。FixedUpdateで呼びましょう。",
    lesson: "frame-rate",
  },
  "fixed-delta-time-in-update": {
    en: "fixedDeltaTime is 0.02 at any frame rate, so in Update a faster PC moves further and counts time faster. Use deltaTime.",
    ja: "fixedDeltaTimeはフレームレートによらず0.02なので、Updateで使うと速いPCほど遠くまで動き、タイマーも早く進みます。deltaTimeを使いましょう。",
    lesson: "frame-rate",
  },
  "knockback-wiped": {
    en: "This assigns the sideways speed on every step, so a knockback lasts one step at most. Suspend it for a moment after the hit.",
    ja: "毎ステップ横方向の速度を代入しているため、ノックバックが1ステップで消えます。攻撃を受けた直後は代入を止めましょう。",
    lesson: "knockback",
  },
  "pushes-world-forward": {
    en: "The body turns, but this is one of the world's axes, so it always drives the same way. Use transform.forward, or transform.up for a rocket.",
    ja: "ワールドの軸を使っているため、向きを変えても同じ方向にしか進みません。transform.forward（ロケットならtransform.up）を使いましょう。",
    lesson: "directions",
  },
  "turned-twice": {
    en: "transform's axes are already turned with the body, and AddRelativeForce turns them again. Use AddForce.",
    ja: "transformの軸はすでに物体と一緒に回転していますが、AddRelativeForceがもう一度回転させます。AddForceを使いましょう。",
    lesson: "directions",
  },
  "coroutine-not-started": {
    en: "Calling a coroutine like an ordinary method runs none of it. Start it with StartCoroutine.",
    ja: "コルーチンは、ふつうに呼んでも中身が実行されません。StartCoroutineで開始しましょう。",
  },
  "stray-semicolon": {
    en: "The semicolon after this if ends it, so what follows runs whether the test is true or not. (Unity: CS0642: Possible mistaken empty statement)",
    ja: "ifの直後のセミコロンでif文が終わるため、続く処理は条件にかかわらず実行されます。（Unity: CS0642: Possible mistaken empty statement）",
  },
  "assigned-in-condition": {
    en: "One = assigns, so this test always comes out the same. To compare, write ==. (Unity: CS0665: Assignment in conditional expression is always constant)",
    ja: "=が1つだと代入になり、条件の結果がいつも同じになります。比較には==を使いましょう。（Unity: CS0665: Assignment in conditional expression is always constant）",
  },
  "misspelt-axis": {
    en: "The Input Manager has no axis or button of this name, so Unity throws on every call.",
    ja: "この名前の軸やボタンはInput Managerにないため、呼ぶたびに例外になります。",
  },
  "misspelt-key": {
    en: "Unity has no key of this name (its names are in lower case), so it throws on every call. A KeyCode cannot be misspelt unnoticed.",
    ja: "この名前のキーはない（キーの名前は小文字です）ため、Unityでは呼ぶたびに例外になります。KeyCodeで指定すると確実です。",
  },
  "misspelt-message": {
    en: "Unity never calls this method, and says nothing about it, because its name is slightly off.",
    ja: "名前のつづりが違うため、このメソッドはUnityから呼ばれません。エラーも出ません。",
  },
  "message-wrong-parameter": {
    en: "Unity ignores this method, because its parameter is of the wrong type.",
    ja: "引数の型が違うため、このメソッドはUnityに無視されます。",
    lesson: "no-collision",
  },
  "message-wrong-engine": {
    en: "Unity never calls this method. A Rigidbody2D gets only the messages that end in 2D, and a 3D Rigidbody only those that do not.",
    ja: "このメソッドはUnityから呼ばれません。Rigidbody2Dでは名前が2Dで終わるメソッドだけが、3DのRigidbodyでは2Dの付かないメソッドだけが呼ばれます。",
    lesson: "no-collision",
  },
  "query-wrong-engine": {
    en: "Physics sees only 3D colliders, and Physics2D only 2D ones. Use Physics2D with a Rigidbody2D, and Physics with a 3D Rigidbody.",
    ja: "Physicsは3Dの、Physics2Dは2Dのコライダーしか検出しません。Rigidbody2DにはPhysics2Dを、3DのRigidbodyにはPhysicsを使いましょう。",
    lesson: "force-2d",
  },
  "layer-for-mask": {
    en: 'This argument is a mask, not a layer\'s number: 0 matches nothing. Use LayerMask.GetMask("Ground").',
    ja: 'この引数はレイヤー番号ではなくマスクです。0は何にも当たりません。LayerMask.GetMask("Ground")を使いましょう。',
    lesson: "jump",
  },
  "mask-for-distance": {
    en: "The mask is where the distance belongs, so the ray is very long and hits every layer. Give the distance first.",
    ja: "距離の位置にマスクを渡しているため、レイが長くなり、すべてのレイヤーに当たります。先に距離を渡しましょう。",
    lesson: "jump",
  },
  "mass-to-fall-faster": {
    en: "Gravity speeds every mass up alike, so a larger mass falls no faster. Add gravity instead.",
    ja: "重力による加速は質量によらないため、重くしても速くは落ちません。重力のほうを強くしましょう。",
    lesson: "floaty-jump",
  },
  "not-simulated": {
    en: "A Rigidbody2D that is not simulated touches nothing, so its messages never come, and nothing moves it. To hold it still, make it Kinematic instead.",
    ja: "simulatedがオフのRigidbody2Dは何にも接触しないため、メッセージが呼ばれず、力でも動きません。止めておきたいならKinematicにしましょう。",
    lesson: "no-collision",
  },
  "collisions-off": {
    en: "With detectCollisions off the body touches nothing, so its messages never come. To let things through, make its collider a trigger.",
    ja: "detectCollisionsがオフの物体は何にも接触しないため、メッセージが呼ばれません。すり抜けさせたいなら、コライダーをトリガーにしましょう。",
    lesson: "no-collision",
  },
  "camera-jitter": {
    en: "The body moves 50 times a second and the camera on every frame, so the body shakes on screen. Set its Interpolate.",
    ja: "物体は毎秒50回、カメラは毎フレーム動くため、画面上で物体がガタつきます。Interpolateを設定しましょう。",
    lesson: "jitter",
  },
  "force-on-kinematic": {
    en: "A kinematic or static body ignores forces. Before the push, set isKinematic to false, or in 2D bodyType to Dynamic.",
    ja: "KinematicやStaticな物体には力が効きません。力を加える前に、isKinematicをfalseに（2DならbodyTypeをDynamicに）しましょう。",
    lesson: "colliders",
    parameters: { exercise: "kinematic" },
  },
  "force-on-frozen-axis": {
    en: "This acts only on an axis that the constraints freeze, so it does nothing.",
    ja: "Constraintsで固定された軸にだけ働きかけているため、動きません。",
  },
  "force-below-weight": {
    en: "The push is smaller than the weight, so the body never lifts.",
    ja: "力が重さより小さいため、持ち上がりません。",
    lesson: "sled",
  },
  "kick-too-small": {
    en: "The kick is shared out over so much mass that the body hardly leaves the floor. Multiply it by the mass, or use VelocityChange.",
    ja: "質量に対して力積が小さく、ほとんど床から離れません。質量を掛けるか、VelocityChangeを使いましょう。",
    lesson: "sled",
  },
  "held-by-friction": {
    en: "The push is smaller than friction can hold, so the body stays put.",
    ja: "力が静止摩擦力より小さいため、動き出しません。",
    lesson: "friction",
  },
  "sticks-to-wall": {
    en: "Driven into a wall, the body hangs there by friction. Give it a material with no friction.",
    ja: "壁に押し付けられ、摩擦で張り付いています。摩擦0のマテリアルを設定しましょう。",
    lesson: "wall-stick",
  },
  "creeps-down-slope": {
    en: "Zeroing the sideways speed does not hold a body on a slope: each step's gravity slides it on. Give it friction while it stands.",
    ja: "横の速度を0にしても、毎ステップの重力で坂をずり落ちます。止まっている間は摩擦を付けましょう。",
    lesson: "slopes",
  },
  "tunnels-through": {
    en: "It moves so far in one step that it never touches a thin collider. Use Continuous collision detection.",
    ja: "1ステップの移動が大きく、薄いコライダーをすり抜けています。Collision DetectionをContinuousにしましょう。",
    lesson: "tunnelling",
  },
  "too-slow-to-bounce": {
    en: "An impact slower than the bounce threshold does not bounce, whatever the bounciness.",
    ja: "Bounce Thresholdより遅い衝突は、bouncinessにかかわらず跳ねません。",
    lesson: "bounce",
  },
  "platform-leaves-rider": {
    en: "A platform moved by its Transform has no velocity, so it does not carry what stands on it. Use MovePosition.",
    ja: "Transformで動かした足場には速度がないため、上の物体を運びません。MovePositionを使いましょう。",
    lesson: "by-hand",
  },
  "never-runs": {
    en: "A line that would move the body never ran.",
    ja: "物体を動かす行が、一度も実行されていません。",
  },
  "always-zero": {
    en: "The line that would move the body ran, but always with zero.",
    ja: "物体を動かす行は実行されましたが、値がいつも0でした。",
    lesson: "sled",
  },
  "too-weak": {
    en: "This line ran, and the body hardly moved.",
    ja: "この行は実行されましたが、物体はほとんど動きませんでした。",
    lesson: "sled",
  },
  "moves-another": {
    en: "This line moves another object, and not the first one in the scene.",
    ja: "この行が動かすのは、シーンの最初の物体ではなく別のオブジェクトです。",
  },
  "motion-skipped": {
    en: "The only line that would move something is skipped. Paste the class that it uses as well.",
    ja: "物体を動かす唯一の行が省略されています。使っているクラスも貼り付けてください。",
  },
  "only-stops": {
    en: "This script only ever stops the body. What sets it going must be in another one.",
    ja: "このスクリプトは物体を止めるだけです。動かす処理は別のスクリプトにあるはずです。",
  },
};

const HELD_BACK = {
  en: " The fix changes nothing in this run. It will show once whatever holds this line back is fixed.",
  ja: "今は修正しても動きは変わりません。この行を妨げている原因を直すと、効果が現れます。",
};

export function meaningOf({ code, isMadeUpFor }: Hint, language: Language): string {
  const words = HINTS[code];
  return ((isMadeUpFor && words?.madeUpFor) || words)?.[language] ?? code;
}

/** What a hint says, and a warning if its fix makes the push much stronger or weaker. */
export function wordHint(hint: Hint, language: Language): string {
  const { fixFactor, trial } = hint;
  const meaning = meaningOf(hint, language);
  if (!fixFactor) return meaning;
  if (trial?.changesNothing) return meaning + HELD_BACK[language];
  const times = Number(Math.max(fixFactor, 1 / fixFactor).toPrecision(3));
  if (times === 1) return meaning;
  const warning =
    fixFactor > 1
      ? {
          en: ` The fix makes this push about ${times} times as strong. If that is too much, make your value smaller.`,
          ja: `修正すると、この力は約${times}倍の強さになります。強すぎる場合は、値を小さくしてください。`,
        }
      : {
          en: ` The fix makes this push about 1/${times} as strong. If that is too little, make your value larger.`,
          ja: `修正すると、この力は約${times}分の1の強さになります。弱すぎる場合は、値を大きくしてください。`,
        };
  return meaning + warning[language];
}
