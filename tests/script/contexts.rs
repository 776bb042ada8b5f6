//! Lines that are a mistake or harmless by what stands around them.

use crate::mover::{outcome, script};
use crate::twins::{check, mistakes_in};
use forcemode_lab::guess;
use serde_json::json;

#[test]
fn a_paddle_is_not_meant_to_fall() {
    let text = script(
        r#"R2 void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), 0); }"#,
    );
    assert_eq!(mistakes_in(&text), ["velocity-overwrites-force"]);
    assert_eq!(mistakes_in(&text.replace("Mover", "LeftPaddle")), [""; 0]);
}

#[test]
fn a_ladder_that_is_never_climbed_overwrites_nothing() {
    let text = script(
        r#"R2 bool climbing; void Update() { if (Input.GetKeyDown(KeyCode.E)) rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse);
        if (climbing) rb.velocity = new Vector2(rb.velocity.x, Input.GetAxis("Vertical")); }"#,
    );
    assert_eq!(mistakes_in(&text), [""; 0]);
}

#[test]
#[rustfmt::skip]
fn what_makes_a_mistake_harmless_takes_its_hint_away() {
    check("velocity-overwrites-force", &[
        [r#"R3 void FixedUpdate() { rb.velocity = new Vector3(Input.GetAxis("Horizontal"), 0, 0);
            rb.position = new Vector3(Mathf.Clamp(rb.position.x, -5, 5), rb.position.y, 0); }"#,
         r#"R3 void FixedUpdate() { rb.velocity = new Vector3(Input.GetAxis("Horizontal"), 0, 0);
            rb.position = new Vector3(Mathf.Clamp(rb.position.x, -5, 5), 1, 0); }"#],
        ["R3 Vector3 Speed { get => rb.velocity; set => rb.velocity = value; }
            void FixedUpdate() { rb.AddForce(9, 0, 0); Speed = Vector3.forward; }",
         "R3 Vector3 Speed { get => rb.velocity; set => rb.velocity = value; }
            void FixedUpdate() { rb.AddForce(9, 0, 0); print(Speed); }"],
    ]);
    check("jumps-in-mid-air", &[
        [r#"R2 void Update() { rb.AddForce(Vector2.right * Input.GetAxis("Horizontal") * 9 * Time.deltaTime, ForceMode2D.Impulse);
            if (Input.GetButtonDown("Jump")) rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }"#,
         r#"R2 bool isDown; void Update() { rb.AddForce(Vector2.right * Input.GetAxis("Horizontal") * 9 * Time.deltaTime, ForceMode2D.Impulse);
            if (Input.GetButtonDown("Jump") && isDown) rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }"#],
    ]);
    check("key-down-in-fixed-update", &[
        ["R3 void FixedUpdate() { if (Input.GetKeyDown(KeyCode.D) || Input.GetKey(KeyCode.W)) rb.velocity += Vector3.right; }",
         "R3 void FixedUpdate() { if (Input.GetKeyDown(KeyCode.D) || Input.GetKey(KeyCode.D)) rb.velocity += Vector3.right; }"],
    ]);
    check("body-moved-by-transform", &[
        ["R3 public Transform door; public void Hop() { rb.AddForce(0, 5, 0, ForceMode.Impulse); }
            void Update() { transform.position = Vector3.MoveTowards(transform.position, door.position, Time.deltaTime); }",
         "R3 public Transform door; public bool hasWon; void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, 5, 0, ForceMode.Impulse);
            if (hasWon) transform.position = Vector3.MoveTowards(transform.position, door.position, Time.deltaTime); }"],
        ["R3 void Update() { rb.freezeRotation = true; if (rb != null) transform.Translate(Time.deltaTime, 0, 0); }",
         "R3 void Update() { if (rb != null) rb.freezeRotation = true; else transform.Translate(Time.deltaTime, 0, 0); }"],
    ]);
    check("knockback-wiped", &[
        [r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); }
            public void Hit() { rb.AddForce(Vector2.left * 6, ForceMode2D.Impulse); }"#,
         r#"R2 bool dazed; float until; void FixedUpdate() { if (dazed) { if (Time.time > until) dazed = false; else return; }
            rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); }
            public void Hit() { rb.AddForce(Vector2.left * 6, ForceMode2D.Impulse); dazed = true; until = Time.time + 1; }"#],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_number_that_the_keys_choose_is_followed() {
    check("diagonal-faster", &[
        [r#"R3 float pace = 2; void FixedUpdate() { float x = Input.GetAxis("Horizontal"), z = Input.GetAxis("Vertical");
            pace += 0.01f; if (x == 0 && z == 0) pace = 2; rb.velocity = new Vector3(x * pace, rb.velocity.y, z * pace); }"#,
         r#"R3 float pace = 2; void FixedUpdate() { float x = Input.GetAxis("Horizontal");
            pace += 0.01f; if (x == 0) pace = 2; rb.velocity = new Vector3(x * pace, rb.velocity.y, 0); }"#],
    ]);
    check("jumps-in-mid-air", &[
        ["R3 float jump = 5; void Update() { float z = 0; if (Input.GetKey(KeyCode.W)) z = 3;
            rb.velocity = new Vector3(0, rb.velocity.y, z); if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, jump, 0, ForceMode.Impulse); }",
         "R3 float jump = 5; void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, jump, 0, ForceMode.Impulse); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_step_that_has_no_effect_does_not_hide_a_mistake() {
    check("diagonal-faster", &[
        [r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical")); rb.velocity.Normalize(); }"#,
         r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical")); rb.velocity = rb.velocity.normalized; }"#],
        [r#"R3 void FixedUpdate() { var way = transform.right * Input.GetAxis("Horizontal") + transform.forward * Input.GetAxis("Vertical");
            float length = way.magnitude; way.y = 0; way = way.normalized * length; rb.MovePosition(rb.position + way * Time.deltaTime); }"#,
         r#"R3 void FixedUpdate() { var way = transform.right * Input.GetAxis("Horizontal") + transform.forward * Input.GetAxis("Vertical");
            float length = Mathf.Clamp01(way.magnitude); way.y = 0; way = way.normalized * length; rb.MovePosition(rb.position + way * Time.deltaTime); }"#],
    ]);
    check("changes-a-copy", &[
        ["R3 void FixedUpdate() { rb.AddForce(9, 0, 0); transform.rotation.SetLookRotation(Vector3.right); }",
         "R3 void FixedUpdate() { rb.AddForce(9, 0, 0); var turn = rb.rotation; turn.SetLookRotation(Vector3.right); rb.rotation = turn; }"],
    ]);
    check("impulse-every-step", &[
        ["void OnTriggerStay(Collider other) { var body = other.GetComponent<Rigidbody>(); if (body != null) body.AddForce(Vector3.up, ForceMode.Impulse); }",
         "void OnTriggerStay(Collider other) { var body = other.GetComponent<Rigidbody>(); if (body != null) body.AddForce(Vector3.up * 20); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_line_that_runs_on_every_frame_is_found_in_other_spellings() {
    check("force-in-update", &[
        ["R2 bool clings; void OnCollisionEnter2D(Collision2D wall) { clings = true; } void Update() { if (clings) rb.AddForce(Vector2.left * 9);
            if (Input.GetKeyDown(KeyCode.Space)) { clings = false; rb.AddForce(Vector2.one, ForceMode2D.Impulse); } }",
         "R2 bool clings; void OnCollisionEnter2D(Collision2D wall) { clings = true; }
            void Update() { if (clings) rb.AddForce(Vector2.left * 9, ForceMode2D.Impulse); clings = false; }"],
    ]);
    check("moved-every-frame", &[
        ["Vector3 here; void Update() { here = transform.position; transform.position = new Vector3(here.x + 0.1f, here.y, here.z); }",
         "Vector3 here; void Start() { here = transform.position; } void Update() { transform.position = new Vector3(here.x + 1, here.y, here.z); }"],
        ["void Update() { transform.rotation = Quaternion.RotateTowards(transform.rotation, Quaternion.Euler(0, 90, 0), 1); }",
         "void Update() { transform.rotation = Quaternion.RotateTowards(transform.rotation, Quaternion.Euler(0, 90, 0), 60 * Time.deltaTime); }"],
    ]);
    check("move-position-in-update", &[
        ["R3 public Transform hero; void Update() { rb.MovePosition(hero.position + Vector3.right * Time.deltaTime); }",
         "R3 void Update() { if (rb == null) Go(); } void FixedUpdate() { if (rb != null) Go(); }
            void Go() { if (rb == null) transform.Translate(Time.deltaTime, 0, 0); else rb.MovePosition(rb.position + Vector3.right * Time.deltaTime); }"],
    ]);
    check("body-moved-by-transform", &[
        ["R2 public Transform prey; public void Hurt() { rb.velocity = Vector2.left * 9; }
            void Update() { if (prey.position.x > transform.position.x) transform.Translate(Vector2.right * Time.deltaTime); }",
         "R2 public void Hurt() { rb.velocity = Vector2.left * 9; }
            void Update() { if (transform.position.x < 3) transform.Translate(Vector2.right * Time.deltaTime); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn our_floor_and_a_pinned_height_bring_no_charge() {
    check("force-on-kinematic", &[
        ["R3 void Update() { rb.isKinematic = true; if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, 2, 9, ForceMode.Impulse); }",
         "R3 void OnCollisionEnter(Collision target) { rb.isKinematic = true; } public void Shoot(Vector3 way) { rb.AddForce(way, ForceMode.Impulse); }"],
    ]);
    check("velocity-overwrites-force", &[
        [r#"R3 void FixedUpdate() { if (Input.anyKey) rb.velocity = Vector3.right * Input.GetAxis("Horizontal"); }"#,
         r#"R3 void FixedUpdate() { if (Input.anyKey) rb.velocity = Vector3.right * Input.GetAxis("Horizontal");
            var place = new Vector3(Mathf.Clamp(rb.position.x, -5, 5), 0, 0); rb.position = place; }"#],
    ]);
    let shooter = script("public GameObject shot; void Update() { if (Input.GetKey(KeyCode.RightArrow)) transform.position += Vector3.right * Time.deltaTime;
        if (Input.GetKeyDown(KeyCode.Space)) Instantiate(shot, transform.position + Vector3.up * 0.6f, Quaternion.identity).GetComponent<Rigidbody2D>().velocity = Vector2.up; }");
    assert_eq!(mistakes_in(&shooter), [""; 0]);
}

#[test]
fn a_name_that_only_resembles_one_of_unity_s_is_no_typo() {
    let scene = |line: &str| {
        let members = format!("R3 void FixedUpdate() {{ rb.AddForce(9, 0, 0); {line} }}");
        guess::scene(&script(&members), &json!({})).map_err(|error| error.message.clone())
    };
    for line in [
        "var order = Enumerable.Range(0, 4);",
        "if (Gun.mode == FireMode.Burst) print(1);",
        "if (!ReferenceEquals(rb, null)) print(1);",
        "if (Input.GetKey(KeyCode.Joystick2Button19) || Input.GetKey(KeyCode.Mouse4)) print(1);",
    ] {
        assert_eq!(scene(line).err(), None, "{line}");
    }
    for line in ["var mode = ForseMoed.Impulse;", "var mode = ForceMde.Kick;"] {
        assert!(scene(line).unwrap_err().contains("'ForceMode'"), "{line}");
    }
}

#[test]
#[rustfmt::skip]
fn what_stands_before_a_line_is_read_for_how_long_it_lasts() {
    check("force-in-update", &[
        ["R2 void Update() { Drive(true); } void Drive(bool isOn) { if (isOn) rb.AddForce(Vector2.right * 9); }",
         "R2 void Update() { Drive(false); } void FixedUpdate() { Drive(true); } void Drive(bool isOn) { if (isOn) rb.AddForce(Vector2.right * 9); }"],
        ["R3 public Turns turns; void Update() { if (turns.IsMyTurn() && Input.GetKey(KeyCode.D)) rb.AddForce(9, 0, 0); }",
         "R3 public Turns turns; void Update() { if (turns.IsKickPressed()) rb.AddForce(9, 0, 0, ForceMode.Impulse); }"],
    ]);
    check("impulse-every-step", &[
        ["void FixedUpdate() { var hit = Physics2D.Raycast(transform.position, Vector2.up, 9);
            if (hit.collider != null) hit.rigidbody.AddForce(Vector2.up, ForceMode2D.Impulse); }",
         "R2 void FixedUpdate() { foreach (var hit in Physics2D.RaycastAll(rb.position, Vector2.down, 0.6f, 1 << 3)) {
            rb.velocity = Vector2.zero; rb.AddForce(Vector2.up * 6, ForceMode2D.Impulse); } }"],
    ]);
    check("move-position-in-update", &[
        ["Rigidbody rb; IEnumerator Start() { rb = GetComponent<Rigidbody>(); while (true) { if (rb.position.x > 9) yield return new WaitForSeconds(1);
            rb.MovePosition(rb.position + Vector3.right * Time.deltaTime); yield return null; } }",
         "Rigidbody rb; IEnumerator Start() { rb = GetComponent<Rigidbody>(); while (true) { if (rb.position.x > 9) yield return null;
            rb.MovePosition(rb.position + Vector3.right * Time.fixedDeltaTime); yield return new WaitForFixedUpdate(); } }"],
    ]);
    check("one-off-steady-force", &[
        ["R2 int left = 2; void Update() { if (Input.GetKey(KeyCode.W) && left > 0) { left--; Jump(); } }
            void Jump() { rb.velocity = Vector2.zero; rb.AddForce(Vector2.up * 50); }",
         "R2 int left = 2; void Update() { if (Input.GetKey(KeyCode.W) && left > 0) { left--; Jump(); } }
            void Jump() { rb.velocity = Vector2.zero; rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }"],
    ]);
    check("diagonal-faster", &[
        [r#"R3 public bool walks = true; void FixedUpdate() { float x = Input.GetAxis("Horizontal"), z = Input.GetAxis("Vertical");
            if (walks) rb.velocity = new Vector3(x, rb.velocity.y, z); else rb.velocity = Vector3.ClampMagnitude(rb.velocity, 3); }"#,
         r#"R3 public bool walks = true; void FixedUpdate() { float x = Input.GetAxis("Horizontal"), z = Input.GetAxis("Vertical");
            if (walks) rb.velocity = new Vector3(x, rb.velocity.y, z); rb.velocity = Vector3.ClampMagnitude(rb.velocity, 1); }"#],
    ]);
    check("body-moved-by-transform", &[
        ["R2 public void Hop() { rb.AddForce(Vector2.up, ForceMode2D.Impulse); } void FixedUpdate() {
            if (!Physics2D.Raycast(transform.position, Vector2.right, 1, 1 << 9)) transform.Translate(Vector2.right * Time.deltaTime); }",
         "R2 void FixedUpdate() { if (!Physics2D.Raycast(transform.position, Vector2.right, 1, 1 << 9)) rb.velocity = new Vector2(1, rb.velocity.y); }"],
    ]);
}

#[test]
#[rustfmt::skip]
fn a_flip_and_a_zero_that_is_written_out_are_meant() {
    check("moved-every-frame", &[
        [r#"void Update() { if (Input.GetAxis("Horizontal") > 0) transform.Rotate(0, 2, 0); }"#,
         r#"bool right; void Update() { float x = Input.GetAxis("Horizontal");
            if (right && x < 0 || !right && x > 0) { right = !right; transform.Rotate(new Vector2(0, 180)); } }"#],
        [r#"float turn = 180; void Update() { transform.Rotate(0, turn * Input.GetAxis("Horizontal"), 0); }"#,
         r#"float turn = 180; void Update() { transform.Rotate(0, turn * Input.GetAxis("Horizontal") * Time.deltaTime, 0); }"#],
    ]);
    check("speed-never-set", &[
        ["R2 float xSpeed = 5, ySpeed; void OnEnable() { GetComponent<Rigidbody2D>().velocity = new Vector2(xSpeed, ySpeed); }",
         "R2 float xSpeed = 5, ySpeed = 0; void OnEnable() { GetComponent<Rigidbody2D>().velocity = new Vector2(xSpeed, ySpeed); }"],
    ]);
    // It stands for want of a way to go, which its weight does not explain.
    let (_, codes) = outcome("R3 Vector3 way; void FixedUpdate() { way = rb.position - transform.position; rb.velocity = way.normalized * 3; }");
    assert_eq!(codes, ["always-zero"]);
}

#[test]
#[rustfmt::skip]
fn a_ground_flag_that_is_never_cleared_is_no_check() {
    check("jumps-in-mid-air", &[
        ["R3 bool grounded = true; void Update() { if (Input.GetKeyDown(KeyCode.Space) && grounded == true) rb.AddForce(0, 6, 0, ForceMode.Impulse); }",
         "R3 public bool grounded = true; void Update() { if (Input.GetKeyDown(KeyCode.Space) && grounded == true) rb.AddForce(0, 6, 0, ForceMode.Impulse); }"],
        ["R3 bool onFloor = false; void OnCollisionEnter(Collision c) { onFloor = true; }
            void Update() { if (Input.GetKeyDown(KeyCode.Space) && onFloor) rb.AddForce(0, 6, 0, ForceMode.Impulse); }",
         "R3 bool onFloor = false; void OnCollisionEnter(Collision c) { onFloor = true; } void OnCollisionExit(Collision c) { onFloor = false; }
            void Update() { if (Input.GetKeyDown(KeyCode.Space) && onFloor) rb.AddForce(0, 6, 0, ForceMode.Impulse); }"],
    ]);
}
