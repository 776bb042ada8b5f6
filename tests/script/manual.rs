//! The claims of `docs/scripting.md` that no other test makes, in its order.

use crate::lane::*;
use forcemode_lab::scene::for_script;
use serde_json::json;

/// Runs each case, and reports all that do not give what is expected.
fn check(cases: &[(&str, &str)], outcome: fn(&str) -> String) {
    let found = cases
        .iter()
        .map(|&(text, expected)| (text, expected, outcome(text)));
    let wrong: Vec<_> = found
        .filter(|(_, expected, found)| expected != found)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// What a text logs in the scene that it asks for, or the code that it is refused with.
fn logged(text: &str) -> String {
    pasted(text).map_or_else(
        |error| error.code.into(),
        |lane| lane.run(25).log().join("|"),
    )
}

#[test]
fn what_is_said_to_run_runs() {
    check(
        &[
            (
                "int[,] a = { { 1, 2 }, { 3, 4 } }; int[][] b = { new[] { 5 } }; void Start() { print(a[1, 0] + b[0][0]); }",
                "8",
            ),
            (
                "void Start() { var s = new HashSet<int> { 1, 1 }; var q = new Queue<long>(); q.Enqueue(s.Count); print(q.Dequeue()); }",
                "1",
            ),
            (
                "event Action<int> E; int this[int i] => 2 * i; void Start() { E += n => print(this[n]); E?.Invoke(4); }",
                "8",
            ),
            (
                "int F(int a, int b = 2, params int[] c) => a + b + c.Length; void Start() { print(F(b: 1, a: 3) + F(0, 0, 9, 9)); }",
                "6",
            ),
            (
                "void Start() { int n = 0; do n++; while (n < 3); print(nameof(n) + n + (null as string ?? \"!\")); }",
                "n3!",
            ),
            (
                "void Start() { print($\"{1.5:F2} {1234:N0} {7:D3} {1.5:E1} {1.26:G2} {0.5:P0} {0.1f:R} {-2.04:x0.#}\"); }",
                "1.50 1,234 007 1.5E+000 1.3 50 % 0.1 -x2",
            ),
            (
                "void OnMouseDown() { print(1); } void OnMouseUp() { print(2); } ",
                "1|2",
            ),
            (
                "void OnMouseDrag() { if (Input.GetMouseButtonDown(0)) print(3); }",
                "3",
            ),
            ("void Start() { int n; print(n); }", "0"),
            (
                "void F(int a, float b) { print(1); } void F(float a, int b) { print(2); } void Start() { F(1, 1); }",
                "1",
            ),
            (
                "void Start() { print(GetComponentInChildren<Transform>() == GetComponentInParent<Transform>()); }",
                "True",
            ),
            (
                "public Rigidbody rb; void Start() { print(GameObject.FindWithTag(\"Floor\").layer + \" \" + gameObject.layer + \" \" + LayerMask.NameToLayer(\"Terrain\")); }",
                "3 0 3",
            ),
            (
                "void Start() { Random.InitState(5); float a = Random.value; Random.InitState(5); print(a == new System.Random(9).NextDouble()); }",
                "True",
            ),
            (
                "void Start() { var a = new List<int> { 1 }; var b = a.Where(n => n > 0); a.Add(2); print(b.ToList().Count); }",
                "1",
            ),
        ],
        |members| logged(&format!("class Test : MonoBehaviour {{ {members} }}")),
    );
    assert_eq!(
        logged(
            "using V = UnityEngine.Vector2; class A : MonoBehaviour { void Start() { print(V.up); } }"
        ),
        "(0.00, 1.00)"
    );
}

#[test]
fn bare_statements_that_read_a_press_run_on_every_frame() {
    // At 144 fps no step falls in the frame of this press.
    let mut lane = Lane::new("if (Input.GetKeyDown(\"space\")) print(Time.inFixedTimeStep);")
        .press("Space", 0.045, 0.2);
    lane.player.game.clock.frame_rate = 144.0;
    assert_eq!(lane.run(10).log(), ["False"]);
}

#[test]
fn the_scene_is_guessed_as_described() {
    check(
        &[
            ("rb.AddForce(1, 0, 0);", "floor, rolls"),
            ("rb.AddForce(transform.forward);", "floor, upright"),
            (
                "if (Physics.CheckSphere(groundCheck.position, 1)) rb.AddForce(0, 1, 0);",
                "floor, upright",
            ),
            (
                "GetComponent<Rigidbody2D>().AddForceY(Input.GetAxis(\"Vertical\"));",
                "weightless, rolls",
            ),
            (
                "if (Input.GetButton(\"Jump\")) GetComponent<Rigidbody2D>().AddForceY(Input.GetAxis(\"Vertical\"));",
                "floor, rolls",
            ),
        ],
        |text| {
            let scene = for_script::scene(text, &json!({})).unwrap();
            let body = &scene["bodies"][0];
            let has_floor = scene["world"]["ground"].is_object();
            assert_eq!(body["useGravity"], has_floor);
            let is_upright = body["constraints"]
                .as_array()
                .unwrap()
                .contains(&json!("FreezeRotationZ"));
            let [below, stance] = [
                if has_floor { "floor" } else { "weightless" },
                if is_upright { "upright" } else { "rolls" },
            ];
            format!("{below}, {stance}")
        },
    );
}

#[test]
fn an_action_gets_its_keys_from_its_name() {
    check(
        &[
            ("Move", "RightArrow LeftArrow UpArrow DownArrow"),
            ("Fire", "Mouse0"),
            ("Attack", "Mouse0"),
            ("Sprint", "LeftShift"),
            ("Anything", "Space"),
        ],
        |name| {
            let program = program(&class(&format!("void On{name}(InputValue value) {{ }}")));
            program
                .keys()
                .iter()
                .map(|key| key.key)
                .collect::<Vec<_>>()
                .join(" ")
        },
    );
}

#[test]
fn what_is_said_to_be_skipped_is_listed_with_its_line() {
    for statement in [
        "GetComponent<TextMeshProUGUI>().text = \"a\";",
        "GetComponent<AudioSource>().Play();",
        "GetComponent<Animator>().Play(\"a\");",
        "SceneManager.LoadScene(0);",
        "Camera.main.fieldOfView = 1;",
        "print(Input.acceleration);",
        "Score.Add(1);",
    ] {
        let text = class(&format!("void Start() {{\n{statement} }}"));
        assert_eq!(program(&text).notes()[0].line, Some(2), "{statement}");
        assert_eq!(Lane::new(&text).run(1).errors(), [], "{statement}");
    }
}

#[test]
fn what_is_said_to_be_refused_is_named_as_our_limit() {
    let members = [
        "void F() { try { } finally { try { } catch { } } }",
        "bool F(string s) => s is { Length: 1 };",
        "void F() { goto end; end: ; }",
        "void F() { lock (this) { } }",
        "async void F() { }",
        "T F<T, U>(T a, U b) => a;",
        "T F<T>() where T : new() => new T();",
        "partial class A { } partial class A { }",
        "static class A { static void F(this ref int n) { } }",
        "void F() { var pair = (1, 2); }",
        "void F() { (int a, int b) = G(); }",
        "(int, int) F() => default;",
        "int? n;",
        "void F() { float? x = null; }",
        "void F(int? n) { }",
        "int? F() => null;",
        "List<int?> a;",
        "decimal a;",
        "int a = short.MaxValue;",
        "void F() { int n = 0; void G() { n++; } }",
        "void F(ref float x) { var v = new Vector3[1]; F(ref v[0].x); }",
        "struct S { int n; int Next() { return n++; } }",
        "void F() { var v = Vector3.up; v[0] = 1; }",
        "CharacterController a;",
        "NavMeshAgent a;",
        "HingeJoint a;",
        "WheelCollider a;",
        "void F() { rb.SweepTestAll(Vector3.up); }",
    ];
    check(
        &members.map(|members| (members, "unsupported")),
        |members| {
            refusal(&class(members))
                .code
                .split('-')
                .next()
                .unwrap()
                .into()
        },
    );
}
