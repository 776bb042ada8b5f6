//! Each kind of mistake written in other ways, in both engines.

use crate::mover::{outcome, script};
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

#[rustfmt::skip]
const MISTAKES: &[(&str, &str)] = &[
    ("jumps-in-mid-air",
        r#"R2 void FixedUpdate() { rb.AddForce(Vector2.right * Input.GetAxis("Horizontal") * 9);
        if (Input.GetButton("Jump")) rb.velocity = new Vector2(rb.velocity.x, 5); }"#),
    ("velocity-added-every-frame",
        "R2 float speed; void Update() { speed += 0.1f; rb.velocity = new Vector2(speed, rb.velocity.y); }"),
    ("jumps-in-mid-air",
        "R3 Vector2 way; void OnMove(InputValue value) { way = value.Get<Vector2>(); } void FixedUpdate() { rb.AddForce(way * 9); }
        void OnJump() { Rise(); } void Rise() { rb.AddForce(Vector3.up * jumpPower, ForceMode.Impulse); } float jumpPower = 5;"),
    ("body-moved-by-transform",
        "R3 bool ahead; public void OnAhead(InputAction.CallbackContext key) { ahead = key.ReadValueAsButton(); }
        void FixedUpdate() { if (ahead) transform.Translate(0, 0, 0.1f); } void OnMouseDown() { rb.velocity = Vector3.up; }"),
    ("diagonal-faster",
        r#"R2 void Walk() { rb.velocity = new Vector2(CrossPlatformInputManager.GetAxis("Horizontal"),
        CrossPlatformInputManager.GetAxis("Vertical")); }"#),
    ("key-down-in-fixed-update",
        r#"R2 void FixedUpdate() { if (CrossPlatformInputManager.GetButtonDown("Jump")) rb.velocity = Vector2.up * 4; }"#),
    ("key-down-in-fixed-update",
        "R2 bool up; void Update() { if (Input.GetKeyDown(KeyCode.E)) up = true; else up = false; }
        void FixedUpdate() { if (up) rb.velocity = Vector2.up * 4; }"),
    ("velocity-times-delta-time",
        r#"R2 Vector2 way; void Update() { way = new Vector2(Input.GetAxis("Horizontal") * 90 * Time.deltaTime,
        rb.velocity.y); } void FixedUpdate() { rb.velocity = way; }"#),
    ("velocity-times-delta-time",
        "R3 void FixedUpdate() { rb.velocity = transform.forward * 90 * Time.deltaTime + new Vector3(0, rb.velocity.y, 0); }"),
    ("body-moved-by-transform",
        "R2 void Update() { if (Input.GetKey(KeyCode.D)) transform.position = new Vector2(transform.position.x + 0.1f,
        transform.position.y); if (Input.GetKeyDown(KeyCode.W)) rb.velocity = Vector2.up * 4; }"),
    ("impulse-every-step",
        r#"R2 bool grounded; void OnCollisionStay2D(Collision2D c) { grounded = true; } void FixedUpdate() {
        if (grounded) rb.AddForce(Vector2.right * Input.GetAxis("Horizontal"), ForceMode2D.Impulse); }"#),
    ("knockback-wiped",
        r#"R2 bool dead; void Kill() { dead = true; } void Update() { if (dead) return; rb.velocity = new
        Vector2(Input.GetAxis("Horizontal"), rb.velocity.y); } void OnCollisionEnter2D(Collision2D c) {
        if (c.gameObject.tag == "Enemy") rb.AddForce(new Vector2(-9, 3), ForceMode2D.Impulse); }"#),
    ("braked-every-frame",
        "R2 public float slide; void Update() { rb.velocity = new Vector2(rb.velocity.x * slide, rb.velocity.y); }"),
    ("braked-every-frame",
        "R3 void Update() { var v = rb.velocity; v.x *= 0.9f; rb.velocity = v; }"),
    ("fixed-delta-time-in-update",
        "R3 float rest; void Update() { rest += Time.fixedDeltaTime; if (rest > 1) { rest = 0; rb.velocity = Vector3.up * 4; } }"),
    ("knockback-wiped",
        r#"R2 bool atWall; void OnCollisionExit2D(Collision2D c) { atWall = false; } void FixedUpdate() {
        if (Input.GetKey(KeyCode.D) && !atWall) rb.velocity = new Vector2(2, rb.velocity.y); else rb.velocity = new
        Vector2(0, rb.velocity.y); } public void Knockback() { rb.AddForce(Vector2.left * 9, ForceMode2D.Impulse); }"#),
    ("one-off-steady-force",
        "R2 void OnMouseDown() { rb.AddForce(Vector2.right * 400, 0); }"),
    ("one-off-steady-force",
        "R3 void OnMouseDown() { rb.AddForce(600, 0, 8000 * Time.deltaTime); }"),
    ("one-off-steady-force",
        "R2 public void Send(Vector2 way) { rb.AddForce(way * 50); Destroy(gameObject, 8); }"),
    ("one-off-steady-force",
        "R3 void Update() { if (Table.shoot == true) { rb.AddForce(0, 0, 40); Table.shoot = false; } }"),
    ("one-off-steady-force",
        "R3 float next, gap = 1; bool kick; void Update() { if (Time.time > next) { next = Time.time + gap; kick = true; } }
        void FixedUpdate() { if (kick) { rb.AddForce(9, 0, 0); kick = false; } }"),
    ("one-off-steady-force",
        "R3 float rest; void FixedUpdate() { rest -= Time.deltaTime; if (rest > 0) return; rest = 2; rb.AddForce(9, 0, 0); }"),
    ("impulse-every-step",
        r#"void OnTriggerStay(Collider other) { if (other.CompareTag("Player"))
        other.attachedRigidbody.AddForce(Vector3.right, ForceMode.Impulse); }"#),
    ("kick-times-delta-time",
        r#"R3 bool IsGrounded() => Physics.Raycast(rb.position, Vector3.down, 0.6f); void FixedUpdate() {
        if (IsGrounded() && Input.GetButton("Jump")) rb.AddForce(0, 200 * Time.deltaTime, 0, ForceMode.Impulse); }"#),
    ("diagonal-faster",
        "R2 Vector2 way; void FixedUpdate() { way = Vector2.zero; if (Keyboard.current.wKey.isPressed) way.y = 1;
        if (Keyboard.current.dKey.isPressed) way.x = 1; rb.velocity = way * 3; }"),
    ("jumps-in-mid-air",
        r#"R2 void FixedUpdate() { if (Input.GetKey(KeyCode.D)) rb.AddForce(Vector2.right * 9); } void Update() {
        if (Input.GetKeyDown(KeyCode.Space)) { GetComponent<Animator>().SetTrigger("Jump");
        rb.AddForce(transform.up * 5, ForceMode2D.Impulse); } }"#),
    ("body-moved-by-transform",
        "R3 void FixedUpdate() { rb.AddForce(0, 0, 9); if (Input.touchCount > 0)
        transform.position = transform.position + Vector3.right * Input.GetTouch(0).deltaPosition.x; }"),
    ("mask-for-distance",
        r#"R2 public LayerMask ground; void Update() { if (Physics2D.Raycast(rb.position, Vector2.down, ground) &&
        Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 5; }"#),
    ("jumps-in-mid-air",
        r#"R3 void FixedUpdate() { rb.AddForce(0, 0, Input.GetAxis("Vertical") * 9); } void Update() {
        if (Input.GetButtonDown("Jump")) rb.AddForce(0, 5, 0, ForceMode.Impulse); }"#),
    ("diagonal-faster",
        r#"R3 bool canClimb; void FixedUpdate() { print(canClimb); rb.MovePosition(rb.position + (transform.right *
        Input.GetAxis("Horizontal") + transform.forward * Input.GetAxis("Vertical")) * Time.deltaTime); }"#),
    ("impulse-every-step",
        "R3 void FixedUpdate() { if (!Physics.Raycast(rb.position, Vector3.down, 1))
        rb.AddForce(Vector3.down, ForceMode.VelocityChange); }"),
    ("velocity-added-every-frame",
        "R2 bool held; public void Press() { held = true; } public void Lift() { held = false; }
        void Update() { if (held) rb.velocity += new Vector2(0.2f, 0); }"),
    ("braked-every-frame",
        "R3 bool down; void OnCollisionEnter(Collision hit) { down = true; } void Update() { if (down) rb.velocity *= 0.9f; }"),
    ("move-position-in-update",
        "R2 bool going; void Update() { if (Input.GetMouseButtonDown(0)) going = true; if (going) {
        rb.MovePosition(Vector2.MoveTowards(rb.position, Vector2.right, 20 * Time.deltaTime));
        if (rb.position.x > 0.9f) going = false; } }"),
    ("one-off-steady-force",
        "R2 void Awake() { new Controls().Player.Jump.performed += _ => Rise(); } void Rise() { rb.AddForce(Vector2.up * 9); }"),
    ("one-off-steady-force",
        "R3 void Awake() { Bus.Listen(Launch); } void Launch() { rb.AddForce(0, 0, 30); }"),
    ("jumps-in-mid-air",
        r#"R2 public LayerMask groundMask; void Update() { if (Input.GetButtonDown("Jump")) rb.velocity = Vector2.up * 5; }"#),
    ("jumps-in-mid-air",
        "R2 Vector2 way; void OnMove(InputValue value) { way = value.Get<Vector2>(); } void FixedUpdate() {
        rb.AddForce(way * 9); } void OnJump() { rb.AddForce(Vector2.up * 5, ForceMode2D.Impulse); }"),
    ("jumps-in-mid-air",
        "R2 float x; public void Move(InputAction.CallbackContext c) { x = c.ReadValue<Vector2>().x; }
        void FixedUpdate() { rb.velocity = new Vector2(x, rb.velocity.y); } public void Jump(InputAction.CallbackContext c) {
        if (c.performed) rb.velocity = new Vector2(rb.velocity.x, 5); }"),
    ("velocity-added-every-frame",
        r#"R2 float left; bool rising; void Update() { if (Input.GetButtonDown("Jump")) { rising = true; left = 0.3f; }
        if (rising && Input.GetButton("Jump")) { if (left > 0) { rb.velocity += Vector2.up; left -= Time.deltaTime; }
        else rising = false; } }"#),
    ("force-in-update",
        r#"R3 float fuel = 2; void Update() { if (fuel > 0 && Input.GetButton("Jump")) { fuel -= Time.deltaTime;
        rb.AddForce(0, 20, 0); } }"#),
    ("kick-times-delta-time",
        "R3 void OnCollisionEnter(Collision pad) { rb.velocity += Vector3.forward * 300 * Time.deltaTime; }"),
    ("diagonal-faster",
        r#"R2 Vector2 way; void FixedUpdate() { way.Set(Input.GetAxis("Horizontal"), Input.GetAxis("Vertical"));
        rb.velocity = way * 3; }"#),
    ("diagonal-faster",
        r#"R3 void FixedUpdate() { var way = new Vector3(Input.GetAxis("Horizontal"), 0, Input.GetAxis("Vertical"));
        if (way.magnitude > 0.1f) transform.forward = way.normalized;
        rb.MovePosition(rb.position + way * Time.fixedDeltaTime); }"#),
    ("one-off-steady-force",
        "R3 void Update() { if (Time.time > 1) { rb.AddForce(0, 40, 0); enabled = false; } }"),
    ("one-off-steady-force",
        r#"R2 void Awake() { Invoke("Go", 1); } void RestartRound() { Go(); } void Go() { rb.AddForce(new Vector2(30, 9)); }"#),
    ("velocity-overwrites-force",
        r#"R3 float x; void FixedUpdate() { x = Input.GetAxisRaw("Horizontal");
        if (x != 0) rb.velocity = transform.forward * 3; }"#),
    ("knockback-wiped",
        "R2 float rest; void FixedUpdate() { rb.velocity = new Vector2(1, rb.velocity.y); rest -= Time.deltaTime;
        if (rest < 0) { rest = 2; rb.AddForce(new Vector2(6, 2), ForceMode2D.Impulse); } }"),
    ("body-moved-by-transform",
        "R2 void FixedUpdate() { transform.Translate(0.1f, 0, 0); } void OnMouseDown() { rb.velocity = Vector2.up * 5; }"),
    ("body-moved-by-transform",
        r#"R2 void FixedUpdate() { rb.velocity = new Vector2(0, rb.velocity.y);
        transform.Translate(Input.GetAxis("Horizontal") * 0.1f, 0, 0); }"#),
    ("jumps-in-mid-air",
        r#"R2 void Update() { rb.velocity = new Vector2(Input.GetAxis("Horizontal") * 4, rb.velocity.y);
        if (Input.GetButtonDown("Jump")) rb.velocity = new Vector2(rb.velocity.x, 5); }"#),
    ("jumps-in-mid-air",
        r#"R3 bool jump; void Update() { if (Input.GetKeyDown(KeyCode.Space)) jump = true; } void FixedUpdate() {
        rb.AddForce(Input.GetAxis("Horizontal") * 9, 0, 0);
        if (jump) { jump = false; rb.AddForce(0, 5, 0, ForceMode.Impulse); } }"#),
    ("diagonal-faster",
        "void Update() { if (Input.GetKey(KeyCode.W)) transform.position += Vector3.forward * Time.deltaTime;
        if (Input.GetKey(KeyCode.D)) transform.position += Vector3.right * Time.deltaTime; }"),
    ("diagonal-faster",
        "R2 float pace = 3; void FixedUpdate() { float x = 0, y = 0; if (Input.GetKey(KeyCode.D)) x = pace;
        if (Input.GetKey(KeyCode.W)) y = pace; if (Input.GetKey(KeyCode.S)) y = -pace; rb.velocity = new Vector2(x, y); }"),
    ("diagonal-faster",
        r#"R2 void FixedUpdate() { rb.velocity = new Vector2(Input.GetAxis("Horizontal"), rb.velocity.y);
        rb.velocity = new Vector2(rb.velocity.x, Input.GetAxis("Vertical")); }"#),
    ("velocity-overwrites-force",
        r#"R3 void FixedUpdate() { if (Menu.isOpen) return; rb.velocity = new Vector3(Input.GetAxis("Horizontal"), 0, 0); }"#),
    ("force-in-update",
        "R3 float push; void Update() { if (Input.GetKeyDown(KeyCode.D)) push = 9; if (Input.GetKeyUp(KeyCode.D))
        push = 0; rb.AddForce(push, 0, 0); }"),
    ("force-in-update",
        "R3 enum Mood { Calm, Angry } Mood mood; void OnBecameInvisible() { mood = Mood.Angry; } void Update() {
        switch (mood) { case Mood.Angry: rb.AddForce(9, 0, 0); break; } }"),
    ("delta-time-twice",
        "R3 void FixedUpdate() { Quaternion turn = rb.rotation * Quaternion.Euler(0, 9 * Time.deltaTime, 0);
        rb.AddForce(turn * Vector3.forward * 500 * Time.deltaTime); }"),
    ("move-position-in-update",
        "R3 void Update() { rb.MovePosition(new Vector3(rb.position.x + 0.1f, rb.position.y, 0)); }"),
    ("one-off-steady-force",
        "R2 void Halt() { rb.velocity = Vector2.zero; } public void Aim(Vector2 way) { Halt(); rb.AddForce(way * 30); }"),
    ("one-off-steady-force",
        "public Rigidbody victim; float fuse = 1; void Update() { fuse -= Time.deltaTime; if (fuse < 0) {
        victim.AddForce(0, 40, 0); Destroy(gameObject); } }"),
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

#[test]
fn each_mistake_is_named() {
    for (code, members) in MISTAKES {
        let (_, hints) = outcome(members);
        assert!(hints.contains(code), "{hints:?}: {members}");
    }
}

#[test]
fn a_body_that_is_gone_before_its_first_step_ends_is_not_called_kinematic() {
    let (_, hints) = outcome(
        "void Start() { GetComponent<Rigidbody>().AddForce(0, 0, 5, ForceMode.Impulse); Destroy(gameObject); }",
    );
    assert!(!hints.contains(&"force-on-kinematic"), "{hints:?}");
}

#[test]
fn a_shot_that_freezes_where_it_hits_is_not_blamed_for_its_constraints() {
    let text = script(
        "R3 void FixedUpdate() { if (Time.time > 1) rb.velocity = transform.forward * 9; }
        void OnCollisionEnter(Collision hit) { rb.constraints = RigidbodyConstraints.FreezeAll; }",
    );
    let scene = guess::scene(
        &text,
        &json!({ "compare": "none", "refuse": ["weightless", "in-the-air"] }),
    );
    let report = Simulation::new(Scene::read(&scene.unwrap()).unwrap()).report(250);
    let codes = Vec::from_iter(report.advice.iter().map(|advice| advice.hint.code));
    assert!(
        !report.has_moved && !codes.is_empty() && !codes.contains(&"force-on-frozen-axis"),
        "{codes:?}"
    );
}

#[test]
fn a_press_that_two_steps_read_is_not_a_second_jump() {
    let text = script(
        "R3 void FixedUpdate() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, 5, 0, ForceMode.Impulse); }",
    );
    let scene = guess::scene(&text, &json!({})).unwrap();
    let report = Simulation::new(Scene::read(&scene).unwrap()).report(250);
    let codes = Vec::from_iter(report.advice.iter().map(|advice| advice.hint.code));
    assert_eq!(codes, ["key-down-in-fixed-update"]);
}

#[test]
fn a_lone_jump_is_named_once_the_reader_has_made_it_in_mid_air() {
    let text = script(
        "R3 void Update() { if (Input.GetKeyDown(KeyCode.Space)) rb.AddForce(0, 5, 0, ForceMode.Impulse); }",
    );
    // At 5 m/s it is in the air for 1 s.
    for (second_press, expected) in [(0.9, &["jumps-in-mid-air"][..]), (2.0, &[])] {
        let mut scene = guess::scene(&text, &json!({ "compare": "none" })).unwrap();
        scene["keys"] =
            json!([{ "key": "Space", "down": 0.5 }, { "key": "Space", "down": second_press }]);
        let report = Simulation::new(Scene::read(&scene).unwrap()).report(250);
        let codes = Vec::from_iter(report.advice.iter().map(|advice| advice.hint.code));
        assert_eq!(codes, expected);
    }
}
