//! Edits that put a mistake right. Where it is not clear what was meant, there are none.

use super::edits::{Edit, edit};
use super::findings::{Doctor, Finding};
use crate::flow::Motion;
use crate::physics::ForceMode;
use crate::script::check::{MemberId, Symbol};
use crate::script::syntax::{Binary, NONE, NodeId, Syntax};

impl Doctor<'_> {
    fn method(&self, node: NodeId, name: &str) -> Option<MemberId> {
        let owner = self.class_of(node);
        self.checked
            .members
            .iter()
            .position(|member| member.name == name && self.checked.is_a(owner, member.owner))
    }

    /// Takes back the edits that name a class of Unity's, if the reader has given its name to something else.
    pub fn withdraw_hidden(&self, findings: &mut [Finding]) {
        let checked = self.checked;
        for name in [
            "ForceMode",
            "ForceMode2D",
            "Mathf",
            "Time",
            "Vector2",
            "Vector3",
        ] {
            // A variable named after its own type still leaves the type in reach.
            let hides = |declared: &str, ty| declared == name && ty != checked.library_class(name);
            let is_hidden = checked
                .classes
                .iter()
                .any(|class| class.script.is_some() && class.name == name)
                || checked.members.iter().any(|member| {
                    checked.class(member.owner).script.is_some() && hides(&member.name, member.ty)
                })
                || self.nodes().any(|node| {
                    self.tree.is_variable(node) && hides(self.tree.word(node), self.ty(node))
                });
            for finding in findings.iter_mut().filter(|_| is_hidden) {
                if finding.edits.iter().any(|edit| edit.text.contains(name)) {
                    finding.edits.clear();
                }
            }
        }
    }

    /// Whether a new method could have this name without changing what anything means.
    pub fn is_free(&self, node: NodeId, name: &str) -> bool {
        self.method(node, name).is_none() && self.nodes().all(|other| self.tree.word(other) != name)
    }

    /// Renames `Update`, if nothing in it has to run on every frame.
    pub fn move_to_fixed_update(&self, push: NodeId) -> Vec<Edit> {
        let update = self.method(push, "Update").filter(|&id| {
            self.checked.members[id].owner == self.class_of(push) && self.uses[id].is_empty()
        });
        let from_update = |node| self.paths(node).iter().any(|path| path.message == update);
        let needs_frames = self.edges.iter().any(|&node| from_update(node));
        match update {
            Some(id)
                if from_update(push)
                    && !needs_frames
                    && self.is_free(push, "FixedUpdate")
                    && !self.is_spent() =>
            {
                self.rename(self.checked.members[id].syntax.name, "FixedUpdate")
            }
            _ => vec![],
        }
    }

    pub fn drop_delta_time(
        &self,
        push: NodeId,
        sources: &[NodeId],
        every_frame: bool,
    ) -> Vec<Edit> {
        let moved = if every_frame {
            self.move_to_fixed_update(push)
        } else {
            vec![]
        };
        let is_here = sources
            .iter()
            .all(|&node| !self.is_time_factor(node) || self.class_of(node) == self.class_of(push));
        match self.drop_time_factors(sources) {
            dropped if dropped.is_empty() || !is_here || (every_frame && moved.is_empty()) => {
                vec![]
            }
            dropped => [moved, dropped].concat(),
        }
    }

    pub fn is_time_factor(&self, node: NodeId) -> bool {
        self.api(node).0 == "Time" && self.api(node).1.ends_with("eltaTime")
    }

    /// Takes each `* Time.deltaTime` out, if they are all that plain.
    pub fn drop_time_factors(&self, sources: &[NodeId]) -> Vec<Edit> {
        let drop = |&factor: &NodeId| {
            let product = self.parents[factor];
            let (star, span) = (self.tree.nodes[product].at, &self.tree.nodes[factor].span);
            self.binary(product)
                .filter(|product| product.0 == Binary::Multiply)?;
            match (span.start == star + 1, span.end == star) {
                (true, _) => Some(edit(self.after(star - 1), self.end(factor), "")),
                (_, true) => Some(edit(self.start(factor), self.before(star + 1), "")),
                _ => None,
            }
        };
        let mut factors: Vec<_> = sources
            .iter()
            .copied()
            .filter(|&node| self.is_time_factor(node))
            .collect();
        factors.sort_unstable();
        factors.dedup();
        factors
            .iter()
            .map(drop)
            .collect::<Option<_>>()
            .unwrap_or_default()
    }

    /// Appends a `factor` such as ` * 2f` to each amount that is not zero.
    pub fn scale(&self, amounts: &[NodeId], factor: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        for &amount in amounts.iter().filter(|&&amount| self.axes(amount, 0) != 0) {
            let is_loose = matches!(
                self.tree.syntax(amount),
                Syntax::Binary { .. } | Syntax::Conditional { .. } | Syntax::Assign { .. }
            ) && !self
                .binary(amount)
                .is_some_and(|(operator, ..)| operator.is_product());
            let (open, close) = if is_loose { ("(", ")") } else { ("", "") };
            edits.extend(self.wrap(amount, open, &format!("{close}{factor}")));
        }
        edits
    }

    /// Limits a vector of two axes to a length of 1, if it holds nothing else.
    pub fn clamp_input(&self, vector: NodeId) -> Vec<Edit> {
        let is_unscaled = |&source: &NodeId| {
            let is_number = matches!(self.class_name(source), "float" | "int")
                && self
                    .writes(source)
                    .iter()
                    .all(|write| write.at == self.origin(source));
            let is_scale = self.reads_velocity(source)
                || self.is_time_factor(source)
                || (is_number && self.field(source).is_some());
            !is_scale && self.constant(source).is_none_or(|value| value.abs() <= 1.0)
        };
        if self.api(vector).1 == "Set" || !self.all_sources(&[vector]).iter().all(is_unscaled) {
            return vec![];
        }
        self.wrap(
            vector,
            &format!("{}.ClampMagnitude(", self.class_name(vector)),
            ", 1f)",
        )
    }

    pub fn detect_continuously(&self, motion: &Motion) -> Vec<Edit> {
        let flat = if self.class_name(motion.body) == "Rigidbody2D" {
            "2D"
        } else {
            ""
        };
        self.set_before(
            motion.node,
            &format!("collisionDetectionMode = CollisionDetectionMode{flat}.Continuous"),
        )
    }

    /// From a steady mode to the kick that treats mass alike, or back.
    pub fn swap_mode(&self, push: NodeId, mode: ForceMode) -> Vec<Edit> {
        let twin = |other: &ForceMode| other.uses_mass() == mode.uses_mass() && *other != mode;
        let name = ForceMode::ALL.into_iter().find(twin).unwrap_or(mode).name();
        let (close, flat) = (
            self.end(push) - 1,
            if self.api(push).0 == "Rigidbody2D" {
                "2D"
            } else {
                ""
            },
        );
        let positional = self
            .tree
            .arguments(push)
            .iter()
            .all(|&child| !matches!(self.tree.syntax(child), Syntax::Named { .. }));
        let label = if self.api(push).1 == "AddExplosionForce" || !positional {
            "mode: "
        } else {
            ""
        };
        match self.argument(push, "mode") {
            NONE => vec![edit(
                close,
                close,
                &format!(", {label}ForceMode{flat}.{name}"),
            )],
            given => vec![edit(
                self.start(given),
                self.end(given),
                &format!("ForceMode{flat}.{name}"),
            )],
        }
    }

    /// Makes a steady push into the kick that it gives in the time `factor`.
    pub fn kick_by(&self, push: NodeId, mode: ForceMode, factor: &str) -> Vec<Edit> {
        [
            self.scale(&self.amounts(push), factor),
            self.swap_mode(push, mode),
        ]
        .concat()
    }

    /// Reads the key in `Update`, and keeps the press for the next step.
    pub fn queue_press(&self, read: NodeId) -> Vec<Edit> {
        let Some(home) = self.homes[read]
            .map(|id| &self.checked.members[id].syntax)
            .filter(|_| self.homes[read] == self.method(read, "FixedUpdate"))
        else {
            return vec![];
        };
        let update = self
            .method(read, "Update")
            .map(|id| self.checked.members[id].syntax.body.unwrap_or(NONE));
        let body = home.body.unwrap_or(NONE);
        let is_block = |node| {
            matches!(self.tree.syntax(node), Syntax::Block { .. })
                && self.class_of(node) == self.class_of(read)
        };
        let uses_locals = self
            .sources(vec![read])
            .iter()
            .any(|&node| matches!(self.checked.meanings[node].symbol, Symbol::Local(_)));
        if !is_block(body)
            || !update.map_or_else(|| self.is_free(read, "Update"), is_block)
            || uses_locals
        {
            return vec![];
        }
        let taken = |number: &String| {
            ["keyPressed", "keyQueued"]
                .iter()
                .any(|name| self.tree.names.find(&format!("{name}{number}")).is_some())
        };
        let number = (1..100)
            .map(|count| {
                if count == 1 {
                    String::new()
                } else {
                    count.to_string()
                }
            })
            .find(|number| !taken(number))
            .unwrap_or_default();
        let (top, inside) = (self.before(home.header.start), self.start(body) + 1);
        let line = self.new_line(read, top);
        let note = format!(
            "{line}    if ({}) keyQueued{number} = true;",
            self.written(read)
        );
        let mut edits = vec![
            edit(top, top, &format!("bool keyQueued{number};\n{line}")),
            edit(
                inside,
                inside,
                &format!(
                    "{line}    bool keyPressed{number} = keyQueued{number};{line}    keyQueued{number} = false;"
                ),
            ),
            edit(
                self.start(read),
                self.end(read),
                &format!("keyPressed{number}"),
            ),
        ];
        edits.push(match update {
            Some(update) => edit(self.start(update) + 1, self.start(update) + 1, &note),
            None => edit(
                top,
                top,
                &format!("void Update(){line}{{{note}{line}}}\n{line}"),
            ),
        });
        edits
    }

    pub fn divide_floats(&self, division: NodeId, divisor: NodeId) -> Vec<Edit> {
        let after_slash = self.before(self.tree.nodes[division].at + 1);
        match self.tree.syntax(divisor) {
            _ if self.is_kept_whole(division) => vec![],
            Syntax::Literal(_)
                if self
                    .written(divisor)
                    .bytes()
                    .all(|byte| byte.is_ascii_digit()) =>
            {
                vec![edit(self.end(divisor), self.end(divisor), "f")]
            }
            _ => vec![edit(after_slash, after_slash, "(float)")],
        }
    }

    /// Gives a field that starts at zero a first value to try.
    pub fn give_value(&self, field: MemberId, push: NodeId) -> Vec<Edit> {
        let member = &self.checked.members[field];
        let syntax = &member.syntax;
        let value = match self.checked.class(member.ty).name.as_str() {
            "int" => " = 10",
            "float" => " = 10f",
            "Vector2" => " = new Vector2(10, 10)",
            "Vector3" => " = new Vector3(0, 10, 10)",
            _ => return vec![],
        };
        let here =
            self.tree.tokens[syntax.name].file == self.tree.tokens[self.tree.nodes[push].at].file;
        let start = self.after(syntax.name);
        let end = syntax.initial.map_or(start, |initial| self.end(initial));
        Vec::from_iter((here && syntax.body.is_none()).then(|| edit(start, end, value)))
    }

    /// Keeps the old speed of falling: in place of the 0 of `new Vector3(x, 0, z)`, or added to any other level value.
    pub fn keep_falling(&self, assignment: NodeId) -> Vec<Edit> {
        let (target, value) = (
            self.tree.target(assignment),
            self.assigned(assignment).unwrap_or(NONE),
        );
        let y = self.tree.argument(value, 1);
        let is_level = matches!(self.tree.syntax(value), Syntax::New { .. })
            && matches!(self.tree.syntax(y), Syntax::Literal { .. })
            && self.axes(y, 0) == 0;
        let (fall, vector) = (
            format!("{}.y", self.written(target)),
            self.class_name(target),
        );
        let is_whole = vector.starts_with("Vector") && self.class_name(value) == vector;
        match self.tree.syntax(value) {
            _ if is_level => vec![self.replace(y, &fall)],
            Syntax::Conditional { .. } => vec![],
            _ if is_whole && self.axes(value, 0) & 0b010 == 0 => {
                self.wrap(value, "", &format!(" + {vector}.up * {fall}"))
            }
            _ => vec![],
        }
    }

    pub fn raise_cap(&self, spin: NodeId) -> Vec<Edit> {
        self.set_before(spin, "maxAngularVelocity = 100f")
    }

    /// Sets a property of the Rigidbody in a new line, before the one that moves it.
    fn set_before(&self, spin: NodeId, setting: &str) -> Vec<Edit> {
        let (statement, body) = (self.parents[spin], self.body_of(spin));
        let in_block = matches!(self.tree.syntax(statement), Syntax::Evaluate { .. })
            && matches!(
                self.tree.syntax(self.parents[statement]),
                Syntax::Block { .. }
            );
        if !in_block || !self.class_name(body).starts_with("Rigidbody") {
            return vec![];
        }
        let start = self.start(statement);
        vec![edit(
            start,
            start,
            &format!(
                "{}.{setting};{}",
                self.written(body),
                self.new_line(spin, start)
            ),
        )]
    }
}
