// The words for opening a Unity project, and for what the workbench then says of it.
import { translator } from "../translator.js";

const WORDS = {
  intro: [
    "See your own player run, with your Inspector's values, your floor and your walls, in each ForceMode or at several frame rates.",
    "自分のプレイヤーを、インスペクターの値も床も壁もそのままで、ForceModeごと、またはフレームレートごとに動かして比べられます。",
  ],
  drop: ["Drop your project's folder here", "プロジェクトのフォルダーをここにドロップ"],
  whichFolder: [
    "It is the folder that holds Assets and ProjectSettings.",
    "AssetsとProjectSettingsが入っているフォルダーです。",
  ],
  chooseFolder: ["Choose a folder", "フォルダーを選ぶ"],
  chooseFiles: ["Choose a zip or files", "zipやファイルを選ぶ"],
  whichFiles: [
    "A zip from GitHub or a .unitypackage works too, and so do loose .unity, .prefab and .cs files with their .meta files.",
    "GitHubのzipや .unitypackage も使えます。.unity、.prefab、.cs を個別に選ぶときは .meta も一緒に選んでください。",
  ],
  private: ["Nothing leaves your browser.", "ファイルはブラウザーの外に出ません。"],
  aboutPrivate: [
    "Your files are read on this device and are never changed, even if the browser's own prompt says “upload”.",
    "ブラウザーの確認に「アップロード」と出ても、この端末で読むだけです。ファイルを書き換えることもありません。",
  ],
  limits: [
    "For Unity 2017 to Unity 6. Objects are drawn as their colliders. Models, joints and animation are left out, and are listed.",
    "Unity 2017からUnity 6までに対応しています。オブジェクトはコライダーの形で描きます。3Dモデル、ジョイント、アニメーションは省き、その一覧を表示します。",
  ],
  reading: ["Reading your project", "プロジェクトを読み込んでいます"],
  failed: ["Could not open the project", "プロジェクトを開けませんでした"],
  noScene: [
    "This is the right folder, but no scene (.unity) or prefab is saved in it. In Unity, save the scene with File › Save, then open the project again.",
    "フォルダーは合っていますが、シーン（.unity）もプレハブも保存されていません。Unityの File › Save でシーンを保存してから、もう一度開いてください。",
  ],
  tryScript: [
    "A script can run without its scene, on “{0}”:",
    "シーンがなくても、スクリプトだけを「{0}」で動かせます。",
  ],
  otherScene: ["Open another scene", "別のシーンを開く"],

  scene: ["Scene", "シーン"],
  otherProject: ["Open a project", "プロジェクトを開く"],
  dropAgain: [
    "Only this scene is saved here. For the others, drop the project again.",
    "保存されているのはこのシーンだけです。ほかのシーンを開くには、プロジェクトをもう一度ドロップしてください。",
  ],
  compare: ["Compare", "比べるもの"],
  byMode: ["ForceMode", "ForceMode"],
  byFrameRate: ["Frame rate", "フレームレート"],
  player: [
    "The camera follows {0}. Click the Game view, then play with the keys.",
    "カメラは {0} を追いかけます。ゲームビューをクリックすると、キーで操作できます。",
  ],
  noPlayer: [
    "Nothing here looks like a player with a Rigidbody.",
    "Rigidbodyの付いたプレイヤーが見つかりません。",
  ],
  tryAnother: ["Try another from the list above.", "上の一覧から別のものを選んでみてください。"],
  noGround: [
    "{0} falls without ever touching anything. Check that the ground is under it, and has a collider of the same kind (2D or 3D) with Is Trigger off. The Unity tab lists any collider that was left out here.",
    "{0} は何にも触れずに落ち続けています。真下に地面があるか、地面に同じ種類（2Dか3D）のコライダーが付いていて Is Trigger がオフかを確認してください。ここで省いたコライダーは、Unityタブに表示されます。",
  ],
  notSolid: [
    "{0} falls without ever touching anything, since it has no solid collider. Give it one, with Is Trigger off.",
    "{0} にはぶつかるコライダーがないため、何にも触れずに落ち続けています。コライダーを付けて、Is Trigger をオフにしてください。",
  ],
  inspect: ["Inspect {0}", "{0} を見る"],
  toChange: ["To change in Unity", "Unityで変更すること"],
  noChanges: [
    "Nothing yet. What you change here is listed, for you to repeat in Unity. Your files are never written to.",
    "まだありません。ここで変更した内容が並ぶので、Unityでも同じように変更してください。ファイルを書き換えることはありません。",
  ],
  added: ["Add it", "追加する"],
  removed: ["Remove it", "削除する"],
  replaceScript: ["Replace its text", "中身を置き換える"],
  editScript: ["Change these lines", "次の行を変更する"],
  afterLine: ["After line {0}", "{0}行目のあと"],
  atTop: ["At the top", "ファイルの先頭"],
  notes: ["Left out or replaced ({0})", "省いたもの・置き換えたもの（{0}）"],
  noNotes: [
    "Nothing that moves or collides was left out.",
    "動きや当たり判定に関わるもので、省いたものはありません。",
  ],

  shareTitle: ["What will be in the link", "リンクに入るもの"],
  cutting: ["Finding what this run needs…", "この動きに必要なものを調べています…"],
  aboutCut: [
    "With only these, the player moves just as in this run. The nearest floors and walls stay too. Anything else that it does not touch in this run is left out, so first play what you want to show. Anyone who has the link can read all of it.",
    "これだけで、プレイヤーは今回の実行とまったく同じように動きます。近くの床と壁も残します。それ以外の、この実行で触れないものは省かれるので、見せたい操作を先にプレイしてください。リンクを知っている人は、これらをすべて読めます。",
  ],
  objects: ["Objects: {0} of {1}", "オブジェクト：{1}個のうち{0}個"],
  scripts: ["Scripts, with their comments: {0} of {1}", "スクリプト（コメントも含む）：{1}個のうち{0}個"],
  length: ["The link has about {0} characters.", "リンクの長さは約{0}文字です。"],
  shareCut: ["Share this", "これを共有する"],
  shareAll: ["Share the whole scene", "シーン全体を共有する"],
} satisfies Record<string, [string, string]>;

export const say = translator(WORDS);
