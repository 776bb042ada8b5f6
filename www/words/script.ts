/** The interpreter's messages in Japanese, by code. The English is in `src/script/problems.rs`. */
export const scriptProblemsJa: Record<string, string> = {
  "script-too-long": "スクリプトの大きさは {0} KB までです。",
  "nesting-too-deep": "入れ子の深さは {0} 段までです。",
  "lookalike-character":
    "「{0}」({2})は {1} に似ていますが、C# では使えません。半角の {1} に直してください。",
  "stray-character": "「{0}」({1})という文字は、ここには書けません。",
  unclosed: "この {0} に対応する {1} がありません。",
  unopened: "この {0} に対応する {1} が、前にありません。",
  "bad-character-literal": "シングルクォートで囲めるのは 1 文字だけです。文字列はダブルクォートで囲みます。",
  "bad-escape": "\\{0} というエスケープシーケンスはありません。",
  "bad-number": "{0} は C# の数値として読めません。",
  expected: "「{1}」のあとに「{0}」が必要です。",
  unexpected: "「{0}」はここには書けません。",
  "unexpected-end": "スクリプトが途中で終わっています。",
  "member-in-method": "「{0}」はメソッドの中には書けません。この上で } が抜けていませんか。",
  "statement-in-class": "文はメソッドの中に書きます。また、メソッドには void などの戻り値の型が必要です。",

  "unknown-name":
    "「{0}」という名前は、ここには存在しません。（Unity では CS0103: The name '{0}' does not exist in the current context）",
  "misspelt-name": "「{0}」は存在しません。「{1}」の間違いではありませんか。（Unity では {2}）",
  "unknown-member":
    "{0} に「{1}」というメンバーはありません。（Unity では CS1061: '{0}' does not contain a definition for '{1}'）",
  "duplicate-name": "「{0}」はすでに宣言されています。",
  "private-member":
    "「{0}」は {1} の private メンバーです。ここで使うには public にしてください。（Unity では CS0122: '{1}.{0}' is inaccessible due to its protection level）",
  "bad-base-class": "この型は {0} を継承できません。",
  "needs-instance":
    "「{0}」は static ではないので、インスタンスが必要です。（Unity では CS0120: An object reference is required for the non-static field, method, or property）",
  "needs-type-name": "「{0}」は static です。{1}.{0} と書いてください。",
  "needs-a-type": "ここでは「{0}」の型を決められません。",
  "not-a-value": "「{0}」は値ではありません。メソッドなら、( ) と、void 以外の戻り値の型が必要です。",
  "not-a-method": "「{0}」はメソッドではありません。その型の値を作るには、前に new を付けます。",
  "compared-for-assigned":
    "== は比較するだけです。代入するには = を1つだけ書きます。（Unity では CS0201: Only assignment, call, increment, decrement, await, and new object expressions can be used as a statement）",
  "not-a-statement":
    "「{0}」だけでは文になりません。代入するか、呼び出してください。（Unity では CS0201: Only assignment, call, increment, decrement, await, and new object expressions can be used as a statement）",
  "type-mismatch":
    "{0} 型の値を {1} 型として使うことはできません。（Unity では CS0029: Cannot implicitly convert type '{0}' to '{1}'）",
  "double-to-float":
    "float が必要な場所に double があります。0.5f のように f を付けるか、(float) でキャストしてください。（Unity では CS0664 / CS1503: cannot convert from 'double' to 'float'）",
  "bad-operands":
    "「{0}」は {1} には使えません。（Unity では CS0019: Operator '{0}' cannot be applied to operands of these types）",
  "bad-arguments": "{0} は、引数 ({1}) では呼び出せません。",
  "cannot-create": "{0} 型のオブジェクトは、この方法では作れません。",
  "read-only": "「{0}」には代入できません。",
  "assigned-in-test":
    "= が1つだと代入になります。比較するには == と書きます。（Unity では CS0131: The left-hand side of an assignment must be a variable, property or indexer）",
  "no-such-2d-mode":
    "ForceMode2D にあるのは Force と Impulse だけです。Acceleration や VelocityChange と同じにするには、力に質量を掛けます。（Unity では CS0117: 'ForceMode2D' does not contain a definition for '{0}'）",
  "part-of-a-copy":
    "「{0}」が返すのはコピーなので、{1} だけを書き換えることはできません。変数に入れて書き換え、代入し直してください。（Unity では CS1612: Cannot modify the return value because it is not a variable）",
  "bad-return": "この return は、メソッドの戻り値の型 {0} と合いません。",
  "missing-return":
    "「{0}」に、値を返さない経路があります。（Unity では CS0161: not all code paths return a value）",
  "fall-through":
    "ひとつ上の case の最後に break が必要です。（Unity では CS0163: Control cannot fall through from one case label to another）",

  unsupported:
    "このプレイグラウンドでは「{0}」を実行できません。こちらの制限で、Unity では動く可能性があります。",
  "unsupported-member":
    "このプレイグラウンドには {0}.{1} がありません。Unity にあるものなら、こちらの制限で、スクリプトの誤りではありません。",
  "other-engines-type":
    "ここには{0}ではなく{1}を渡します。2Dと3Dでは型が別です。（Unity: CS1503: cannot convert from '{0}' to '{1}'）",
  "unsupported-arguments":
    "このプレイグラウンドには、引数 ({1}) を取る {0} がありません。引数を確かめてください。Unity で通るなら、こちらの制限です。",
  "unsupported-capture":
    "ここでは「{0}」が見つかりません。このプレイグラウンドのローカル関数は、外側のメソッドの変数を使えません。",
  "too-much-skipped": "スクリプトの中で定義されていない値が {0} 個を超えています。",

  "skipped-feature": "{0} はスキップします。このプレイグラウンドが動かすのは物理演算だけです。",
  "skipped-class": "{0} はスクリプトにもこのプレイグラウンドにもないので、使っている部分をスキップします。",
  "skipped-loop": "{0} はスキップした機能の値なので、このループは実行されません。",
  "other-input": "{0} はプラグインの機能なので、名前に合うキーを代わりに読み取ります。",
  "widened-integer":
    "ここでは {0} を32ビット以上の符号付き整数として扱うため、オーバーフローする値がUnityと異なります。",
  "skipped-error": "ここはコンパイルできないのでスキップし、スクリプトの残りの部分を実行します。",
  "supplied-value": "{0} はスキップした機能の値です。代わりにインスペクターの値を使います。",

  "unknown-script": "シーンに「{0}」という MonoBehaviour はありません。",
  "unknown-field": "{1} に「{0}」というシリアライズされたフィールドはありません。",
  "unknown-option": "{1} に「{0}」という値はありません。",
  "field-type": "フィールド「{0}」は {1} 型なので、{2} にはできません。",
  "field-body": "フィールド「{0}」は「{1}」を指していますが、その名前の {2} はシーンにありません。",
  "not-attached": "この物体に「{0}」というスクリプトはアタッチされていません。",

  "null-reference":
    "NullReferenceException: 「{0}」が null です。インスペクターか GetComponent で設定してください。",
  "missing-reference": "MissingReferenceException: この {0} はすでに破棄されています。",
  "stand-in":
    "無限に広がる地面は、動かしたり変更したりできません。コライダーを付けたオブジェクトを床にしてください。",
  "index-out-of-range": "IndexOutOfRangeException: インデックス {0} は、長さ {1} の範囲外です。",
  "divide-by-zero": "DivideByZeroException: 整数を 0 で割りました。",
  "invalid-cast": "InvalidCastException: {0} は {1} にキャストできません。",
  "collection-changed": "InvalidOperationException: foreach の途中で、そのリストが変更されました。",
  "bad-format": "FormatException: このプレイグラウンドでは、書式または数値「{0}」を読めません。",
  exception: "{0}: {1}",
  "unknown-input": "ArgumentException: 「{0}」というキー、ボタン、軸は設定されていません。",
  "unknown-method": "メソッド「{0}」を名前で呼び出せませんでした。",
  "not-finite-value": "値が NaN または無限大なので、代入しませんでした。",
  "bad-layer":
    "レイヤーは 0 から 31 の番号で、{0} は使えません。LayerMask はレイヤーの番号ではありません。-1 は、その名前のレイヤーがないという意味です。",
  "bad-time-scale": "Time.timeScale は 0 から {0} の間にしてください。",
  "bad-fixed-delta-time": "Time.fixedDeltaTime は {0} 秒から {1} 秒の間にしてください。",
  "work-limit":
    "物理ステップ 1 回あたりの処理数の上限({0})を超えたので、スクリプトを止めました。無限ループになっていませんか。",
  "call-depth-limit":
    "呼び出しの深さの上限({0})を超えたので、スクリプトを止めました。メソッドが自分自身を呼び続けていませんか。",
  "memory-limit": "メモリの上限({0} MB)を超えたので、スクリプトを止めました。",
  "body-limit": "{1}の上限({0} 個)を超えたので、スクリプトを止めました。",
};

/** Follows an `unknown-…` message that has the nearest name as its third argument. */
export const meantJa = "「{2}」の間違いではありませんか。";
