//! What a name means, alone or after a dot.

use super::locals::Storage;
use super::places::Place;
use super::{Checker, Expr, Form, MemberId, Symbol, expr};
use crate::error::{Error, Result};
use crate::script::bytecode::{Op, Type, lineage, types::*};
use crate::script::problems;
use crate::script::syntax::{
    Import, MOST_IN_A_LIST, MemberKind, NONE, NodeId, Syntax, TypeKind, modifier,
};
use crate::spelling::slip_for;

const ACTION_MEMBERS: &[&str] = &[
    "performed",
    "started",
    "canceled",
    "triggered",
    "ReadValue",
    "IsPressed",
    "WasPressedThisFrame",
    "WasReleasedThisFrame",
];

/// Members of classes that we have, which are skipped like those of classes that we lack.
#[rustfmt::skip]
const SKIPPED_MEMBERS: &[&str] = &[
    "PerlinNoise", "ColorHSV", "hasChanged", "isStatic", "scene", "localToWorldMatrix", "hideFlags",
    "solverIterations", "solverVelocityIterations", "maxDepenetrationVelocity", "contactOffset",
    "animation", "audio", "camera", "guiText", "guiTexture", "light", "particleSystem", "renderer",
    "useGUILayout", "runInEditMode", "queriesHitBackfaces", "defaultContactOffset", "defaultSolverIterations",
    "captureFramerate", "maximumDeltaTime", "worldToLocalMatrix", "convex", "seed", "useFullKinematicContacts", "triangleIndex",
    "textureCoord",
];

/// Classes that move nothing themselves, so that any member that we lack can be skipped.
#[rustfmt::skip]
const LENIENT_CLASSES: &[&str] = &[
    "Debug", "Input", "Touch", "Keyboard", "Mouse", "InputAction", "InputActionAsset", "InputSystem",
    "PlayerInput", "CallbackContext", "string", "Touchscreen", "TouchControl",
];

/// What Unity 4 had on every component, and its API Updater turns into `GetComponent`.
const SHORTCUTS: &[&str] = &["rigidbody", "rigidbody2D", "collider", "collider2D"];

/// What any camera does as the stage's does.
#[rustfmt::skip]
const CAMERA_METHODS: &[&str] = &["ScreenToWorldPoint", "WorldToScreenPoint", "ScreenToViewportPoint", "ScreenPointToRay"];

/// A member, and the type that it was reached through, which has the type arguments.
pub type Found = (MemberId, Type);

