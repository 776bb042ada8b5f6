//! Strings, and any value as text.

use super::heap::Object;
use super::{Vm, numbers};
use crate::error::Result;
use crate::script::bytecode::types::*;
use crate::script::problems;
use crate::script::syntax::TypeKind;
use crate::script::value::Value;

impl Vm<'_> {
    /// The text of a string; empty for null.
    pub fn string(&self, value: Value) -> &str {
        self.machine.string(self.code, value).unwrap_or("")
    }

    pub fn new_string(&mut self, text: &str) -> Result<Value> {
        self.reserve(text.len(), 0)?;
        Ok(self.machine.heap.add(Object {
            class: STRING,
            text: Some(text.into()),
            ..Object::default()
        }))
    }

    /// Appends what `ToString` gives for an `object`.
    pub fn write(
        &mut self,
        text: &mut String,
        value: Value,
        format: &str,
        overridden: bool,
    ) -> Result<()> {
        let (ty, inner) = (self.class_of(value), self.machine.heap.field(value, 0));
        let class = &self.code.classes[ty];
        let number = |ty, value, format: &str| {
            numbers::format(ty, value, format).ok_or_else(|| problems::BAD_FORMAT.with(&[&format]))
        };

        match ty {
            NULL | STRING => *text += self.string(value),
            BOOL => *text += if inner.is_true() { "True" } else { "False" },
            CHAR => {
                text.push(char::from_u32(inner.int() as u32).unwrap_or(char::REPLACEMENT_CHARACTER))
            }
            INT..=DOUBLE => *text += &number(ty, inner, format)?,
            TYPE => *text += &self.code.classes[self.type_of(inner)?].name,
            _ if class.kind == TypeKind::Enum => {
                match class.values.iter().find(|named| named.1 == inner.int()) {
                    Some(named) => *text += &named.0,
                    None => *text += &number(INT, inner, "")?,
                }
            }
            _ if class.is_vector => {
                let (prefix, usual) = match class.name.as_str() {
                    "Color" => ("RGBA", "F3"),
                    "Quaternion" => ("", "F5"),
                    _ => ("", "F2"),
                };
                *text += prefix;
                for (index, &lane) in inner.lanes().iter().take(class.size).enumerate() {
                    *text += if index == 0 { "(" } else { ", " };
                    *text += &number(
                        FLOAT,
                        lane.into(),
                        if format.is_empty() { usual } else { format },
                    )?;
                }
                text.push(')');
            }
            _ => match self
                .code
                .method(ty, "ToString")
                .filter(|method| overridden && method.overrides && method.parameters.is_empty())
            {
                Some(method) => {
                    let own = self.call(
                        method.function,
                        &[if class.kind == TypeKind::Struct {
                            inner
                        } else {
                            value
                        }],
                    )?;
                    *text += self.string(own);
                }
                None => *text += &class.name,
            },
        }
        // The bytes are charged when the string is made.
        self.spend(match ty {
            STRING => 0,
            FLOAT | DOUBLE => numbers::cost(inner.real()),
            _ if class.is_vector => inner
                .lanes()
                .map(|lane| numbers::cost(lane.into()))
                .iter()
                .sum(),
            _ => 20,
        })?;

        self.reserve(0, text.len())
    }

    /// `string.Format`.
    pub fn format(&mut self, template: Value, arguments: Value) -> Result<Value> {
        let (template, mut text) = (self.string(template).to_string(), String::new());
        let bad = || problems::BAD_FORMAT.with(&[&template]);
        self.charge(template.len())?;
        let mut characters = template.chars().peekable();
        while let Some(c) = characters.next() {
            if !matches!(c, '{' | '}') || characters.next_if_eq(&c).is_some() {
                text.push(c);
                continue;
            }
            // The index, the width and the format.
            let (mut parts, mut part) = ([const { String::new() }; 3], 0);
            loop {
                match characters.next().filter(|_| c == '{').ok_or_else(bad)? {
                    '}' => break,
                    ',' if part == 0 => part = 1,
                    ':' if part < 2 => part = 2,
                    ' ' if part < 2 => {}
                    other => parts[part].push(other),
                }
            }
            let index = Value::Int(parts[0].parse().map_err(|_| bad())?);
            let value = *self.element(arguments, index).map_err(|_| bad())?;
            let mut item = String::new();
            self.write(&mut item, value, &parts[2], true)?;
            let width: i64 = parts[1].parse().unwrap_or(0);
            let padding = (width.unsigned_abs().min(1 << 30) as usize)
                .saturating_sub(item.encode_utf16().count());
            self.reserve(padding, text.len() + item.len())?;
            text += if width < 0 { &item } else { "" };
            (0..padding).for_each(|_| text.push(' '));
            text += if width < 0 { "" } else { &item };
        }
        self.new_string(&text)
    }
}
