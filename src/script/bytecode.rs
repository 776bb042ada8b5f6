//! What the compiler hands to the machine: operations, functions and classes.

use serde::{Deserialize, Serialize};

/// An index into the program's classes.
pub type Type = usize;

/// The types that the language itself knows. From `OBJECT` on they open `api/language.cs`, in this order.
pub mod types {
    use super::Type;

    pub const VOID: Type = 0;
    pub const NULL: Type = 1;
    /// Anything that comes from a class we do not have.
    pub const SKIPPED: Type = 2;
    /// A lambda, `new()`, `default` or `{ … }`, which takes the type that is wanted.
    pub const PENDING: Type = 3;
    /// The first of three type parameters of a library class.
    pub const CLASS_PARAMETER: Type = 4;
    pub const METHOD_PARAMETER: Type = 7;
    pub const OBJECT: Type = 8;
    pub const BOOL: Type = 9;
    pub const CHAR: Type = 10;
    pub const INT: Type = 11;
    pub const LONG: Type = 12;
    pub const FLOAT: Type = 13;
    pub const DOUBLE: Type = 14;
    pub const STRING: Type = 15;
    pub const SEQUENCE: Type = 16;
    pub const ARRAY: Type = 17;
    pub const LIST: Type = 18;
    pub const GRID: Type = 19;
    pub const COROUTINE: Type = 20;
    pub const TYPE: Type = 21;
}

/// How a number is held and rounded.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Numeric {
    Char,
    Int,
    Long,
    Float,
    Double,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// One operation on the stack. Jumps count from the next operation.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Op {
    Null,
    Int(i32),
    Float(f32),
    /// A `long` or a `double`, from the program's numbers.
    Number(u32),
    Literal(u32),
    /// A value that the reader supplies for something skipped.
    Supplied(u32),
    /// Pushes the object that holds a class's static fields, setting them up first if need be.
    Statics(u32),
    Local(u32),
    SetLocal(u32),
    /// Adds to an `int` local in place.
    Count(u32, i8),
    Field(u32),
    SetField(u32),
    /// A field of a struct. Setting one leaves a changed copy on the stack.
    Part(u32),
    SetPart(u32),
    SetLane(u32),
    Element,
    SetElement,
    LocalAddress(u32),
    /// From an object and the index of a field or element.
    Address,
    Load,
    Store,
    /// Copies the top values.
    Duplicate(u32),
    Pop,
    Binary(Operator, Numeric),
    Convert(Numeric),
    Equal,
    Not,
    Jump(i32),
    JumpIf(i32),
    JumpUnless(i32),
    /// Placeholders, until the end of their loop is known.
    Break,
    Continue,
    /// Does nothing. The next so many operations become a [`Handler`].
    Try(u32),
    /// Fails, naming a literal, if the top value is null.
    NotNull(u32),
    Call(u32),
    CallVirtual(u32),
    /// A function in the API's tables, the count of its arguments, and whether it has a result.
    Native(u16, u8, bool),
    Return,
    ReturnValue,
    New(u32),
    /// Moves the top value into an object of its own, where a lambda can share it.
    Cell,
    /// A delegate for a function and the top values, which become its first arguments.
    Closure(u32, u16),
    /// These three take a type from the top of the stack and a value below it.
    Box,
    Is,
    Cast,
    /// One round of `foreach` over three locals: pushes an element and skips an operation, if any is left.
    Next(u32),
    /// Returns the new frame as a coroutine that has yet to start.
    Suspend,
    Yield,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Function {
    pub entry: usize,
    /// Counting `this`.
    pub parameters: usize,
    /// Parameters and locals.
    pub slots: usize,
    pub owner: Type,
    /// Which of the reader's scripts it is in, if not in the library.
    pub script: Option<usize>,
    /// The same for a virtual method and its overrides.
    pub selector: u64,
    /// Its `try` blocks, inner ones first.
    pub handlers: Vec<Handler>,
}

/// An exception among these operations goes on right after them, with its class's name and its message
/// on the stack.
pub type Handler = std::ops::Range<usize>;

/// A method that the machine may have to find while running.
#[derive(Serialize, Deserialize)]
pub struct Method {
    pub name: String,
    pub function: usize,
    pub parameters: Vec<Type>,
    pub overrides: bool,
    pub is_coroutine: bool,
}

