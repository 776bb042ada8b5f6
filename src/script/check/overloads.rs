//! The choice among overloads, and why none fits.

use super::calls::Argument;
use super::lookup::Found;
use super::{Checker, Form, MemberId};
use crate::error::Error;
use crate::script::bytecode::{Type, types::*};
use crate::script::problems;
use crate::script::syntax::NodeId;

/// An overload that fits.
pub struct Choice {
    pub member: MemberId,
    pub through: Type,
    pub type_argument: Type,
    /// For each argument, its parameter and the type that it must become.
    pub targets: Vec<(usize, Type)>,
    /// The last arguments are gathered into a `params` array.
    pub gathers: bool,
    cost: usize,
}

impl Checker<'_> {
    pub(super) fn choose(
        &mut self,
        candidates: &[Found],
        arguments: &[Argument],
        type_argument: Type,
    ) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for &found in candidates {
            for gathers in [false, true] {
                let choice = self.fit(found, arguments, type_argument, gathers);
                if choice
                    .as_ref()
                    .is_some_and(|choice| best.as_ref().is_none_or(|best| choice.cost < best.cost))
                {
                    best = choice;
                }
            }
        }
        best
    }

    fn fit(
        &mut self,
        (member, through): Found,
        arguments: &[Argument],
        mut type_argument: Type,
        gathers: bool,
    ) -> Option<Choice> {
        let syntax = self.members[member].syntax.clone();
        let parameters = &syntax.parameters;
        if (gathers && !parameters.last()?.rest)
            || (type_argument != VOID && syntax.type_parameter.is_none())
        {
            return None;
        }
        let mut given = vec![false; parameters.len()];
        let (mut targets, mut cost) = (Vec::new(), usize::from(gathers));
        for (mut index, argument) in arguments.iter().enumerate() {
            if let Some(name) = argument.name {
                index = parameters
                    .iter()
                    .position(|other| self.tree.word(other.node) == self.tree.word(name))?;
            }
            let gathered = gathers && index + 1 >= parameters.len();
            index = if gathered {
                parameters.len() - 1
            } else {
                index
            };
            if parameters.get(index)?.by_reference != argument.by_reference
                || (std::mem::replace(&mut given[index], true) && !gathered)
            {
                return None;
            }
            let (mut ty, from) = (self.members[member].parameters[index], argument.value.ty);
            // A value from a missing class is one of the `params`, and not the array of them.
            if !gathered && parameters[index].rest && matches!(from, PENDING | SKIPPED) {
                return None;
            }
            if gathered {
                ty = self.out.argument_as(ty, ARRAY).unwrap_or(SKIPPED);
            }
            if type_argument == VOID && ty == METHOD_PARAMETER {
                type_argument = if matches!(argument.value.form, Form::Undeclared) {
                    self.out.library_class("GameObject")
                } else {
                    from
                };
            } else if type_argument == VOID && self.class(ty).arguments == [METHOD_PARAMETER] {
                type_argument = self.out.argument_as(from, self.class(ty).definition)?;
            }
            ty = self.substitute(ty, through, type_argument);
            if argument.by_reference && from != ty && !matches!(from, PENDING | SKIPPED) {
                return None;
            }
            cost += 16 * self.cost(&argument.value, ty)?;
            targets.push((index, ty));
        }
        for (parameter, _) in parameters.iter().zip(given).filter(|(_, given)| !given) {
            if parameter.default.is_none() && !(gathers && parameter.rest) {
                return None;
            }
            cost += 1;
        }
        let inferred =
            syntax.type_parameter.is_none() || !matches!(type_argument, VOID | NULL | PENDING);
        inferred.then_some(Choice {
            member,
            through,
            type_argument,
            targets,
            gathers,
            cost,
        })
    }

    /// Why no overload fits: the one wrong argument if there is just one, else all their types.
    pub(super) fn no_overload(
        &mut self,
        candidates: &[Found],
        arguments: &[Argument],
        node: NodeId,
    ) -> Error {
        let mut names = String::new();
        for argument in arguments.iter().take(20) {
            names += if names.is_empty() { "" } else { ", " };
            names += &self.out.type_name(argument.value.ty);
        }
        for &(id, _) in candidates {
            let parameters = &self.members[id].parameters;
            let mut wrong = arguments
                .iter()
                .zip(parameters)
                .filter(|(argument, ty)| self.cost(&argument.value, **ty).is_none());
            let Some((argument, &ty)) = wrong.next() else {
                continue;
            };
            if (argument.value.ty, ty) == (DOUBLE, FLOAT) {
                return self.mismatch(&argument.value, FLOAT);
            }
            let [given, wanted] = [argument.value.ty, ty].map(|ty| self.out.type_name(ty));
            if given.trim_end_matches("2D") == wanted.trim_end_matches("2D") && given != wanted {
                return self.error(node, &problems::OTHER_ENGINES_TYPE, &[&given, &wanted]);
            }
        }
        let ours = candidates
            .first()
            .filter(|&&(id, _)| self.class(self.members[id].owner).script.is_none());
        let name = candidates
            .first()
            .map_or(self.tree.word(node), |&(id, _)| &self.members[id].name);
        self.error(
            node,
            if ours.is_some() {
                &problems::UNSUPPORTED_ARGUMENTS
            } else {
                &problems::BAD_ARGUMENTS
            },
            &[&name, &names],
        )
    }
}
