//! The objects that a pasted script most likely lives among, guessed from what it uses and from its names.

use super::draft::{Draft, Role};
use super::uses::Uses;
use super::{Reader, words};
use crate::flow::{Motion, Way};
use crate::runtime::Engine;
use crate::script::Program;
use crate::script::bytecode::{Class, Field, Type, types::*};
use crate::script::syntax::TokenId;
use crate::script::words::mentions;
use serde_json::Map;

/// The start of a collider's class, with its shape in a scene.
pub(super) const SHAPES: &[(&str, &str)] = &[
    ("CapsuleCollider", "capsule"),
    ("BoxCollider", "box"),
    ("SphereCollider", "sphere"),
    ("CircleCollider", "sphere"),
    ("PolygonCollider", "polygon"),
];

/// What is known of the scripts while their scene is put together.
pub(super) struct Planner<'a> {
    pub reading: &'a Reader<'a>,
    pub program: &'a Program,
    pub uses: Uses,
    /// The MonoBehaviours that nothing inherits from.
    pub scripts: Vec<Type>,
    /// The one that the scene is about.
    pub first: Type,
    /// Its lines that move a Rigidbody.
    pub drives: Vec<Motion>,
    /// What the object that carries it is called.
    pub own_name: String,
}

impl Reader<'_> {
    pub(super) fn cast(&self, program: &Program, draft: &mut Draft) {
        let classes = &self.checked.classes;
        let mut is_base = vec![false; classes.len()];
        classes.iter().for_each(|class| is_base[class.base] = true);
        let is_script = |&ty: &Type| {
            classes[ty].script.is_some() && classes[ty].create.is_some() && !is_base[ty]
        };
        let scripts = (0..classes.len()).filter(is_script).take(32).collect();
        let mut planner = Planner {
            reading: self,
            program,
            uses: self.uses(),
            scripts,
            first: VOID,
            drives: Vec::new(),
            own_name: "Body".into(),
        };
        let rank = |&&ty: &&Type| {
            (
                planner.is_cloned(ty),
                self.drives_of(ty).is_empty(),
                !planner.is_mover(ty),
                !planner.is_physical(ty),
            )
        };
        let Some(&first) = planner.scripts.iter().min_by_key(rank) else {
            return;
        };
        (planner.first, planner.drives) = (first, self.drives_of(first));
        let engine = program
            .only_engine(Some(&classes[first].name))
            .or(program.only_engine(None));
        draft.main_class = classes[first].name.clone();
        let is_given_2d_body = self
            .checked
            .supplied
            .iter()
            .any(|field| classes[field.ty].name == "Rigidbody2D");
        draft.flat = engine == Some(Engine::Physics2D) || (engine.is_none() && is_given_2d_body);
        let asked = SHAPES
            .iter()
            .filter(|(class, _)| self.asks_another_for(class));
        draft.shapes_of_others = asked.map(|row| row.1).collect();
        if classes[first].is_abstract
            && !draft.assume(&words::ABSTRACT, None, &[&classes[first].name])
        {
            draft.object(Role::Main, "Body", true);
            return;
        }
        let own_label = planner.take_label(draft);
        planner.add_floor(draft);
        planner.add_carriers(draft, own_label);
        planner.add_searched(draft);
        planner.add_company(draft);
        planner.add_components(draft);
        planner.add_family(draft);
        planner.add_stance(draft);
    }

    pub(super) fn receives(&self, message: &str) -> bool {
        self.checked.members.iter().any(|member| {
            member.name.starts_with(message) && self.checked.class(member.owner).script.is_some()
        })
    }

    pub(super) fn receives_touches(&self) -> bool {
        self.receives("OnTrigger") || self.receives("OnCollision")
    }
}

