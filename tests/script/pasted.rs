//! Scripts as people paste them: untidy, partial, and full of things that are not physics.

use crate::lane::*;
use forcemode_lab::script::Role;
use serde_json::json;

fn notes(text: &str) -> Vec<(&'static str, u32, String)> {
    program(text)
        .notes()
        .iter()
        .map(|note| (note.code, note.line.unwrap(), note.args[0].clone()))
        .collect()
}

fn run(text: &str, steps: usize) -> Lane {
    let lane = pasted(text)
        .unwrap_or_else(|error| panic!("{error}"))
        .run(steps);
    assert_eq!(lane.errors(), [], "{:?}", lane.log());
    lane
}

const KICK: &str = "using UnityEngine;\npublic class Kick : MonoBehaviour\n{\n    public Rigidbody rb; // 体\n    void Start() { rb.AddForce(3, 0, 0, ForceMode.Impulse); Debug.Log(\"a　b\"); }\n}\n";

#[test]
fn untidy_text_runs_as_clean_text_does() {
    let clean = run(KICK, 5);
    for (variant, line) in [
        (format!("\u{FEFF}{KICK}"), 5),
        (KICK.replace('\n', "\r\n"), 5),
        (KICK.replace('\n', "\r"), 5),
        (KICK.replace("    ", "　"), 5),
        (KICK.replace(", ", ",\u{A0}\u{200B}"), 5),
        (format!("```csharp\n{KICK}```"), 6),
        (
            format!("Here's my script:\n```cs\n{KICK}```\nWhy doesn't it work?"),
            7,
        ),
        (KICK.replace("rb", "剛体ボディー"), 5),
        (
            format!(
                "#region a\n#if UNITY_ANDROID && !(A || B)\nnot C#\n#elif UNITY_EDITOR\n{KICK}#else\n'\n#endif\n#endregion"
            ),
            9,
        ),
        (
            KICK.replace("public class", "namespace My.Game { public sealed class") + "}",
            5,
        ),
    ] {
        let lane = run(&variant, 5);
        assert_eq!(
            (lane.velocity(), lane.log()),
            (clean.velocity(), clean.log()),
            "{variant}"
        );
        assert_eq!(
            lane.player.game.console.entries()[0].line,
            Some(line),
            "{variant}"
        );
    }
}

#[test]
fn a_slip_is_named_with_its_place() {
    for (from, to, code, line, column) in [
        ("\"a　b\"", "“a”", "lookalike-character", 5, 71),
        ("b\"", "b”", "lookalike-character", 5, 75),
        ("Impulse);", "Impulse)；", "lookalike-character", 5, 59),
        ("(3,", "(３,", "lookalike-character", 5, 32),
        ("\"); }", "\");", "unclosed", 5, 18),
        ("}\n}", "}\n}}", "unopened", 6, 2),
        ("rb; //", "rb //", "expected", 4, 24),
        (
            "rb; //",
            "rb = null\n[Range(0, 1)] [SerializeField] float a; //",
            "expected",
            4,
            31,
        ),
        ("(3,", "(3.5,", "double-to-float", 5, 32),
        ("AddForce", "Addforce", "misspelt-name", 5, 23),
        ("Rigidbody", "RigidBody", "misspelt-name", 4, 12),
        ("rb.Add", "body.Add", "unknown-name", 5, 20),
        ("AddForce", "SweepTestAll", "unsupported-member", 5, 23),
        ("Rigidbody", "CharacterController", "unsupported", 4, 12),
        ("Debug.Log", "var (a, b) = print", "unsupported", 5, 61),
        ("Debug.Log", "lock (this) print", "unsupported", 5, 61),
    ] {
        let error = refusal(&KICK.replacen(from, to, 1));
        assert_eq!(
            (error.code, error.line, error.column),
            (code, Some(line), Some(column)),
            "{to}: {error}"
        );
    }
}

