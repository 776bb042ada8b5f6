//! The evidence for a hint, in English and Japanese.

use crate::error::Error;
use serde::Serialize;
use std::fmt::Display;

/// A sentence in each language.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Words {
    /// In English.
    pub en: String,
    /// In Japanese.
    pub ja: String,
}

/// A code, and its English and Japanese with `{0}`, `{1}`… for the arguments.
pub(crate) struct Phrase(pub &'static str, pub &'static str, pub &'static str);

impl Phrase {
    pub fn with(&self, args: &[&dyn Display]) -> Words {
        let [en, ja] =
            [self.1, self.2].map(|template| Error::new(self.0, template, args).message.clone());
        Words { en, ja }
    }
}

/// A number to three figures, with no needless zeros.
pub(crate) fn figure(value: impl Into<f64>) -> String {
    let rounded: f64 = format!("{:.2e}", value.into()).parse().unwrap_or(f64::NAN);
    if rounded.abs() < 1e-5 {
        "0".into()
    } else if rounded.abs() < 1e9 {
        rounded.to_string()
    } else {
        format!("{rounded:e}")
    }
}

macro_rules! phrases {
    ($($name:ident $code:literal $en:literal $ja:literal)*) => {
        $(pub(crate) static $name: $crate::diagnose::words::Phrase = $crate::diagnose::words::Phrase($code, $en, $ja);)*
        #[allow(dead_code, reason = "not every list is searched by code")]
        pub(crate) static ALL: &[&$crate::diagnose::words::Phrase] = &[$(&$name),*];
    };
}
pub(crate) use phrases;

phrases! {
    RAN_ONCE "ran-once"
        "It ran once in {0} s."
        "{0}秒間に1回実行されました。"
    RAN "ran"
        "It ran {0} times in {1} s, at {2} fps."
        "{2} fpsで、{1}秒間に{0}回実行されました。"
    NEVER_RAN "never-ran"
        "This line never ran in {0} s."
        "この行は{0}秒間に一度も実行されませんでした。"
    LARGEST "largest"
        "At its largest, {0} was {1}."
        "{0} は最大で {1} でした。"
    GAINED "gained"
        "One call changed the speed by {0} m/s at most."
        "1回の呼び出しで変わった速さは、最大で {0} m/s でした。"
    ALWAYS "always"
        "{0} was {1} whenever it was looked at ({2}×)."
        "{0} は、調べた{2}回すべてで {1} でした。"
    SELDOM "seldom"
        "{0} was sometimes {1}, but never when it mattered."
        "{0} が {1} になることはありましたが、必要なときにはなりませんでした。"
    LAST "last"
        "{0} was last {1}."
        "{0} の最後の値は {1} でした。"
    NEVER_SET "never-set"
        "No line in these scripts gives {0} another value."
        "{0} にほかの値を入れる行は、このスクリプトにありません。"
    USES_FIELD "uses-field"
        "This line uses the field {0}, which does not get that value."
        "この行が使うのはフィールドの {0} で、そちらには値が入りません。"
    NOT_SUPPLIED "not-supplied"
        "{0} comes from a class that was not pasted. You can set it in the Inspector."
        "{0} は貼り付けられていないクラスの値です。インスペクターで変更できます。"
    NOT_PASTED "not-pasted"
        "{0} comes from a class that was not pasted."
        "{0} は、貼り付けられていないクラスのものです。"
    NEVER_CALLED "never-called"
        "Nothing called {0}."
        "{0} はどこからも呼ばれませんでした。"
    NOT_ATTACHED "not-attached"
        "No object has the script {0}."
        "{0} は、どのオブジェクトにもアタッチされていません。"
    DISABLED "disabled"
        "{0} is disabled: its box in the Inspector is not ticked, and no line enabled it."
        "{0} は無効です。インスペクターのチェックが外れていて、有効にする行も実行されませんでした。"
    INACTIVE "inactive"
        "{0} is on {1}, which is inactive or only a prefab."
        "{0} が付いている {1} は、非アクティブか、プレハブのままです。"
    NEVER_TOUCHED "never-touched"
        "{0} was never called, since nothing touched the body in that way."
        "そのような接触が起きなかったため、{0} は呼ばれませんでした。"
    NO_SUCH_TAG "no-such-tag"
        "Nothing that was looked at has the tag “{0}”. Choose it as the Tag of the floor, or of whatever is meant, in the Inspector."
        "調べた相手のどれにも「{0}」タグが付いていません。インスペクターで、床など目的のオブジェクトの Tag に設定しましょう。"
    NO_CASE "no-case"
        "{0} never had the value of this case."
        "{0} がこの case の値になることはありませんでした。"
    EMPTY_LOOP "empty-loop"
        "This loop never went round."
        "このループは一度も回りませんでした。"
    ENDED_EARLY "ended-early"
        "{0} ended, or was still waiting, before it got there."
        "{0} は、そこへ着く前に終わったか、まだ待機中でした。"
    THREW "threw"
        "An exception on this line ended the method: {0}"
        "この行の例外でメソッドが中断されました。{0}"
    TRAVELLED "travelled"
        "The body went {0} m and turned {1}°."
        "物体の移動は {0} m、回転は {1}° でした。"
    WEIGHT "weight"
        "The push was {0} N at most, and {1} kg weighs {2} N."
        "力は最大で {0} N でしたが、{1} kg の重さは {2} N です。"
    SMALL_KICK "small-kick"
        "{0} N·s on {1} kg gives {2} m/s, which is enough to rise {3} m."
        "{1} kg に {0} N·s を加えると {2} m/s になり、{3} m しか上がりません。"
    MASK_HOLDS "mask-holds"
        "As a mask, {0} stands for these layers: {1}."
        "{0} をマスクとして読むと、対象のレイヤーは {1} です。"
    NEVER_RAISED "never-raised"
        "Nothing called the lambda on this line."
        "この行のラムダ式は、どこからも呼ばれませんでした。"
    FRICTION "friction"
        "The push was {0} N at most, and friction took all of it back. The floor carries {1} N of weight."
        "力は最大で {0} N で、すべて摩擦に打ち消されました。床には {1} N の重さがかかっています。"
    DAMPED "damped"
        "Damping is {0}, and took back {1}% of what the pushes gave."
        "減衰（Damping）は {0} で、加えた分の {1}% が失われました。"
    NOT_IN_MASK "not-in-mask"
        "It stood on {0}, whose layer is {1}. That layer is not in {2}."
        "立っている {0} のレイヤーは {1} ですが、このレイヤーは {2} に含まれていません。"
    OVERRIDDEN "overridden"
        "{0} is 0 in the Inspector, and that overrides the {1} in the code."
        "インスペクターで {0} が 0 になっていて、コードの {1} より優先されます。"
    KINEMATIC "kinematic"
        "The Rigidbody is kinematic or static at each of the {0} calls."
        "{0}回の呼び出しすべてで、RigidbodyがKinematicかStaticでした。"
    FROZEN "frozen"
        "The push was {0}, and it changed the speed by 0 m/s."
        "加えた力は {0} でしたが、速さの変化は 0 m/s でした。"
    OVERWRITTEN "overwritten"
        "Assigning here threw away up to {0} m/s of the velocity that the body had."
        "この行の代入で、それまでの速度が最大 {0} m/s 書き換えられました。"
    HUNG "hung"
        "It hung on the wall for {0} s, in which it would have fallen {1} m."
        "本来なら {1} m 落ちるはずの{0}秒間、壁に張り付いていました。"
    CREPT "crept"
        "It slid {0} m in {1} s on a slope of {2}°."
        "{2}° の坂で、{1}秒間に {0} m ずり落ちました。"
    TUNNELLED "tunnelled"
        "At {0} m/s it went {1} m in one step, from one side of a collider to the other."
        "{0} m/s では1ステップに {1} m 進み、コライダーを飛び越えました。"
    SLOW_IMPACT "slow-impact"
        "It hit at {0} m/s, and the threshold is {1} m/s."
        "衝突の速さは {0} m/s で、しきい値は {1} m/s です。"
    LEFT_BEHIND "left-behind"
        "The platform went {0} m, and its velocity stayed at 0 m/s."
        "足場は {0} m 動きましたが、velocity は 0 m/s のままでした。"
    DID_YOU_MEAN "did-you-mean"
        "There is no {0}. Did you mean {1}?"
        "{0} はありません。{1} の間違いではありませんか？"
    NO_SUCH_AXIS "no-such-axis"
        "Unity says: ArgumentException: Input {1} {0} is not setup."
        "Unity では「ArgumentException: Input {1} {0} is not setup.」と表示されます。"
    NO_SUCH_KEY "no-such-key"
        "Unity says: ArgumentException: Input Key named: {0} is unknown."
        "Unity では「ArgumentException: Input Key named: {0} is unknown」と表示されます。"
    SENT_INSTEAD "sent-instead"
        "For a {0}, Unity calls {1}({2}) instead."
        "{0} では、代わりに {1}({2}) が呼ばれます。"
    WRONG_PARAMETER "wrong-parameter"
        "Unity says: Script error: {0}. This message parameter has to be of type: {1}."
        "Unity では「Script error: {0}. This message parameter has to be of type: {1}」と表示されます。"
    KICK "kick"
        "{0} is wiped out within one step, 0.02 s."
        "{0} の効果は、1ステップ（0.02秒）以内に消えます。"
    COPY "copy"
        "{0} is only a copy, and no line assigns it back."
        "{0} はコピーにすぎず、それを代入し直す行がありません。"
    HEAVY "heavy"
        "Its mass is {0} kg, so a force speeds it up {0} times less than it would 1 kg."
        "質量が {0} kg なので、同じ力でも加速は 1 kg のときの{0}分の1です。"
    FLAG_STUCK "flag-stuck"
        "No line sets {0} to {1}, so this test still passes in the air."
        "{0} を {1} にする行がないため、空中でもこの条件が成り立ちます。"
    NO_GROUND_CHECK "no-ground-check"
        "No test on the way to this line asks whether it is on the ground."
        "この行までの条件に、接地しているかどうかの判定がありません。"
    JUMPED_AGAIN "jumped-again"
        "It jumped again {0} m above the floor."
        "床から {0} m の高さで、もう一度ジャンプしました。"
    DIAGONAL "diagonal"
        "With both keys down, the input's length is √2 = 1.41."
        "両方のキーを押すと、入力の長さは √2 = 1.41 になります。"

    AS_WRITTEN "as-written" "As written" "そのまま"
    NO_FRICTION "no-friction" "No friction" "摩擦なし"
    NO_GRAVITY "no-gravity" "No gravity" "重力なし"
    WITH_DAMPING "with-damping" "Damping 3" "減衰 3"
    AT_RATE "at-rate" "{0} fps" "{0} fps"
    TOP_SPEED "top-speed" "Top speed, m/s" "最高速度（m/s）"
    LAST_SPEED "last-speed" "Speed at the end, m/s" "最後の速さ（m/s）"
    DISTANCE "distance" "Distance gone, m" "進んだ距離（m）"
    PRESSES_SEEN "presses-seen" "Presses seen" "検出された入力の回数"
    WEAK_BY_FRICTION "weak-by-friction"
        "Friction takes most of the push: without it, the top speed is {0} m/s and not {1}."
        "力の大半が摩擦に取られています。摩擦がなければ、最高速度は {1} ではなく {0} m/s になります。"
    WEAK_BY_WEIGHT "weak-by-weight"
        "Most of the push goes into carrying the weight: without gravity, the top speed is {0} m/s and not {1}."
        "力の大半が重さを支えるのに使われています。重力がなければ、最高速度は {1} ではなく {0} m/s になります。"
    WEAK_BY_MISTAKE "weak-by-mistake"
        "Begin with the hint on line {0}: that mistake takes most of the strength away."
        "まず{0}行目のヒントを見てください。その間違いのために、効果の大半が失われています。"
    WEAK_ITSELF "weak-itself"
        "Friction and gravity are not the cause. One push on line {0} adds at most {1} m/s to {2} kg: make its value larger, or the mass smaller."
        "摩擦や重力は原因ではありません。{0}行目の力は、{2} kg の物体の速さを1回で最大 {1} m/s 変えるだけです。値を大きくするか、質量を小さくしましょう。"
    WEAK_AT_ANY_MASS "weak-at-any-mass"
        "Friction, gravity and mass are not the cause. The script's own numbers give a top speed of {0} m/s: make them larger."
        "摩擦、重力、質量は原因ではありません。スクリプトの値によって、最高速度が {0} m/s になっています。値を大きくしましょう。"
    STILL_DRIVEN "still-driven"
        "Line {0} is still driving it after every key is up, so it is not coasting."
        "キーをすべて離した後も{0}行目が動かし続けています。惰性ではありません。"
    COASTS "coasts"
        "Nothing pushes it any more, and nothing brakes it either: it keeps its {0} m/s. Give it damping, or set its velocity when no key is held."
        "もう力は加わっていませんが、止める力もないため {0} m/s のまま進みます。減衰を付けるか、キーを離したときに velocity を設定しましょう。"
    DOES_STOP "does-stop"
        "Here it does stop. In your scene, look at the friction of both materials, and at the damping."
        "ここでは止まります。ご自分のシーンで、両方のマテリアルの摩擦と減衰を確認してください。"
    FOLLOWS_RATE "follows-rate"
        "It does depend on the frame rate: {0} m at 30 fps, and {1} m at 144."
        "フレームレートに左右されています。30 fps では {0} m、144 fps では {1} m です。"
    SAME_AT_ALL_RATES "same-at-all-rates"
        "It goes as far at every frame rate, within {0}%. Compare the Inspector's values and the Fixed Timestep on the two PCs."
        "どのフレームレートでも距離の差は {0}% 以内です。2台のPCで、インスペクターの値と Fixed Timestep を比べてください。"
    PRESSES_LOST "presses-lost"
        "Presses are lost or doubled, depending on the frame rate. Read them in Update."
        "フレームレートによって、入力が抜けたり二重になったりしています。入力は Update で読みましょう。"
    PRESS_BLOCKED "press-blocked"
        "The key is pressed, but a condition on line {0} keeps its line from running."
        "キーは押されていますが、{0}行目の条件のために、その先の行が実行されません。"
    READS_NO_KEY "reads-no-key"
        "No line in this script reads a key. If another script does, paste that one too."
        "このスクリプトには、キーを読む行がありません。別のスクリプトで読んでいるなら、それも貼り付けてください。"
    KEYS_ONLY_HELD "keys-only-held"
        "This script only asks whether a key is held, so no press falls between frames. In Unity, click the Game view first, and check Active Input Handling in the Player settings."
        "このスクリプトはキーが押されているかどうかだけを読むため、フレームの間で入力が抜けることはありません。Unity では Game ビューをクリックしてから試し、Player 設定の Active Input Handling も確認してください。"
    PRESSES_ALL_SEEN "presses-all-seen"
        "No press is lost at any frame rate. In Unity, click the Game view first, and check Active Input Handling in the Player settings."
        "どのフレームレートでも入力は抜けていません。Unity では Game ビューをクリックしてから試し、Player 設定の Active Input Handling も確認してください。"
}
