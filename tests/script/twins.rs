//! Each way of writing a mistake, beside a script that is nearly the same and has none.

use crate::mover::{outcome, script};
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

pub fn mistakes_in(text: &str) -> Vec<&'static str> {
    let scene = guess::scene(text, &json!({ "compare": "none" })).unwrap();
    let report = Simulation::new(Scene::read(&scene).unwrap()).report(250);
    let mistakes = report.advice.iter().filter(|advice| advice.is_mistake);
    mistakes.map(|advice| advice.hint.code).collect()
}

/// The first of each pair gets the hint, and the second is charged with no mistake at all.
pub fn check(code: &str, pairs: &[[&str; 2]]) {
    let mut failures = Vec::new();
    for [wrong, right] in pairs {
        if !outcome(wrong).1.contains(&code) {
            failures.push(format!("missed in {wrong}"));
        }
        let alarms = mistakes_in(&script(right));
        if !alarms.is_empty() {
            failures.push(format!("{alarms:?} for {right}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
#[rustfmt::skip]
fn a_single_push_is_told_from_its_twin() {
    check("one-off-steady-force", &[
        ["R3 void Update() { if (rb.position.x < 1) Serve(); } void Serve() { rb.position = Vector3.one; rb.AddForce(40, 0, 0); }",
         "R3 void FixedUpdate() { if (rb.position.x < 1) Serve(); } void Serve() { rb.AddForce(40, 0, 0); }"],
        ["R3 Vector3 hop = new Vector3(0, 60, 0); void FixedUpdate() { if (Physics.Raycast(rb.position, Vector3.down,
            0.6f) && Input.GetKey(KeyCode.W)) Rise(); } void Rise() { rb.AddForce(hop); }",
         "R3 void FixedUpdate() { if (Physics.Raycast(rb.position, Vector3.down, 0.6f)) rb.AddForce(0, 20, 0); }"],
        ["R2 public void Move(bool jump) { if (jump && Feet.onGround) rb.AddForce(Vector2.up * 60); }",
         "R2 public void Move(bool jump) { if (jump && Feet.onGround == false) rb.AddForce(Vector2.up * 20); }"],
        ["R3 void FixedUpdate() { if (Input.GetKey(KeyCode.W) && Mathf.Abs(rb.velocity.y) < 0.01f) rb.AddForce(0, 60,
            0); }",
         "R3 void FixedUpdate() { if (Input.GetKey(KeyCode.W) && Mathf.Abs(rb.velocity.y) < 4) rb.AddForce(0, 60, 0);
            }"],
        [r#"R3 void FixedUpdate() { float lift = 0; if (Physics.Raycast(rb.position, Vector3.down, 0.6f) &&
            Input.GetKey(KeyCode.W)) lift = 90; rb.AddForce(Input.GetAxis("Horizontal") * 9, lift, 0); }"#,
         r#"R3 void FixedUpdate() { float lift = 0; if (Input.GetKey(KeyCode.W)) lift = 20;
            rb.AddForce(Input.GetAxis("Horizontal") * 9, lift, 0); }"#],
        ["R3 void Update() { if (Input.GetKeyDown(KeyCode.E) || Pad.kick) rb.AddForce(40, 0, 0); }",
         "R3 void FixedUpdate() { if (Input.GetKey(KeyCode.E) || Pad.kick) rb.AddForce(40, 0, 0); }"],
        ["R3 void Update() { if (Pad.GetKickDown()) rb.AddForce(40, 0, 0); }",
         "R3 void FixedUpdate() { if (Pad.GetKick()) rb.AddForce(40, 0, 0); }"],
        ["R3 void Update() { if (Input.touchCount == 0 || Input.GetTouch(0).phase != TouchPhase.Began) return; if
            (TouchPhase.Began == Input.GetTouch(0).phase) rb.AddForce(40, 0, 0); }",
         "R3 void FixedUpdate() { if (Input.touchCount > 0 && Input.GetTouch(0).phase == TouchPhase.Stationary)
            rb.AddForce(40, 0, 0); }"],
        ["R3 public float gap; void Awake() { StartCoroutine(Hop()); } IEnumerator Hop() { while (true) {
            rb?.AddForce(0, 40, 0); yield return new WaitForSeconds(gap); } }",
         "R3 void Awake() { StartCoroutine(Hop()); } IEnumerator Hop() { while (true) { yield return new
            WaitForSeconds(0.02f); rb.AddForce(0, 40, 0); } }"],
        ["public Rigidbody shot; Rigidbody last; public void Use() { last = Instantiate(shot); last.AddForce(0, 0,
            40); }",
         "public Rigidbody shot; Rigidbody last; void FixedUpdate() { if (last == null) last = Instantiate(shot);
            last.AddForce(0, 0, 40); }"],
        ["R3 public void Tumble() { rb.AddForce(Random.Range(20, 40), 0, 0); }",
         "R3 void FixedUpdate() { rb.AddForce(Random.Range(20, 40), 0, 0); }"],
        ["R3 void Awake() { Tween.To(1).OnComplete(Go); } void Go() { rb.AddForce(40, 0, 0); }",
         "R3 void Awake() { Tween.To(1).OnUpdate(Go); } void Go() { rb.AddForce(40, 0, 0); }"],
        ["void OnTriggerEnter(Collider other) { other.attachedRigidbody.AddForce(Vector3.up * 100); }",
         "void OnTriggerEnter(Collider other) { other.attachedRigidbody.AddForce(Vector3.up * 100); } void
            OnTriggerStay(Collider other) { other.attachedRigidbody.AddForce(Vector3.up * 100); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_force_on_every_frame_is_told_from_its_twin() {
    check("force-in-update", &[
        ["R3 int fuel = 200; void Update() { if (Input.GetKey(KeyCode.W) && fuel > 0) { fuel--; rb.AddForce(0, 20, 0);
            } }",
         "R3 int hops = 1; void Update() { if (Input.GetKey(KeyCode.W) && hops > 0) { hops--; rb.AddForce(0, 5, 0,
            ForceMode.Impulse); } }"],
        ["R3 float pull; void Update() { pull = Mathf.Lerp(pull, 20, Time.deltaTime); rb.AddForce(pull, 0, 0); }",
         "R3 float pull; void FixedUpdate() { pull = Mathf.Lerp(pull, 20, Time.deltaTime); rb.AddForce(pull, 0, 0); }"],
        ["R3 void Update() { if (Input.GetKeyDown(KeyCode.E) || Input.GetKey(KeyCode.W)) rb.AddForce(0, 20, 0); }",
         "R3 bool before; void Update() { bool now = Input.GetKey(KeyCode.W); if (now && !before) rb.AddForce(0, 5, 0,
            ForceMode.Impulse); before = now; }"],
        ["R3 float lift; void Awake() { lift = 900 * Time.deltaTime; } void Update() { rb.AddForce(0, lift, 0); }",
         "R3 float lift; void Update() { lift = 20 * Time.deltaTime; rb.AddForce(0, lift, 0, ForceMode.Impulse); }"],
        ["R3 void Update() { if (Rules.isOn) rb.AddForce(20, 0, 0); }",
         "R3 void Update() { if (Pad.jump) rb.AddForce(0, 5, 0, ForceMode.Impulse); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_kick_on_every_step_is_told_from_its_twin() {
    check("impulse-every-step", &[
        ["R3 void FixedUpdate() { if (Game.state == State.Play) rb.AddForce(0, 1, 0, ForceMode.Impulse); }",
         "R3 void FixedUpdate() { if (Game.state == State.Play && Pad.jump) rb.AddForce(0, 1, 0, ForceMode.Impulse); }"],
        ["R3 void FixedUpdate() { if (Input.GetKey(KeyCode.D) && Physics.Raycast(rb.position, Vector3.down, 0.6f))
            rb.AddForce(1, 0, 0, ForceMode.Impulse); }",
         "R3 void FixedUpdate() { if (Input.GetKey(KeyCode.W) && Physics.Raycast(rb.position, Vector3.down, 0.6f))
            rb.AddForce(0, 5, 0, ForceMode.Impulse); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_force_times_a_step_is_told_from_its_twin() {
    check("delta-time-twice", &[
        ["R3 void FixedUpdate() { rb.AddForce(Vector3.down + Vector3.right * 900 * Time.deltaTime); }",
         "R3 void FixedUpdate() { rb.AddForce(Vector3.right * 20 - (rb.velocity + Physics.gravity * Time.deltaTime));
            }"],
        ["R3 float pull; void FixedUpdate() { pull = Mathf.MoveTowards(pull, 900, 900 * Time.deltaTime);
            rb.AddForce(pull * Time.deltaTime, 0, 0); }",
         "R3 float pull; void FixedUpdate() { pull = Mathf.Min(pull + 20 * Time.deltaTime, 30); rb.AddForce(pull, 0,
            0); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_velocity_times_a_step_is_told_from_its_twin() {
    check("velocity-times-delta-time", &[
        ["R3 void FixedUpdate() { rb.velocity = Vector3.right * 90 * Time.deltaTime + Vector3.up * rb.velocity.y; }",
         "R3 void FixedUpdate() { rb.velocity = new Vector3(rb.velocity.x, rb.velocity.y, 0) + Vector3.right * 9 *
            Time.deltaTime; }"],
        ["R2 void FixedUpdate() { rb.velocity = new Vector2(Mathf.Clamp(90 * Time.deltaTime, 0, 5), rb.velocity.y); }",
         "R2 void FixedUpdate() { rb.velocity = new Vector2(Mathf.Clamp(rb.velocity.x + 20 * Time.deltaTime, 0, 5),
            rb.velocity.y); }"],
        ["R3 Vector3 way; void FixedUpdate() { way = Vector3.right; way = way.normalized * 90 * Time.deltaTime; way.y
            = rb.velocity.y; rb.velocity = way; }",
         "R3 Vector3 way; void FixedUpdate() { way = way + Vector3.right * 9 * Time.deltaTime; way.y = rb.velocity.y;
            rb.velocity = way; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_kick_times_a_step_is_told_from_its_twin() {
    check("kick-times-delta-time", &[
        ["R3 void OnMouseDown() { rb.velocity += Vector3.up * 200 * Time.fixedDeltaTime; }",
         "R3 void FixedUpdate() { rb.velocity += Vector3.up * 20 * Time.fixedDeltaTime; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn speed_added_on_every_frame_is_told_from_its_twin() {
    check("velocity-added-every-frame", &[
        ["R2 void Update() { float x = rb.velocity.x; rb.velocity = new Vector2(Mathf.Clamp(x + 0.5f, -8, 8),
            rb.velocity.y); }",
         "R2 void Update() { float x = rb.velocity.x; rb.velocity = new Vector2(Mathf.Clamp(x + 30 * Time.deltaTime,
            -8, 8), rb.velocity.y); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn braking_on_every_frame_is_told_from_its_twin() {
    check("braked-every-frame", &[
        ["R2 void Update() { rb.velocity = Vector2.Lerp(rb.velocity, Vector2.zero, 0.1f); }",
         "R2 void Update() { rb.velocity = Vector2.Lerp(rb.velocity, Vector2.zero, 6 * Time.deltaTime); }"],
        ["R2 void Update() { rb.velocity = new Vector2(Mathf.Max(0, rb.velocity.x - 0.1f), rb.velocity.y); }",
         "R2 void FixedUpdate() { rb.velocity = new Vector2(Mathf.Max(0, rb.velocity.x - 0.1f), rb.velocity.y); }"],
        ["R2 void Update() { rb.velocity /= 1.05f; }",
         "R2 void Update() { if (rb.velocity.magnitude > 9) rb.velocity /= 2; }"],
        ["R2 void Update() { rb.velocity -= rb.velocity * 0.05f; }",
         "R2 void Update() { rb.velocity -= rb.velocity * 3 * Time.deltaTime; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_press_that_a_step_may_miss_is_told_from_its_twin() {
    check("key-down-in-fixed-update", &[
        ["R2 void FixedUpdate() { foreach (Touch touch in Input.touches) switch (touch.phase) { case TouchPhase.Ended:
            rb.velocity = Vector2.up * 4; break; } }",
         "R2 void FixedUpdate() { foreach (Touch touch in Input.touches) switch (touch.phase) { case TouchPhase.Began:
            case TouchPhase.Stationary: rb.velocity = Vector2.up * 4; break; } }"],
        ["R2 void FixedUpdate() { foreach (Touch touch in Input.touches) if (touch.phase == TouchPhase.Began)
            rb.velocity = Vector2.up * 4; }",
         "R2 void FixedUpdate() { foreach (Touch touch in Input.touches) if (touch.phase == TouchPhase.Began ||
            touch.phase == TouchPhase.Stationary) rb.velocity = Vector2.up * 4; }"],
        ["R2 bool up; void Update() { up = Input.GetKeyDown(KeyCode.E) || Input.GetKeyDown(KeyCode.W); } void
            FixedUpdate() { if (up) rb.velocity = Vector2.up * 4; }",
         "R2 bool up; void Update() { up = up || Input.GetKeyDown(KeyCode.W); } void FixedUpdate() { if (up)
            rb.velocity = Vector2.up * 4; up = false; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_stride_of_the_transform_is_told_from_its_twin() {
    check("body-moved-by-transform", &[
        [r#"R3 void Update() { transform.Translate(Input.GetAxis("Horizontal") * Time.deltaTime, 0, 0); } public void
            Die() { rb.isKinematic = true; }"#,
         r#"R3 void Update() { transform.Translate(Input.GetAxis("Horizontal") * Time.deltaTime, 0, 0); } public void
            Grab() { rb.isKinematic = true; } public void Drop() { rb.isKinematic = false; }"#],
        ["R2 public void Walk(float x) { transform.Translate(x * Time.deltaTime, 0, 0); } public void Hop() {
            rb.velocity = Vector2.up * 4; }",
         "R2 public void Shift(float x) { transform.Translate(x, 0, 0); } public void Hop() { rb.velocity = Vector2.up
            * 4; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_faster_diagonal_is_told_from_its_twin() {
    check("diagonal-faster", &[
        [r#"R3 void FixedUpdate() { float y = Input.GetButton("Fire1") ? Mathf.Sqrt(-2 * Physics.gravity.y) : rb.velocity.y;
            rb.MovePosition(rb.position + new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical")) / 9 + Vector3.up * y / 50); }"#,
         r#"R2 void FixedUpdate() { float x = Input.GetAxis("Horizontal"), y = Input.GetAxis("Vertical");
            rb.velocity = new Vector2(x, y) / Mathf.Max(1, Mathf.Sqrt(x * x + y * y)); }"#],
        [r#"void Update() { transform.Translate(Input.GetAxis("Horizontal") * Time.deltaTime, 0,
            Input.GetAxis("Vertical") * Time.deltaTime); }"#,
         r#"void Update() { float x = Input.GetAxis("Horizontal"), z = Input.GetAxis("Vertical"); if (x != 0) z = 0;
            transform.Translate(new Vector3(x, 0, z) * Time.deltaTime); }"#],
        [r#"R2 void FixedUpdate() { var place = rb.position; place.x = place.x + Input.GetAxis("Horizontal") / 9;
            place.y = place.y + Input.GetAxis("Vertical") / 9; rb.MovePosition(place); }"#,
         r#"R2 void FixedUpdate() { var place = rb.position; place.x = place.x + Input.GetAxis("Horizontal") / 9;
            rb.MovePosition(place); }"#],
        [r#"R2 void FixedUpdate() { rb.linearVelocityX = Input.GetAxis("Horizontal"); rb.linearVelocityY =
            Input.GetAxis("Vertical"); }"#,
         r#"R2 void FixedUpdate() { rb.linearVelocityX = Input.GetAxis("Horizontal"); rb.linearVelocityY =
            Input.GetAxis("Vertical"); rb.velocity = rb.velocity.normalized; }"#],
        [r#"R2 public int seat; void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal" + seat),
            Input.GetAxis("Vertical" + seat)); transform.up = rb.velocity.normalized; }"#,
         r#"R2 public int seat; void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal" + seat),
            Input.GetAxis("Vertical" + seat)).normalized; }"#],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_jump_without_ground_is_told_from_its_twin() {
    check("jumps-in-mid-air", &[
        [r#"R2 bool IsGrounded() => rb.IsTouchingLayers(); void Update() { if (Input.GetButtonDown("Jump"))
            rb.velocity = Vector2.up * 4; }"#,
         r#"R2 bool IsGrounded() => rb.IsTouchingLayers(); void Update() { if (Input.GetButtonDown("Jump") && IsGrounded())
            rb.velocity = Vector2.up * 4; }"#],
        [r#"R2 bool swinging; void Update() { if (Game.state != State.Play) return; print(swinging); rb.velocity = new
            Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if (Input.GetButtonDown("Jump")) rb.velocity =
            Vector2.up * 4; }"#,
         r#"R2 float leftWing = 4; void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4,
            rb.velocity.y); if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * leftWing; }"#],
        [r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if
            (Input.GetButton("Jump")) rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }"#,
         r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if
            (Input.GetButton("Jump")) rb.AddForce(Vector2.up * 20 * Time.deltaTime, ForceMode2D.Impulse); }"#],
        [r#"R2 void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if (rb != null
            && Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 4; }"#,
         r#"R2 void Update() { if (Input.GetButtonDown("Jump") || Input.GetMouseButtonDown(0)) rb.velocity = Vector2.up
            * 10; }"#],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_kick_that_walking_wipes_is_told_from_its_twin() {
    check("knockback-wiped", &[
        [r#"R2 bool AtWall() => Physics2D.Raycast(rb.position, Vector2.right, 1, 1 << 7); void Update() { if (!AtWall())
            rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); else if
            (Input.GetKeyDown(KeyCode.W)) rb.AddForce(new Vector2(-9, 5), ForceMode2D.Impulse); }"#,
         r#"R2 bool Stands() => Physics2D.Raycast(rb.position, Vector2.down, 1, 1 << 3); void Update() { if (Stands())
            rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if (Input.GetKeyDown(KeyCode.W))
            rb.AddForce(new Vector2(-9, 5), ForceMode2D.Impulse); }"#],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_velocity_that_stops_a_fall_is_told_from_its_twin() {
    check("velocity-overwrites-force", &[
        [r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), 0); }"#,
         "R2 void FixedUpdate() { if (Input.GetKey(KeyCode.W)) rb.velocity = Vector2.up; else if
            (Input.GetKey(KeyCode.S)) rb.velocity = Vector2.down; else rb.velocity = new Vector2(rb.velocity.x, 0); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_query_of_the_other_engine_is_told_from_its_twin() {
    check("query-wrong-engine", &[
        ["R3 float way = 2; void FixedUpdate() { rb.velocity = new Vector3(way, rb.velocity.y, 0); if
            (Physics2D.Raycast(rb.position, Vector2.right, 1)) way = -way; }",
         "R3 float way = 2; void FixedUpdate() { rb.velocity = new Vector3(way, rb.velocity.y, 0); if
            (Physics.Raycast(rb.position, Vector3.right, 1)) way = -way; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_layer_that_is_inverted_is_told_from_its_twin() {
    check("layer-for-mask", &[
        ["R3 void Update() { if (Physics.Raycast(rb.position, Vector3.down, 1, ~6)) rb.velocity = Vector3.up * 4; }",
         "R3 void Update() { if (Physics.Raycast(rb.position, Vector3.down, 1, ~(1 << 6))) rb.velocity = Vector3.up *
            4; }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_timer_of_steps_on_frames_is_told_from_its_twin() {
    check("fixed-delta-time-in-update", &[
        ["R3 float heat; void Update() { heat += 2 * Time.fixedDeltaTime; if (heat > 1) rb.velocity = Vector3.up; }",
         "R3 float heat; void FixedUpdate() { heat += 2 * Time.fixedDeltaTime; if (heat > 1) rb.velocity = Vector3.up;
            }"],
    ]);
}
