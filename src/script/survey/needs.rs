//! The scene that a pasted script most likely comes from, guessed from what it uses and from its names.

use super::reading::Reading;
use crate::script::bytecode::{Field, Type, types::*};
use crate::script::keys::sounds_like_ground;
use crate::script::syntax::{Kind, NodeId, among, mentions, modifier};
use serde_json::{Map, Value as Json};

/// What a scene must have for the scripts to do something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Needs {
    /// The first is the one that the script is on. Empty if there is no MonoBehaviour.
    pub bodies: Vec<NeededBody>,
    /// Whether to have ground at y = 0, and gravity. Without it, have neither.
    pub floor: bool,
    /// The scripts use `Rigidbody2D`, so all happens in the plane z = 0.
    pub flat: bool,
}

/// Why a body is there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It carries a script.
    Main,
    /// It carries the same script, which looks for others of its kind.
    Twin,
    /// A script pushes it, looks for it, or waits to touch it.
    Other,
    /// A script makes copies of it. It must never appear itself: give it a far-off `appears_at`.
    Prefab,
}

/// One body of [`Needs`]. Each is meant to be 1 m across, of 1 kg.
#[derive(Clone, Debug, PartialEq)]
pub struct NeededBody {
    /// Why it is there.
    pub role: Role,
    /// Its name, which `components` refer to.
    pub name: String,
    /// Its tag, if a script asks for one.
    pub tag: Option<String>,
    /// Where it starts, in m.
    pub position: [f32; 3],
    /// Whether it has a Rigidbody, and not only a Transform.
    pub rigidbody: bool,
    /// `sphere`, `box` or `capsule` (2 m tall), if a script asks for a collider of that shape.
    pub shape: Option<&'static str>,
    /// Whether its collider is a trigger.
    pub trigger: bool,
    /// Each script's class name, with the fields that the Editor would have had set by hand.
    pub components: Vec<(String, Map<String, Json>)>,
}

const MOST_BODIES: usize = 8;

impl Needs {
    /// The body of this name, which is added if there is none yet.
    fn body(&mut self, role: Role, name: &str, rigidbody: bool) -> &mut NeededBody {
        let count = self.bodies.len();
        let index = self
            .bodies
            .iter()
            .position(|body| body.name == name)
            .unwrap_or(count.min(MOST_BODIES - 1));
        if index == count {
            let away = count as f32;
            let position = [3.0 * away, 0.5, if self.flat { 0.0 } else { away * away }];
            self.bodies.push(NeededBody {
                role,
                name: name.into(),
                tag: None,
                position,
                rigidbody,
                shape: None,
                trigger: false,
                components: vec![],
            });
        }
        &mut self.bodies[index]
    }
}

/// What the scripts do, as far as the scene is concerned.
#[derive(Default)]
struct Uses {
    /// The classes that move something, and those that others look for or list.
    movers: Vec<Type>,
    sought: Vec<Type>,
    /// The classes that use a Rigidbody, and those that call `Instantiate`.
    physical: Vec<Type>,
    spawners: Vec<Type>,
    pushes: bool,
    gets_own_body: bool,
    casts: bool,
    overlaps: bool,
    finds_many: bool,
    /// The tag that `FindGameObjectsWithTag` asks for, and those that a single search does.
    shared_tag: Option<String>,
    searched: Vec<NodeId>,
    /// The names of variables that are cloned, and of those that are asked for a component.
    cloned: Vec<NodeId>,
    asked: Vec<NodeId>,
}

fn note(list: &mut Vec<usize>, item: usize) {
    if list.len() < 100 && !list.contains(&item) {
        list.push(item);
    }
}

