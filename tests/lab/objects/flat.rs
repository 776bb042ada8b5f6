use super::{assert_logs, logged};
use crate::run;
use serde_json::json;

#[test]
fn a_version_1_scene_with_a_2d_script_gets_2d_bodies_colliders_and_ground() {
    let script = "public class Slide : MonoBehaviour {
        void Start() { GetComponent<Rigidbody2D>().AddForce(Vector2.right * 8, ForceMode2D.Impulse); print(GetComponent<BoxCollider2D>().size); }
        void OnCollisionEnter2D(Collision2D collision) { print(collision.gameObject.name); } }";
    let scene = json!({
        "version": 1,
        "world": { "ground": {} },
        "scripts": { "Slide": script },
        "bodies": [{
            "mass": 2, "position": [0, 0.51, 0], "collider": { "shape": "box", "size": [2, 1, 3] },
            "constraints": ["FreezePositionZ", "FreezeRotationX", "FreezeRotationY"],
            "components": [{ "script": "Slide" }],
        }],
    });
    assert_eq!(logged(&scene, 5), ["(2.00, 1.00)", "Ground"]);
    // From 4 m/s at a friction of 0.4: v² / 2μg = 2.04 m, less half a step's travel.
    let travel = run(&scene, 100).body(0, 0).unwrap().position().x;
    assert!((travel - 2.0).abs() < 0.01, "{travel}");
}

#[test]
fn a_2d_body_answers_in_the_3d_form_and_its_step_adds_up() {
    let scene = json!({
        "world": { "physics": "2D" },
        "bodies": [{ "mass": 2, "gravityScale": 0.5, "linearDamping": 1, "angularDamping": 0, "angularVelocity": [0, 0, 3], "collider": { "shape": "circle" } }],
        "calls": [
            { "body": 0, "call": "addForce", "args": [[4, 0, 0], "Impulse"] },
            { "body": 0, "call": "addForce", "args": [[100, 0, 0], "Force"] },
        ],
    });
    let sim = run(&scene, 1);
    let body = sim.body(0, 0).unwrap();
    assert!(
        body.linear_velocity()
            .abs_diff_eq(glam::Vec3::new(3.0, -0.0981, 0.0) / 1.02, 1e-5)
    );
    assert!((body.rotation().to_scaled_axis().z - 0.06).abs() < 1e-5);
    let step = sim.explain(0, 0, 1).unwrap();
    let causes: Vec<_> = step.terms.iter().map(|term| term.cause).collect();
    assert_eq!(causes, ["AddForce", "AddForce", "gravity", "damping"]);
    assert_eq!((step.before.linear[0], step.terms[0].linear[0]), (0.0, 2.0));
}

#[test]
fn a_flipped_sprite_mirrors_its_colliders_and_stays_upright() {
    let start = "var rb = gameObject.AddComponent<Rigidbody2D>(); rb.gravityScale = 0;
        var nose = new GameObject().AddComponent<CircleCollider2D>(); nose.transform.parent = transform;
        nose.offset = Vector2.right * 2; print(nose.bounds.center.x);
        transform.Rotate(0, 180, 0); yield return new WaitForFixedUpdate();
        print($\"{nose.bounds.center.x:F2} {rb.rotation:F0} {transform.right.x:F0} {nose.attachedRigidbody == rb}\");
        transform.localScale = new Vector3(-1, 1, 1); yield return new WaitForFixedUpdate();
        print($\"{nose.bounds.center.x:F2}\");";
    assert_logs(start, "", 3, &["2", "-2.00 0 -1 True", "2.00"]);
}

#[test]
fn a_2d_body_knows_what_it_touches_and_what_is_ahead() {
    let start = "var floor = new GameObject(\"Floor\") { layer = 8 }.AddComponent<EdgeCollider2D>();
        floor.points = new[] { new Vector2(-5, -1), new Vector2(3, -1), new Vector2(3, 4) };
        gameObject.AddComponent<CircleCollider2D>(); var rb = gameObject.AddComponent<Rigidbody2D>();
        print(rb.IsTouchingLayers(1 << 8));
        yield return new WaitForSeconds(2);
        var contacts = new ContactPoint2D[4]; var hits = new RaycastHit2D[2]; rb.position += Vector2.up * 0.001f;
        print($\"{rb.IsTouchingLayers(1 << 8)} {rb.IsTouchingLayers(1)} {rb.GetContacts(contacts)} {contacts[0].normal}\");
        rb.position = Vector2.up;
        print($\"{rb.Cast(Vector2.right, hits)} {hits[0].distance:F1}\");
        var listed = new List<RaycastHit2D>();
        print($\"{GetComponent<Collider2D>().Cast(Vector2.right, new ContactFilter2D(), listed, 9)} {listed[0].distance:F1}\");";
    assert_logs(
        start,
        "",
        105,
        &["False", "True False 1 (0.00, 1.00)", "1 2.5", "1 2.5"],
    );
}

#[test]
fn one_object_cannot_have_both_kinds_of_physics() {
    let start = "gameObject.AddComponent<BoxCollider>(); gameObject.AddComponent<Rigidbody2D>();";
    assert_logs(
        start,
        "",
        1,
        &["\"Body 0\" cannot have both 2D and 3D physics components."],
    );
}
