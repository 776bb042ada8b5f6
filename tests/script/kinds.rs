//! Other ways of writing the scripts in `tests/cases`, in both engines.

use crate::cases::travel;
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

/// `R2` or `R3` first stands for a Rigidbody of that engine, as `rb`.
fn script(members: &str) -> String {
    let body = |class| format!("{class} rb; void Start() {{ rb = GetComponent<{class}>(); }} ");
    let members = members
        .replace("R2 ", &body("Rigidbody2D"))
        .replace("R3 ", &body("Rigidbody"));
    format!("public class Mover : MonoBehaviour {{ {members} }}")
}

/// How far the body got, and the codes of the hints.
fn outcome(members: &str) -> ([f32; 3], Vec<&'static str>) {
    let scene = guess::scene(&script(members), &json!({ "compare": "none" }));
    let mut sim = Simulation::new(Scene::read(&scene.unwrap()).unwrap());
    (
        travel(&mut sim),
        sim.hints().iter().map(|hint| hint.code).collect(),
    )
}

#[rustfmt::skip]
const MISTAKES: &[(&str, &str)] = &[
    ("move-position-in-update",
        r#"R2 int act; void OnTriggerEnter2D(Collider2D other) { act = 1; } void Update() { switch (act) { case 0:
        rb.MovePosition(rb.position + Vector2.right * Input.GetAxis("Horizontal") * 4 * Time.deltaTime); break; } }"#),
    ("misspelt-key",
        r#"R2 void Update() { if (Input.GetKeyDown("Space")) rb.AddForce(Vector2.up * 6f, ForceMode2D.Impulse); }"#),
    ("velocity-added-every-frame",
        "R2 public float accel = 0.3f; void Update() { if (Input.GetKey(KeyCode.D)) { rb.velocity = new
        Vector2(rb.velocity.x + accel, rb.velocity.y); } }"),
    ("velocity-added-every-frame",
        "R3 public float accel = 0.3f; void Update() { Vector3 v = rb.velocity; if (Input.GetKey(KeyCode.W)) v.z
        += accel; rb.velocity = v; }"),
    ("velocity-added-every-frame",
        "R2 public float extra = 0.4f; void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.velocity =
        Vector2.up * 6f; if (rb.velocity.y < 0) rb.velocity += Vector2.down * extra; }"),
    ("one-off-steady-force",
        "R2 public void TakeHit() { rb.AddForce(Vector2.left * 500); }"),
    ("one-off-steady-force",
        r#"R2 public float jumpPower = 300f; bool onFloor; void OnCollisionStay2D(Collision2D c) { onFloor = true; } void Update()
        { if (onFloor && Input.GetAxis("Jump") > 0) { onFloor = false; rb.AddForce(Vector2.up * jumpPower); } }"#),
    ("force-in-update",
        "R3 void Update() { if (Game.isPaused) return; rb.AddForce(Vector3.forward * 9f); }"),
    ("braked-every-frame",
        "R3 void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector3.forward * 8f,
        ForceMode.Impulse); rb.velocity *= 0.98f; }"),
    ("velocity-times-delta-time",
        r#"R3 public float speed = 8f; void FixedUpdate() { Vector3 move = Vector3.right *
        Input.GetAxis("Horizontal") * speed * Time.deltaTime; move.y = rb.velocity.y; rb.velocity = move; }"#),
    ("diagonal-faster",
        r#"R2 public float speed = 5f; Vector2 movement; void Update() { movement.x =
        Input.GetAxisRaw("Horizontal"); movement.y = Input.GetAxisRaw("Vertical"); } void FixedUpdate() {
        rb.MovePosition(rb.position + movement * speed * Time.fixedDeltaTime); }"#),
    ("diagonal-faster",
        "R2 public float speed = 5f; void FixedUpdate() { Vector2 dir = Vector2.zero; if
        (Input.GetKey(KeyCode.W)) dir += Vector2.up; if (Input.GetKey(KeyCode.S)) dir += Vector2.down; if
        (Input.GetKey(KeyCode.D)) dir += Vector2.right; if (Input.GetKey(KeyCode.A)) dir += Vector2.left;
        rb.velocity = dir * speed; }"),
    ("body-moved-by-transform",
        r#"Rigidbody2D rb; public float speed = 5f; void Start() { rb = GetComponent<Rigidbody2D>();
        rb.freezeRotation = true; } void FixedUpdate() { transform.Translate(Input.GetAxis("Horizontal") * speed
        * Time.fixedDeltaTime, 0, 0); }"#),
    ("body-moved-by-transform",
        r#"R2 void Update() { Vector3 p = transform.position; if (Input.GetKey(KeyCode.D)) p.x += 0.1f;
        transform.position = p; if (Input.GetButtonDown("Jump")) rb.AddForce(Vector2.up * 6f,
        ForceMode2D.Impulse); }"#),
    ("move-position-in-update",
        "R3 void Update() { rb.MoveRotation(rb.rotation * Quaternion.Euler(0, 90f * Time.deltaTime, 0)); }"),
    ("query-wrong-engine",
        r#"R2 void Update() { bool ok = Physics.Raycast(transform.position, Vector2.down, 1.1f); if (ok &&
        Input.GetButtonDown("Jump")) rb.AddForce(Vector2.up * 5f, ForceMode2D.Impulse); }"#),
    ("coroutine-not-started",
        r#"Rigidbody rb; void Start() { rb = GetComponent<Rigidbody>(); Invoke("Kick", 1f); } IEnumerator Kick() {
        rb.AddForce(Vector3.up * 5f, ForceMode.Impulse); yield return null; }"#),
    ("knockback-wiped",
        r#"R3 void FixedUpdate() { rb.velocity = new Vector3(Input.GetAxis("Horizontal") * 4f, rb.velocity.y, 0); }
        public void Hit(Vector3 direction) { rb.AddForce(direction * 9f, ForceMode.Impulse); }"#),
    ("knockback-wiped",
        r#"R2 void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4f, rb.velocity.y); } void
        OnTriggerEnter2D(Collider2D other) { if (other.CompareTag("Spike")) rb.velocity = new Vector2(-8f, 4f);
        }"#),
    ("force-on-kinematic",
        "Rigidbody2D rb; void Awake() { rb = GetComponent<Rigidbody2D>(); rb.bodyType = RigidbodyType2D.Static; }
        void Update() { if (Input.GetMouseButtonDown(0)) rb.AddForce(Vector2.up * 10f, ForceMode2D.Impulse); }"),
    ("force-on-frozen-axis",
        r#"Rigidbody2D rb; void Start() { rb = GetComponent<Rigidbody2D>(); rb.constraints =
        RigidbodyConstraints2D.FreezePositionX; } void FixedUpdate() { rb.AddForce(new
        Vector2(Input.GetAxis("Horizontal") * 10f, 0)); } void Update() { if (Input.GetButtonDown("Jump"))
        rb.AddForce(Vector2.up * 5f, ForceMode2D.Impulse); }"#),
    ("force-on-frozen-axis",
        r#"Rigidbody rb; void Start() { rb = GetComponent<Rigidbody>(); rb.freezeRotation = true; } void
        FixedUpdate() { rb.AddForce(transform.forward * Input.GetAxis("Vertical") * 12f);
        rb.AddTorque(Vector3.up * Input.GetAxis("Horizontal") * 3f); }"#),
    ("kick-too-small",
        r#"Rigidbody2D rb; void Start() { rb = GetComponent<Rigidbody2D>(); rb.mass = 80f; } void Update() {
        rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4f, rb.velocity.y); if
        (Input.GetButtonDown("Jump")) rb.AddForce(Vector2.up * 7f, ForceMode2D.Impulse); }"#),
    ("layer-for-mask",
        r#"R2 LayerMask ground; void Update() { bool ok = Physics2D.OverlapCircle(transform.position, 0.7f,
        ground); if (ok && Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 5f; }"#),
    ("layer-for-mask",
        r#"R3 void Update() { bool ok = Physics.Raycast(transform.position, Vector3.down, 1.1f, 8); if (ok &&
        Input.GetButtonDown("Jump")) rb.velocity = Vector3.up * 5f; }"#),
    ("layer-for-mask",
        r#"Rigidbody rb; int mask; void Start() { rb = GetComponent<Rigidbody>(); mask =
        LayerMask.NameToLayer("Ground"); } void Update() { bool ok = Physics.Raycast(transform.position,
        Vector3.down, 1.1f, mask); if (ok && Input.GetButtonDown("Jump")) rb.velocity = Vector3.up * 5f; }"#),
    ("misspelt-message",
        r#"R3 void Updat() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector3.up * 5f; }"#),
    ("misspelt-message",
        r#"R3 bool ok = true; void Update() { if (ok && Input.GetButtonDown("Jump")) { rb.velocity = Vector3.up *
        5f; ok = false; } } void OnColliderEnter(Collision c) { ok = true; }"#),
    ("tunnels-through",
        r#"void Start() { GameObject wall = new GameObject("Wall"); wall.transform.position = new Vector2(10.5f,
        2f); wall.AddComponent<BoxCollider2D>().size = new Vector2(0.1f, 4f); Rigidbody2D rb =
        GetComponent<Rigidbody2D>(); rb.position = new Vector2(0f, 2f); rb.velocity = Vector2.right * 150f; }"#),
    ("creeps-down-slope",
        r#"Rigidbody2D rb; void Start() { GameObject ramp = new GameObject("Ramp");
        ramp.transform.SetPositionAndRotation(new Vector3(0f, 3f, 0f), Quaternion.Euler(0f, 0f, 25f));
        ramp.AddComponent<BoxCollider2D>().size = new Vector2(12f, 0.5f);
        GetComponent<CapsuleCollider2D>().sharedMaterial = new PhysicsMaterial2D { friction = 0f }; rb =
        GetComponent<Rigidbody2D>(); rb.freezeRotation = true; rb.position = new Vector2(0f, 4.5f); } void
        FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 1.5f, rb.velocity.y); }"#),
    ("mass-to-fall-faster",
        r#"R2 void Update() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 6f; rb.mass =
        rb.velocity.y < 0 ? 10f : 1f; }"#),
    ("not-simulated",
        "Rigidbody2D rb; void Awake() { rb = GetComponent<Rigidbody2D>(); rb.simulated = false; } void
        FixedUpdate() { rb.AddForce(Vector2.up * 20f); }"),
    ("collisions-off",
        r#"void Start() { GetComponent<Rigidbody>().isKinematic = true; GetComponent<Rigidbody>().detectCollisions
        = false; } void OnTriggerEnter(Collider c) { Debug.Log("hit"); }"#),
    ("platform-leaves-rider",
        "void Start() { GetComponent<BoxCollider>().size = new Vector3(4f, 1f, 4f); GameObject rider =
        GameObject.CreatePrimitive(PrimitiveType.Cube); rider.transform.position = transform.position +
        Vector3.up; rider.AddComponent<Rigidbody>(); } void Update() { transform.Translate(Vector3.forward *
        Time.deltaTime); }"),
    ("camera-jitter",
        "public Camera eye; R3 void FixedUpdate() { rb.AddForce(Vector3.forward * 9f); } void LateUpdate() {
        eye.transform.position = Vector3.Lerp(eye.transform.position, rb.position + new Vector3(0, 2, -5), 4f *
        Time.deltaTime); }"),
    ("pushes-world-forward",
        r#"R2 void FixedUpdate() { rb.MoveRotation(rb.rotation - Input.GetAxis("Horizontal") * 3f); if
        (Input.GetKey(KeyCode.W)) rb.AddForce(Vector2.up * 15f); }"#),
    ("pushes-world-forward",
        r#"R3 void Update() { transform.Rotate(0, Input.GetAxis("Horizontal") * 90f * Time.deltaTime, 0); } void
        FixedUpdate() { rb.velocity = new Vector3(0, rb.velocity.y, Input.GetAxis("Vertical") * 5f); }"#),
    ("turned-twice",
        r#"R3 void Update() { transform.Rotate(0, Input.GetAxis("Horizontal") * 90f * Time.deltaTime, 0); } void
        FixedUpdate() { rb.AddRelativeForce(transform.forward * Input.GetAxis("Vertical") * 15f); }"#),
    ("misspelt-axis",
        r#"R3 void Update() { if (Input.GetButtonDown("Space")) rb.AddForce(Vector3.up * 5, ForceMode.Impulse); }"#),
    ("always-zero",
        r#"R2 float speed; void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * speed,
        rb.velocity.y); if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector2.up * 6, ForceMode2D.Impulse); }"#),
    ("never-runs",
        r#"R2 void Update() { Jump(); } void Move() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 5,
        rb.velocity.y); } void Jump() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector2.up * 6,
        ForceMode2D.Impulse); }"#),
    ("never-runs",
        r#"R3 public float max = 5; void FixedUpdate() { if (rb.velocity.magnitude>max) rb.AddForce(Vector3.right *
        Input.GetAxis("Horizontal") * 10); }"#),
    ("too-weak",
        r#"R2 void Awake() { GetComponent<Rigidbody2D>().mass = 100; } void FixedUpdate() {
        rb.AddForce(Vector2.right * Input.GetAxis("Horizontal") * 10); }"#),
    ("never-runs",
        "R3 void Update() { if (Physics.Raycast(transform.position, Vector3.up, 1.1f) &&
        Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector3.up * 5, ForceMode.Impulse); }"),
    ("changes-a-copy",
        "R3 void FixedUpdate() { rb.velocity.Set(3, 0, 0); }"),
    ("changes-a-copy",
        r#"R3 void FixedUpdate() { Vector3 v = rb.velocity; v.x = Input.GetAxis("Horizontal") * 5; }"#),
    ("diagonal-faster",
        "R3 void FixedUpdate() { float x = 0, z = 0; if (Input.GetKey(KeyCode.D)) x = 1; if
        (Input.GetKey(KeyCode.A)) x = -1; if (Input.GetKey(KeyCode.W)) z = 1; if (Input.GetKey(KeyCode.S)) z =
        -1; rb.velocity = new Vector3(x * 5, rb.velocity.y, z * 5); }"),
    ("body-moved-by-transform",
        r#"R2 void Update() { transform.position += Vector3.right * Input.GetAxis("Horizontal") * 4 *
        Time.deltaTime; }"#),
    ("move-position-in-update",
        r#"R2 void Update() { rb.MovePosition(rb.position + Vector2.right * 0.1f * Input.GetAxis("Horizontal")); }"#),
    ("misspelt-message",
        "R3 public void Udpate() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, 5, 0, ForceMode.Impulse);
        }"),
    ("misspelt-key",
        r#"R2 void Update() { if (Input.GetKeyDown("spcae")) rb.AddForce(Vector2.up * 9, ForceMode2D.Impulse); }"#),
    ("tunnels-through",
        "R3 void Awake() { var w = GameObject.CreatePrimitive(PrimitiveType.Cube); w.transform.position = new
        Vector3(0, 2, 9.3f); w.transform.localScale = new Vector3(5, 5, 0.1f); transform.position = new
        Vector3(0, 2, 0); } void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector3.forward *
        200, ForceMode.VelocityChange); }"),
    ("impulse-every-step",
        "R3 bool over; void OnTriggerEnter(Collider c) { over = true; } void Update() { if
        (Input.GetKey(KeyCode.Space) && !over) rb.AddForce(Vector3.up * 0.5f, ForceMode.Impulse); }"),
    ("one-off-steady-force",
        "public Rigidbody shot; public void Use() { Instantiate(shot).AddForce(Vector3.up * 800); }"),
    ("diagonal-faster",
        "void Update() { if (Input.GetKey(KeyCode.D)) transform.Translate(Time.deltaTime, 0, 0); if
        (Input.GetKey(KeyCode.W)) transform.Translate(0, 0, Time.deltaTime); }"),
    ("velocity-times-delta-time",
        "R2 Vector2 v; void FixedUpdate() { rb.velocity = Vector2.SmoothDamp(rb.velocity, new Vector2(200 *
        Time.deltaTime, rb.velocity.y), ref v, 0.05f); }"),
];

