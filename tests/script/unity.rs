//! Unity's API and its order of messages. Expected values come from arithmetic.

use crate::lane::*;
use forcemode_lab::physics::ForceMode;
use forcemode_lab::runtime::LaneMode;
use glam::Vec3;
use serde_json::json;

#[test]
fn each_mode_adds_what_the_manual_says() {
    for (mode, gain) in [
        ("Force", 0.4),
        ("Acceleration", 0.8),
        ("Impulse", 20.0),
        ("VelocityChange", 40.0),
    ] {
        let lane = Lane::of(&format!("void Start() {{ rb.mass = 2; rb.AddForce(Vector3.forward * 40, ForceMode.{mode}); print(rb.velocity); }}")).run(1);
        assert_near(lane.velocity(), [0.0, 0.0, gain]);
        assert_eq!(lane.log(), ["(0.00, 0.00, 0.00)"]);
    }
}

#[test]
fn messages_come_in_unitys_order() {
    let members: String = [
        "LateUpdate",
        "Update",
        "FixedUpdate",
        "Start",
        "OnEnable",
        "Awake",
    ]
    .map(|name| format!("void {name}() {{ print(nameof({name})); }}"))
    .concat();
    assert_eq!(
        Lane::of(&members).run(2).log()[..6],
        [
            "Awake",
            "OnEnable",
            "Start",
            "FixedUpdate",
            "Update",
            "LateUpdate"
        ]
    );
}

const GRAVITY: &str = "using System.Collections.Generic; using UnityEngine;
public class Test : MonoBehaviour {
    static readonly List<Test> all = new List<Test>();
    [SerializeField] ForceMode mode = ForceMode.Force;
    Rigidbody rb;
    void Awake() => rb = GetComponent<Rigidbody>();
    void OnEnable() { all.Add(this); }
    void FixedUpdate() {
        foreach (var other in all) {
            if (other == this) continue;
            Vector3 r = other.rb.position - rb.position;
            rb.AddForce(r.normalized * 8 * rb.mass * other.rb.mass / r.sqrMagnitude, mode);
        }
    }
}";

fn in_mode(text: &str, mode: ForceMode, matched: bool) -> Lane {
    let mut lane = Lane::empty(text)
        .ball("A", Vec3::ZERO)
        .ball("B", Vec3::X * 2.0);
    lane.player.game.lane_mode = Some(LaneMode {
        mode,
        lines: None,
        matched,
        first_mode: Some(ForceMode::Force),
    });
    lane.attach(0, "Test", json!({}))
        .attach(1, "Test", json!({}))
        .run(1)
}

#[test]
fn a_lanes_mode_sets_the_field_or_else_replaces_the_calls_mode() {
    for text in [GRAVITY, &GRAVITY.replace("[SerializeField] ", "")] {
        assert_near(
            in_mode(text, ForceMode::Force, false).velocity(),
            [0.04, 0.0, 0.0],
        );
        assert_near(
            in_mode(text, ForceMode::Impulse, false).velocity(),
            [2.0, 0.0, 0.0],
        );
        assert_near(
            in_mode(text, ForceMode::Impulse, true).velocity(),
            [0.04, 0.0, 0.0],
        );
    }
}

#[test]
fn a_clone_carries_on_as_the_original_does() {
    let lane = Lane::of(
        "static int n; string s = \"\"; void Update() { s = $\"{n++} {Random.value}\"; print(s); }",
    )
    .run(100);
    assert_eq!(lane.clone().run(300).log(), lane.run(300).log());
}