#[test]
fn methods_need_no_class_and_their_names_become_fields() {
    let text = "float scale = 2;\nvoid FixedUpdate() {\n  _rigidbody.AddForce(direction * thrust * scale);\n  Debug.Log(thrust);\n}";
    let fields: Vec<_> = program(text)
        .script("Test")
        .unwrap()
        .fields
        .into_iter()
        .map(|field| (field.name, field.type_name))
        .collect();
    assert_eq!(
        fields,
        [
            ("_rigidbody", "Rigidbody"),
            ("direction", "Vector3"),
            ("thrust", "float")
        ]
        .map(|(a, b)| (a.into(), b.into()))
    );
    let lane = Lane::empty(text)
        .ball("Ball", [0.0; 3].into())
        .attach(0, "Test", json!({ "thrust": 25, "direction": [1, 0, 0] }))
        .run(2);
    assert_near(lane.velocity(), [2.0, 0.0, 0.0]);
    assert_eq!(lane.player.game.console.entries()[0].line, Some(4));
}

#[test]
fn bare_statements_run_once_or_on_every_step() {
    let text = "Vector3 push = Vector3.right * 50;\nif (push.x > 0) { rb.AddForce(push); }\nelse rigidbody.Sleep();";
    assert_near(Lane::new(text).run(3).velocity(), [3.0, 0.0, 0.0]);
    let once = Lane::empty(text).ball("Ball", [0.0; 3].into()).attach(
        0,
        "Test",
        json!({ "everyStep": false }),
    );
    assert_near(once.run(3).velocity(), [1.0, 0.0, 0.0]);
    assert_near(
        Lane::new("GetComponent<Rigidbody>().AddForce(2, 0, 0, ForceMode.Impulse);")
            .run(3)
            .velocity(),
        [2.0, 0.0, 0.0],
    );
}

#[test]
fn what_is_not_physics_is_skipped_and_listed() {
    let text = class(
        "public Text label; Animator animator; int score;
        void Start() { if (animator != null) animator.SetBool(\"Run\", true); label.text = \"Score \" + ++score;
        GameManager.Instance.OnWin += () => { Sound.Play(); };
        rb.AddForce(score, 0, 0, ForceMode.Impulse); }",
    );
    let expected = [
        ("skipped-feature", 1, "Text"),
        ("skipped-feature", 1, "Animator"),
        ("skipped-class", 3, "GameManager"),
        ("skipped-class", 3, "Sound"),
    ];
    assert_eq!(
        notes(&text),
        expected.map(|(code, line, name)| (code, line, name.into()))
    );
    assert_near(Lane::new(&text).run(1).velocity(), [1.0, 0.0, 0.0]);
}

#[test]
fn a_plug_ins_extension_and_a_missing_parents_field_are_skipped() {
    let text = "class Foe : MonoBehaviour { Brain brain;
        void Start() { this.UpdateAsObservable().Subscribe(_ => print(1)); }
        class Chase : State { void Enter() { brain.Think(); } } }";
    let skipped: Vec<_> = notes(text).into_iter().map(|note| note.2).collect();
    for name in ["UpdateAsObservable", "brain"] {
        assert!(skipped.contains(&name.into()), "{skipped:?}");
    }
}

#[test]
fn a_name_in_lower_case_is_a_missing_class_only_where_its_author_names_classes_so() {
    let text =
        |class, line| format!("class {class} : MonoBehaviour {{ void Start() {{ {line} }} }}");
    for (class, name) in [("frog", "gameRules"), ("Gun_Control", "game_rules")] {
        let skipped = notes(&text(class, format!("{name}.score = 1;")));
        assert_eq!(skipped, [("skipped-class", 1, name.into())]);
    }
    for (class, line) in [
        ("Frog", "gameRules.score = 1;"),
        ("frog", "myBody.mass = 1;"),
        ("frog", "myAnim.Play();"),
        ("frog", "scoreText.text = null;"),
    ] {
        let error = pasted(&text(class, line.into())).err().unwrap();
        assert!(error.to_string().contains("CS0103"), "{error}");
    }
}

