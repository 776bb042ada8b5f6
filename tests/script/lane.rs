//! A small scene to run a script in.

use forcemode_lab::error::Error;
use forcemode_lab::physics::{Body, BodyKind, Collider, Material, Pose, Shape, World};
use forcemode_lab::runtime::{Game, GameObject, KeyCode, KeyEvent, Player};
use forcemode_lab::script::{Machine, Program, Role, Source, compile};
use glam::Vec3;
use serde_json::Value;
use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

pub fn program(text: &str) -> Rc<Program> {
    compile(&[Source { name: "Test", text }]).unwrap_or_else(|error| panic!("{error}"))
}

pub fn refusal(text: &str) -> Error {
    compile(&[Source { name: "Test", text }])
        .err()
        .unwrap_or_else(|| panic!("this compiled: {text:.300}"))
}

/// The members of a MonoBehaviour, all starting on line 1, with `rb` as its Rigidbody.
pub fn class(members: &str) -> String {
    format!(
        "public class Test : MonoBehaviour {{ Rigidbody rb => GetComponent<Rigidbody>(); {members}\n}}"
    )
}

#[derive(Clone)]
pub struct Lane {
    pub player: Player<Machine>,
    pub keys: Vec<KeyEvent>,
}

impl Lane {
    /// No gravity, no ground, no bodies yet.
    pub fn empty(text: &str) -> Self {
        let mut world = World::default();
        world.gravity = Vec3::ZERO;
        let player = Player::new(
            Game::new(world, 60.0),
            Machine::new(program(text)),
            [].into(),
        );
        Self {
            player,
            keys: Vec::new(),
        }
    }

    /// The script `Test` on a 1 kg ball at rest.
    pub fn new(text: &str) -> Self {
        Self::empty(text)
            .ball("Ball", Vec3::Y * 0.5)
            .attach(0, "Test", Value::Null)
    }

    pub fn of(members: &str) -> Self {
        Self::new(&class(members))
    }

    pub fn ball(mut self, name: &str, position: Vec3) -> Self {
        let mut body = Body::new(BodyKind::Dynamic, Pose::at(position));
        body.add_collider(Collider::new(Shape::Sphere { radius: 0.5 }));
        self.player.game.add(GameObject::new(name), body).unwrap();
        self
    }

    pub fn try_attach(&mut self, object: usize, script: &str, fields: Value) -> Result<(), Error> {
        let fields: Vec<_> = fields
            .as_object()
            .into_iter()
            .flatten()
            .map(|(name, value)| (name.as_str(), value))
            .collect();
        self.player
            .behaviour
            .attach(&mut self.player.game, object, script, &fields)
    }

    pub fn attach(mut self, object: usize, script: &str, fields: Value) -> Self {
        self.try_attach(object, script, fields)
            .unwrap_or_else(|error| panic!("{error}"));
        self
    }

    pub fn on_earth(mut self) -> Self {
        self.player.game.world.gravity = Vec3::Y * -9.81;
        self.player.game.world.ground = Some(Material::default());
        self
    }

    pub fn press(mut self, key: &str, from: f64, to: f64) -> Self {
        let key = KeyCode::from_name(key).unwrap();
        self.keys
            .extend([(from, true), (to, false)].map(|(time, down)| KeyEvent { time, key, down }));
        self.keys.sort_by(|a, b| a.time.total_cmp(&b.time));
        self
    }

    pub fn run(mut self, steps: usize) -> Self {
        (0..steps).for_each(|_| self.player.step(&self.keys));
        self
    }

    pub fn body(&self, index: usize) -> &Body {
        &self.player.game.world.bodies[index]
    }

    pub fn velocity(&self) -> Vec3 {
        self.body(0).linear_velocity()
    }

    pub fn log(&self) -> Vec<String> {
        self.player
            .game
            .console
            .entries()
            .iter()
            .map(|entry| entry.text.clone())
            .collect()
    }