#[test]
fn vectors_and_rotations_are_left_handed_and_in_degrees() {
    let checks = [
        (
            "Quaternion.Euler(0, 90, 0) * Vector3.forward",
            "(1.00, 0.00, 0.00)",
        ),
        (
            "Quaternion.Euler(90, 0, 0) * Vector3.up",
            "(0.00, 0.00, 1.00)",
        ),
        (
            "Quaternion.Euler(10, -20, 30).eulerAngles",
            "(10.00, 340.00, 30.00)",
        ),
        (
            "Quaternion.LookRotation(new Vector3(1, 1, 0)).eulerAngles",
            "(315.00, 90.00, 0.00)",
        ),
        (
            "Quaternion.LookRotation(Vector3.back).eulerAngles",
            "(0.00, 180.00, 0.00)",
        ),
        (
            "Quaternion.Slerp(Quaternion.identity, Quaternion.Euler(0, 0, 90), 1f / 3).eulerAngles",
            "(0.00, 0.00, 30.00)",
        ),
        (
            "Vector3.Cross(Vector3.right, Vector3.up)",
            "(0.00, 0.00, 1.00)",
        ),
        (
            "Vector3.SignedAngle(Vector3.forward, Vector3.left, Vector3.up)",
            "-90",
        ),
        (
            "Vector3.ClampMagnitude(new Vector3(3, 4, 0), 1)",
            "(0.60, 0.80, 0.00)",
        ),
        (
            "Vector3.Reflect(new Vector3(1, -1, 0), Vector3.up)",
            "(1.00, 1.00, 0.00)",
        ),
        (
            "new Vector3(1e-6f, 0, 0).normalized == Vector3.zero",
            "True",
        ),
        ("((Vector2)Vector3.one * 2).ToString(\"F1\")", "(2.0, 2.0)"),
        (
            "Mathf.DeltaAngle(350, 10) + \" \" + Mathf.PingPong(3, 2) + \" \" + Mathf.RoundToInt(2.5f)",
            "20 1 2",
        ),
        (
            "(int)ForceMode.Acceleration + \" \" + ForceMode.Impulse + \" \" + rb",
            "5 Impulse Ball (UnityEngine.Rigidbody)",
        ),
    ];
    let statements = checks
        .map(|(value, _)| format!("Debug.Log({value});"))
        .concat();
    assert_eq!(prints(&statements), checks.map(|check| check.1).join("|"));
}