impl Reading<'_> {
    fn uses(&self) -> Uses {
        let (mut uses, checker) = (Uses::default(), self.checker);
        for node in self
            .nodes()
            .filter(|&node| matches!(self.tree.kind(node), Kind::Call | Kind::Assign))
        {
            let [target, argument] = [0, 1].map(|index| self.tree.child(node, index));
            let is_call = self.tree.kind(node) == Kind::Call;
            let (class, name) = self.api(if is_call { node } else { target });
            let (receiver, ty) = (self.tree.child(target, 0), checker.meanings[node].ty);
            let moves = class.starts_with("Rigidbody") && mentions(name, "add move velocity");
            uses.pushes |= moves;
            if moves || checker.class(ty).name.starts_with("Rigidbody") {
                note(&mut uses.physical, self.class_of(node));
            }
            if moves
                || (class == "Transform"
                    && among(name, "position localPosition rotation Translate Rotate"))
            {
                note(&mut uses.movers, self.class_of(node));
            }
            uses.casts |= class.starts_with("Physics") && is_call;
            uses.overlaps |= name.starts_with("Overlap");
            if name.starts_with("GetComponent") || name == "TryGetComponent" {
                let own = |node| {
                    self.tree.kind(node) == Kind::This
                        || (self.tree.kind(node) == Kind::Name && self.api(node).0 == "Object")
                };
                let on_self = self.tree.kind(target) == Kind::Name
                    || own(receiver)
                    || (self.api(receiver).0 == "Object" && own(self.tree.child(receiver, 0)));
                uses.gets_own_body |=
                    on_self && (checker.class(ty).name.starts_with("Rigidbody") || ty == BOOL);
                note(&mut uses.asked, self.tree.nodes[receiver].at);
            } else if name == "Instantiate" {
                note(&mut uses.cloned, self.tree.nodes[argument].at);
                note(&mut uses.spawners, self.class_of(node));
            } else if name.starts_with("FindObjects") {
                uses.finds_many = true;
                note(
                    &mut uses.sought,
                    checker.argument_as(ty, SEQUENCE).unwrap_or(VOID),
                );
            } else if name == "FindGameObjectsWithTag" {
                uses.shared_tag = self.text(argument).map(String::from);
            } else if class == "GameObject"
                && name.starts_with("Find")
                && checker.meanings[self.parents[self.parents[node]]].ty != SKIPPED
            {
                note(&mut uses.searched, node);
            }
        }
        for member in checker
            .members
            .iter()
            .filter(|member| member.has(modifier::STATIC))
        {
            let listed = checker
                .argument_as(member.ty, SEQUENCE)
                .filter(|_| checker.class(member.owner).create.is_some());
            if listed.is_some_and(|ty| ty == member.owner || checker.inherits(ty, "Rigidbody")) {
                note(&mut uses.sought, member.owner);
            }
        }
        uses
    }

    pub(super) fn needs(&self) -> Needs {
        let (checker, uses) = (self.checker, self.uses());
        let classes = &checker.out.classes;
        let is_script = |&ty: &Type| {
            classes[ty].script.is_some()
                && classes[ty].create.is_some()
                && !classes.iter().any(|other| other.base == ty)
        };
        let scripts: Vec<Type> = (0..classes.len()).filter(is_script).take(32).collect();
        let mut needs = Needs {
            flat: self.mentions_type("Rigidbody2D"),
            ..Needs::default()
        };
        let is_mover = |ty: Type| uses.movers.iter().any(|&mover| checker.is_a(ty, mover));
        let is_physical = |ty: Type| uses.physical.iter().any(|&user| checker.is_a(ty, user));
        // `BulletController` belongs on what is cloned as `bulletPrefab`.
        let is_cloned = |ty: Type| {
            let start = classes[ty]
                .name
                .get(..4)
                .unwrap_or("?")
                .to_ascii_lowercase();
            !uses
                .spawners
                .iter()
                .any(|&spawner| checker.is_a(ty, spawner))
                && uses
                    .cloned
                    .iter()
                    .any(|&token| mentions(self.tree.text(token), &start))
        };
        let rank = |&&ty: &&Type| (is_cloned(ty), !is_mover(ty), !is_physical(ty));
        let Some(&first) = scripts.iter().min_by_key(rank) else {
            return needs;
        };

        let receives = |start: &str| {
            checker.members.iter().any(|member| {
                member.name.starts_with(start) && classes[member.owner].script.is_some()
            })
        };
        let is_own_body = |field: &Field| {
            classes[field.ty].name.starts_with("Rigidbody")
                && !self.is_among(&field.name, &uses.cloned)
        };
        let has_field = scripts
            .iter()
            .any(|&ty| self.fields(ty).into_iter().any(is_own_body));
        let several = uses.finds_many
            || !uses.sought.is_empty()
            || (uses.shared_tag.is_some() && uses.pushes);
        let own_body = uses.gets_own_body || has_field || classes[first].is_fragment && uses.pushes;
        let trigger = receives("OnTrigger");
        let touches = trigger || receives("OnCollision");
        let rigidbody = own_body || if uses.pushes { several } else { touches };
        // A 2D game that steers up and down, and never jumps or looks for ground, is seen from above.
        let from_above = needs.flat
            && !uses.casts
            && self
                .nodes()
                .any(|node| checker.string(node) == Some("Vertical"))
            && !self
                .nodes()
                .any(|node| mentions(self.tree.word(node), "jump ground"));
        needs.floor = !several && !from_above && (rigidbody || uses.pushes || uses.casts);

        // Each further script that moves something gets a body of its own, and the rest share the first.
        let home = |ty: Type| {
            if ty != first && is_cloned(ty) {
                "Prefab"
            } else if is_mover(ty) && ty != first && !classes[ty].is_fragment {
                classes[ty].name.as_str()
            } else {
                "Body"
            }
        };
        let shapes = [
            ("BoxCollider", "box"),
            ("CapsuleCollider", "capsule"),
            ("SphereCollider", "sphere"),
        ];
        let only_spawns =
            !is_physical(first) && !has_field && scripts.iter().any(|&ty| home(ty) == "Prefab");
        let main = needs.body(Role::Main, "Body", rigidbody && !only_spawns);
        main.shape = shapes
            .iter()
            .find(|shape| self.mentions_type(shape.0))
            .map(|shape| shape.1);
        if main.shape == Some("capsule") {
            main.position[1] = 1.0;
        }
        for &ty in &scripts {
            match home(ty) {
                "Prefab" => needs.body(Role::Prefab, "Prefab", true),
                name => needs.body(Role::Main, name, rigidbody && is_physical(ty)),
            };
        }
        if several {
            needs.bodies[0].tag = uses.shared_tag.clone();
            needs
                .body(Role::Twin, "Body 2", uses.pushes || rigidbody)
                .tag = uses.shared_tag.clone();
        }
        for &node in &uses.searched {
            let Some(label) = self
                .text(self.tree.child(node, 1))
                .filter(|label| !sounds_like_ground(label) && !label.is_empty())
            else {
                continue;
            };
            let named = scripts
                .iter()
                .find(|&&ty| classes[ty].name.starts_with(label) && scripts.len() > 1);
            let by_tag = self.api(node).1 != "Find";
            let body = needs.body(
                Role::Other,
                named.filter(|_| by_tag).map_or(label, |&ty| home(ty)),
                !mentions(label, "point camera manager spawn"),
            );
            body.tag = by_tag.then(|| label.into()).or(body.tag.take());
        }
        let waits = touches
            && self.pushes_only_in(&|name| {
                name.starts_with("OnCollision") || name.starts_with("OnTrigger")
            });
        let tags = &self.labels()[1];
        let tag = tags.iter().find(|tag| !sounds_like_ground(tag));
        let needs_company = !own_body || (waits && (trigger || tag.is_some()));
        if uses.pushes
            && needs_company
            && !several
            && uses.cloned.is_empty()
            && needs.bodies.len() == 1
        {
            // A jump pad, a fan or a bomb, or a body that waits for one: something has to come its way.
            let is_zone = own_body && trigger;
            needs.bodies[0].trigger = trigger && !own_body;
            let ball = needs.body(Role::Other, "Target", !is_zone);
            ball.trigger = is_zone;
            ball.position = if is_zone {
                [0.6, 0.5, 0.0]
            } else if touches {
                [if own_body { 0.6 } else { 0.0 }, 2.5, 0.0]
            } else {
                [1.5, 0.5, 0.0]
            };
            ball.tag = tag.map(|&tag| tag.into());
        }
        for &ty in &scripts {
            let mut fields = Map::new();
            for field in self.fields(ty) {
                let named = scripts.iter().find(|&&other| {
                    checker.is_a(
                        other,
                        checker.argument_as(field.ty, SEQUENCE).unwrap_or(field.ty),
                    )
                });
                if let Some(value) = self.wire(
                    field,
                    home(ty),
                    named.map(|&other| home(other)),
                    &uses,
                    &mut needs,
                ) {
                    fields.insert(field.name.clone(), value);
                }
            }
            if several
                && (uses.sought.contains(&ty)
                    || (ty == first && uses.shared_tag.is_some() && own_body))
            {
                let mut fields = fields.clone();
                fields
                    .values_mut()
                    .filter(|value| **value == home(ty))
                    .for_each(|value| *value = "Body 2".into());
                needs
                    .body(Role::Twin, "Body 2", true)
                    .components
                    .push((classes[ty].name.clone(), fields));
            }
            needs
                .body(Role::Main, home(ty), rigidbody)
                .components
                .push((classes[ty].name.clone(), fields));
        }
        needs
    }

    fn mentions_type(&self, name: &str) -> bool {
        self.nodes()
            .any(|node| self.checker.class(self.checker.meanings[node].ty).name == name)
    }

    fn is_among(&self, name: &str, tokens: &[usize]) -> bool {
        tokens.iter().any(|&token| self.tree.text(token) == name)
    }

    fn fields(&self, class: Type) -> Vec<&Field> {
        let checker = self.checker;
        let mut fields = Vec::new();
        for ancestor in crate::script::bytecode::lineage(&checker.out.classes, class) {
            fields.extend(&checker.class(ancestor).fields);
        }
        let in_use = |field: &&Field| {
            checker.is_a(class, field.owner)
                && checker
                    .supplied_uses
                    .iter()
                    .any(|used| used.0 == field.slot)
        };
        fields.extend(checker.out.supplied.iter().filter(in_use));
        fields
    }

    /// What the author most likely dragged into a field.
    fn wire(
        &self,
        field: &Field,
        own: &str,
        carrier: Option<&str>,
        uses: &Uses,
        needs: &mut Needs,
    ) -> Option<Json> {
        let (checker, name) = (self.checker, field.name.as_str());
        let element = checker.argument_as(field.ty, SEQUENCE);
        let ty = element.unwrap_or(field.ty);
        let stand_in = |key: &str, position: [f32; 3]| serde_json::json!({ key: position });
        let is_place = among(&checker.class(ty).name, "Transform GameObject");
        let value = match checker.class(ty).name.as_str() {
            "LayerMask" if sounds_like_ground(name) || !uses.overlaps => 8.into(),
            "LayerMask" => 1.into(),
            "KeyCode" if element.is_none() && self.starts_unset(field) => "Space".into(),
            _ if !checker.inherits(ty, "Object") => return None,
            _ if checker.class(ty).script.is_some() => carrier?.into(),
            "SphereCollider" | "BoxCollider" | "CapsuleCollider" => {
                let has_shape = |shape| own == "Body" && mentions(&checker.class(ty).name, shape);
                needs.bodies[0]
                    .shape
                    .is_some_and(has_shape)
                    .then(|| own.into())?
            }
            _ if is_place && mentions(name, "effect particle fx explosion sound trail") => {
                stand_in("child", [0.0; 3])
            }
            _ if self.is_among(name, &uses.cloned) => needs
                .body(Role::Prefab, "Prefab", true)
                .name
                .as_str()
                .into(),
            _ if is_place && own != "Body" && mentions(name, "player target") => "Body".into(),
            _ if is_place && mentions(name, "cam") => stand_in("at", [0.0, 1.0, -10.0]),
            _ if is_place && sounds_like_ground(name) => stand_in("child", [0.0, -0.5, 0.0]),
            _ if is_place
                && mentions(name, "point spawn muzzle pos check")
                && !mentions(name, "target") =>
            {
                stand_in(
                    "child",
                    if needs.flat {
                        [1.2, 0.0, 0.0]
                    } else {
                        [0.0, 0.0, 1.2]
                    },
                )
            }
            _ if mentions(
                name,
                "target other enemy goal planet sun star earth center centre attract",
            ) && (is_place || uses.gets_own_body)
                || (is_place
                    && (self.is_among(name, &uses.asked)
                        || (field.guess.is_some() && !mentions(name, "parent child orient"))
                        || name.eq_ignore_ascii_case("player")))
                || (element.is_some() && !is_place) =>
            {
                needs.body(Role::Other, "Target", true).name.as_str().into()
            }
            _ if is_place => stand_in("child", [0.0; 3]),
            _ => own.into(),
        };
        Some(if element.is_some() {
            Json::Array(vec![value])
        } else {
            value
        })
    }

    fn starts_unset(&self, field: &Field) -> bool {
        let mut members = self.checker.scopes[field.owner]
            .members
            .iter()
            .map(|&id| &self.checker.members[id]);
        members.any(|member| {
            member.name == field.name && member.syntax.initial == crate::script::syntax::NONE
        })
    }
}
