//! Whether a push in Force mode is taken for a single kick, in the many ways that one is written.

use crate::mover::outcome;

const CODE: &str = "one-off-steady-force";

#[rustfmt::skip]
const ONCE: &[&str] = &[
    "R3 void OnTriggerExit(Collider zone) { rb.AddForce(0, 30, 0); }",
    "R3 public void OnEndDrag(PointerEventData drag) { rb.AddForce(0, 30, 0); }",
    "R3 public void Saltar() { rb.AddForce(0, 30, 0); }",
    "R3 public void Go(Vector3 way) { rb.isKinematic = false; rb.AddForce(way * 30); }",
    "R2 public void OnLeap(InputAction.CallbackContext press) { if (press.performed) rb.AddForce(Vector2.up * 50); }",
    "R2 bool grounded; void OnCollisionStay2D(Collision2D c) { grounded = true; } void OnCollisionExit2D(Collision2D c) {
        grounded = false; } void FixedUpdate() { if (grounded && Input.GetKey(KeyCode.Space)) rb.AddForce(Vector2.up * 40); }",
    "R2 bool grounded; void OnCollisionStay2D(Collision2D c) { grounded = true; } void Update() {
        if (grounded && Input.GetKey(KeyCode.Space)) { grounded = false; rb.AddForce(Vector2.up * 40); } }",
    "R3 float t; public float gap; void Update() { t += Time.deltaTime; if (t > gap) { t = 0; rb.AddForce(0, 40, 0); } }",
    "R3 float t; void Update() { t += Time.deltaTime; if (t > 2) { t -= 2; rb.AddForce(0, 40, 0); } }",
    "R3 void Awake() { StartCoroutine(Hop()); } IEnumerator Hop() { while (true) {
        yield return new WaitForSeconds(Random.Range(1f, 3f)); rb.AddForce(0, 40, 0); } }",
    "R3 enum Act { Wait, Fly } Act act; void Update() { if (act == Act.Wait && Input.GetMouseButton(0)) {
        act = Act.Fly; rb.AddForce(0, 40, 9); } }",
    "R2 void Update() { foreach (Touch touch in Input.touches) switch (touch.phase) {
        case TouchPhase.Ended: rb.AddForce(Vector2.up * 50); break; } }",
    "R2 bool can = true; void Update() { if (can && Input.GetKey(KeyCode.E)) StartCoroutine(Dash()); } IEnumerator Dash() {
        can = false; rb.AddForce(Vector2.right * 60); yield return new WaitForSeconds(1); can = true; }",
];

#[rustfmt::skip]
const AGAIN_AND_AGAIN: &[&str] = &[
    "R3 bool held; void Update() { if (Input.GetKey(KeyCode.W)) held = true; }
        void FixedUpdate() { if (held) { held = false; rb.AddForce(0, 0, 20); } }",
    "R3 int way; void Update() { if (Input.GetKey(KeyCode.W)) way = 1; }
        void FixedUpdate() { if (way == 1) { way = 0; rb.AddForce(0, 0, 20); } }",
    "R2 void FixedUpdate() { foreach (Touch touch in Input.touches) switch (touch.phase) {
        case TouchPhase.Began: print(1); break; case TouchPhase.Moved: rb.AddForce(Vector2.up * 50); break; } }",
    "R2 bool grounded; void FixedUpdate() { grounded = Physics2D.Raycast(rb.position, Vector2.down, 1);
        if (grounded && Input.GetKey(KeyCode.D)) rb.AddForce(Vector2.right * 20); }",
    "R2 bool grounded; void FixedUpdate() { grounded = Physics2D.Raycast(rb.position, Vector2.down, 1);
        if (!grounded && Input.GetKey(KeyCode.Space)) rb.AddForce(Vector2.up * 5); }",
    "R3 float left; void FixedUpdate() { if (Input.GetKey(KeyCode.W)) left = 1;
        if (left > 0) { left -= Time.deltaTime; rb.AddForce(0, 0, 20); } }",
];

#[test]
fn a_force_for_each_event_is_named() {
    for members in ONCE {
        assert!(outcome(members).1.contains(&CODE), "{members}");
    }
}

#[test]
fn a_force_that_lasts_is_not() {
    for members in AGAIN_AND_AGAIN {
        assert!(!outcome(members).1.contains(&CODE), "{members}");
    }
}
