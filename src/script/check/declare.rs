//! Enters every type and member before any body is checked, so that order does not matter.

use super::{Checker, Member, MemberId, Scope};
use crate::error::Result;
use crate::script::bytecode::{Class, Type, lineage, types::*};
use crate::script::syntax::{MOST_IN_A_LIST, MemberKind, MemberSyntax, NONE, TypeKind, modifier};
use crate::script::{limits, problems};
use std::rc::Rc;

impl Checker<'_> {
    pub(super) fn declare(&mut self) -> Result<()> {
        let tree = self.tree;
        for &token in &tree.namespaces {
            self.names[tree.tokens[token].id].is_namespace = true;
        }
        for &token in &tree.in_lambdas {
            self.names[tree.tokens[token].id].in_lambda = true;
        }
        for name in ["void", "null", "?", "=>", "T", "U", "V", "T"] {
            self.add_class(
                Class {
                    name: name.into(),
                    ..Class::default()
                },
                Scope::default(),
            );
        }
        self.declare_types()?;
        for fault in &tree.faults {
            self.forgive(fault.clone())?;
        }
        for &index in &tree.incomplete {
            self.scopes[OBJECT + index].open = true;
        }
        let declared = OBJECT..OBJECT + tree.types.len();
        for ty in declared.clone() {
            self.declare_bases(ty)?;
            self.out.classes[ty].required = self.required_components(ty);
        }
        for syntax in &tree.members {
            self.declare_member(syntax)?;
        }
        let mut done = vec![false; declared.end];
        for ty in declared {
            self.lay_out(ty, &mut done, 0)?;
        }
        Ok(())
    }

    pub(super) fn add_class(&mut self, mut class: Class, scope: Scope) -> Type {
        let ty = self.scopes.len();
        if class.definition == VOID {
            class.definition = ty;
        }
        self.out.classes.push(class);
        self.scopes.push(scope);
        ty
    }

    fn declare_types(&mut self) -> Result<()> {
        let tree = self.tree;
        let first_script = tree.files.iter().filter(|file| file.library).count();
        for syntax in &tree.types {
            let (token, name) = (&tree.tokens[syntax.name], tree.text(syntax.name));
            let outer = syntax.outer.map_or(VOID, |outer| OBJECT + outer);
            let script = token.file.checked_sub(first_script);
            let rival = |&other: &Type| {
                self.scopes[other].outer == outer && self.class(other).script.is_some()
            };
            if self.names[token.id].types.iter().any(rival) {
                return Err(match syntax.modifiers & modifier::PARTIAL {
                    0 => tree.error(syntax.name, &problems::DUPLICATE, &[&name]),
                    _ => tree.error(syntax.name, &problems::UNSUPPORTED, &[&"partial"]),
                });
            }
            let class = Class {
                name: name.into(),
                kind: syntax.kind,
                arguments: (CLASS_PARAMETER..).take(syntax.parameters.len()).collect(),
                script,
                is_fragment: syntax.fragment,
                is_abstract: syntax.modifiers & (modifier::ABSTRACT | modifier::STATIC) != 0,
                is_vector: script.is_none()
                    && self.tree.attribute(&syntax.attributes, "Lanes").is_some(),
                ..Class::default()
            };
            let ty = self.add_class(
                class,
                Scope {
                    syntax: Some(syntax.clone()),
                    outer,
                    ..Scope::default()
                },
            );
            self.names[token.id].types.push(ty);
            if script.is_none() {
                self.out.library.entry(name.into()).or_insert(ty);
            }
        }
        Ok(())
    }

    fn declare_bases(&mut self, ty: Type) -> Result<()> {
        let syntax = &self.tree.types[ty - OBJECT];
        self.body.owner = ty;
        for (index, &node) in syntax.bases.iter().enumerate() {
            let mut base = self.resolve(node)?;
            if base == SKIPPED {
                let interface = matches!(self.tree.word(node).as_bytes(), [b'I', b'A'..=b'Z', ..]);
                if index > 0 || interface || syntax.kind != TypeKind::Class {
                    continue;
                }
                // A missing parent of a pasted script is nearly always a component.
                self.scopes[ty].open = true;
                if [
                    "Event",
                    "Exception",
                    "ScriptableObject",
                    "Attribute",
                    "Editor",
                ]
                .iter()
                .any(|end| self.tree.word(node).ends_with(end))
                {
                    continue;
                }
                base = self.out.library_class("MonoBehaviour");
            }
            let ours = self.class(base).script.is_none() && !self.in_library();
            if self.is_kind(base, TypeKind::Interface) {
                self.out.classes[ty].interfaces.push(base);
            } else if syntax.kind == TypeKind::Enum || base == OBJECT {
            } else if self.out.is_a(base, ty)
                || index > 0
                || syntax.kind != TypeKind::Class
                || !self.is_kind(base, TypeKind::Class)
            {
                return Err(self.error_about(node, &problems::BAD_BASE));
            } else if ours && base != self.out.library_class("MonoBehaviour") {
                self.forgive(self.unsupported(node, &format!(": {}", self.tree.spelling(node))))?;
                self.scopes[ty].open = true;
            } else if lineage(&self.out.classes, base).count() > limits::NESTING {
                return Err(self.error(node, &problems::TOO_DEEP, &[&limits::NESTING]));
            } else {
                self.out.classes[ty].base = base;
            }
        }
        Ok(())
    }

    fn declare_member(&mut self, syntax: &Rc<MemberSyntax>) -> Result<()> {
        let owner = OBJECT + syntax.owner;
        self.body.owner = owner;
        self.body.type_parameter = syntax.type_parameter;
        let ty = match syntax.ty {
            None => owner,
            Some(node) if syntax.kind == MemberKind::Method && self.tree.word(node) == "void" => {
                VOID
            }
            Some(node) => self.resolve(node)?,
        };
        let mut parameters = Vec::new();
        for parameter in &syntax.parameters {
            parameters.push(self.resolve(parameter.ty)?);
        }
        let token = &self.tree.tokens[syntax.name];
        let name = if self.is_kind(owner, TypeKind::Delegate) {
            "Invoke".into()
        } else {
            self.tree.shared_text(syntax.name).clone()
        };
        let member = Member {
            parameters,
            ..Member::new(syntax.clone(), name.clone(), owner, ty)
        };
        let clashes = |&other: &MemberId| {
            let other = &self.members[other];
            let overloads = !other.syntax.parameters.is_empty() || !syntax.parameters.is_empty();
            let differs =
                other.parameters != member.parameters || other.parameters.contains(&SKIPPED);
            let is_generic = |member: &Member| member.syntax.type_parameter.is_some();
            other.owner == owner
                && !(overloads && differs)
                && is_generic(other) == is_generic(&member)
                && !member.has(modifier::LOCAL)
                && other.has(modifier::STATIC) == member.has(modifier::STATIC)
        };
        let same_name = &self.names[token.id].members;
        if !self.in_library()
            && name != "implicit"
            && same_name.iter().rev().take(MOST_IN_A_LIST).any(clashes)
        {
            self.forgive(self.tree.error(syntax.name, &problems::DUPLICATE, &[&name]))?;
        }
        let crowded = self.names[token.id]
            .members
            .iter()
            .rev()
            .take_while(|&&other| self.members[other].owner == owner)
            .count()
            >= MOST_IN_A_LIST;
        if crowded {
            return Err(self.tree.error(
                syntax.name,
                &problems::UNSUPPORTED,
                &[&format!("{name} × {MOST_IN_A_LIST}+")],
            ));
        }
        let id = self.add_member(member);
        if self.is_kind(owner, TypeKind::Enum) {
            self.declare_enum_value(id)?;
        }
        Ok(())
    }

    pub(super) fn add_member(&mut self, member: Member) -> MemberId {
        let id = self.members.len();
        if let Some(name) = self.tree.names.find(&member.name) {
            self.names[name].members.push(id);
        }
        self.scopes[member.owner].members.push(id);
        self.members.push(member);
        id
    }

    fn declare_enum_value(&mut self, id: MemberId) -> Result<()> {
        let member = &self.members[id];
        let (name, owner) = (member.name.to_string(), member.owner);
        let value = match member.syntax.initial {
            None => self
                .class(owner)
                .values
                .last()
                .map_or(0, |last| last.1.wrapping_add(1)),
            Some(node) => super::constant(self.tree, node, &self.class(owner).values)
                .ok_or_else(|| self.error_about(node, &problems::UNSUPPORTED))?
                as i64,
        };
        self.members[id].value = Some(value);
        self.out.classes[owner].values.push((name, value));
        Ok(())
    }

    /// Gives each field its slot, after those of the base class.
    fn lay_out(&mut self, ty: Type, done: &mut [bool], depth: usize) -> Result<()> {
        if ty < OBJECT || std::mem::replace(&mut done[ty], true) {
            return Ok(());
        }
        let base = self.class(self.class(ty).base).definition;
        let mut interfaces = self.class(ty).interfaces.clone();
        for parent in interfaces.clone().into_iter().chain([base]) {
            if depth > limits::NESTING || interfaces.len() > limits::NESTING {
                return Err(self.tree.error(
                    self.tree.types[ty - OBJECT].name,
                    &problems::TOO_DEEP,
                    &[&limits::NESTING],
                ));
            }
            self.lay_out(parent, done, depth + 1)?;
            interfaces.extend_from_slice(&self.class(parent).interfaces);
        }
        self.scopes[ty].open |= self.scopes[base].open;
        let mut sizes = [self.class(base).size, 0];
        for id in self.scopes[ty].members.clone() {
            if self.has_storage(id) {
                let size = &mut sizes[usize::from(self.members[id].has(modifier::STATIC))];
                self.members[id].slot = Some(*size);
                self.members[id].is_serialized = self.is_serialized(id);
                *size += 1;
            }
        }
        let class = &mut self.out.classes[ty];
        (class.size, class.static_size, class.interfaces) = (sizes[0], sizes[1], interfaces);
        Ok(())
    }

    fn has_storage(&self, id: MemberId) -> bool {
        let member = &self.members[id];
        match member.syntax.kind {
            MemberKind::Field => !member.has(modifier::CONST),
            MemberKind::Property => {
                member.syntax.body == Some(NONE)
                    && !member.has(modifier::EXTERN | modifier::ABSTRACT)
                    && !self.is_kind(member.owner, TypeKind::Interface)
            }
            _ => false,
        }
    }
}