#[test]
fn a_skipped_value_that_feeds_a_force_or_a_condition_is_supplied() {
    let text = class(
        "Settings settings; void Start() {\nif (!settings.paused)\nrb.AddForce(Camera.main.transform.forward * 2 * settings.power, ForceMode.Impulse); }",
    );
    let supplied: Vec<_> = notes(&text)
        .into_iter()
        .filter(|note| note.0 == "supplied-value")
        .map(|note| (note.1, note.2))
        .collect();
    assert_eq!(
        supplied,
        [
            (2, "settings.paused"),
            (3, "Camera.main.transform.forward"),
            (3, "settings.power")
        ]
        .map(|(line, name)| (line, name.into()))
    );
    let with = |fields| {
        Lane::empty(&text)
            .ball("Ball", [0.0; 3].into())
            .attach(0, "Test", fields)
            .run(1)
            .velocity()
    };
    // A power starts at 10.
    assert_near(with(json!({})), [0.0, 0.0, 20.0]);
    assert_near(
        with(json!({ "settings.power": 3, "Camera.main.transform.forward": [1, 0, 0] })),
        [6.0, 0.0, 0.0],
    );
    assert_near(with(json!({ "settings.paused": true })), [0.0; 3]);
}

#[test]
fn a_supplied_value_is_a_vector_where_only_that_fits() {
    // A supplied vector starts as (0, 0, 1), and a power as 10.
    let kick = |amount: &str| format!("rb.AddForce({amount}, ForceMode.Impulse);");
    let speed_of = |text: &str| {
        let lane = Lane::empty(text).ball("Ball", [0.0; 3].into());
        lane.attach(0, "Test", json!({})).run(1).velocity().z
    };
    for (statements, speed) in [
        (kick("Game.wind * 3"), 3.0),
        (kick("3 * Game.Instance.Aim() / 2"), 1.5),
        (kick("-Game.wind"), -1.0),
        (kick("2 * Game.power * Game.wind"), 20.0),
        (kick("Game.thrust * 2 + Vector3.forward"), 3.0),
        (kick("(Game.wind * 5).normalized"), 1.0),
        (kick("Game.wind * 2") + &kick("Game.tide * 3"), 5.0),
        (format!("var v = Game.wind * 4;\n{}", kick("v")), 4.0),
        ("rb.linearVelocity = Game.wind * 6;".into(), 6.0),
    ] {
        let text = class(&format!("void Start() {{ {statements} }}"));
        assert_eq!(speed_of(&text), speed, "{statements}");
    }
    let fragment =
        "void Start() { GetComponent<Rigidbody>().AddForce(wind * power, ForceMode.Impulse); }";
    assert_eq!(speed_of(fragment), 10.0);
}

#[test]
fn a_wrong_guess_does_not_hide_the_real_error() {
    for next in ["nothing();", "int whole = 1.5f;"] {
        let members = format!("void Start() {{ rb.AddForce(Game.wind * 2);\n{next} }}");
        assert_eq!(refusal(&class(&members)).line, Some(2), "{next}");
    }
}

#[test]
fn the_pointers_motion_is_supplied_and_not_silently_zero() {
    let text = class("void FixedUpdate() { rb.AddForce(Input.GetAxis(\"Mouse X\"), 0, 0); }");
    assert_eq!(
        notes(&text),
        [("supplied-value", 1, "Input.GetAxis(\"Mouse X\")".into())]
    );
}

