//! Everything in one lane that a script can see or change.

use super::objects::{Node, Roster, Transforms};
use super::plane::Plane;
use super::{
    Activity, Clock, Console, Entry, GROUND_LAYER, Input, LaneMode, Level, Random, Settings, Watch,
};
use crate::error::{Error, Result};
use crate::physics::{Body, Pose, UniversalGravity, World};
use glam::Vec3;
use std::collections::VecDeque;
use std::rc::Rc;

/// The most GameObjects in one lane.
pub const MAX_BODIES: usize = 10_000;
/// The most Rigidbodies with colliders.
pub const MAX_BODIES_WITH_COLLIDERS: usize = 500;
/// The most pairs of colliders that may be near each other in one lane. It is more than that many
/// dynamic bodies can make with a collider each, however they overlap.
pub(super) const MAX_PAIRS: usize = 17_000;

/// A GameObject's labels and looks. Its body is at the same index in the world.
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
    /// `Transform.localScale`. A body's colliders hold their scaled sizes.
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
    /// The object whose step is noted in full: for a free-body diagram, or during a replay for the instruments.
    pub watch: Option<Box<Watch>>,
    /// Where each object was before the last step, once [`Game::keep_previous_poses`] is on.
    pub previous_poses: Vec<Pose>,
    /// Drawing between two steps needs both poses; a run with no picture does not.
    pub keep_previous_poses: bool,
    pub(crate) settings: Settings,
    /// The 2D physics.
    pub(crate) plane: Plane,
    pub(super) nodes: Rc<Vec<Node>>,
    pub(super) transforms: Transforms,
    pub(super) roster: Option<Rc<Roster>>,
    pub(super) collider_count: usize,
    /// The points of all 2D outlines.
    pub(crate) outline_points: usize,
    /// The indices of destroyed objects, the oldest first.
    pub(super) vacant: VecDeque<usize>,
    /// Work on the tree that nobody has been charged for yet, in operations of a script.
    pub(super) effort: usize,
}

impl Game {
    /// A game with no objects, before its first frame.
    pub fn new(mut world: World, frame_rate: f64) -> Self {
        world.limit_pairs(MAX_PAIRS);
        world.ground_fitting.layer = GROUND_LAYER;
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
            settings: Settings::default(),
            plane: Plane::default(),
            nodes: Rc::default(),
            transforms: Transforms::default(),
            roster: None,
            collider_count: 0,
            outline_points: 0,
            vacant: VecDeque::new(),
            effort: 0,
        }
    }

    /// Adds an object and returns its index, unless that would pass a limit.
    pub fn add(&mut self, object: GameObject, body: Body) -> Result<usize> {
        let is_full = self.objects.len() >= MAX_BODIES;
        if is_full && self.vacant.is_empty() {
            return Err(Error::new(
                "too-many-bodies",
                "A scene may have at most {0} bodies.",
                &[&MAX_BODIES],
            ));
        }
        if body.has_rigidbody() && !body.colliders().is_empty() {
            self.check_room_for_collider()?;
        }
        self.check_room_in_all(body.colliders().len())?;
        let index = match is_full.then(|| self.vacant.pop_front()).flatten() {
            Some(index) => {
                (*self.object_mut(index), self.world.bodies[index]) = (object, body);
                self.node_mut(index).standing = super::Standing::InScene;
                index
            }
            None => {
                Rc::make_mut(&mut self.objects).push(object);
                self.world.add(body)
            }
        };
        self.roster = None;
        self.adopt_colliders(index);
        Ok(index)
    }

    /// Whether one more Rigidbody may have colliders.
    pub fn check_room_for_collider(&self) -> Result<()> {
        let has_both = |(node, body): &(&Node, &Body)| {
            body.has_rigidbody() && node.slots.iter().flatten().any(Option::is_some)
        };
        let count = self
            .nodes
            .iter()
            .zip(&self.world.bodies)
            .filter(has_both)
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
        self.roster = None;
        &mut Rc::make_mut(&mut self.objects)[index]
    }

    /// The first object with this name, or at this path, such as `Player/Feet`.
    pub fn find(&self, name: &str) -> Option<usize> {
        self.find_all(name).next()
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
            + self.plane.world.size_in_bytes()
            + self.transforms.size_in_bytes()
            + size_of_val(&self.nodes[..])
            + self.collider_count * size_of::<super::ColliderComponent>()
    }
}
