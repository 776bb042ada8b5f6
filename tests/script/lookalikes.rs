//! Correct code that resembles a mistake.

use crate::mover::outcome;

#[rustfmt::skip]
const CORRECT: &[&str] = &[
    r#"R2 void FixedUpdate() { rb.AddForce(Vector2.right * Input.GetAxis("Horizontal") * 9);
        if (Input.GetButton("Jump") && rb.IsTouchingLayers()) rb.velocity = new Vector2(rb.velocity.x, 5); }"#,
    r#"R2 void FixedUpdate() { rb.velocity = new(x: Input.GetAxis("Horizontal"), y: rb.velocity.y); }
        void OnMouseDown() { rb.AddForce(new Vector2(x: 0, y: 5), ForceMode2D.Impulse); }"#,
    "R2 float speed; void Update() { speed += 3 * Time.deltaTime; rb.velocity = new Vector2(speed, rb.velocity.y); }",
    "R2 float speed = 1; void Update() { if (Input.GetKeyDown(KeyCode.D)) speed += 1;
        rb.velocity = new Vector2(speed, rb.velocity.y); }",
    "R3 float next; void FixedUpdate() { if (Time.time > next) { next = Time.time + 0.01f; rb.AddForce(20, 0, 0); } }",
    "R3 float left = 2; void FixedUpdate() { if (left > 0) { rb.AddForce(20, 0, 0); left = left - Time.deltaTime; } }",
    "R3 float rest; void FixedUpdate() { rest += Time.fixedDeltaTime; rb.AddForce(9 + rest, 0, 0); }",
    "R3 void OnMouseDown() { rb.AddForce(new Vector3(5, 0, Time.deltaTime) / Time.fixedDeltaTime); }",
    r#"R2 void Update() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 6;
        if (Input.GetButtonUp("Jump")) rb.velocity = new Vector2(rb.velocity.x, rb.velocity.y * 0.5f); }"#,
    "R3 void FixedUpdate() { rb.AddForce(0, 15, 0); if (rb.position.y > 3) {
        rb.position = Vector3.up * 3; rb.AddForce(Vector3.down * 9, ForceMode.Impulse); } }",
    r#"R2 void FixedUpdate() { rb.angularVelocity = Input.GetAxis("Horizontal") * 90; rb.velocity = transform.right * 5; }"#,
    r#"R2 bool stunned; void FixedUpdate() { if (!stunned) rb.velocity = new Vector2(Input.GetAxis("Horizontal"), rb.velocity.y); }
        void Stun() { stunned = true; } public void Knockback() { Stun(); rb.AddForce(Vector2.left * 9, ForceMode2D.Impulse); }"#,
    "R2 void Update() { float x = 0, y = rb.velocity.y; if (Input.GetKey(KeyCode.D)) x = 4;
        if (Input.GetKey(KeyCode.W) && Physics2D.Raycast(rb.position, Vector2.down, 0.6f, 1 << 3)) y = 5;
        rb.velocity = new Vector2(x, y); }",
    r#"R2 void Update() { rb.velocity = new Vector2(9, 0); } void OnTriggerEnter2D(Collider2D other) {
        if (other.tag == "Ground") Destroy(gameObject); }"#,
    "R3 float fuse = 1; void Update() { if (fuse > 0) { fuse -= Time.deltaTime;
        if (fuse <= 0) rb.AddForce(0, 5, 0, ForceMode.Impulse); } }",
    r#"R2 float left; void Update() { if (Input.GetButtonDown("Jump")) left = 0.3f;
        if (left > 0) { rb.velocity += Vector2.up * 30 * Time.deltaTime; left -= Time.deltaTime; } }"#,
    r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical")) * 3;
        if (rb.velocity.magnitude > 3) rb.velocity = rb.velocity.normalized * 3; }"#,
    r#"R2 Vector2 way; void FixedUpdate() { way.Set(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical"));
        way.Normalize(); rb.velocity = way * 3; }"#,
    r#"R2 int left = 2; void OnCollisionEnter2D(Collision2D c) { left = 2; } void Update() { rb.velocity = new
        Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if (Input.GetButtonDown("Jump") && left > 0) {
        left--; rb.velocity = new Vector2(rb.velocity.x, 5); } }"#,
    r#"R2 bool down; void OnCollisionEnter2D(Collision2D c) { down = true; } void Update() { rb.velocity = new
        Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if (Input.GetButtonDown("Jump") && down) {
        down = false; rb.velocity = new Vector2(rb.velocity.x, 5); } }"#,
    r#"R2 float flap = 5; void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y);
        if (Input.GetButtonDown("Jump")) rb.velocity = new Vector2(rb.velocity.x, flap); }"#,
    "R2 void Update() { rb.velocity = Vector2.up; rb.velocity += Vector2.right; }",
    "R3 void Update() { if (Input.GetKeyDown(KeyCode.B)) rb.AddForceAtPosition(Vector3.forward * 9,
        rb.position + Vector3.right, ForceMode.Impulse); }",
    r#"R3 void FixedUpdate() { rb.velocity = new Vector3(Input.GetAxis("Horizontal"), rb.velocity.y, rb.velocity.z); }
        void OnMouseDown() { rb.AddForce(Vector3.forward * 6f, ForceMode.Impulse); }"#,
    r#"R3 void FixedUpdate() { rb.MoveRotation(rb.rotation * Quaternion.Euler(0, Input.GetAxis("Horizontal") *
        2f, 0)); rb.AddRelativeForce(Vector3.forward * Input.GetAxis("Vertical") * 15f); }"#,
    r#"R2 void FixedUpdate() { rb.MoveRotation(rb.rotation - Input.GetAxis("Horizontal") * 3f); if
        (Input.GetKey(KeyCode.W)) rb.AddForce(transform.up * 15f); }"#,
    r#"R2 void Update() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 5f; transform.rotation =
        Quaternion.Euler(0, 0, rb.velocity.y * 5f); }"#,
    r#"R2 void Update() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 6f; if (rb.velocity.y <
        0) rb.velocity += Vector2.up * Physics2D.gravity.y * 1.5f * Time.deltaTime; }"#,
    r#"R2 void FixedUpdate() { rb.velocity = new Vector2(rb.velocity.x + Input.GetAxis("Horizontal") * 20f *
        Time.fixedDeltaTime, rb.velocity.y); }"#,
    r#"R2 void FixedUpdate() { float x = Mathf.MoveTowards(rb.velocity.x, Input.GetAxis("Horizontal") * 5f, 30f
        * Time.fixedDeltaTime); rb.velocity = new Vector2(x, rb.velocity.y); }"#,
    r#"R3 void FixedUpdate() { Vector3 v = rb.velocity; v.z += Input.GetAxis("Vertical") * 20f *
        Time.fixedDeltaTime; rb.velocity = v; }"#,
    r#"R3 void FixedUpdate() { Vector3 wish = Vector3.ClampMagnitude(new Vector3(Input.GetAxis("Horizontal"),
        0, Input.GetAxis("Vertical")), 1f) * 5f; rb.velocity = new Vector3(wish.x, rb.velocity.y, wish.z); }"#,
    r#"R3 void FixedUpdate() { rb.AddForce(new Vector3(Input.GetAxis("Horizontal"), 0,
        Input.GetAxis("Vertical")) * 10f); }"#,
    r#"R3 void FixedUpdate() { rb.AddForce(Vector3.right * Input.GetAxis("Horizontal") * 9f); if
        (transform.position.x > 8f) transform.position = new Vector3(8f, transform.position.y,
        transform.position.z); }"#,
    r#"R2 bool dashing; void Update() { if (Input.GetKeyDown(KeyCode.LeftShift)) StartCoroutine(Dash()); }
        IEnumerator Dash() { dashing = true; rb.AddForce(Vector2.right * 12f, ForceMode2D.Impulse); yield return
        new WaitForSeconds(0.2f); dashing = false; } void FixedUpdate() { if (!dashing) rb.velocity = new
        Vector2(Input.GetAxis("Horizontal") * 4f, rb.velocity.y); }"#,
    "Rigidbody2D rb; void Start() { rb = GetComponent<Rigidbody2D>(); rb.bodyType =
        RigidbodyType2D.Kinematic; } void OnMouseUp() { rb.bodyType = RigidbodyType2D.Dynamic; rb.AddForce(new
        Vector2(4, 4), ForceMode2D.Impulse); }",
    r#"R3 void FixedUpdate() { rb.AddForce(Vector3.up * 5f); rb.AddForce(Vector3.forward *
        Input.GetAxis("Vertical") * 10f); }"#,
    r#"R2 void Update() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 6f; rb.gravityScale =
        rb.velocity.y < 0 ? 3f : 1f; }"#,
    r#"R3 void Update() { bool ok = Physics.Raycast(transform.position, Vector3.down, 1.1f, 1 <<
        LayerMask.NameToLayer("Terrain")); if (ok && Input.GetButtonDown("Jump")) rb.velocity = Vector3.up * 5f;
        }"#,
    r#"R3 void Update() { bool ok = Physics.Raycast(transform.position, Vector3.down, 1.1f, ~0); if (ok &&
        Input.GetButtonDown("Jump")) rb.velocity = Vector3.up * 5f; }"#,
    "R3 void FixedUpdate() { rb.AddForce(Vector3.forward * 12f); } void OnTriggerEnter(Collider c) { rb.mass
        += 0.5f; }",
    "R3 public Transform cam; void Awake() { GetComponent<Rigidbody>().interpolation =
        RigidbodyInterpolation.Interpolate; } void FixedUpdate() { rb.AddForce(0, 0, 9); } void LateUpdate() {
        cam.position = Vector3.Lerp(cam.position, transform.position, Time.deltaTime); }",
    "R2 public float speed = 9; void Update() { rb.velocity = new Vector2(speed, 0f); }",
    "R3 public void Move(Vector3 move) { rb.AddForce(move, ForceMode.Impulse); }",
    "R3 public float spin; void FixedUpdate() { rb.AddTorque(0, spin * 9, 0); }",
    "R3 void Update() { if (transform.position.x<2) transform.Translate(Vector3.right * Time.deltaTime); if
        (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector3.up * 5, ForceMode.Impulse); }",
    "R3 public void LineUpdate() { } void FireUpdate() { } void FixedUpdate() { rb.AddForce(0, 0, 9); }",
    "void Update() { if (Input.GetKey(KeyCode.D)) transform.Translate(Time.deltaTime, 0, 0); else if
        (Input.GetKey(KeyCode.W)) transform.Translate(0, 0, Time.deltaTime); }",
    "R2 void Update() { if (Input.touchCount > 0 && Input.GetTouch(0).phase == TouchPhase.Began)
        rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }",
];