#[rustfmt::skip]
const CORRECT: &[&str] = &[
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

#[rustfmt::skip]
const JUMPS: &[&str] = &[
    r#"R2 bool ok; void OnCollisionEnter2D(Collision2D c) { if (c.gameObject.CompareTag(Tags.GROUND)) ok =
        true; } void Update() { if (ok && Input.GetButtonDown("Jump")) { rb.velocity = Vector2.up * 5f; ok =
        false; } }"#,
    r#"R3 void Update() { if (Input.GetButtonDown("Jump") && transform.position.y < 0.1f) rb.velocity =
        Vector3.up * 5f; }"#,
    r#"R3 void Update() { if (Input.GetButtonDown("Jump") && Physics.Raycast(transform.position + Vector3.down
        * 0.9f, Vector3.down, 0.2f)) rb.velocity = Vector3.up * 5f; }"#,
    r#"R3 public string floorTag; bool ok; void OnCollisionEnter(Collision c) { if
        (c.gameObject.CompareTag(floorTag)) ok = true; } void Update() { if (ok && Input.GetButtonDown("Jump"))
        { rb.velocity = Vector3.up * 5f; ok = false; } }"#,
    r#"R3 bool ok; void OnCollisionEnter(Collision c) { switch (c.gameObject.tag) { case "Lava":
        Debug.Log("ow"); break; case "Sand": ok = true; break; } } void Update() { if (ok &&
        Input.GetButtonDown("Jump")) { rb.velocity = Vector3.up * 5f; ok = false; } }"#,
    r#"R3 void Update() { if (Input.GetButtonDown("Jump") && Physics.Raycast(transform.position, Vector3.down,
        1.1f, 256)) rb.velocity = Vector3.up * 5f; }"#,
    r#"R2 public Transform playerBase; public LayerMask whatIsGround; void Update() { if
        (Input.GetButtonDown("Jump") && Physics2D.OverlapBox(playerBase.position, new Vector2(0.5f, 0.1f), 0,
        whatIsGround)) rb.velocity = Vector2.up * 5f; }"#,
    "R2 void Update() { if (Touchscreen.current.primaryTouch.press.wasPressedThisFrame) rb.velocity =
        Vector2.up * 5f; }",
    "R2 void OnEnable() { InputEvents.JumpPressed += Leap; } void OnDisable() { InputEvents.JumpPressed -=
        Leap; } void Leap() { rb.velocity = Vector2.up * 5f; }",
    "R3 public Button button; void Awake() { button.onClick.AddListener(() => rb.AddForce(Vector3.up * 5f,
        ForceMode.Impulse)); }",
    "R3 void Awake() { Signals.OnTap += () => Leap(5f); } void Leap(float p) { rb.AddForce(Vector3.up * p,
        ForceMode.Impulse); }",
    "R3 void Awake() { GameInput.Instance.OnJump += HandleJump; } void HandleJump(object sender,
        System.EventArgs e) { rb.AddForce(Vector3.up * 5f, ForceMode.Impulse); }",
    r#"public Motor motor; void Update() { if (Input.GetButtonDown("Jump")) motor.Body.velocity = new
        Vector2(0, 5f); }"#,
    r#"void Update() { if (Input.GetButtonDown("Jump")) Player.Instance.rb2d.AddForce(Vector2.up * 5f,
        ForceMode2D.Impulse); }"#,
    r#"public Collider shell; void Update() { if (Input.GetButtonDown("Jump"))
        shell.attachedRigidbody.AddForce(Vector3.up * 5f, ForceMode.Impulse); }"#,
    r#"R2 void Update() { if (Input.GetButtonDown("Jump") &&
        GetComponent<CircleCollider2D>().IsTouchingLayers() && GetComponent<PolygonCollider2D>().enabled)
        rb.velocity = Vector2.up * 5f; }"#,
];

