//! Scripts that wait for something that was not pasted, and what is supplied in its place.

use crate::cases::travel;
use crate::mover::{outcome, script};
use forcemode_lab::guess;
use forcemode_lab::scene::Scene;
use forcemode_lab::simulation::Simulation;
use serde_json::json;

#[rustfmt::skip]
const JUMPS: &[&str] = &[
    "R3 public KeyCode leap = KeyCode.None; void Update() { if (Input.GetKeyDown(leap)) rb.velocity = Vector3.up * 5f; }",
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
    ("button", "R3 Animator animator; void Lunge() { animator.speed = 2; rb.velocity = new Vector3(4, 0, 0); }"),
    ("button", "R3 void OnStung() { rb.velocity = new Vector3(4, 0, 0); }"),
    ("button", "R3 [PunRPC] void Shove() { rb.velocity = new Vector3(4, 0, 0); }"),
    ("key",
        r#"R3 string axis; void Awake() { axis = "Vertical" + 1; } void FixedUpdate() { rb.AddForce(0, 0, 9 *
        Input.GetAxis(axis)); }"#),
    ("trial-value",
        "R3 public float span; void FixedUpdate() { span -= Time.deltaTime; if (span > 0) rb.AddForce(9, 0, 0); }"),
    ("long-presses",
        "R3 float charge; void Update() { charge += Time.deltaTime; if (charge > 3 && Input.GetKeyDown(KeyCode.E))
        rb.velocity = new Vector3(4, 0, 0); }"),
    ("quarry",
        "R2 public LayerMask playerLayer; void FixedUpdate() { var seen = Physics2D.OverlapCircle(rb.position, 5,
        playerLayer); if (seen != null) rb.velocity = new Vector2(seen.transform.position.x - rb.position.x, rb.velocity.y); }"),
    ("supplied-value",
        "R3 void OnEnable() { if (Rules.isOnline) return; enabled = false; } void FixedUpdate() { rb.AddForce(9, 0, 0); }"),
    ("under-way",
        "void OnTriggerEnter(Collider c) { var other = c.attachedRigidbody; other.velocity = other.velocity * 2; }"),
    ("switch", "public Vector2 Way { get; set; } void Start() { GetComponent<Rigidbody2D>().velocity = Way * 5; }"),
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
                    (
                        &without["bodies"],
                        &without["scripts"],
                        &without["pointer"],
                        &without["keys"]
                    ),
                    (
                        &scene["bodies"],
                        &scene["scripts"],
                        &scene["pointer"],
                        &scene["keys"]
                    ),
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
            "R3 float speed = 2; Transform owner; void Awake() {{ owner = transform.parent; }} void FixedUpdate() {{ if (owner.localScale.x > 0) {go} }}"
        ),
        format!(
            "R3 [SerializeField] float pace; public float speed {{ get => pace; set => pace = value; }} void FixedUpdate() {{ {go} }}"
        ),
        format!("R3 float speed = 2; void FixedUpdate() {{ int others = ~Layers.own; {go} }}"),
        format!(
            "R3 float speed = 2; int da\u{FFFD}o; void FixedUpdate() {{ da\u{FFFD}o++; {go} }}"
        ),
        format!(
            "R3 float speed = 2; public string rightKey; void FixedUpdate() {{ if (Input.GetKey(rightKey)) {go} }}"
        ),
        format!("R3 float speed = 2; void FixedUpdate() {{ _ = Saves.Write(); {go} }}"),
        format!(
            "R3 float speed = 2; void FixedUpdate() {{ int harm = (int)(Foe.harm * speed); {go} }}"
        ),
        format!(
            "R3 float speed = 2; public Transform dock; void FixedUpdate() {{ transform.parent = dock; {go} }}"
        ),
        format!(
            "R3 float speed = 2; public bool[] has; void FixedUpdate() {{ if (!has[1]) {go} }}"
        ),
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

#[test]
fn a_private_method_that_a_steered_script_forgot_to_call_stays_uncalled() {
    let members = "R3 Animator animator; void Update() { if (Input.GetKeyDown(KeyCode.Space)) animator.Play(0); }
        void Leap() { rb.velocity = Vector3.up * 5; }";
    let ([_, upward, _], hints) = outcome(members);
    assert!(
        upward < 0.05 && hints == ["never-runs"],
        "{upward} {hints:?}"
    );
}

#[test]
fn a_supplied_value_is_named_in_words_and_a_scene_may_run_them_together() {
    let text =
        script("R3 AudioClip clip; void FixedUpdate() { if (clip is null) rb.AddForce(9, 0, 0); }");
    let mut scene = guess::scene(&text, &json!({ "compare": "none" })).unwrap();
    let fields = &scene["bodies"][0]["components"][0]["fields"];
    assert_eq!(*fields, json!({ "clip is null": true }));
    scene["bodies"][0]["components"][0]["fields"] = json!({ "clipisnull": true });
    assert!(travel(&mut Simulation::new(Scene::read(&scene).unwrap()))[0] > 1.0);
}
