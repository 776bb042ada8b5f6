// What an import can say, in English and Japanese. {0} is the file, or the objects that it is about.
const FORCE_TEXT = "Edit › Project Settings › Editor › Asset Serialization";

/** A file or an archive that cannot be read. */
export const FAULTS = {
  "not-files": [
    "Expected a list of files, each with a path and bytes.",
    "path と bytes を持つファイルのリストが必要です。",
  ],
  "no-scene": [
    "There is no scene (.unity) or prefab here. Choose the folder that holds Assets.",
    "シーン（.unity）もプレハブも見つかりません。Assetsが入っているフォルダーを選んでください。",
  ],
  "no-such-scene": ["{0} is not among the scenes and prefabs.", "{0} というシーンやプレハブはありません。"],
  "binary-file": [
    `{0} is saved in binary. In Unity, set ${FORCE_TEXT} to Force Text.`,
    `{0} はバイナリ形式で保存されています。Unityの ${FORCE_TEXT} を Force Text にしてください。`,
  ],
  "not-a-script": [
    "{0} is damaged: it has zero bytes in its text.",
    "{0} が壊れています（テキストにNULバイトが含まれています）。",
  ],
  "merge-conflict": [
    "{0} has merge-conflict marks at line {1}. Resolve the conflict in Git first.",
    "{0} の{1}行目にマージのコンフリクトの印が残っています。先にGitで解消してください。",
  ],
  "lfs-pointer": [
    "{0} is only a Git LFS pointer. Run git lfs pull to get the file itself.",
    "{0} はGit LFSのポインターです。git lfs pull で本体を取得してください。",
  ],
  "not-unity-yaml": [
    "{0} is empty, or is not a file that Unity wrote.",
    "{0} は空か、Unityが保存したファイルではありません。",
  ],
  "damaged-file": ["{0} is damaged at line {1}: {2}.", "{0} は{1}行目が壊れています（{2}）。"],
  "damaged-actions": ["{0} is damaged: it is not JSON.", "{0} が壊れていて、JSONとして読めません。"],
  "unreadable-file": ["{0} could not be read: {1}", "{0} を読み込めませんでした: {1}"],
  "damaged-archive": [
    "{0} is damaged, cut short or locked with a password. Download it again, or choose the project's folder.",
    "{0} は壊れているか、途中で切れているか、パスワード付きです。ダウンロードし直すか、プロジェクトのフォルダーを選んでください。",
  ],
  "archive-too-large": [
    "{0} is too large: the limit is {1} MB. Unpack it and choose the project's folder.",
    "{0} は大きすぎます（上限 {1} MB）。展開して、プロジェクトのフォルダーを選んでください。",
  ],
  "too-many-files": [
    "There are too many files: the limit is {1}. Choose a single project.",
    "ファイルが多すぎます（上限 {1}個）。プロジェクトを1つだけ選んでください。",
  ],
  "too-much-text": [
    "{0} is too large: an import reads at most {1} MB.",
    "{0} は大きすぎます。1回に読み込めるのは合計 {1} MBまでです。",
  ],
  "too-many-parts": [
    "{0} is too large: with its prefabs it has over {1} objects and components.",
    "{0} は大きすぎます。プレハブを含めると、オブジェクトとコンポーネントが{1}個を超えます。",
  ],
} as const;

/** What is likely wrong in the project itself. */
export const SETUP = {
  "zero-in-scene": [
    "{0}: {1} is 0 in the scene's Inspector, and that overrides the {2} in the code.",
    "{0}: シーンのインスペクターで {1} が 0 になっていて、コードの {2} より優先されます。",
  ],
  "zero-in-prefab": [
    "{0}: {1} is 0 in the prefab {3}, and that overrides the {2} in the code.",
    "{0}: プレハブ {3} で {1} が 0 になっていて、コードの {2} より優先されます。",
  ],
  "no-player-input": [
    "{0}: there is no Player Input component to call {1}, so it never runs.",
    "{0}: Player Inputコンポーネントがないため、{1} は呼ばれません。",
  ],
} as const;