#[test]
fn a_ground_check_is_wired_up_in_2d() {
    let text = "class Hop : MonoBehaviour { public Transform groundCheck; public LayerMask whatIsGround; public Rigidbody2D body;
        void Start() { body.gravityScale = 2; }
        void OnCollisionEnter2D(Collision2D other) { print(other.gameObject.tag); }
        void Update() { if (Input.GetButtonDown(\"Jump\") && Physics2D.OverlapCircle(groundCheck.position, 0.1f, whatIsGround)) body.AddForce(Vector2.up * 9, ForceMode2D.Impulse); } }";
    assert_eq!(notes(text), []);
    let (early, late) = (run(text, 15), run(text, 25));
    assert_near(
        late.velocity() - early.velocity(),
        [0.0, -2.0 * 9.81 * 0.2, 0.0],
    );
    assert_eq!(late.log(), ["Ground"]);
}

#[test]
fn the_body_has_the_collider_that_the_script_asks_for() {
    let logged = |members| run(&class(members), 1).log();
    assert_eq!(
        logged("public BoxCollider box; void Start() { print(box.bounds.size); }"),
        ["(1.00, 1.00, 1.00)"]
    );
    assert_eq!(
        logged(
            "void Start() { print(GetComponent<CapsuleCollider>().height + new System.Random().Next(3, 4)); }"
        ),
        ["5"]
    );
}

#[test]
fn the_input_system_is_driven_by_keys() {
    for members in [
        "void OnMove(InputValue value) { move = value.Get<Vector2>(); }",
        "public void Move(InputAction.CallbackContext context) { move = context.ReadValue<Vector2>(); }",
        "[SerializeField] InputAction movement; void OnEnable() { movement.Enable(); } void Update() { move = movement.ReadValue<Vector2>(); }",
        "void Update() { move = InputSystem.actions.FindAction(\"Move\").ReadValue<Vector2>(); }",
        "void Awake() { var controls = new Controls(); controls.Player.Move.performed += c => move = c.ReadValue<Vector2>(); controls.Player.Move.canceled += _ => move = Vector2.zero; }",
        "InputAction walk; void Awake() { walk = new Controls().Player.Move; walk.Enable(); } void Update() { move = walk.ReadValue<Vector2>(); }",
        "void Update() { move.x = Keyboard.current.rightArrowKey.isPressed ? 1 : 0; }",
    ] {
        let text = class(&format!(
            "Vector2 move; void FixedUpdate() {{ rb.AddForce(move.x * 50, 0, move.y); }} {members}"
        ));
        assert_eq!(program(&text).keys()[0].key, "RightArrow", "{members}");
        let speed = Lane::new(&text)
            .press("RightArrow", 0.1, 0.3)
            .run(30)
            .velocity()
            .x;
        assert!(
            (9.0..=11.0).contains(&speed),
            "{speed} after ten steps' push by {members}"
        );
    }
}

#[test]
fn the_scene_follows_from_what_the_script_uses() {
    let needs = |members: &str| {
        let needs = program(&format!("class A : MonoBehaviour {{ {members} }}"))
            .needs()
            .clone();
        (
            needs.floor,
            needs
                .bodies
                .iter()
                .map(|body| (body.role, body.rigidbody))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(
        needs("void Update() { transform.position += Vector3.up; }"),
        (false, vec![(Role::Main, false)])
    );
    assert_eq!(
        needs("void Start() { GetComponent<Rigidbody>().AddForce(1, 0, 0); }"),
        (true, vec![(Role::Main, true)])
    );
    assert_eq!(
        needs(
            "public Rigidbody rb; void FixedUpdate() { foreach (var a in FindObjectsOfType<A>()) a.rb.AddForce(1, 0, 0); }"
        ),
        (false, vec![(Role::Main, true), (Role::Twin, true)])
    );
    assert_eq!(
        needs("void OnTriggerEnter(Collider c) { c.attachedRigidbody.AddForce(0, 9, 0); }"),
        (true, vec![(Role::Main, false), (Role::Other, true)])
    );
    assert_eq!(
        needs("public Rigidbody shell; void Start() { Instantiate(shell).AddForce(0, 9, 0); }"),
        (true, vec![(Role::Main, false), (Role::Prefab, true)])
    );
}
