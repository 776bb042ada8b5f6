//! From the name of a type to the type, and generics. Type arguments exist only here: the machine
//! runs one `List<T>` for every `T`.

use super::{Checker, Scope};
use crate::error::Result;
use crate::script::bytecode::{Class, Op, Type, types::*};
use crate::script::limits;
use crate::script::syntax::{Import, NodeId, Syntax, modifier};

impl Checker<'_> {
    pub(super) fn resolve(&mut self, node: NodeId) -> Result<Type> {
        let mut spine = vec![node];
        while let Syntax::Member { target: inner, .. } | Syntax::ArrayType { element: inner, .. } =
            *self.tree.syntax(spine[spine.len() - 1])
        {
            spine.push(inner);
        }
        let mut ty = VOID;
        while let Some(node) = spine.pop() {
            let qualifies = spine.last().is_some_and(|&next| self.tree.is_member(next));
            ty = if let Syntax::ArrayType { is_grid, .. } = *self.tree.syntax(node) {
                self.instance(if is_grid { GRID } else { ARRAY }, &[ty])
            } else if self.tree.word(node) == "void" {
                return Err(self.error_about(node, &crate::script::problems::UNEXPECTED));
            } else if ty == SKIPPED {
                ty
            } else if let Some(found) = self.find_type(node, ty)? {
                found
            } else if qualifies && ty == VOID && self.names[self.name_id(node)].is_namespace {
                VOID
            } else {
                self.missing_type(node)
                    .or_else(|error| self.forgive(error).map(|()| SKIPPED))?
            };
            self.meanings[node].ty = ty;
        }
        Ok(ty)
    }

    /// The type that a `Name` or `Member` names, inside `outer` unless that is `VOID`.
    pub(super) fn find_type(&mut self, node: NodeId, outer: Type) -> Result<Option<Type>> {
        let (tree, word) = (self.tree, self.tree.word(node));
        let own = self.scopes[self.body.owner]
            .syntax
            .as_ref()
            .map_or(&[][..], |syntax| &syntax.parameters);
        if let Some(index) = own.iter().position(|&token| tree.text(token) == word) {
            return Ok(Some(CLASS_PARAMETER + index));
        }
        if self
            .body
            .type_parameter
            .is_some_and(|token| tree.text(token) == word)
        {
            return Ok(Some(METHOD_PARAMETER));
        }
        let file = tree.tokens[self.token(node)].file;
        let is_alias = |alias: usize| {
            tree.tokens[alias].id == self.name_id(node)
                && (tree.tokens[alias].file == file || tree.in_library(alias))
        };
        let own_type = |&ty: &Type| self.class(ty).script.is_some() && !self.in_library();
        let import = tree
            .imports
            .iter()
            .rfind(|Import { alias, .. }| alias.is_some_and(is_alias));
        let hidden = self.names[self.name_id(node)].types.iter().any(own_type);
        let named = import
            .filter(|_| !hidden)
            .map_or(node, |import| import.target);
        let qualifier = tree.word(tree.target(named));
        if qualifier == "System" && tree.word(named) == "Random" {
            return Ok(Some(self.out.library_class("SystemRandom")));
        }
        if qualifier == "System" && tree.word(named) == "Object" {
            return Ok(Some(OBJECT));
        }
        let arguments = tree.type_arguments(node);
        let ours_only = self.in_library() || matches!(qualifier, "System" | "UnityEngine");
        let mut best = None;
        for &ty in &self.names[self.name_id(named)].types {
            let (class, inside) = (self.class(ty), self.scopes[ty].outer);
            let visible = match (outer, inside) {
                (VOID, VOID) => true,
                (VOID, _) => self.enclosing().any(|around| self.out.is_a(around, inside)),
                _ => self.out.is_a(outer, inside),
            };
            // The reader's types come later and so hide ours; a nested one hides both.
            let hides = best.is_none_or(|best: Type| self.scopes[best].outer <= inside);
            let internal = self.scopes[ty]
                .syntax
                .as_ref()
                .is_some_and(|syntax| syntax.modifiers & modifier::INTERNAL != 0);
            let visible = visible && (!internal || class.script.is_some() || self.in_library());
            if visible
                && hides
                && class.arguments.len() == arguments.len()
                && !(ours_only && class.script.is_some())
            {
                best = Some(ty);
            }
        }
        let Some(definition) = best else {
            return Ok(None);
        };
        let mut types = Vec::new();
        for &argument in arguments {
            types.push(self.resolve(argument)?);
        }
        Ok(Some(self.instance(definition, &types)))
    }

    /// The class being checked, and those that it is nested in.
    pub(super) fn enclosing(&self) -> impl Iterator<Item = Type> {
        let outer = |&ty: &Type| Some(self.scopes[ty].outer).filter(|&outer| outer != VOID);
        std::iter::successors(Some(self.body.owner), outer)
    }

    /// `definition<arguments>`. A collection of something skipped is skipped too.
    pub(super) fn instance(&mut self, definition: Type, arguments: &[Type]) -> Type {
        if self.class(definition).arguments == arguments {
            return definition;
        }
        let same = |&&other: &&Type| self.class(other).arguments == arguments;
        if let Some(&known) = self.scopes[definition].instances.iter().find(same) {
            return known;
        }
        let depth = arguments
            .iter()
            .map(|&argument| self.scopes[argument].depth + 1)
            .max()
            .unwrap_or(0);
        if arguments.contains(&SKIPPED) || depth > limits::NESTING {
            return SKIPPED;
        }
        let Class {
            kind,
            base,
            ref name,
            ..
        } = *self.class(definition);
        let class = Class {
            name: name.clone(),
            kind,
            definition,
            arguments: arguments.to_vec(),
            ..Class::default()
        };
        let ty = self.add_class(
            class,
            Scope {
                depth,
                ..Scope::default()
            },
        );
        self.scopes[definition].instances.push(ty);
        self.out.classes[ty].base = self.substitute(base, ty, METHOD_PARAMETER);
        ty
    }

    /// `ty` as seen through an instance of a generic class, in a call with `method_argument`.
    pub(super) fn substitute(&mut self, ty: Type, through: Type, method_argument: Type) -> Type {
        match ty {
            METHOD_PARAMETER => method_argument,
            CLASS_PARAMETER..METHOD_PARAMETER => *self
                .class(through)
                .arguments
                .get(ty - CLASS_PARAMETER)
                .unwrap_or(&ty),
            _ if self.class(ty).arguments.is_empty() => ty,
            _ => {
                let mut arguments = self.class(ty).arguments.clone();
                for argument in &mut arguments {
                    *argument = self.substitute(*argument, through, method_argument);
                }
                self.instance(self.class(ty).definition, &arguments)
            }
        }
    }

    /// Pushes a type, for the operations that take one.
    pub(super) fn type_operand(&self, ty: Type) -> Op {
        match ty {
            METHOD_PARAMETER => Op::Local(self.body.type_slot),
            _ => Op::Int(self.class(ty).definition as i32),
        }
    }
}
