//! A Transform that goes a fixed amount on every frame.

use forcemode_lab::diagnose::try_fix;
use forcemode_lab::scene::Scene;
use forcemode_lab::{guess, simulation::Simulation};
use serde_json::{Value, json};

const CODE: &str = "moved-every-frame";

fn scene(members: &str) -> Value {
    let text =
        format!("public class A : MonoBehaviour {{ public float speed = 0.05f; {members} }}");
    guess::scene(&text, &json!({})).unwrap()
}

fn has_hint(scene: &Value) -> bool {
    let report = Simulation::new(Scene::read(scene).unwrap()).report(250);
    report.advice.iter().any(|advice| advice.hint.code == CODE)
}

#[test]
fn its_fix_keeps_the_speed_that_it_had_at_60_fps() {
    for line in [
        "transform.Translate(Vector3.right * speed);",
        "if (Input.GetKey(KeyCode.W)) transform.Translate(0, 0, speed, Space.World);",
        "transform.position -= Vector3.right * Input.GetAxisRaw(\"Horizontal\") * speed;",
        "transform.position = transform.position + new Vector3(speed, 0, 0);",
        "transform.position = new Vector2(transform.position.x + speed, transform.position.y);",
        "transform.position = Vector3.MoveTowards(transform.position, new Vector3(99, 0, 0), speed);",
    ] {
        let scene = scene(&format!("void Update() {{ {line} }}"));
        let trial = try_fix(&scene, "Script", CODE).expect(line);
        // 0.05 m, 60 times a second.
        assert!(trial.fix.contains("speed = 3f"), "{}", trial.fix);
        assert!((trial.after.speed - 3.0).abs() < 0.01, "{trial:?}");
    }
}

#[test]
fn a_turn_has_its_angle_scaled_and_not_its_axis() {
    let scene = scene("void Update() { transform.Rotate(Vector3.up, 2f); }");
    let fix = try_fix(&scene, "Script", CODE).unwrap().fix;
    assert!(
        fix.contains("(Vector3.up, 2f * 60f * Time.deltaTime)"),
        "{fix}"
    );
}

#[test]
fn what_does_not_go_by_the_frame_rate_gets_no_hint() {
    for members in [
        "void Update() { transform.Translate(speed * Time.deltaTime, 0, 0); }",
        "void Update() { if (Input.GetAxis(\"Mouse ScrollWheel\") > 0) transform.Rotate(10, 0, 0); }",
        "void FixedUpdate() { transform.Translate(speed, 0, 0); }",
        "void Update() { if (Input.GetKeyDown(KeyCode.D)) transform.Translate(1, 0, 0); }",
        "void Update() { transform.Rotate(0, Input.GetAxis(\"Mouse X\") * speed, 0); }",
        "void Update() { if (transform.position.x < 9) transform.position += Vector3.right * 20; }",
        "float Step() { return Time.deltaTime; } void Update() { transform.Translate(Step(), 0, 0); }",
        "float t; void Update() { t += Time.deltaTime; if (t > 0.2f) { t = 0; transform.Translate(1, 0, 0); } }",
        "public Transform lead; void LateUpdate() { transform.position = lead.position + Vector3.up; }",
        "IEnumerator Start() { while (true) { transform.Translate(1, 0, 0); yield return new WaitForSeconds(0.2f); } }",
        "bool left; void Update() { if (Input.GetKey(KeyCode.A) && !left) { left = true; transform.Rotate(0, 180, 0); } }",
    ] {
        assert!(!has_hint(&scene(members)), "{members}");
    }
}