impl Planner<'_> {
    pub(super) fn class(&self, ty: Type) -> &Class {
        self.reading.checked.class(ty)
    }

    fn is_one_of(&self, ty: Type, classes: &[Type]) -> bool {
        classes
            .iter()
            .any(|&class| self.reading.checked.is_a(ty, class))
    }

    fn is_mover(&self, ty: Type) -> bool {
        self.is_one_of(ty, &self.uses.movers)
    }

    fn is_physical(&self, ty: Type) -> bool {
        self.is_one_of(ty, &self.uses.physical)
    }

    /// `BulletController` belongs on what is cloned as `bulletPrefab`.
    fn is_cloned(&self, ty: Type) -> bool {
        let start = self
            .class(ty)
            .name
            .get(..4)
            .unwrap_or("?")
            .to_ascii_lowercase();
        let is_named = |&token: &TokenId| mentions(self.reading.tree.text(token), &[&start]);
        !self.is_one_of(ty, &self.uses.spawners) && self.uses.cloned.iter().any(is_named)
    }

    /// The object that a script goes on. One that has nothing to do with the first gets its own.
    pub(super) fn home(&self, ty: Type) -> &str {
        let checked = self.reading.checked;
        let asks =
            |asker, asked| {
                self.uses.companions.iter().any(|&(class, wanted)| {
                    checked.is_a(asker, class) && checked.is_a(asked, wanted)
                }) || self.class(asker).required.contains(&asked)
            };
        if ty != self.first && self.is_cloned(ty) {
            "Prefab"
        } else if ty == self.first
            || self.class(ty).is_fragment
            || asks(self.first, ty)
            || asks(ty, self.first)
        {
            &self.own_name
        } else {
            &self.class(ty).name
        }
    }

    /// A node of some kind by which the first script gets at the bodies that it pushes, if none is its own.
    pub fn pushes_through(&self, node: &dyn Fn(usize) -> bool) -> Option<usize> {
        let (stops, drives): (Vec<_>, Vec<_>) = self
            .drives
            .iter()
            .partition(|drive| self.reading.only_stops(drive));
        // A script that only stops a body, as when it puts it back, is about that one.
        let lines = if drives.is_empty() { stops } else { drives };
        let bodies: Vec<_> = lines.iter().map(|drive| drive.body).collect();
        let sources = self.reading.all_sources(&bodies);
        let is_foreign = bodies.iter().all(|&body| !self.reading.is_own(body))
            && !self.reading.comes_from(&bodies, &["Instantiate"]);
        sources
            .into_iter()
            .find(|&source| is_foreign && node(source))
    }

    /// A script that pushes only a body that it searches for is that body's. Returns the tag, if it goes by one.
    fn take_label(&mut self, draft: &mut Draft) -> Option<Option<String>> {
        let reading = self.reading;
        let search = self.pushes_through(&|node| self.uses.searched.contains(&node))?;
        // One that also goes after it is another object.
        let chases = |motion: &Motion| {
            motion.way == Way::Position
                && reading.is_own(motion.body)
                && reading.all_sources(&motion.amounts).contains(&search)
        };
        let label = reading
            .label_sought(search)
            .filter(|_| !reading.motions().iter().any(chases))?;
        draft
            .assume(&words::OWN_LABEL, Some(reading.tree.line(search)), &[label])
            .then_some(())?;
        self.uses
            .searched
            .retain(|&other| reading.label_sought(other) != Some(label));
        if reading.api(search).1 != "Find" {
            return Some(Some(label.into()));
        }
        self.own_name = label.into();
        Some(None)
    }

    fn has_body_field(&self) -> bool {
        let is_own_body = |field: &Field| {
            self.class(field.ty).name.starts_with("Rigidbody")
                && !self.reading.is_among(&field.name, &self.uses.cloned)
        };
        self.scripts
            .iter()
            .any(|&ty| self.reading.fields(ty).into_iter().any(is_own_body))
    }

    /// Whether the scripts use a Rigidbody on their own object.
    pub(super) fn has_own_body(&self) -> bool {
        self.uses.gets_own_body
            || self.has_body_field()
            || (self.class(self.first).is_fragment && self.uses.pushes)
            || self
                .drives
                .iter()
                .any(|drive| self.reading.is_own(drive.body))
            || self.pushed_field().is_some()
    }

    /// The one serialized field through which the first script gets at what it pushes.
    pub fn pushed_field(&self) -> Option<&str> {
        let reading = self.reading;
        let is_dragged_in = |node| {
            reading
                .field(node)
                .is_some_and(|id| reading.checked.members[id].is_serialized)
                && matches!(reading.class_name(node), "GameObject" | "Transform")
        };
        self.pushes_through(&is_dragged_in)
            .map(|node| reading.tree.word(node))
    }

    /// Whether the scripts look for others of their kind.
    pub(super) fn is_crowd(&self) -> bool {
        let uses = &self.uses;
        let pushes_those = self.reading.comes_from(
            &self
                .drives
                .iter()
                .map(|drive| drive.body)
                .collect::<Vec<_>>(),
            &[
                "FindGameObjectsWithTag",
                "FindObjectsOfType",
                "FindObjectsByType",
            ],
        );
        uses.sought
            .iter()
            .any(|&class| self.reading.checked.is_a(self.first, class))
            || pushes_those
    }

    /// The objects that the scripts go on.
    fn add_carriers(&self, draft: &mut Draft, own_label: Option<Option<String>>) {
        let uses = &self.uses;
        let rigidbody = self.has_own_body()
            || own_label.is_some()
            || if uses.pushes {
                self.is_crowd()
            } else {
                self.reading.receives_touches()
            };
        let only_spawns = !self.is_physical(self.first)
            && !self.has_body_field()
            && self.scripts.iter().any(|&ty| self.home(ty) == "Prefab");
        draft
            .object(Role::Main, &self.own_name, rigidbody && !only_spawns)
            .tag = own_label.flatten();
        for &ty in &self.scripts {
            let (home, name) = (self.home(ty), &self.class(ty).name);
            let uses_class = |class: &str| {
                ["", "2D"].iter().any(|end| {
                    self.program
                        .uses_class(&format!("{class}{end}"), Some(name))
                })
            };
            let object = draft.object(
                if home == "Prefab" {
                    Role::Prefab
                } else {
                    Role::Main
                },
                home,
                home == "Prefab" || self.is_physical(ty),
            );
            object.rigidbody |= home != self.own_name && self.is_physical(ty);
            // What only makes copies must not be in their way.
            let is_seen = home == self.own_name
                && (uses.spawners.is_empty()
                    || self
                        .reading
                        .motions()
                        .iter()
                        .any(|motion| self.reading.is_own(motion.body))
                    || self.reading.receives_touches());
            // An earlier script on the same object may have asked for a shape.
            object.is_solid =
                is_seen || object.rigidbody || uses_class("Collider") || !object.shapes.is_empty();
            for &(class, shape) in SHAPES {
                let is_wanted = uses_class(class) && !self.reading.only_adds(class);
                object
                    .shapes
                    .extend((is_wanted && !object.shapes.contains(&shape)).then_some(shape));
            }
            object.position[1] = object.half_height();
            let builtins = ["ConstantForce", "ConstantForce2D"]
                .into_iter()
                .filter(|class| self.program.uses_class(class, Some(name)));
            object.builtins = builtins
                .filter(|class| {
                    class.ends_with("2D")
                        == (self.program.only_engine(Some(name)) == Some(Engine::Physics2D))
                })
                .collect();
        }
        if self.is_crowd() {
            draft.objects[0].tag = uses.shared_tag.clone();
            let shapes = draft.objects[0].shapes.clone();
            let twin = draft.object(Role::Twin, "Body 2", uses.pushes || rigidbody);
            (twin.tag, twin.shapes) = (uses.shared_tag.clone(), shapes);
        }
    }

    /// Puts each script on its body, with its fields set.
    fn add_components(&self, draft: &mut Draft) {
        let (reading, uses) = (self.reading, &self.uses);
        for &ty in &self.scripts {
            let (home, name, mut fields) = (self.home(ty), &self.class(ty).name, Map::new());
            for field in reading.fields(ty) {
                let wanted = reading
                    .checked
                    .argument_as(field.ty, SEQUENCE)
                    .unwrap_or(field.ty);
                let carrier = self
                    .scripts
                    .iter()
                    .find(|&&other| reading.checked.is_a(other, wanted))
                    .map(|&other| self.home(other));
                if let Some(value) = self.wire(field, home, carrier, draft) {
                    fields.insert(field.name.clone(), value);
                }
            }
            let is_tagged = ty == self.first && uses.shared_tag.is_some() && self.has_own_body();
            if self.is_crowd()
                && (uses
                    .sought
                    .iter()
                    .any(|&class| reading.checked.is_a(ty, class))
                    || is_tagged)
            {
                // In a full scene the twin is the last body, under that one's name.
                let twin = draft.object(Role::Twin, "Body 2", true);
                let mut fields = fields.clone();
                fields
                    .values_mut()
                    .filter(|value| **value == home)
                    .for_each(|value| *value = twin.name.as_str().into());
                twin.components.push((name.clone(), fields));
            }
            draft
                .object(Role::Main, home, true)
                .components
                .push((name.clone(), fields));
        }
    }
}