    /// The code and line of each of the engine's messages.
    pub fn errors(&self) -> Vec<(&'static str, u32)> {
        let entries = self.player.game.console.entries();
        entries
            .iter()
            .filter_map(|entry| Some((entry.code?, entry.line.unwrap_or(0))))
            .collect()
    }
}

/// What these statements log from `Start`.
pub fn prints(statements: &str) -> String {
    Lane::of(&format!("void Start() {{ {statements} }}"))
        .run(1)
        .log()
        .join("|")
}

#[track_caller]
pub fn assert_near(actual: Vec3, expected: [f32; 3]) {
    assert!(
        actual.abs_diff_eq(expected.into(), 1e-4),
        "{actual} is not {expected:?}"
    );
}

/// A bare text in the scene that it asks for, with each key that it reads held for a while.
pub fn pasted(text: &str) -> Result<Lane, Error> {
    let program = compile(&[Source { name: "Test", text }])?;
    let player = Player::new(
        Game::new(World::default(), 60.0),
        Machine::new(program.clone()),
        [].into(),
    );
    let (mut lane, needs) = (
        Lane {
            player,
            keys: Vec::new(),
        },
        program.needs(),
    );
    if needs.floor {
        lane = lane.on_earth();
    } else {
        lane.player.game.world.gravity = Vec3::ZERO;
    }
    for needed in &needs.bodies {
        let mut body = Body::new(
            if needed.rigidbody {
                BodyKind::Dynamic
            } else {
                BodyKind::Static
            },
            Pose::at(needed.position.into()),
        );
        let shape = match needed.shape {
            Some("box") => Shape::Box { size: Vec3::ONE },
            Some("capsule") => Shape::Capsule {
                radius: 0.5,
                height: 2.0,
            },
            _ => Shape::Sphere { radius: 0.5 },
        };
        body.add_collider(Collider {
            is_trigger: needed.trigger,
            ..Collider::new(shape)
        });
        let mut object = GameObject::new(&needed.name);
        object.tag = needed.tag.as_deref().unwrap_or("Untagged").into();
        object.appears_at = (needed.role == Role::Prefab).then_some(1e9);
        body.active = needed.role != Role::Prefab;
        lane.player.game.add(object, body)?;
    }
    for (index, needed) in needs.bodies.iter().enumerate() {
        for (script, fields) in &needed.components {
            lane.try_attach(index, script, fields.clone().into())?;
        }
    }
    for (index, key) in program.keys().iter().enumerate() {
        lane = lane.press(key.key, 0.2 + 0.3 * index as f64, 0.4 + 0.3 * index as f64);
    }
    Ok(lane)
}

/// Far longer than any test needs, even without optimisation on a busy machine.
const HANG: Duration = Duration::from_secs(300);

/// Ends the test program, naming `subject`, unless it is dropped in time. A thread that hangs cannot be stopped alone.
pub struct Watchdog(#[expect(dead_code, reason = "dropping it calls the watch off")] Sender<()>);

impl Watchdog {
    pub fn new(subject: &str) -> Self {
        let (sender, receiver) = channel();
        let report = format!("This has not ended after {HANG:?}:\n{subject}\n");
        std::thread::spawn(move || {
            if receiver.recv_timeout(HANG) == Err(RecvTimeoutError::Timeout) {
                // Not `eprintln!`, whose output the test harness would hold back.
                _ = std::io::stderr().write_all(report.as_bytes());
                std::process::exit(1);
            }
        });
        Self(sender)
    }

    /// For the test that is running on this thread.
    pub fn for_test() -> Self {
        Self::new(std::thread::current().name().unwrap_or("a test"))
    }
}

/// Runs a test on the stack that wasm has, scaled up for the larger frames of a build that is not optimised.
pub fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    let size = if cfg!(debug_assertions) {
        4 << 20
    } else {
        1 << 20
    };
    let name = std::thread::current()
        .name()
        .unwrap_or_default()
        .to_string();
    std::thread::Builder::new()
        .name(name)
        .stack_size(size)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}