#[test]
fn correct_code_that_resembles_one_gets_no_hint() {
    for members in CORRECT {
        assert_eq!(outcome(members).1, [""; 0], "{members}");
    }
}

/// Each with the hint that it must not get. The guessed scene may earn it another.
#[rustfmt::skip]
const NOT_THAT: &[(&str, &str)] = &[
    ("one-off-steady-force",
        r#"R3 void FixedUpdate() { if (Physics.Raycast(rb.position, Vector3.down, out RaycastHit h, 3) &&
        Input.GetKey("space")) rb.AddForce(Vector3.up * (3-h.distance) * 20); }"#),
    ("one-off-steady-force",
        r#"R3 float groundDistance; void FixedUpdate() { groundDistance = rb.position.y; if (groundDistance < 20 &&
        Input.GetKey("space")) rb.AddForce(Vector3.up * 20); }"#),
    ("one-off-steady-force",
        r#"R3 bool alive = true, started; void OnCollisionEnter(Collision c) { started = true; } void FixedUpdate() { if
        (started && Input.GetKey("space")) rb.AddForce(Vector3.up * 20); }"#),
    ("one-off-steady-force",
        r#"R3 bool onGround; void OnCollisionStay(Collision c) { onGround = true; } void OnCollisionExit(Collision c) {
        onGround = false; } bool InAir() => !onGround; void FixedUpdate() { if (InAir() && Input.GetKey("space"))
        rb.AddForce(Vector3.up * 5); }"#),
    ("one-off-steady-force",
        r#"R3 bool onGround; void OnCollisionStay(Collision c) { onGround = true; } void FixedUpdate() { if (onGround &&
        Input.GetKey("w")) rb.AddForce(Vector3.down * 5); }"#),
    ("one-off-steady-force",
        r#"R2 bool onGround; void OnCollisionStay2D(Collision2D c) { onGround = true; } void FixedUpdate() { if
        (onGround) rb.AddForce(transform.up * 5 * Input.GetAxis("Vertical")); }"#),
    ("one-off-steady-force",
        r#"R3 bool onGround; void OnCollisionStay(Collision c) { onGround = true; } void FixedUpdate() { if (onGround &&
        Input.GetKey("d")) rb.AddTorque(0, 5, 0); }"#),
    ("one-off-steady-force",
        r#"R3 void OnCollisionStay(Collision c) { if (Input.GetKey("w") && c.gameObject.tag == "Ladder")
        rb.AddForce(Vector3.up * 15); }"#),
    ("one-off-steady-force",
        "R3 public void Move(Vector3 d) { rb.AddForce(d * speed); } float speed; void Awake() { speed = Random.Range(3,
        9); }"),
    ("key-down-in-fixed-update",
        "R3 void FixedUpdate() { if (Game.GetCoolDown() > 0) rb.AddForce(Vector3.up * 20); }"),
    ("key-down-in-fixed-update",
        "R3 void FixedUpdate() { if (Input.touchCount > 0 && Input.GetTouch(0).phase != TouchPhase.Ended)
        rb.AddForce(Vector3.up * 20); }"),
    ("impulse-every-step",
        "R3 void FixedUpdate() { if (Game.state == State.Launch) { rb.AddForce(Vector3.up * 5, ForceMode.Impulse);
        Game.SetState(State.Play); } }"),
    ("velocity-times-delta-time",
        "R3 void FixedUpdate() { Vector3 v = Vector3.zero; v.y = rb.velocity.y; v.y -= 9 * Time.deltaTime; rb.velocity
        = v; }"),
    ("velocity-times-delta-time",
        "R3 void FixedUpdate() { rb.velocity = Pad.carried + Vector3.right * 9 * Time.deltaTime; }"),
    ("velocity-added-every-frame",
        r#"R2 float speed; void Update() { speed = 3; if (Input.GetKey("a")) speed += 2; rb.velocity = new Vector2(speed,
        rb.velocity.y); }"#),
    ("velocity-added-every-frame",
        r#"R2 public Rigidbody2D plat; void Update() { rb.velocity = new Vector2(plat.velocity.x +
        Input.GetAxis("Horizontal") * 3, rb.velocity.y); }"#),
    ("braked-every-frame",
        "R2 public Rigidbody2D o; void Update() { rb.velocity = o.velocity * 0.5f; }"),
    ("diagonal-faster",
        r#"R3 void Update() { var m = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical")); rb.velocity
        = Quaternion.LookRotation(m) * Vector3.forward; }"#),
    ("knockback-wiped",
        "R2 bool go; void Awake() { rb = GetComponent<Rigidbody2D>(); rb.AddForce(Vector2.right * 9,
        ForceMode2D.Impulse); } void OnTriggerEnter2D(Collider2D c) { go = true; } void Update() { if (go) rb.velocity
        = Vector2.left * 3; }"),
    ("jumps-in-mid-air",
        r#"R2 bool hitGround; void OnCollisionEnter2D(Collision2D c) { hitGround = true;
        GetComponent<Animator>().SetBool("dead", hitGround); } public float jumpPower = 5; void Update() { if
        (Input.GetMouseButtonDown(0)) rb.velocity = Vector2.up * jumpPower; }"#),
    ("jumps-in-mid-air",
        r#"R2 void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), rb.velocity.y); if
        (Input.GetButtonDown("Jump") && Player.state == PlayerState.Idle) rb.velocity = Vector2.up * 5; }"#),
];

#[test]
fn code_that_has_only_some_marks_of_a_mistake_does_not_get_its_hint() {
    for (code, members) in NOT_THAT {
        assert!(!outcome(members).1.contains(code), "{code}: {members}");
    }
}
