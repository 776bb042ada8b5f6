//! Everything in one lane that a script can see or change.

use super::{Activity, Clock, Console, Entry, Input, LaneMode, Level, Random, Watch};
use crate::error::{Error, Result};
use crate::physics::{Body, Pose, UniversalGravity, World};
use glam::Vec3;
use std::rc::Rc;

/// The most GameObjects in one lane.
pub const MAX_BODIES: usize = 10_000;
/// The most of them that may have colliders.
pub const MAX_BODIES_WITH_COLLIDERS: usize = 500;
/// The most pairs of colliders that may be near each other in one lane. It is more than that many
/// dynamic bodies can make with a collider each, however they overlap.
pub(super) const MAX_PAIRS: usize = 17_000;

/// What a GameObject has beyond its physics body, which is at the same index in the world.
#[derive(Clone, Debug)]
pub struct GameObject {
    /// `GameObject.name`.
    pub name: Rc<str>,
    /// `GameObject.tag`.
    pub tag: Rc<str>,
    /// The name of its picture. Without one, its colliders are drawn.
    pub look: Option<Rc<str>>,
    /// Its picture's height in m, where no collider is to decide that.
    pub look_size: Option<f32>,
    /// `Transform.localScale`. Colliders hold their scaled sizes.
    pub scale: Vec3,
    /// Whether `Rigidbody.interpolation` is on.
    pub interpolate: bool,
    /// While it is still to appear: when, in s.
    pub appears_at: Option<f64>,
}

impl GameObject {
    /// An untagged object with no picture.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            tag: "Untagged".into(),
            look: None,
            look_size: None,
            scale: Vec3::ONE,
            interpolate: false,
            appears_at: None,
        }
    }
}

/// One lane's scene while it runs.
#[derive(Clone, Debug)]
pub struct Game {
    /// The physics. `world.bodies[i].active` says whether object `i` is active.
    pub world: World,
    /// One for each of the world's bodies. They seldom change, so checkpoints share them.
    pub objects: Rc<Vec<GameObject>>,
    /// Frames and steps.
    pub clock: Clock,
    /// The keyboard in this frame.
    pub input: Input,
    /// The Console window.
    pub console: Console,
    /// The source behind `Random`.
    pub random: Random,
    /// The ForceMode that this lane imposes, if any.
    pub lane_mode: Option<LaneMode>,
    /// The built-in gravity components: each setting, with the objects that carry it.
    pub attractors: Rc<Vec<(UniversalGravity, Vec<usize>)>>,
    /// The pairs that they computed for the last step.
    pub pair_count: u64,
    /// What was done to the first few objects from the step before the last up to the last.
    pub activity: Vec<Activity>,
    /// What has been done to them since.
    pub(super) next_activity: Vec<Activity>,
    /// During a replay for the instruments, the object whose step is noted in full.
    pub watch: Option<Box<Watch>>,
    /// Where each object was before the last step, once [`Game::keep_previous_poses`] is on.
    pub previous_poses: Vec<Pose>,
    /// Drawing between two steps needs both poses; a run with no picture does not.
    pub keep_previous_poses: bool,
}

impl Game {
    /// A game with no objects, before its first frame.
    pub fn new(mut world: World, frame_rate: f64) -> Self {
        world.limit_pairs(MAX_PAIRS);
        debug_assert!(world.bodies.is_empty());
        Self {
            clock: Clock::new(frame_rate, world.fixed_delta_time),
            world,
            objects: Rc::default(),
            input: Input::default(),
            console: Console::default(),
            random: Random::new(1),
            lane_mode: None,
            attractors: Rc::default(),
            pair_count: 0,
            activity: Vec::new(),
            next_activity: Vec::new(),
            watch: None,
            previous_poses: Vec::new(),
            keep_previous_poses: false,
        }
    }

    /// Adds an object and returns its index, unless that would pass a limit.
    pub fn add(&mut self, object: GameObject, body: Body) -> Result<usize> {
        if self.objects.len() >= MAX_BODIES {
            return Err(Error::new(
                "too-many-bodies",
                "A scene may have at most {0} bodies.",
                &[&MAX_BODIES],
            ));
        }
        if !body.colliders().is_empty() {
            self.check_room_for_collider()?;
        }
        Rc::make_mut(&mut self.objects).push(object);
        Ok(self.world.add(body))
    }

    /// Whether one more body may have colliders.
    pub fn check_room_for_collider(&self) -> Result<()> {
        let count = self
            .world
            .bodies
            .iter()
            .filter(|body| !body.colliders().is_empty())
            .count();
        if count < MAX_BODIES_WITH_COLLIDERS {
            return Ok(());
        }
        let template = "A scene may have at most {0} bodies with colliders.";
        Err(Error::new(
            "too-many-colliders",
            template,
            &[&MAX_BODIES_WITH_COLLIDERS],
        ))
    }

    /// An object, to change it.
    pub fn object_mut(&mut self, index: usize) -> &mut GameObject {
        &mut Rc::make_mut(&mut self.objects)[index]
    }

    /// The first object with this name.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.objects.iter().position(|object| &*object.name == name)
    }

    /// Writes one of the engine's own messages to the console.
    pub fn report(&mut self, level: Level, error: &Error) {
        self.console
            .write(Entry::from_error(self.clock.step_count, level, error));
    }

    /// Roughly the memory that a checkpoint of it takes.
    pub fn size_in_bytes(&self) -> usize {
        self.world.size_in_bytes()
            + self.console.size_in_bytes()
            + size_of_val(&self.objects[..])
            + size_of_val(&self.previous_poses[..])
    }
}