/// A field that the Inspector shows.
#[derive(Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub ty: Type,
    /// Its place in the object, or among the supplied values.
    pub slot: usize,
    pub owner: Type,
    pub line: u32,
    pub range: Option<[f32; 2]>,
    pub header: Option<String>,
    pub tooltip: Option<String>,
    /// For a value that the script does not give: the function that makes our first guess.
    pub guess: Option<usize>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Class {
    pub name: String,
    pub kind: super::syntax::TypeKind,
    /// For `List<int>`, `List<T>`; otherwise the class itself.
    pub definition: Type,
    pub arguments: Vec<Type>,
    /// `VOID` if there is none.
    pub base: Type,
    /// All that it implements, inherited ones too.
    pub interfaces: Vec<Type>,
    pub script: Option<usize>,
    pub is_fragment: bool,
    pub is_abstract: bool,
    /// How many fields an instance has, inherited ones too.
    pub size: usize,
    pub static_size: usize,
    /// A struct of up to four floats, held in a value and not on the heap.
    pub is_vector: bool,
    pub set_up_statics: Option<usize>,
    /// Makes an instance, for a component.
    pub create: Option<usize>,
    /// From `[RequireComponent]`.
    pub required: Vec<Type>,
    pub methods: Vec<Method>,
    pub fields: Vec<Field>,
    /// An enum's members.
    pub values: Vec<(String, i64)>,
}

/// The classes that `class` is and inherits from, nearest first.
pub fn lineage(classes: &[Class], class: Type) -> impl Iterator<Item = Type> {
    let base = |&class: &Type| Some(classes[class].base).filter(|&base| base != types::VOID);
    std::iter::successors(Some(class), base)
}

/// Whether every `class` is also an `other`.
pub fn is_a(classes: &[Class], class: Type, other: Type) -> bool {
    lineage(classes, class).any(|ancestor| ancestor == other)
        || classes[class].interfaces.contains(&other)
}

/// A whole compiled program.
#[derive(Default, Serialize, Deserialize)]
pub struct Bytecode {
    pub ops: Vec<Op>,
    /// The line of each operation.
    pub lines: Vec<u32>,
    /// For each operation, the node of the reader's tree that it completes, or 0.
    pub nodes: Vec<u32>,
    pub functions: Vec<Function>,
    pub classes: Vec<Class>,
    pub literals: Vec<String>,
    pub numbers: Vec<super::value::Value>,
    pub supplied: Vec<Field>,
    /// The library's classes, by name.
    pub library: std::collections::HashMap<String, Type>,
}

impl Bytecode {
    /// A class of the library.
    pub fn library_class(&self, name: &str) -> Type {
        *self.library.get(name).unwrap_or(&types::VOID)
    }

    pub fn class(&self, ty: Type) -> &Class {
        &self.classes[ty]
    }

    pub fn is_a(&self, ty: Type, other: Type) -> bool {
        is_a(&self.classes, ty, other)
    }

    /// Whether `ty` is, or inherits from, the library's class of this name.
    pub fn inherits(&self, ty: Type, name: &str) -> bool {
        self.library
            .get(name)
            .is_some_and(|&other| self.is_a(ty, other))
    }

    /// The first type argument of `ty` as a `definition`: for `List<int>` as a sequence, `int`.
    pub fn argument_as(&self, ty: Type, definition: Type) -> Option<Type> {
        let found =
            lineage(&self.classes, ty).find(|&ty| self.class(ty).definition == definition)?;
        self.class(found).arguments.first().copied()
    }

    /// As C# writes it.
    pub fn type_name(&self, ty: Type) -> String {
        let class = self.class(ty);
        let arguments: Vec<_> = class
            .arguments
            .iter()
            .map(|&argument| self.type_name(argument))
            .collect();
        let arguments = arguments.join(", ");
        match class.definition {
            types::ARRAY => arguments + "[]",
            types::GRID => arguments + "[,]",
            _ if arguments.is_empty() => class.name.clone(),
            _ => format!("{}<{arguments}>", class.name),
        }
    }

    /// The nearest method of this name that `class` has or inherits.
    pub fn method(&self, class: Type, name: &str) -> Option<&Method> {
        lineage(&self.classes, class).find_map(|class| {
            self.classes[class]
                .methods
                .iter()
                .find(|method| method.name == name)
        })
    }
}
