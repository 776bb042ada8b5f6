//! Fields that never get the value that they were meant to have.

use crate::mover::{outcome, script};
use forcemode_lab::diagnose::try_fix;
use forcemode_lab::guess;
use serde_json::json;

const PUSH: &str = "void FixedUpdate() { rb.AddForce(9, 0, 0); }";

/// The fix of a script whose only hint has this code.
fn fix_of(members: &str, code: &str) -> String {
    assert_eq!(outcome(members).1, [code], "{members}");
    let scene = guess::scene(&script(members), &json!({})).unwrap();
    let trial = try_fix(&scene, "Script", code).expect(members);
    assert!(trial.after.distance > 1.0, "{trial:?}");
    trial.fix
}

#[test]
fn a_local_that_hides_a_field_loses_its_type() {
    for (members, ty) in [
        (format!("Rigidbody rb; void Start() {{ #rb = GetComponent<Rigidbody>(); }} {PUSH}"), "Rigidbody "),
        (format!("Rigidbody rb = null; void Start() {{ #rb = GetComponent<Rigidbody>(); rb.mass = 1; }} {PUSH}"), "var "),
        ("R3 float x; void Update() { #x = Input.GetAxis(\"Horizontal\"); } void FixedUpdate() { rb.AddForce(x * 20, 0, 0); }".into(), "float "),
    ] {
        let fix = fix_of(&members.replace('#', ty), "local-hides-field");
        assert_eq!(fix, script(&members.replace('#', "")));
    }
}

#[test]
fn a_rigidbody_field_that_nothing_assigns_gets_get_component() {
    for (start, method) in [("", "void Awake()"), ("void Start() { }", "void Start()")] {
        let fix = fix_of(
            &format!("Rigidbody rb;\n{start}\n{PUSH}"),
            "body-never-assigned",
        );
        let words = fix.split_whitespace().collect::<Vec<_>>().join(" ");
        let wanted = format!("{method} {{ rb = GetComponent<Rigidbody>(); }}");
        assert!(words.contains(&wanted), "{fix}");
    }
}

#[test]
fn a_speed_that_nothing_assigns_is_named_though_the_body_moves_another_way() {
    let walker = |field: &str| {
        outcome(&format!(
            "R2 {field} void FixedUpdate() {{ rb.velocity = new Vector2(xSpeed, 2); }}"
        ))
        .1
    };
    assert_eq!(walker("float xSpeed;"), ["speed-never-set"]);
    for right in [
        "float xSpeed = 3;",
        "[SerializeField] float xSpeed;",
        "float xSpeed; public void Walk(float speed) { xSpeed = speed; }",
    ] {
        assert_eq!(walker(right), [""; 0], "{right}");
    }
}

#[test]
fn a_field_that_does_get_its_value_is_not_blamed() {
    for members in [
        format!("public Rigidbody rb; {PUSH}"),
        format!("[SerializeField] Rigidbody rb; {PUSH}"),
        format!("public Rigidbody rb; void Start() {{ foreach (Transform child in transform) {{ Rigidbody rb = child.GetComponent<Rigidbody>(); }} }} {PUSH}"),
        format!("Rigidbody rb; void Start() {{ TryGetComponent(out rb); }} {PUSH}"),
        format!("Rigidbody rb; void Start() {{ var rb = GetComponent<Rigidbody>(); this.rb = rb; }} {PUSH}"),
        "R3 float power = 9; void FixedUpdate() { float power = this.power * 2; rb.AddForce(power, 0, 0); }".into(),
    ] {
        assert_eq!(outcome(&members).1, [""; 0], "{members}");
    }
}
