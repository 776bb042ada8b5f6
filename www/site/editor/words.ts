// The words around a script's hints. They come with the editor, and not with every page.
import { fill } from "../../core/error.js";
import type { Language } from "../../words/index.js";

const WORDS = {
  looking: ["Running it…", "実行して調べています…"],
  checked: [
    "Checked in a run of {0} s at {1} fps, for timing, force modes, input, messages, ground checks, weight and friction. Lines that move something and ran: {2} of {3}.",
    "{1} fpsで{0}秒間実行し、タイミング、ForceMode、入力、メッセージ、接地判定、重さと摩擦を調べました。物体を動かす{3}行のうち、{2}行が実行されました。",
  ],
  idle: [" Never ran: {0}.", "実行されなかったのは{0}です。"],
  notYours: [
    "Your script cannot run yet. The scene behind is not yours.",
    "このスクリプトはまだ実行できません。後ろの動きは別のスクリプトのものです。",
  ],
  mend: ["Change it to {0}", "{0} に直す"],
  copyScript: ["Copy the script", "スクリプトをコピー"],
  nothingMoves: ["No line here moves anything.", "このスクリプトには、物体を動かす行がありません。"],
  moreFixes: [
    "A fix is offered once it works in a run, so keeping one may bring others.",
    "修正案は、実際に動かして効果を確かめられたものだけを出します。1つ採用すると、ほかの修正案が出ることがあります。",
  ],
  kept: ["The fix is now in your script.", "修正をスクリプトに反映しました。"],
  undoFix: ["Undo the fix", "修正を取り消す"],
  fixDiff: ["What the fix changes", "修正で変わるところ"],
  measuredAt: ["5 s at 60 fps", "60 fpsで5秒間"],
  speed: ["Top speed, m/s", "最高速度（m/s）"],
  height: ["Height, m", "高さ（m）"],
  pressesSeen: ["Key presses noticed at 144 fps", "144 fpsで検出できたキー入力（回）"],
  distance: ["Distance, m", "距離（m）"],
  keepsFeel: [
    "Its numbers are retuned, so that it moves as yours did.",
    "今までと同じ動きになるように、数値も調整してあります。",
  ],
  retuned: [
    "In Unity, change {0} from {1} to {2} in the Inspector too, or your own value in proportion.",
    "Unityでは、インスペクターの {0} も {1} から {2} に変えてください。別の値にしている場合は、同じ比率で変えます。",
  ],
  assumed: ["Assumed about your scene ({0})", "シーンについて仮定したこと（{0}）"],
  untick: ["Untick what is not so in your scene.", "ご自分のシーンと違うものは、チェックを外してください。"],
  change: ["Change", "変更"],
  raise: ["Raise it", "発生させる"],
  call: ["Call {0}", "{0} を呼ぶ"],
  symptom: ["What is wrong?", "困っていることは？"],
  "symptom-none": ["Choose…", "選んでください"],
  "too-weak": ["It is too weak", "力が弱すぎる"],
  "wont-stop": ["It won't stop", "止まらない"],
  "differs-by-pc": ["It differs on another PC", "別のPCだと動きが違う"],
  "key-ignored": ["A key is ignored", "キーが効かない"],
  wall: ["It sticks to walls", "壁に張り付く"],
  slope: ["It slides down slopes", "坂でずり落ちる"],
  "wall-tried": ["It now starts in the air, steered at a wall.", "空中から壁に向かって進ませています。"],
  "slope-tried": ["It now stands on a slope of 20° with no friction.", "摩擦のない20°の坂に立たせています。"],
  "wall-unmet": [
    "This cannot be tried: the wall is to the right, and the script reads neither → nor D.",
    "壁は右側にありますが、このスクリプトは → も D も読まないため、試せません。",
  ],
  "wall-passed": ["It did not stick.", "壁には張り付きませんでした。"],
  "slope-passed": [
    "The script does not make it creep down. If it slides in your scene, give it or the slope more friction.",
    "スクリプトが原因でずり落ちることはありませんでした。ご自分のシーンで滑るなら、物体か坂の摩擦を大きくしましょう。",
  ],
  overridden: [
    "{0} is {1} in the Inspector, which wins over the script.",
    "{0} はインスペクターで {1} に変更されており、スクリプトの値より優先されます。",
  ],
  found: ["To look at: {0}", "気になる点: {0}件"],
  revert: ["Revert", "元に戻す"],
  keyToNotes: [
    "Beside a line: how often it ran, and its values (largest → last).",
    "行の横は、実行された回数と値（最大 → 最後）です。",
  ],
  toStage: ["Play it with the keys (Ctrl+Enter)", "キーで操作する（Ctrl+Enter）"],
  never: ["never ran", "実行なし"],
  times: ["{0}×", "{0}回"],
  perSecond: ["{0}/s", "毎秒{0}回"],
} as const;

export function word(language: Language, key: keyof typeof WORDS, ...args: unknown[]): string {
  return fill(WORDS[key][language === "ja" ? 1 : 0], args);
}
