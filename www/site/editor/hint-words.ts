// What each hint means, and any lesson that shows it.
import type { LessonParameters } from "../../core/scene.js";
import type { Hint } from "../../core/types/Hint.js";
import type { Language } from "../../words/index.js";

export type HintWords = Record<Language, string> & { lesson?: string; parameters?: LessonParameters };

export const HINTS: Record<string, HintWords> = {
  "force-in-update": {
    en: "This pushes on every frame from Update, so a faster PC pushes more often. Push from FixedUpdate, which runs 50 times a second everywhere.",
    ja: "Updateから毎フレーム力を加えているため、速いPCほど強く押されます。どの環境でも毎秒50回呼ばれるFixedUpdateで加えましょう。",
    lesson: "frame-rate",
  },
  "delta-time-twice": {
    en: "Force and Acceleration are already multiplied by the step's length. Multiplying by it again makes the push about 50 times too weak.",
    ja: "ForceとAccelerationには、ステップの長さが自動で掛かります。さらに掛けると、力が約50分の1になります。",
    lesson: "frame-rate",
  },
  "key-down-in-fixed-update": {
    en: "This is true for one frame only, and a frame may have no FixedUpdate or two. Presses get lost or doubled. Read it in Update.",
    ja: "この入力がtrueになるのは1フレームだけですが、そのフレームでFixedUpdateが呼ばれないことも、2回呼ばれることもあります。入力はUpdateで読みましょう。",
    lesson: "lost-input",
  },
  "one-off-steady-force": {
    en: "Called once, Force or Acceleration acts for only 0.02 s. For a kick or a jump, use Impulse or VelocityChange.",
    ja: "ForceやAccelerationは、1回呼んだだけでは0.02秒分しか働きません。ジャンプや発射にはImpulseかVelocityChangeを使いましょう。",
    lesson: "sled",
    parameters: { push: "once" },
  },
  "impulse-every-step": {
    en: "Impulse and VelocityChange give their whole kick on each call, here 50 times a second or more. For a steady push, use Force or Acceleration.",
    ja: "ImpulseとVelocityChangeは呼ぶたびに値がまるごと加わり、ここでは毎秒50回以上になります。押し続けるならForceかAccelerationを使いましょう。",
    lesson: "sled",
    parameters: { push: "second" },
  },
  "velocity-overwrites-force": {
    en: "Assigning the velocity wipes out what the push or gravity had added to it. Keep the part that you do not mean to set, such as its y.",
    ja: "velocityに代入すると、力や重力で加わった分が消えてしまいます。yなど、変えるつもりのない成分は残しましょう。",
    lesson: "jump",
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
  "spin-capped": {
    en: "The spin has reached maxAngularVelocity, 7 rad/s by default, so more torque does nothing. Raise that limit.",
    ja: "角速度がmaxAngularVelocity（初期値7 rad/s）に達しているため、トルクを増やしても速くなりません。上限を引き上げましょう。",
    lesson: "torque",
  },
  "message-wrong-case": {
    en: "Unity never calls this method, because its capitals differ from the real name, such as Start or FixedUpdate.",
    ja: "大文字と小文字が本来の名前（StartやFixedUpdateなど）と違うため、このメソッドはUnityから呼ばれません。",
  },
};

/** What a hint says, and a warning if its fix makes the push much stronger or weaker. */
export function wordHint({ code, fixFactor }: Hint, language: Language): string {
  const meaning = HINTS[code]?.[language] ?? code;
  if (!fixFactor) return meaning;
  const times = Number(Math.max(fixFactor, 1 / fixFactor).toPrecision(3));
  if (times === 1) return meaning;
  const warning =
    fixFactor > 1
      ? {
          en: ` The fix makes this push about ${times} times as strong. To keep its present strength, also divide your value by ${times}.`,
          ja: `修正すると、この力は約${times}倍の強さになります。今の強さのままにしたいときは、値も${times}で割ってください。`,
        }
      : {
          en: ` The fix makes this push about 1/${times} as strong. To keep its present strength, also multiply your value by ${times}.`,
          ja: `修正すると、この力は約${times}分の1の強さになります。今の強さのままにしたいときは、値も${times}倍にしてください。`,
        };
  return meaning + warning[language];
}
