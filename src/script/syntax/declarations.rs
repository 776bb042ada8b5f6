//! The grammar of files, types and members.

use super::generics::Template;
use super::parser::Parser;
use super::{
    Import, MemberKind, MemberSyntax, NONE, NodeId, Parameter, Syntax, TokenId, TokenKind,
};
use super::{MOST_IN_A_LIST, TypeKind, TypeSyntax, modifier};
use crate::error::Result;

/// In the order of the bits of [`modifier`].
pub const MODIFIERS: &[&str] = &[
    "public",
    "private",
    "protected",
    "internal",
    "static",
    "const",
    "readonly",
    "virtual",
    "override",
    "abstract",
    "extern",
    "sealed",
    "partial",
    "new",
    "event",
    "volatile",
];
pub const TYPE_KINDS: &[&str] = &["class", "struct", "interface", "enum", "delegate"];

impl Parser<'_> {
    pub fn file(&mut self) -> Result<()> {
        while !self.sees("") {
            // Namespaces only group names, and we keep all names together. Their braces are paired already.
            if self.eat("}") || self.eat(";") {
            } else if self.eat("using") || self.eat("namespace") {
                self.import()?;
            } else if self.sees("[") && self.follows(self.next, "assembly") {
                // It stands by itself, and is of no class.
                self.attributes()?;
            } else {
                let attributes = self.attributes()?;
                let modifiers = self.modifier_list()?;
                self.type_declaration(attributes, modifiers, None)?;
            }
        }
        Ok(())
    }

    fn import(&mut self) -> Result<()> {
        let start = self.next;
        let alias = self.follows(start, "=").then_some(start);
        let names_a_type = alias.is_some() || self.eat("static");
        self.next += if alias.is_some() { 2 } else { 0 };
        let target = self.type_name()?;
        if names_a_type && self.tree.imports.len() == 2 * MOST_IN_A_LIST {
            return Err(self.unsupported("using … = …"));
        } else if names_a_type {
            self.tree.imports.push(Import { alias, target });
        } else {
            self.tree.namespaces.extend((start..self.next).step_by(2));
        }
        if self.eat("{") {
            Ok(())
        } else {
            self.expect(";")
        }
    }

    /// Each attribute is a name or a call.
    fn attributes(&mut self) -> Result<Vec<NodeId>> {
        let mut attributes = Vec::new();
        while self.eat("[") {
            if self.follows(self.next, ":") {
                self.next += 2;
            }
            attributes.extend(self.list(Self::expression, "]")?);
        }
        Ok(attributes)
    }

    fn modifier_list(&mut self) -> Result<u32> {
        let mut modifiers = 0;
        while let Some(bit) = MODIFIERS.iter().position(|&known| known == self.peek()) {
            modifiers |= 1 << bit;
            self.bump();
        }
        if matches!(self.peek(), "async" | "unsafe" | "~") {
            return Err(self.unsupported(self.peek()));
        }
        Ok(modifiers)
    }

    fn type_parameters(&mut self) -> Result<Vec<TokenId>> {
        let mut names = Vec::new();

        if self.eat("<") {
            while !self.eat(">") {
                names.push(self.name()?);
                self.eat(",");
            }
        }
        Ok(names)
    }

    pub fn type_declaration(
        &mut self,
        attributes: Vec<NodeId>,
        modifiers: u32,
        outer: Option<usize>,
    ) -> Result<()> {
        use TypeKind::*;
        let kind = TYPE_KINDS
            .iter()
            .position(|&known| known == self.peek())
            .ok_or_else(|| self.unexpected())?;
        let kind = [Class, Struct, Interface, Enum, Delegate][kind];
        let start = self.bump();
        let returns = (kind == Delegate).then(|| self.type_name()).transpose()?;
        let is_own = !self.tree.in_library(start) && self.fragment != Some(self.next);
        if is_own
            && matches!(
                self.peek(),
                "bool"
                    | "char"
                    | "int"
                    | "long"
                    | "float"
                    | "double"
                    | "string"
                    | "object"
                    | "void"
            )
        {
            return Err(self.unexpected());
        }
        let name = self.name()?;
        let parameters = self.type_parameters()?;
        let is_left_out = is_own && outer.is_none() && self.tree.leaves_out(name);
        if is_left_out || (is_own && !parameters.is_empty()) {
            let tokens = start..self.pass_over_type();
            if !is_left_out {
                self.tree.templates.push(Template {
                    name,
                    parameters,
                    tokens,
                    modifiers,
                    attributes,
                    outer,
                });
            }
            return Ok(());
        }
        let mut bases = Vec::new();
        while self.eat(if bases.is_empty() { ":" } else { "," }) {
            bases.push(self.type_name()?);
        }
        self.constraints()?;
        let fragment = self.fragment == Some(name);
        let owner = self.tree.types.len();
        self.tree.types.push(
            TypeSyntax {
                kind,
                name,
                modifiers,
                attributes,
                parameters,
                bases,
                outer,
                fragment,
            }
            .into(),
        );
        self.owner = owner;
        if kind == Delegate {
            let mut invoke = self.new_member(
                MemberKind::Method,
                start,
                modifier::PUBLIC | modifier::EXTERN,
            );
            self.expect("(")?;
            (invoke.ty, invoke.parameters, invoke.body) =
                (returns, self.parameters(")")?, Some(NONE));
            self.constraints()?;
            invoke.header = start..self.next;
            self.tree.members.push(invoke.into());
            return self.expect(";");
        }
        self.expect("{")?;
        while !self.eat("}") {
            self.owner = owner;
            if kind == Enum {
                self.enum_member()?;
            } else if !self.eat(";") && self.or_pass_over(|parser| parser.member(0))?.is_none() {
                self.tree.incomplete.push(owner);
            }
        }
        Ok(())
    }

    fn new_member(&self, kind: MemberKind, name: TokenId, modifiers: u32) -> MemberSyntax {
        MemberSyntax {
            kind,
            owner: self.owner,
            name,
            modifiers,
            ..MemberSyntax::default()
        }
    }

    fn enum_member(&mut self) -> Result<()> {
        self.attributes()?;
        let name = self.name()?;
        let mut member =
            self.new_member(MemberKind::Field, name, modifier::PUBLIC | modifier::CONST);
        if self.eat("=") {
            member.initial = Some(self.expression()?);
        }
        member.header = name..self.next;
        self.tree.members.push(member.into());
        if self.sees("}") {
            Ok(())
        } else {
            self.expect(",")
        }
    }

    pub fn member(&mut self, inherited: u32) -> Result<()> {
        let attributes = self.attributes()?;
        let start = self.next;
        self.modifiers = self.modifier_list()? | inherited;
        if TYPE_KINDS.contains(&self.peek()) {
            return self.nested_type(attributes);
        }
        let mut member = self.new_member(MemberKind::Method, self.next, self.modifiers);
        member.attributes = attributes;
        if self.eat("implicit") || self.eat("explicit") {
            self.expect("operator")?;
            member.ty = Some(self.type_name()?);
        } else if self.follows(self.next, "(")
            && self.sees(self.text_at(self.tree.types[self.owner].name))
        {
            member.kind = MemberKind::Constructor;
            self.bump();
        } else {
            member.ty = Some(self.declared_type()?);
            if !self.is_name(self.next) && matches!(self.peek(), "(" | "=" | "+=" | "-=" | "++") {
                return Err(self.tree.error(
                    start,
                    &crate::script::problems::STATEMENT_IN_CLASS,
                    &[],
                ));
            }
            // `void IPointerDownHandler.OnPointerDown(…)` is taken for a public member of that name.
            while self.is_name(self.next) && self.follows(self.next, ".") {
                self.bump();
                self.bump();
                member.modifiers |= modifier::PUBLIC;
            }
            member.name = if self.eat("operator") || self.sees("this") {
                self.bump()
            } else {
                self.name()?
            };
            let mut type_parameters = self.type_parameters()?;
            member.type_parameter = type_parameters.pop();
            if !type_parameters.is_empty() {
                return Err(self.unsupported(&format!("{}<T, U>", self.text_at(member.name))));
            }
        }
        if self.eat("(") {
            member.parameters = self.parameters(")")?;
            member.type_bound = self.constraints()?;
            member.header = start..self.next;
            if member.kind == MemberKind::Constructor && self.eat(":") {
                member.initial = Some(self.expression()?);
            }
            member.body = Some(self.member_body()?);
        } else if matches!(self.peek(), "{" | "=>" | "[")
            || self.kind_at(self.next) == TokenKind::Deferred
        {
            self.property(&mut member, start)?;
        } else {
            return self.fields(member, start);
        }
        member.modifiers = self.modifiers;
        self.tree.members.push(member.into());
        Ok(())
    }

    fn nested_type(&mut self, attributes: Vec<NodeId>) -> Result<()> {
        let owner = self.owner;
        self.nested(|parser| parser.type_declaration(attributes, parser.modifiers, Some(owner)))?;
        self.owner = owner;
        Ok(())
    }

    /// Any `where T : …`. Returns the class or interface that it names.
    fn constraints(&mut self) -> Result<Option<NodeId>> {
        let mut bound = None;
        while self.eat("where") {
            self.name()?;
            while self.eat(":") || self.eat(",") {
                if self.eat("new") {
                    self.expect("(")?;
                    self.expect(")")?;
                } else if !self.eat("class") && !self.eat("struct") {
                    bound = bound.or(Some(self.type_name()?));
                }
            }
        }
        Ok(bound)
    }

    pub fn member_body(&mut self) -> Result<NodeId> {
        if self.kind_at(self.next) == TokenKind::Deferred {
            let at = self.bump();
            Ok(self.node(Syntax::Deferred, at, at))
        } else if self.eat(";") {
            Ok(NONE)
        } else if self.eat("=>") {
            self.expression_then(";")
        } else {
            self.block()
        }
    }

    fn property(&mut self, member: &mut MemberSyntax, start: TokenId) -> Result<()> {
        member.kind = MemberKind::Property;
        if self.text_at(member.name) == "this" {
            self.expect("[")?;
            member.parameters = self.parameters("]")?;
        }
        member.header = start..self.next;
        if self.sees("=>") || self.kind_at(self.next) == TokenKind::Deferred {
            member.body = Some(self.member_body()?);
            return Ok(());
        }
        self.expect("{")?;
        while !self.eat("}") {
            self.modifier_list()?;
            if self.eat("get") {
                member.body = Some(self.member_body()?);
            } else if self.eat("set") {
                member.setter = Some(self.member_body()?);
            } else {
                return Err(self.unexpected());
            }
        }
        if self.eat("=") {
            member.initial = Some(self.initializer()?);
            self.expect(";")?;
        }
        Ok(())
    }

    fn fields(&mut self, first: MemberSyntax, start: TokenId) -> Result<()> {
        let mut name = first.name;
        loop {
            let mut field = self.new_member(MemberKind::Field, name, first.modifiers);
            (field.ty, field.attributes) = (
                first.ty,
                first.attributes[..first.attributes.len().min(16)].to_vec(),
            );
            field.header = start..first.name;
            if self.eat("=") {
                field.initial = Some(self.initializer()?);
            }
            self.tree.members.push(field.into());
            if !self.eat(",") {
                return self.expect(";");
            }
            name = self.name()?;
        }
    }

    fn parameters(&mut self, close: &str) -> Result<Vec<Parameter>> {
        let mut parameters = Vec::new();
        while !self.eat(close) {
            if parameters.len() == MOST_IN_A_LIST {
                return Err(self.unsupported("(a, b, c, …)"));
            } else if !parameters.is_empty() {
                self.expect(",")?;
            }
            self.attributes()?;
            let is_static = self.modifiers & modifier::STATIC != 0;
            if parameters.is_empty() && is_static && self.eat("this") {
                self.modifiers |= modifier::EXTENSION;
                if self.sees("ref") {
                    return Err(self.unsupported("this ref"));
                }
            }
            self.eat("in");
            let by_reference = self.eat("ref") || self.eat("out");
            let rest = self.eat("params");
            let start = self.next;
            let (ty, name) = (self.declared_type()?, self.name()?);
            let default = self.eat("=").then(|| self.expression()).transpose()?;
            let node = self.node(
                Syntax::Variable {
                    ty: Some(ty),
                    value: default,
                },
                name,
                start,
            );
            parameters.push(Parameter {
                node,
                ty,
                default,
                by_reference,
                rest,
            });
        }
        Ok(parameters)
    }
}