#[rustfmt::skip]
const WALKS: &[&str] = &[
    "R2 const string Horizontal = nameof(Horizontal); void FixedUpdate() { rb.AddForce(Vector2.right * Input.GetAxis(Horizontal) * 20f); }",
    "R3 public GameObject player; void Awake() { Player.lives = 3; } void OnMouseDown() { rb.AddForce(Aim.force, ForceMode.Impulse); }",
    "R3 void FixedUpdate() { rb.AddForce(Vector3.right * 9f); } void OnCollisionEnter(Collision c) { Destroy(gameObject); }",
    "R3 void FixedUpdate() { rb.AddForce((GameObject.FindWithTag(Tags.Prey).transform.position - rb.position) * 3f); }",
    r#"R2 Transform goal = null!; void Awake() { goal = GameObject.Find("/Goal").transform; }
        void FixedUpdate() { if (goal == true) rb.velocity = goal.position - transform.position; }"#,
    r#"R2 void Update() { if (gameObject.tag == "Foe") rb.velocity = new Vector2(3, rb.velocity.y); }"#,
    "R3 protected void Patrol() { rb.AddForce(Vector3.forward * 9f); }",
    r#"R3 float charge; void FixedUpdate() { if (Input.GetKey("w")) charge += Time.deltaTime;
        if (charge > 2) rb.AddForce(Vector3.forward * 9f); }"#,
    "R3 public float fuel; void FixedUpdate() { if (fuel > 0 && Input.GetKey(KeyCode.W)) {
        rb.AddForce(Vector3.forward * 12f); fuel -= Time.deltaTime; } }",
    "R3 [System.Serializable] public class Stats { public float speed; } public Stats stats; void
        FixedUpdate() { rb.AddForce(Vector3.forward * stats.speed); }",
    "R3 public Transform nest; void FixedUpdate() { Vector3 there = nest.position; Vector3 here =
        rb.position; rb.AddForce((there - here).normalized * 9f); }",
    "R3 public Rigidbody prey; void FixedUpdate() { rb.AddForce((prey.position - rb.position).normalized *
        9f); }",
    "R3 float dir; public void Left() { dir = -1; } public void Right() { dir = 1; } public void Stop() { dir
        = 0; } void FixedUpdate() { rb.velocity = new Vector3(dir * 4f, rb.velocity.y, 0); }",
];

