//! The language, against what Mono prints. `tools/check-csharp.mjs` records the `.out` files, and
//! points `CSHARP_PROGRAMS` at programs that it generates.

use crate::lane::*;
use std::path::PathBuf;

pub fn programs(folder: &str) -> Vec<(PathBuf, String)> {
    let mut paths: Vec<_> = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cs"));
    paths.sort();
    assert!(!paths.is_empty(), "no programs in {folder}");
    paths
        .into_iter()
        .map(|path| (path.clone(), std::fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn programs_print_what_mono_prints() {
    let mut differences = Vec::new();
    for (path, text) in
        programs(&std::env::var("CSHARP_PROGRAMS").unwrap_or("tests/csharp/programs".into()))
    {
        let expected = std::fs::read_to_string(path.with_extension("out")).unwrap();
        let actual =
            pasted(&text).map_or_else(|error| vec![error.to_string()], |lane| lane.run(1).log());
        let mut lines = expected.lines();
        for ours in actual.iter().map(String::as_str).chain(["the end"]) {
            let theirs = lines.next().unwrap_or("the end");
            if ours != theirs {
                differences.push(format!(
                    "{}: Mono prints {theirs:?}, we print {ours:?}",
                    path.display()
                ));
            }
        }
    }
    assert!(
        differences.is_empty(),
        "{} differences:\n{}",
        differences.len(),
        differences[..differences.len().min(30)].join("\n")
    );
}

#[test]
fn newer_syntax_than_monos_compiler_knows() {
    assert_eq!(
        prints(
            "List<int> a = null; a ??= new() { 1 }; print(a is not null); print(Twice(a[0])); static int Twice(int n) => 2 * n;"
        ),
        "True|2"
    );
}

#[test]
fn what_csharp_refuses_is_refused() {
    for (members, code) in [
        ("void F() { int i = 1.5f; }", "type-mismatch"),
        ("void F() { int i = 0; i += 0.5f; }", "type-mismatch"),
        ("void F() { if (1) { } }", "type-mismatch"),
        ("void F() { var v = Vector3.up * 0.5; }", "double-to-float"),
        (
            "void F() { var v = Vector3.up * Vector3.up; }",
            "bad-operands",
        ),
        ("void F() { var v = Vector3(0, 1, 0); }", "not-a-method"),
        (
            "void F() { Rigidbody r = GetComponent<Rigidbody>; }",
            "not-a-value",
        ),
        (
            "void F() { Rigidbody.AddForce(Vector3.up); }",
            "needs-instance",
        ),
        ("void F() { rb.AddForce(5); }", "unsupported-arguments"),
        (
            "void F() { rb.AddForce(Vector3.up, ForceMode2D.Impulse); }",
            "other-engines-type",
        ),
        (
            "void F(Rigidbody2D body) { body.AddForce(Vector2.up, ForceMode.Impulse); }",
            "other-engines-type",
        ),
        ("void F(int a) { F(); }", "bad-arguments"),
        ("void F() { int a; int a; }", "duplicate-name"),
        ("void F() { } void F() { }", "duplicate-name"),
        ("int F(bool b) { if (b) return 1; }", "missing-return"),
        ("void F() { return 1; }", "bad-return"),
        ("void F() { break; }", "unexpected"),
        ("void F() { rb.mass == 1; }", "compared-for-assigned"),
        ("void F() { rb.mass + 1; }", "not-a-statement"),
        ("void F() { Time.time = 0; }", "read-only"),
        ("const int C = 1; void F() { C++; }", "read-only"),
        (
            "void F(int n) { switch (n) { case 1: n++; case 2: break; } }",
            "fall-through",
        ),
        (
            "class A { int x; } void F(A a) { a.x = 1; }",
            "private-member",
        ),
        ("class bool { }", "unexpected"),
        ("class A : B { } class B : A { }", "bad-base-class"),
        ("float speed; speed = 3;", "statement-in-class"),
        ("Action F(ref int n) { return () => n++; }", "unexpected"),
        (
            "IEnumerator F(ref int n) { yield return n++; }",
            "unexpected",
        ),
    ] {
        assert_eq!(refusal(&class(members)).code, code, "{members}");
    }
}

#[test]
fn what_csharp_throws_is_logged() {
    for (statements, code) in [
        ("int zero = 0; print(1 / zero);", "divide-by-zero"),
        ("print(new[] { 1 }[1]);", "index-out-of-range"),
        (
            "var a = new List<int> { 1, 2 }; foreach (int n in a) a.Remove(n);",
            "collection-changed",
        ),
        ("object o = 1; print((float)o);", "invalid-cast"),
        ("print(new Dictionary<string, int>()[\"a\"]);", "exception"),
        ("throw new System.NotImplementedException();", "exception"),
        ("Input.GetAxis(\"horizontal\");", "unknown-input"),
        ("transform.position = Vector3.one / 0;", "not-finite-value"),
    ] {
        assert_eq!(
            Lane::of(&format!("void Start() {{\n{statements} }}"))
                .run(2)
                .errors(),
            [(code, 2)],
            "{statements}"
        );
    }
}

#[test]
fn a_list_cast_to_another_element_type_throws_where_it_is_used() {
    for (made, cast, used) in [
        ("List<int> { 99999 }", "Type", "print(list[0]);"),
        (
            "List<int> { 99999 }",
            "Type",
            "gameObject.AddComponent(list[0]);",
        ),
        (
            "List<int[][]> { new[] { new[] { 99999 } } }",
            "Action",
            "list[0]();",
        ),
        (
            "List<Action<int, int>> { (a, b) => { } }",
            "Action",
            "list[0]();",
        ),
        (
            "List<Action> { () => { } }",
            "int[][]",
            "list[0][0][0] = 99999;",
        ),
        (
            "List<IEnumerator> { Wait() }",
            "List<int>",
            "list[0].Clear();",
        ),
        (
            "List<List<int>> { new() { 99999 } }",
            "IEnumerator",
            "list[0].MoveNext();",
        ),
    ] {
        let lane = Lane::of(&format!(
            "IEnumerator Wait() {{ yield break; }} void Start() {{ var list = (List<{cast}>)(object)new {made}; {used} }}"
        ));
        assert_eq!(lane.run(1).errors(), [("invalid-cast", 1)], "{used}");
    }
}

#[test]
fn exceptions_are_caught_by_class_and_finally_runs_on_every_way_out() {
    for (members, expected) in [
        (
            "void Start() { try { Transform t = null; t.Rotate(1, 0, 0); } catch (ArgumentException) { print(1); } catch (System.NullReferenceException) { print(2); } print(3); }",
            "2|3",
        ),
        (
            "int F(int n) => 1 + 6 / n; void Start() { try { print(2 + F(0)); } catch { print(F(3)); } }",
            "3",
        ),
        (
            "void Start() { try { try { throw new Exception(\"a\"); } catch { print(1); throw; } finally { print(2); } } catch (Exception e) { print(e.Message); } }",
            "1|2|a",
        ),
        (
            "int F() { try { return 1; } finally { print(2); } } void Start() { print(F()); }",
            "2|1",
        ),
        (
            "void Start() { for (int i = 0; i < 3; i++) try { if (i == 0) continue; break; } finally { print(i); } }",
            "0|1",
        ),
        (
            "void Start() { try { new List<int> { 0 }.ForEach(n => print(1 / n)); } catch (DivideByZeroException) { print(1); } }",
            "1",
        ),
    ] {
        assert_eq!(
            Lane::of(members).run(1).log().join("|"),
            expected,
            "{members}"
        );
    }
    let endless = Lane::of("void Start() { try { while (true) { } } catch { } }").run(1);
    assert_eq!(endless.errors(), [("work-limit", 1)]);
}

#[test]
fn patterns_choose_as_in_csharp() {
    for (statements, expected) in [
        (
            "foreach (int n in new[] { -1, 2, 7, 50 }) print(n switch { < 0 => 0.5f, 1 or 2 => 1, > 2 and < 10 when n % 2 == 1 => 2, _ => 3 });",
            "0.5|1|2|3",
        ),
        (
            "object o = 3; switch (o) { case string s: print(s); break; case int n when n > 2: print(n + 1); break; }",
            "4",
        ),
        (
            "object o = transform; print(o is not Rigidbody); print(o is Transform t && t == transform);",
            "True|True",
        ),
        (
            "print(ForceMode.Impulse switch { ForceMode.Force => \"a\", ForceMode.Impulse => \"b\", _ => throw new Exception() });",
            "b",
        ),
        (
            "try { print(1 switch { 2 => 0 }); } catch (Exception) { print(9); }",
            "9",
        ),
    ] {
        assert_eq!(prints(statements), expected, "{statements}");
    }
}

#[test]
fn each_use_of_a_generic_class_has_its_own_statics_and_methods_take_a_type() {
    let text = class(
        "class Pair<T, U> { public static int made; public T a; public U b; public Pair(T a, U b) { this.a = a; this.b = b; made++; } }
        T Fetch<T>() where T : Component { T found = GetComponent<T>(); print(found.name); return found; }
        T Last<T>(List<T> all) => all[all.Count - 1];
        void Start() {
            var nested = new Pair<int, Pair<float, string>>(1, new Pair<float, string>(0.5f, \"x\"));
            new Pair<float, string>(2, \"y\");
            print(nested.a + nested.b.a + nested.b.b + Pair<float, string>.made + Pair<int, int>.made);
            print(Fetch<Rigidbody>().mass + Last(new List<int> { 1, 2 }));
        }",
    );
    assert_eq!(Lane::new(&text).run(1).log(), ["1.5x20", "Ball", "3"]);
    let singleton = "class One<T> : MonoBehaviour where T : One<T> { public static T Instance; void Awake() { Instance = (T)this; } }
        class Test : One<Test> { int n = 4; void Start() { print(Test.Instance.n); } }";
    assert_eq!(Lane::new(singleton).run(1).log(), ["4"]);
    let endless = refusal("class A<T> { A<A<T>> next; } class Test : MonoBehaviour { A<int> a; }");
    assert!(
        matches!(endless.code, "unsupported" | "nesting-too-deep"),
        "{endless}"
    );
}

#[test]
fn a_serializable_class_or_struct_is_set_from_an_object() {
    let text = class(
        "[System.Serializable] public class Limits { public float low = 1, high = 2; public Rigidbody body; }
        [System.Serializable] public struct Stop { public Vector2 at; public Limits limits; }
        public Limits limits; public List<Stop> stops;
        void Start() { print($\"{limits.low} {limits.high} {limits.body.mass} {stops[1].at.y} {stops[1].limits.low}\"); }",
    );
    let mut lane = Lane::empty(&text).ball("Ball", [0.0; 3].into());
    let fields = serde_json::json!({ "limits": { "high": 5, "body": "Ball" }, "stops": [{}, { "at": [0, 3], "limits": { "low": 7 } }] });
    assert_eq!(
        lane.clone().attach(0, "Test", fields).run(1).log(),
        ["1 5 1 3 7"]
    );
    let error = lane
        .try_attach(0, "Test", serde_json::json!({ "limits": { "hihg": 5 } }))
        .unwrap_err();
    assert!(error.message.contains("Did you mean 'high'"), "{error}");
}

#[test]
fn a_field_may_be_named_after_its_type_even_in_its_first_value() {
    let text = class(
        "public enum Level { Easy, Hard } class Rules { public Level Level = Level.Hard; }
        void Start() { print($\"{new Rules().Level} {FindObjectOfType(typeof(Test)) == this}\"); }",
    );
    let lane = Lane::empty(&text).ball("Ball", [0.0; 3].into());
    assert_eq!(
        lane.attach(0, "Test", serde_json::json!({})).run(1).log(),
        ["Hard True"]
    );
}

#[test]
fn a_part_of_a_struct_is_passed_by_reference_and_an_interface_is_named_in_a_member() {
    let text = class(
        "interface IBell { string Ring(); }
        class Bell : IBell { string IBell.Ring() => \"ding\"; }
        Vector3 speed = new Vector3(1, 2, 3);
        float Double(ref float value) { value *= 2; return value + 1; }
        void Start() {
            Vector2 local = new Vector2(4, 5);
            IBell bell = new Bell();
            print($\"{Double(ref speed.y) + Double(ref local.x)} {speed.x} {speed.y} {local.x} {local.y} {bell.Ring()}\");
        }",
    );
    let lane = Lane::empty(&text).ball("Ball", [0.0; 3].into());
    assert_eq!(
        lane.attach(0, "Test", serde_json::json!({})).run(1).log(),
        ["14 1 4 8 5 ding"]
    );
}

#[test]
fn short_and_unsigned_integers_run_as_wider_ones_and_say_so() {
    let statements =
        "short a = 7; byte b = (byte)2.9f; uint c = 5u; ulong d = 6ul; print(a / b + c + d);";
    assert_eq!(prints(statements), "14");
    assert_eq!(
        program(&class("short a;")).notes()[0].code,
        "widened-integer"
    );
}

#[test]
fn extension_methods_take_their_receiver_first() {
    let text = class(
        "void Start() {
            var v = new Vector3(1, 2, 3);
            print(v.WithY(5).y + v.y); print(3.Twice()); print(new[] { 4, 5 }.Second());
            print(transform.position.WithY(y: 8).y); print(rb.Twice()); rb.AddForce(2f);
            print(Helpers.Twice(4)); print(rb?.name.Twice());
        }",
    ) + r#"static class Helpers {
        public static Vector3 WithY(this Vector3 v, float y) { v.y = y; return v; }
        public static int Twice(this int n) => 2 * n;
        public static string Twice(this string s) => s + s;
        public static float Twice(this Rigidbody body) => 2 * body.mass;
        public static T Second<T>(this T[] all) => all[1];
        public static void AddForce(this Rigidbody body, float up) => Debug.Log("up " + up);
    }"#;
    assert_eq!(
        Lane::new(&text).run(1).log(),
        ["7", "6", "5", "8", "2", "up 2", "8", "BallBall"]
    );
}

#[test]
fn a_missing_parent_may_have_a_constructor_and_a_property_named_as_its_type() {
    for text in [
        "class Idle : State { public Idle(int n) : base(n, \"idle\") { } }",
        "class Walk : Mover { void Update() { Rigidbody.velocity = Vector3.up; } }",
        "class Box : System.Object { Test[] all = (Test[])Object.FindObjectsOfType(typeof(Test)); }",
    ] {
        assert_eq!(Lane::new(&(class("") + text)).run(1).errors(), [], "{text}");
    }
}