impl Checker<'_> {
    /// The members of `ty` by this name, nearest class first.
    pub(super) fn members_named(&self, ty: Type, name: &str) -> Vec<Found> {
        let mut found = Vec::new();
        let Some(named) = self.named(name) else {
            return found;
        };
        let interfaces = self.class(ty).interfaces.iter().copied();
        for through in lineage(&self.out.classes, ty)
            .chain(interfaces)
            .chain([OBJECT])
        {
            let owner = self.class(through).definition;
            // Whichever list is shorter: many classes may share a name, and one may have many members.
            let own = &self.scopes[owner].members;
            for &id in if own.len() < named.members.len() {
                own
            } else {
                &named.members
            } {
                let member = &self.members[id];
                if member.owner == owner && member.name == name && self.is_listed(id) {
                    found.push((id, through));
                }
            }
        }
        found
    }

    /// The extension methods by this name, whatever they extend.
    pub(super) fn extensions_named(&self, name: &str) -> Vec<Found> {
        let members = self.named(name).map_or(&[][..], |named| &named.members);
        members
            .iter()
            .filter(|&&id| self.members[id].has(modifier::EXTENSION))
            .map(|&id| (id, self.members[id].owner))
            .take(MOST_IN_A_LIST)
            .collect()
    }

    /// The library's own workings do not exist for the reader.
    pub fn is_listed(&self, id: MemberId) -> bool {
        let member = &self.members[id];
        let hidden = self.class(member.owner).script.is_none() && member.has(modifier::INTERNAL);
        member.syntax.kind != MemberKind::Constructor && (!hidden || self.in_library())
    }

    pub(super) fn check_access(&self, id: MemberId, node: NodeId) -> Result<()> {
        let member = &self.members[id];
        let open = member.has(modifier::PUBLIC | modifier::INTERNAL)
            || self.class(member.owner).script.is_none()
            || self.is_kind(member.owner, TypeKind::Interface);
        let inside = |ty| {
            ty == member.owner
                || (member.has(modifier::PROTECTED) && self.out.is_a(ty, member.owner))
        };
        if open || self.enclosing().any(inside) {
            return Ok(());
        }
        Err(self.error(
            node,
            &problems::PRIVATE,
            &[&member.name, &self.class(member.owner).name],
        ))
    }

    pub(super) fn name(&mut self, node: NodeId) -> Result<Expr> {
        let word = self.tree.word(node);
        if let Some(local) = self.names[self.name_id(node)]
            .local
            .filter(|_| !self.body.in_default)
        {
            // As in C#: a lambda may outlive the variable that the reference points to.
            if local < self.body.own_locals && self.body.locals[local].storage == Storage::Reference
            {
                return Err(self.error_about(node, &problems::UNEXPECTED));
            }
            return Ok(self.local(local, node));
        }
        let file = self.tree.tokens[self.token(node)].file;
        let mut scopes: Vec<Type> = self.enclosing().collect();
        for &Import { alias, target } in &self.tree.imports {
            if alias.is_none() && self.tree.tokens[self.token(target)].file == file {
                scopes.push(self.resolve(target)?);
            }
        }
        let is_open = scopes.contains(&SKIPPED);
        for ty in scopes {
            if let Some(&(id, _)) = self.members_named(ty, word).first() {
                // A nested class cannot mean its outer one's field, so this is its missing parent's.
                if ty != self.body.owner && self.scopes[self.body.owner].open && self.has_this(id) {
                    break;
                }
                // In `Mode Mode = Mode.Easy`, where there is no object, the name stands for the type.
                let declared = self.members[id]
                    .syntax
                    .ty
                    .map(|declared| self.tree.word(declared));
                let is_of_an_object = !self.members[id].has(modifier::STATIC | modifier::CONST);
                if !self.body.has_this
                    && is_of_an_object
                    && declared == Some(word)
                    && self.member_after(node).is_some()
                {
                    break;
                }
                let mut target = expr(ty, &[], NONE);
                target.form = Form::Type;
                if ty == self.body.owner && self.body.has_this {
                    target = self.this(NONE)?;
                }
                return self.member(target, node);
            }
        }
        let is_inherited = SHORTCUTS.contains(&word) || SKIPPED_MEMBERS.contains(&word);
        if is_inherited
            && self.body.has_this
            && !self.class(self.body.owner).is_fragment
            && self.out.inherits(self.body.owner, "Component")
        {
            let this = self.this(NONE)?;
            return self.member(this, node);
        }
        if self.is_of_missing_parent(node)? {
            self.note_skipped(node, &problems::SKIPPED_CLASS, word);
            return self.skip(vec![], node);
        }
        // It may be a member of a missing class that `using static` names.
        if is_open
            && self.find_type(node, VOID)?.is_none()
            && !self.names[self.name_id(node)].is_namespace
        {
            self.note_skipped(node, &problems::SKIPPED_CLASS, word);
            return self.skip(vec![], node);
        }
        self.type_or_namespace(node, VOID)
    }

    /// Whether a name is like that in `Rigidbody.velocity`, which only a property can be.
    fn is_of_missing_parent(&mut self, node: NodeId) -> Result<bool> {
        if !self.scopes[self.body.owner].open {
            return Ok(false);
        }
        let found = self.find_type(node, VOID)?.zip(self.member_after(node));
        let members = found.map_or(Vec::new(), |(ty, member)| self.members_named(ty, member));
        Ok(!members.is_empty() && members.iter().all(|&(id, _)| self.has_this(id)))
    }

    pub(super) fn this(&mut self, node: NodeId) -> Result<Expr> {
        if !self.body.has_this {
            return Err(self.error_about(node, &problems::NEEDS_INSTANCE));
        }
        let mut this = expr(self.body.owner, &[], node);
        this.form = Form::Place(Place::local(0));
        if matches!(self.tree.syntax(node), Syntax::Base) {
            this.ty = self.class(this.ty).base.max(OBJECT);
        }
        Ok(this)
    }

    fn type_or_namespace(&mut self, node: NodeId, outer: Type) -> Result<Expr> {
        let mut result = expr(VOID, &[], node);
        if let Some(ty) = self.find_type(node, outer)? {
            (result.ty, result.form) = (ty, Form::Type);
        } else if outer != VOID {
            return Err(self.unknown_member(outer, node));
        } else if self.names[self.name_id(node)].is_namespace {
            result.form = Form::Namespace;
        } else {
            return self.missing_name(node);
        }
        Ok(result)
    }

    /// `controls.Player.Jump`, from the class that Unity generates for an input asset.
    pub(super) fn generated_action(&mut self, node: NodeId) -> Expr {
        let name = Op::Literal(self.literal(self.tree.word(node).into()));
        expr(
            self.out.library_class("InputAction"),
            &[name, self.intrinsic("Action")],
            node,
        )
    }

    /// `target.name`, where the node has the name.
    pub(super) fn member(&mut self, mut target: Expr, node: NodeId) -> Result<Expr> {
        let word = self.tree.word(node);
        match target.form {
            Form::Namespace => return self.type_or_namespace(node, VOID),
            Form::Undeclared => target = self.declare_by_member(target.node, word)?,
            Form::Methods(..) => return Err(self.error_about(target.node, &problems::NOT_A_VALUE)),
            Form::Unsettled(_) => target = self.settle_for_member(target, word)?,
            _ => {}
        }
        if target.ty == SKIPPED
            && ACTION_MEMBERS.contains(&word)
            && self.tree.is_member(target.node)
        {
            target = self.generated_action(target.node);
        }
        if target.ty == SKIPPED && CAMERA_METHODS.contains(&word) {
            target = expr(
                self.out.library_class(if self.says_2d {
                    "StageCamera2D"
                } else {
                    "StageCamera"
                }),
                &[],
                target.node,
            );
            target.form = Form::Type;
        }
        if target.ty == SKIPPED && self.is_assigned_body(target.node, word) {
            target = self.supply(target, self.body_class())?;
        }
        if target.ty == METHOD_PARAMETER {
            target.ty = self.body.type_bound.unwrap_or(target.ty);
        }
        let is_type = matches!(target.form, Form::Type);
        let found = self.members_named(target.ty, word);
        let holder = if matches!(self.tree.syntax(target.node), Syntax::Base) {
            self.body.owner
        } else {
            target.ty
        };

        if target.ty == SKIPPED || (found.is_empty() && self.scopes[holder].open) {
            return self.skip(vec![target], node);
        }
        let Some(&(id, through)) = found.first() else {
            if SHORTCUTS.contains(&word) && !is_type && self.out.inherits(target.ty, "Object") {
                return self.shortcut(target, word);
            }
            let class = self.class(target.ty);
            let is_lenient = class.script.is_none()
                && LENIENT_CLASSES.contains(&&*class.name)
                && self.nearest_member(target.ty, word).is_none();
            // The extension methods of DOTween and UniRx, plug-ins that many projects have.
            let is_plug_ins = (word.starts_with("DO") && class.script.is_none())
                || word.ends_with("AsObservable")
                || word == "ObserveEveryValueChanged";
            let is_ours = class.script.is_none() || self.out.inherits(target.ty, "Component");
            if !is_type && !is_plug_ins && !self.extensions_named(word).is_empty() {
                target = self.value(target)?;
                (target.form, target.node) = (Form::Methods(true, None), node);
                return Ok(target);
            }
            let is_nested_type = is_type && self.find_type(node, target.ty)?.is_some();
            if (is_lenient || is_plug_ins || (is_ours && SKIPPED_MEMBERS.contains(&word)))
                && !is_nested_type
                && !self.in_library()
            {
                self.note_skipped(node, &problems::SKIPPED_FEATURE, word);
                return self.skip(vec![target], node);
            }
            if is_type {
                return self.type_or_namespace(node, target.ty);
            }
            return Err(self.unknown_member(target.ty, node));
        };
        let member = &self.members[id];
        let (kind, is_static) = (
            member.syntax.kind,
            member.has(modifier::STATIC | modifier::CONST),
        );
        // In `ForceMode ForceMode`, the name stands for the field or the type, as needed.
        let may_be_type =
            target.node == NONE || self.tree.word(target.node) == self.class(target.ty).name;
        if kind == MemberKind::Method {
            let place = self.receiver_place(&mut target);
            if !is_type && place.is_none() {
                target = self.value(target)?;
            }
            target.form = Form::Methods(!is_type, place);
            target.node = node;
            return Ok(target);
        }
        self.check_access(id, node)?;
        self.note_use(id, node);
        if is_static && !is_type && !may_be_type {
            return Err(self.error(
                node,
                &problems::NEEDS_TYPE,
                &[&word, &self.out.type_name(through)],
            ));
        } else if is_static {
            target = expr(through, &[], NONE);
        } else if is_type {
            return Err(self.error_about(node, &problems::NEEDS_INSTANCE));
        }
        let mut result = self.field_or_property(target, id, node)?;
        result.ty = self.substitute(self.members[id].ty, through, VOID);
        Ok(result)
    }

    fn shortcut(&mut self, target: Expr, word: &str) -> Result<Expr> {
        let mut result = self.value(target)?;
        result.code.add(&[self.helper("Shortcuts", word)]);
        result.ty = self
            .out
            .library_class(&(word[..1].to_uppercase() + &word[1..]));
        Ok(result)
    }

    /// Records which member a node means.
    pub(super) fn note_use(&mut self, id: MemberId, node: NodeId) {
        self.meanings[node].symbol = Symbol::Member(id);
        let member = &self.members[id];
        if self.class(member.owner).script.is_none()
            && self
                .tree
                .attribute(&member.syntax.attributes, "Skipped")
                .is_some()
        {
            let name = format!("{}.{}", self.class(member.owner).name, member.name);
            self.note_skipped(node, &problems::SKIPPED_FEATURE, &name);
        }
    }

    /// Appends a check that names the variable, if the reader's `target` might be null.
    pub(super) fn guard(&mut self, target: &mut Expr, node: NodeId) {
        let named = matches!(
            self.tree.syntax(node),
            Syntax::Name { .. }
                | Syntax::Member { .. }
                | Syntax::Call { .. }
                | Syntax::Index { .. }
        );
        if named
            && !self.in_library()
            && !self.is_value_type(target.ty)
            && self.tree.tokens[self.token(node)].kind == crate::script::syntax::TokenKind::Name
        {
            let name = self.name_id(node);
            let literal = match self.names[name].literal {
                Some(literal) => literal,
                None => self.literal(self.tree.word(node).into()),
            };
            self.names[name].literal = Some(literal);
            target.code.add(&[Op::NotNull(literal)]);
            target.code.mark(self.tree.line(node));
        }
    }

    /// The member of `ty` that the word is most likely a slip for.
    pub(super) fn nearest_member(&self, ty: Type, word: &str) -> Option<&str> {
        let mut names = Vec::new();
        for ty in lineage(&self.out.classes, ty) {
            let members = self.scopes[self.class(ty).definition]
                .members
                .iter()
                .take(400);
            names.extend(
                members
                    .filter(|&&id| self.is_listed(id))
                    .map(|&id| &*self.members[id].name),
            );
        }
        slip_for(word, &names)
    }

    fn unknown_member(&self, ty: Type, node: NodeId) -> Error {
        let (word, name) = (self.tree.word(node), self.out.type_name(ty));
        match self.nearest_member(ty, word) {
            Some(meant) => self.misspelt(
                node,
                meant,
                &format!("CS1061: '{name}' does not contain a definition for '{word}'"),
            ),
            None if name == "ForceMode2D" => self.error(node, &problems::NO_SUCH_2D_MODE, &[&word]),
            None if self.class(ty).script.is_some() || ty < OBJECT || name == "ForceMode" => {
                self.error(node, &problems::UNKNOWN_MEMBER, &[&name, &word])
            }
            None => self.error(node, &problems::UNSUPPORTED_MEMBER, &[&name, &word]),
        }
    }
}