#[test]
fn each_mistake_is_named() {
    for (code, members) in MISTAKES {
        let (_, hints) = outcome(members);
        assert!(hints.contains(code), "{hints:?}: {members}");
    }
}

#[test]
fn correct_code_that_resembles_one_gets_no_hint() {
    for members in CORRECT {
        assert_eq!(outcome(members).1, [""; 0], "{members}");
    }
}

#[test]
fn whatever_a_jump_waits_for_is_supplied() {
    for members in JUMPS {
        // Leaving at 5 m/s it rises 25 / 19.62 = 1.27 m, less half a step's travel.
        let ([_, upward, _], hints) = outcome(members);
        assert!(
            (1.2..1.3).contains(&upward) && hints.is_empty(),
            "{upward} {hints:?}: {members}"
        );
    }
}

#[test]
fn whatever_a_walk_waits_for_is_supplied() {
    for members in WALKS {
        let ([sideways, ..], hints) = outcome(members);
        assert!(
            sideways > 1.0 && hints.is_empty(),
            "{sideways} {hints:?}: {members}"
        );
    }
}

#[test]
fn an_abstract_script_runs_alone_and_says_so() {
    let text = "using static Tools; public abstract class Foe : MonoBehaviour { protected abstract void Growl();
        void Start() { Growl(); Flash(); GetComponent<Rigidbody>().velocity = Vector3.up * 5; } }";
    let scene = guess::scene(text, &json!({})).unwrap();
    let [_, upward, _] = travel(&mut Simulation::new(Scene::read(&scene).unwrap()));
    assert!((1.2..1.3).contains(&upward), "{upward}");
    assert!(
        guess::assumptions(&scene)
            .unwrap()
            .iter()
            .any(|assumed| assumed.code == "abstract")
    );
}

