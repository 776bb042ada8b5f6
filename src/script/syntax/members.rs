//! Types and their members, as they are declared.

use super::{NodeId, TokenId};

/// Bits of [`MemberSyntax::modifiers`], in the order of the parser's list.
pub mod modifier {
    pub const PUBLIC: u32 = 1;
    pub const PROTECTED: u32 = 1 << 2;
    pub const INTERNAL: u32 = 1 << 3;
    pub const STATIC: u32 = 1 << 4;
    pub const CONST: u32 = 1 << 5;
    pub const READONLY: u32 = 1 << 6;
    pub const VIRTUAL: u32 = 1 << 7;
    pub const OVERRIDE: u32 = 1 << 8;
    pub const ABSTRACT: u32 = 1 << 9;
    pub const EXTERN: u32 = 1 << 10;
    pub const PARTIAL: u32 = 1 << 12;
    /// Its first parameter says `this`.
    pub const EXTENSION: u32 = 1 << 29;
    /// A function declared inside a method, which Unity never calls as a message.
    pub const LOCAL: u32 = 1 << 30;
    /// The body has a `yield`.
    pub const ITERATOR: u32 = 1 << 31;
}

#[derive(Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum TypeKind {
    #[default]
    Class,
    Struct,
    Interface,
    Enum,
    Delegate,
}

#[derive(Default)]
pub struct TypeSyntax {
    pub kind: TypeKind,
    pub name: TokenId,
    pub modifiers: u32,
    /// Each is a name or a call.
    pub attributes: Vec<NodeId>,
    pub parameters: Vec<TokenId>,
    pub bases: Vec<NodeId>,
    pub outer: Option<usize>,
    /// We wrote this class around a pasted fragment.
    pub fragment: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum MemberKind {
    #[default]
    Field,
    Property,
    Method,
    Constructor,
}

#[derive(Default)]
pub struct MemberSyntax {
    pub kind: MemberKind,
    /// An index into [`Tree::types`](super::Tree::types).
    pub owner: usize,
    /// An operator's symbol, `implicit` for a conversion, `this` for an indexer.
    pub name: TokenId,
    pub modifiers: u32,
    pub attributes: Vec<NodeId>,
    /// A constructor and an enum's member have none.
    pub ty: Option<NodeId>,
    pub type_parameter: Option<TokenId>,
    /// The `B` of `where T : B`.
    pub type_bound: Option<NodeId>,
    pub parameters: Vec<Parameter>,
    /// A method's or getter's body. It is `NONE` where there is only a semicolon.
    pub body: Option<NodeId>,
    pub setter: Option<NodeId>,
    /// A field's initial value, or a constructor's `base(…)` or `this(…)`.
    pub initial: Option<NodeId>,
    /// The tokens from the modifiers to the body.
    pub header: std::ops::Range<TokenId>,
}

pub struct Parameter {
    /// Its `Variable`.
    pub node: NodeId,
    pub ty: NodeId,
    pub default: Option<NodeId>,
    pub by_reference: bool,
    /// `params`.
    pub rest: bool,
}