#[test]
fn a_jump_needs_the_ground_by_tag_ray_or_sphere() {
    for grounded in [
        "touching",
        "Physics.Raycast(transform.position, Vector3.down, 0.6f)",
        "Physics.CheckSphere(transform.position, 0.6f, LayerMask.GetMask(\"Ground\"))",
    ] {
        let lane = Lane::of(&format!(
            "bool touching;
            void OnCollisionEnter(Collision c) {{ touching = c.gameObject.CompareTag(\"Floor\") && c.contacts[0].normal.y > 0.9f; }}
            void OnCollisionExit() {{ touching = false; }}
            void Update() {{ if (Input.GetButtonDown(\"Jump\") && {grounded}) {{ rb.AddForce(0, 5, 0, ForceMode.Impulse); print(\"jump\"); }} }}"
        ));
        assert_eq!(
            lane.on_earth()
                .press("Space", 0.2, 0.3)
                .press("Space", 0.6, 0.7)
                .run(50)
                .log(),
            ["jump"],
            "{grounded}"
        );
    }
}

#[test]
fn a_trigger_can_be_collected() {
    let lane = Lane::of(
        "void Start() { var coin = GameObject.Find(\"Coin\"); coin.tag = \"Pickup\"; coin.GetComponent<Collider>().isTrigger = true; rb.velocity = Vector3.right * 5; }
        void OnTriggerEnter(Collider other) { if (other.tag == \"Pickup\") other.gameObject.SetActive(false); print(other.name); }",
    );
    let lane = lane.ball("Coin", Vec3::new(2.0, 0.5, 0.0)).run(50);
    assert_eq!(
        (lane.log(), lane.body(1).active),
        (vec!["Coin".into()], false)
    );
    assert_near(lane.velocity(), [5.0, 0.0, 0.0]);
}

#[test]
fn coroutines_and_invoke_keep_time() {
    let lane = Lane::of(
        "IEnumerator Start() {
            Invoke(\"Late\", 0.49f);
            yield return new WaitForSeconds(0.09f); print(Time.frameCount);
            yield return StartCoroutine(Push(3)); print(rb.velocity.x);
            yield return new WaitUntil(() => Time.time > 0.29f); print(Time.frameCount);
            StartCoroutine(\"Push\", 1000); yield return null; StopAllCoroutines();
        }
        IEnumerator Push(int steps) { for (int i = 0; i < steps; i++) { rb.AddForce(1, 0, 0, ForceMode.Impulse); yield return new WaitForFixedUpdate(); } }
        void Late() { print(Time.frameCount); }",
    )
    .run(50);
    assert_eq!(lane.log(), ["7", "3", "19", "31"]);
    assert!(lane.velocity().x < 6.0);
}

#[test]
fn a_clone_gets_its_own_scripts_and_a_destroyed_object_equals_null() {
    let lane = Lane::of(
        "public int number; static Test made;
        void Awake() { print(name + number); }
        void OnDestroy() { print(\"gone\"); }
        IEnumerator Start() {
            if (made) yield break;
            number = 7;
            made = Instantiate(this, Vector3.right * 5, Quaternion.identity);
            print(FindObjectsOfType<Test>().Length + \" \" + made.transform.position.x);
            Destroy(made.gameObject); print(made == null);
            yield return null;
            print(made == null);
            print(made.transform);
        }",
    )
    .run(5);
    assert_eq!(
        lane.log()[..6],
        ["Ball0", "Ball(Clone)7", "2 5", "False", "gone", "True"]
    );
    assert_eq!(lane.errors(), [("missing-reference", 12)]);
}

#[test]
fn an_exception_is_logged_with_its_line_and_the_scene_carries_on() {
    let lane = Lane::of("public Transform target;\nvoid FixedUpdate() { rb.AddForce(50, 0, 0);\nprint(target.position); }").run(3);
    assert_eq!(lane.errors(), [("null-reference", 3); 3]);
    assert!(lane.log()[0].contains("'target'"));
    assert_near(lane.velocity(), [3.0, 0.0, 0.0]);
}

const FIELDS: &str = "enum Size { Small, Large }
    [Header(\"Push\"), Range(-1, 10f)] public float strength = 0.1f;
    [SerializeField] Size size = Size.Large;
    [Tooltip(\"Where\")] public Vector3 aim = Vector3.up * 2;
    public List<Rigidbody> others;
    public Test friend;
    float hidden; public static int shared;
    void Start() { print($\"{strength} {size} {aim.z} {others.Count} {friend.name}\"); }";

#[test]
fn the_inspector_lists_serialized_fields_with_their_first_values() {
    let fields =
        serde_json::to_value(program(&class(FIELDS)).script("Test").unwrap().fields).unwrap();
    let column = |key: &str| {
        json!(
            fields
                .as_array()
                .unwrap()
                .iter()
                .map(|field| &field[key])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(
        column("name"),
        json!(["strength", "size", "aim", "others", "friend"])
    );
    assert_eq!(
        column("value"),
        json!([0.1, "Large", [0.0, 2.0, 0.0], [], null])
    );
    assert_eq!(
        (
            &fields[0]["range"],
            &fields[0]["header"],
            &fields[2]["tooltip"]
        ),
        (&json!([-1.0, 10.0]), &json!("Push"), &json!("Where"))
    );
}

#[test]
fn a_scene_sets_fields_and_may_name_a_script_that_is_attached_later() {
    let lane = Lane::empty(&class(FIELDS))
        .ball("A", Vec3::ZERO)
        .ball("B", Vec3::X * 5.0);
    let fields = json!({ "strength": 3, "size": "Small", "aim": [0, 0, 4], "others": ["A", "B"], "friend": "B" });
    let mut lane = lane
        .attach(0, "Test", fields)
        .attach(1, "Test", json!({ "friend": "A" }))
        .run(1);
    assert_eq!(lane.log(), ["3 Small 4 2 B", "0.1 Large 0 0 A"]);

    let player = &mut lane.player;
    player
        .behaviour
        .set_field(&mut player.game, 1, "Test", "strength", &json!(2.5))
        .unwrap();
    assert_eq!(
        player
            .behaviour
            .field(&player.game, 1, "Test", "strength")
            .unwrap(),
        json!(2.5)
    );
}

#[test]
fn a_bad_field_is_refused_by_name() {
    let mut lane = Lane::empty(&class(FIELDS)).ball("A", Vec3::ZERO);
    let mut refuse = |fields| lane.try_attach(0, "Test", fields).unwrap_err();
    assert!(
        refuse(json!({ "strenght": 1 }))
            .message
            .ends_with("Did you mean 'strength'?")
    );
    for (fields, code) in [
        (json!({ "hidden": 1 }), "unknown-field"),
        (json!({ "strength": "1" }), "field-type"),
        (json!({ "strength": 1e39 }), "field-type"),
        (json!({ "aim": [1, 2] }), "field-type"),
        (json!({ "size": "Huge" }), "unknown-option"),
        (json!({ "others": ["Nobody"] }), "field-body"),
    ] {
        assert_eq!(refuse(fields).code, code);
    }
}

#[test]
fn the_keys_and_pushes_are_known_before_running() {
    let program = program(&class(
        "public KeyCode brake = KeyCode.S; public ForceMode mode;
        void Update() { if (Input.GetKeyDown(\"space\") || Input.GetKey(brake)) rb.AddForce(Vector3.up * Input.GetAxis(\"Horizontal\"));
        rb.AddTorque(0, 1, 0, ForceMode.Impulse); rb.AddForce(Vector3.up, mode); }",
    ));
    let keys: Vec<_> = program
        .keys()
        .iter()
        .map(|key| (key.key, key.held))
        .collect();
    assert_eq!(
        keys,
        [
            ("Space", false),
            ("S", true),
            ("RightArrow", true),
            ("LeftArrow", true)
        ]
    );
    let pushes: Vec<_> = program
        .pushes()
        .iter()
        .map(|push| (push.line, push.mode))
        .collect();
    assert_eq!(
        pushes,
        [(2, Some("Force")), (3, Some("Impulse")), (3, None)]
    );
}

#[test]
fn a_part_of_a_velocity_cannot_be_set_alone() {
    let error = refusal(&class("\nvoid Start() { rb.velocity.y = 0; }"));
    assert_eq!(
        (error.code, error.line, error.column),
        ("part-of-a-copy", Some(2), Some(28))
    );
}

#[test]
fn an_exception_ends_a_coroutine_but_not_a_repeating_call_or_a_listener() {
    let thrown = |members: &str| {
        let lane = Lane::of(&format!(
            "{members} void Fail() {{ throw new Exception(); }}"
        ));
        lane.press("Space", 0.1, 0.2)
            .press("Space", 0.3, 0.4)
            .run(25)
            .errors()
            .len()
    };
    assert_eq!(
        thrown("IEnumerator Start() { while (true) { yield return null; Fail(); } }"),
        1
    );
    // At 0, 0.2 and 0.4 s.
    assert_eq!(
        thrown("void Start() { InvokeRepeating(\"Fail\", 0, 0.2f); }"),
        3
    );
    assert_eq!(thrown("void Start() { Invoke(\"Fail\", 0); }"), 1);
    assert_eq!(thrown("void OnJump(InputValue value) { Fail(); }"), 2);
}

#[test]
fn the_greatest_of_several_whole_numbers_is_whole() {
    assert_eq!(
        prints(
            "int most = Mathf.Max(1, 7, 3); print(most / 2); print(Mathf.Min(5, 9, 3) / 2); print(Mathf.Max(1, 7, 3f) / 2);"
        ),
        "3|1|3.5"
    );
}
