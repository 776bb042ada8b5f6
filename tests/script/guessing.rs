//! A pasted script's scene follows from what the script means, and lists what it supposes.

use forcemode_lab::guess;
use proptest::prelude::*;
use serde_json::{Value, json};

/// Tokens are parted by spaces, and `$` is a local's name.
const SCRIPTS: &[&str] = &[
    "class A : MonoBehaviour { void FixedUpdate ( ) { float $ = 4f ; GetComponent < Rigidbody > ( ) . AddForce ( 0 , 0 , $ ) ; } }",
    "class A : MonoBehaviour { public Rigidbody2D rb ; void FixedUpdate ( ) { var $ = Input . GetAxis ( \"Vertical\" ) ; rb . AddForce ( Vector2 . up * $ ) ; } }",
    "class A : MonoBehaviour { public Transform feet ; public LayerMask mask ; void Update ( ) { bool $ = Physics . CheckSphere ( feet . position , 0.1f , mask ) ; if ( $ && Input . GetButtonDown ( \"Jump\" ) ) GetComponent < Rigidbody > ( ) . velocity = Vector3 . up * 5 ; } }",
    "class A : MonoBehaviour { public GameObject shot ; void Start ( ) { GameObject $ = Instantiate ( shot ) ; $ . GetComponent < Rigidbody > ( ) . AddForce ( Game . wind * 3 ) ; } }",
];
const GAPS: &[&str] = &[
    " ",
    "\n",
    "\t ",
    " // transform.forward, jump\n",
    "/* Rigidbody2D MoveRotation \"Ground\" */",
];
const NAMES: &[&str] = &[
    "n", "jump", "ground", "forward", "target", "speed", "bullet", "in2D",
];

/// Without the text itself, and the lines that its assumptions point at.
fn scene(text: &str) -> Value {
    let mut scene = guess::scene(text, &json!({})).unwrap();
    scene["scripts"]["Script"].take();
    for assumption in scene["assumptions"].as_array_mut().unwrap() {
        assumption["line"] = Value::Null;
    }
    scene
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn comments_white_space_and_local_names_change_nothing(
        script in prop::sample::select(SCRIPTS),
        name in prop::sample::select(NAMES),
        gaps in prop::collection::vec(prop::sample::select(GAPS), 7),
    ) {
        let tokens = script.split(' ').zip(gaps.iter().cycle());
        let changed: String = tokens.map(|(token, gap)| token.replace('$', name) + gap).collect();
        prop_assert_eq!(scene(&changed), scene(&script.replace('$', "a")));
    }
}

#[test]
fn a_scene_lists_its_assumptions_in_both_languages() {
    let scene = guess::scene("rb.AddForce(transform.forward * 9);", &json!({})).unwrap();
    let found = guess::assumptions(&scene).unwrap();
    let codes: Vec<_> = found.iter().map(|assumption| assumption.code).collect();
    assert!(
        codes.contains(&"floor") && codes.contains(&"upright"),
        "{codes:?}"
    );
    for assumption in found {
        assert!(assumption.words.en.contains(" is ") && assumption.words.ja.ends_with('。'));
    }
    let spoilt = json!({ "assumptions": [{ "code": "floor", "line": "one" }] });
    let error = guess::assumptions(&spoilt).unwrap_err();
    assert_eq!(error.path.as_deref(), Some("assumptions[0].line"));
}

#[test]
fn each_key_of_the_input_systems_keyboard_is_pressed_by_its_own_name() {
    for (member, key) in [
        ("digit3", "Alpha3"),
        ("f2", "F2"),
        ("ctrl", "LeftControl"),
        ("rightCtrl", "RightControl"),
        ("alt", "LeftAlt"),
        ("rightShift", "RightShift"),
    ] {
        let text = format!(
            "void FixedUpdate() {{ if (Keyboard.current.{member}Key.isPressed) rb.AddForce(9, 0, 0); }}"
        );
        let scene = guess::scene(&text, &json!({})).unwrap();
        assert_eq!(scene["keys"][0]["key"], key);
    }
}