/// Scripts that wait for the rest of their game, each with the assumption that stands in for it.
#[rustfmt::skip]
const WAITING: &[(&str, &str)] = &[
    ("called-each-step",
        r#"R3 public float speed = 9; public void HandleMovement() { rb.AddForce(Input.GetAxis("Horizontal") *
        speed, 0, 0); } public void HandleJump() { if (Input.GetButtonDown("Jump")) rb.AddForce(Vector3.up * 5,
        ForceMode.Impulse); }"#),
    ("called-each-step",
        "R2 public void Tick(float dt) { rb.MovePosition(rb.position + Vector2.right * 3 * dt); }"),
    ("called-first",
        "Vector2 way; public void Init(Vector2 direction) { way = direction; } void Start() {
        GetComponent<Rigidbody2D>().velocity = way * 6; }"),
    ("called-first",
        "R2 bool seen; void OnBecameVisible() { seen = true; } void FixedUpdate() { if (seen) rb.velocity = new
        Vector2(-3, rb.velocity.y); }"),
    ("sensor",
        r#"R2 bool grounded; void OnTriggerEnter2D(Collider2D o) { if (o.CompareTag("Ground")) grounded = true; }
        void OnTriggerExit2D(Collider2D o) { grounded = false; } void Update() { rb.velocity = new
        Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y); if (grounded &&
        Input.GetKeyDown(KeyCode.Space)) rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }"#),
    ("other-placed",
        r#"R2 Transform player; float range = 2; void Awake() { player =
        GameObject.FindWithTag("Player").transform; } void FixedUpdate() { if
        (Vector2.Distance(transform.position, player.position)<range) rb.velocity = new Vector2(2,
        rb.velocity.y); }"#),
    ("other-placed",
        r#"public Transform cam; void Update() { if (Input.GetButtonDown("Fire1") &&
        Physics.Raycast(transform.position, transform.forward, out RaycastHit h, 100)) { if (h.rigidbody !=
        null) h.rigidbody.AddForce(-h.normal * 6, ForceMode.Impulse); } }"#),
    ("pointer-on",
        "void Update() { if (Input.GetMouseButtonDown(0) &&
        Physics.Raycast(Camera.main.ScreenPointToRay(Input.mousePosition), out RaycastHit h) && h.rigidbody !=
        null) h.rigidbody.AddForce(Vector3.up * 6, ForceMode.Impulse); }"),
    ("switch",
        "R2 public Vector2 Direction{get;set; } public float speed = 3; void FixedUpdate() { rb.velocity =
        Direction * speed; }"),
    ("switch",
        "R2 internal bool isHeld; void FixedUpdate() { if (isHeld) rb.velocity = new Vector2(3, rb.velocity.y); }"),
    ("under-way",
        "R3 public float max = 4; void FixedUpdate() { rb.velocity = Vector3.ClampMagnitude(rb.velocity, max); }"),
    ("other-layer",
        "public float f = 9; void OnTriggerEnter(Collider c) { if (c.gameObject.layer == 8)
        c.attachedRigidbody.velocity = Vector3.up * f; }"),
    ("other-name",
        r#"public float f = 9; void OnCollisionEnter(Collision c) { if (c.gameObject.name == "Player")
        c.rigidbody.velocity = Vector3.up * f; }"#),
    ("lines-skipped",
        "R3 NavMeshAgent agent; void FixedUpdate() { agent.speed = 2; rb.AddForce(0, 0, 9); }"),
    ("other-body",
        r#"R3 void FixedUpdate() { foreach (var foe in GameObject.FindGameObjectsWithTag("Enemy"))
        rb.AddForce((foe.transform.position - rb.position).normalized * 9); }"#),
    ("ground-tag",
        r#"R3 bool alive = true; void FixedUpdate() { if (alive && Input.GetKey("w")) rb.AddRelativeForce(0, 30, 0); }
        void OnCollisionEnter(Collision hit) { switch (hit.gameObject.tag) { case "Friendly": break;
        default: alive = false; break; } }"#),
    ("own-name",
        r#"R3 void FixedUpdate() { if (name == "Rocket" && rb.position != null) rb.AddForce(0, 0, 9); }"#),
    ("trial-value",
        "R3 public int count; void FixedUpdate() { for (int i = 0; i < count; i++) rb.AddForce(0, 0, 2); }"),
    ("trial-value",
        r#"R3 public float radius; void FixedUpdate() { foreach (var hit in Physics.OverlapSphere(rb.position, radius))
        if (hit.attachedRigidbody && hit.attachedRigidbody != rb) hit.attachedRigidbody.AddForce(9, 0, 0); }"#),
];

#[test]
fn what_stands_in_for_the_rest_of_a_game_is_listed_and_can_be_refused() {
    for (code, members) in WAITING {
        let text = script(members);
        let scene = guess::scene(&text, &json!({ "compare": "none" })).unwrap();
        let report = Simulation::new(Scene::read(&scene).unwrap()).report(250);
        assert!(report.has_moved && report.advice.is_empty(), "{members}");
        assert_eq!(report.motions[0], report.motions[1], "{members}");

        let listed = guess::assumptions(&scene).unwrap();
        let id = &listed
            .iter()
            .find(|each| each.code == *code)
            .expect(members)
            .id;
        match guess::scene(&text, &json!({ "compare": "none", "refuse": [id] })) {
            Ok(without) => {
                let listed = guess::assumptions(&without).unwrap();
                assert!(
                    listed.iter().any(|each| each.id == *id && each.refused),
                    "{members}"
                );
                assert_ne!(
                    (&without["bodies"], &without["scripts"], &without["pointer"]),
                    (&scene["bodies"], &scene["scripts"], &scene["pointer"]),
                    "{members}"
                );
            }
            Err(error) => assert_eq!((*code, error.code), ("lines-skipped", "unsupported")),
        }
    }
}

#[test]
fn what_the_rest_of_a_game_would_give_does_not_stop_the_body() {
    let go = "rb.velocity = new Vector3(speed, 0, 0);";
    for members in [
        format!(
            r#"R3 float speed = 2; void FixedUpdate() {{ Debug.Log($"for {{Game.Instance.player}}"); {go} }}"#
        ),
        format!(
            "R3 float speed = 2; Queue<int> pool = new Queue<int>(8); void FixedUpdate() {{ {go} }}"
        ),
        format!(
            "R3 public float speed; public int score; public void Boost() {{ if (score > 9) speed = 7; }} void FixedUpdate() {{ {go} }}"
        ),
    ] {
        let ([sideways, ..], _) = outcome(&members);
        assert!(sideways > 1.0, "{members}");
    }
    let (_, hints) = outcome(
        r#"R3 void FixedUpdate() { int groundMask = LayerMask.GetMask(Layers.ground);
        if (Physics.Raycast(transform.position, Vector3.down, 1, groundMask)) rb.AddForce(9, 0, 0); }"#,
    );
    assert!(!hints.contains(&"ground-not-in-mask"));
}