/** What is left out or replaced. */
export const CHANGES = {
  "missing-meta": [
    "{0}.meta is missing or has no guid, so nothing tells which objects use {0}. Add the .meta file.",
    "{0}.meta がない（またはguidがない）ため、{0} を使うオブジェクトがわかりません。.metaファイルも一緒に選んでください。",
  ],
  "missing-meta-matched": [
    "{0}.meta is missing or has no guid, so {0} was matched to its objects by what the scene saved of it. Add the .meta file to be sure.",
    "{0}.meta がない（またはguidがない）ため、シーンに保存された内容から {0} を使うオブジェクトを推測しました。確実にするには .metaファイルも一緒に選んでください。",
  ],
  "missing-metas": [
    "{0}: their .meta files are missing, so nothing tells which objects use them.",
    "{0}: .metaファイルがないため、これらを使うオブジェクトがわかりません。",
  ],
  "missing-script": [
    "{0}: a script is not among the files, and is left out. It may be a package's.",
    "{0}: ファイルが見つからないスクリプトを省きました。パッケージのスクリプトかもしれません。",
  ],
  "missing-asset": [
    "{0}: its {1} is not among the files (guid {2}), and is left out.",
    "{0}: {1} のファイル（guid {2}）が見つからないため、省きました。",
  ],
  "missing-prefab": [
    "{0}: its prefab is not among the files (guid {1}). Only its place, and what was added to it, are kept.",
    "{0}: プレハブ（guid {1}）が見つかりません。位置と、あとから追加されたものだけを残しました。",
  ],
  "prefab-cycle": [
    "The prefab {0} contains itself. The inner copy is left out.",
    "プレハブ {0} が自分自身を含んでいます。内側のものは省きました。",
  ],
  "prefabs-too-deep": [
    "The prefab {0} is nested more than {1} deep, and is left out.",
    "プレハブ {0} は入れ子が{1}段を超えるため、省きました。",
  ],
  "bad-parent": [
    "{0}: left out, since its parents form a loop or go over {1} deep.",
    "{0}: 親子関係が循環しているか{1}階層を超えるため、省きました。",
  ],
  model: [
    "{0}: models are not read, so only the place of each, and what was added to it, are kept.",
    "{0}: 3Dモデルは読み込まないため、位置と、あとから追加されたものだけを残しました。",
  ],
  "component-left-out": [
    "{0}: {1} is not simulated, and is left out.",
    "{0}: {1} には対応していないため、省きました。",
  ],
  "setting-ignored": [
    "{0}: {1} is not simulated, and is ignored.",
    "{0}: {1} には対応していないため、無視しました。",
  ],
  "mesh-left-out": [
    "{0}: the Mesh Collider has a mesh that is not read, and is left out.",
    "{0}: Mesh Colliderのメッシュは読み込めないため、省きました。",
  ],
  "mesh-replaced": [
    "{0}: the Mesh Collider is replaced by a {1} collider.",
    "{0}: Mesh Colliderを {1} のコライダーに置き換えました。",
  ],
  "terrain-replaced": [
    "{0}: the Terrain is replaced by a flat floor.",
    "{0}: Terrainを平らな床に置き換えました。",
  ],
  "controller-replaced": [
    "{0}: the CharacterController is replaced by a simpler one, which has no slope limit and sends no hit messages. Forces do not move it.",
    "{0}: CharacterControllerを簡易版に置き換えました。Slope Limitと衝突のメッセージはなく、力を加えても動きません。",
  ],
  "effector-replaced": [
    "{0}: the Surface Effector 2D is replaced by a simpler one, which has only Speed and Force Scale.",
    "{0}: Surface Effector 2Dを、SpeedとForce Scaleだけの簡易版に置き換えました。",
  ],
  "backdrop-cleared": [
    "{0}: its colliders are switched off, since it would hide the level and the player cannot reach it.",
    "{0}: ステージが見えにくくなり、プレイヤーが触れることもないため、コライダーを無効にしました。",
  ],
  "manager-brought": [
    "{0}: brought along from the scene {1}, as DontDestroyOnLoad would.",
    "{0}: DontDestroyOnLoadで残るはずのオブジェクトを、シーン {1} から引き継ぎました。",
  ],
  "player-placed": [
    "{0} is spawned while the game runs. Here it is in the scene from the start, and the copies that scripts make of it are switched off.",
    "{0} はゲーム中に生成されるプレハブです。ここでは最初からシーンに置き、スクリプトが生成するコピーは非アクティブにしました。",
  ],
  "pointer-placed": [
    "{0} uses the mouse pointer. It rests a little to the right, until you press on the Game view.",
    "{0} はマウスポインターの位置を使います。ゲームビューを押すまでは、少し右にあるものとします。",
  ],
  "switched-on": [
    "{0}: its {1} is switched off, and nothing here switched it on, so it starts on. In Unity, check that something does.",
    "{0}: {1} が無効のままで有効にならないため、最初から有効にしました。Unityでは有効になるか確認してください。",
  ],
  "start-called": [
    "{0}: the keys did nothing until {1} was called, so it is called as the scene starts. In Unity, check that something calls it.",
    "{0}: {1} が呼ばれるまで操作できないため、シーンの開始時に呼び出します。Unityでは呼ばれているか確認してください。",
  ],
  "start-supposed": [
    "{0}: the keys did nothing until {1} was {2}, so it starts that way. In Unity, check that something sets it.",
    "{0}: {1} が {2} になるまで操作できないため、最初から {2} にしました。Unityでは切り替わるか確認してください。",
  ],

  "tiles-as-cells": [
    "{0}: each tile fills its whole cell, since sprites' outlines are not read.",
    "{0}: スプライトの輪郭は読み込まないため、各タイルをセルいっぱいの四角にしました。",
  ],
  "floor-added": [
    "{0} had nothing left to stand on, so a flat floor stands in for {1}.",
    "{0} の足場がなくなったため、{1} の代わりに平らな床を置きました。",
  ],
  "prefab-alone": [
    "{0} is a prefab with no level around it, so it is given a flat floor.",
    "{0} はプレハブでステージがないため、平らな床を置きました。",
  ],
  "combine-unsure": [
    "{0}: if this material slides or bounces differently here, check that Friction Combine and Bounce Combine are as in Unity. Minimum and Multiply may be swapped.",
    "{0}: このマテリアルの滑り方や跳ね方がUnityと違うときは、Friction CombineとBounce CombineがUnityと同じか確認してください。MinimumとMultiplyが入れ替わっていることがあります。",
  ],
  "library-left-out": [
    "{0}: the scripts in this namespace look like a large plug-in's, and are left out.",
    "{0}: この名前空間のスクリプトは大きなプラグインのものと見られるため、省きました。",
  ],
  "script-left-out": [
    "{0} is left out, since it does not compile here. Line {1}: {2}",
    "{0} はここではコンパイルできないため、省きました。{1}行目: {2}",
  ],
  "lines-left-out": [
    "{0} runs without what does not compile here (lines: {1}). Line {2}: {3}",
    "{0} は、ここでコンパイルできない部分（行: {1}）を省いて実行します。{2}行目: {3}",
  ],
  "not-a-component": [
    "{0} is left out: it has no MonoBehaviour that can run here.",
    "{0} には、ここで動かせるMonoBehaviourがないため、省きました。",
  ],
  "unknown-encoding": [
    "{0} is not UTF-8 or Shift_JIS, so it is read as Western European, and some of its letters may be wrong.",
    "{0} はUTF-8でもShift_JISでもないため、西ヨーロッパの文字コードとして読みました。一部が文字化けすることがあります。",
  ],
  "values-guessed": [
    "{0} uses values that cannot be worked out here, so they are guessed: {1}.",
    "{0} には、ここでは求められない値があるため、推測しました: {1}",
  ],
  "field-left-out": [
    "{0}: the saved value of {1} cannot be used here, so it keeps the code's.",
    "{0}: {1} に保存された値はここでは使えないため、コードの値のままにしました。",
  ],
  "no-keys": [
    "{0} is bound to no key or mouse button, so it cannot be played here.",
    "{0} にはキーもマウスボタンも割り当てられていないため、ここでは操作できません。",
  ],
  "keys-supposed": [
    "{0} is bound only to a gamepad or a touch screen, so the arrow keys, Space or the mouse button stand in.",
    "{0} にはゲームパッドかタッチ操作しか割り当てられていないため、矢印キー、Space、マウスボタンで代用します。",
  ],
  "joystick-replaced": [
    "{0}: the on-screen joystick is replaced by the arrow keys and WASD.",
    "{0}: 画面上のジョイスティックを、矢印キーとWASDに置き換えました。",
  ],
  "button-as-key": [
    "{0}: there is no UI here, so the key {1} presses this button.",
    "{0}: UIは表示されないため、このボタンは {1} キーで押せるようにしました。",
  ],
  "button-clicked": [
    "{0}: there is no UI here, so this button is clicked for you as the scene starts.",
    "{0}: UIは表示されないため、シーンの開始時にこのボタンを自動でクリックします。",
  ],
  "keys-by-name": [
    "{0} reads input through a plug-in, so each name gets the keys that suit it: {1}.",
    "{0} はプラグインで入力を読むため、名前に合うキーを割り当てました: {1}",
  ],
  "tweens-left-out": [
    "{0}: DOTween is not simulated, so these move nothing: {1}.",
    "{0}: DOTweenには対応していないため、次の呼び出しでは何も動きません: {1}",
  ],
  "events-by-name": [
    "{0}: a UnityEvent calls scripts' methods and SetActive here, and nothing else.",
    "{0}: ここでUnityEventが呼び出すのは、スクリプトのメソッドとSetActiveだけです。",
  ],
  "resource-found": [
    "{0}: Resources.Load finds these prefabs here, and nothing else.",
    "{0}: ここでResources.Loadが読み込めるのは、これらのプレハブだけです。",
  ],
  "over-limit": [
    "{0}: left out, since a scene's limit is {1} ({2}).",
    "{0}: シーンの上限（{2}: {1}）を超えるため、省きました。",
  ],
  "too-many-on-rigidbody": [
    "{0}: the colliders are left out, since a Rigidbody may have at most {1}.",
    "{0}: 1つのRigidbodyのコライダーは{1}個までのため、コライダーを省きました。",
  ],
  refused: ["{0}: left out: {1}. {2}", "{0}: {1} を省きました。{2}"],
} as const;
