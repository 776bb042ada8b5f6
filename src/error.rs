//! The one error type: a stable code, the cause in English, and the place.

use serde::Serialize;
use std::fmt;

/// The result of anything that reads outside input.
pub type Result<T> = std::result::Result<T, Error>;

/// Why some input was refused. Boxed, so that a `Result` stays small.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

/// What an [`Error`] says.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(export, optional_fields, rename = "Problem")
)]
pub struct Details {
    /// A stable kebab-case name. The page words it in the reader's language.
    pub code: &'static str,
    /// The cause, in English.
    pub message: String,
    /// The names and numbers in `message`, for the `{0}`, `{1}`… of other languages.
    pub args: Vec<String>,
    /// The place in a scene, such as `bodies[0].mass`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The name of the script at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<String>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// Counted from 1, in UTF-16 units as editors count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
}

impl Error {
    /// An error whose message is `template` with `{0}`, `{1}`… replaced by `args`.
    pub fn new(code: &'static str, template: &str, args: &[&dyn fmt::Display]) -> Self {
        let args: Vec<String> = args.iter().map(|arg| shorten(arg.to_string())).collect();
        Self(Box::new(Details {
            code,
            message: fill(template, &args),
            args,
            ..Details::default()
        }))
    }

    /// For what a lesson's wasm lacks. The page loads a larger wasm before it asks for that.
    pub(crate) fn not_loaded() -> Self {
        Self::new("not-initialised", "Call `await init()` first.", &[])
    }

    /// Names the place in a scene.
    pub fn at_path(mut self, path: impl Into<String>) -> Self {
        self.0.path = Some(path.into());
        self
    }

    /// Names the place in a text.
    pub fn at(mut self, line: u32, column: u32) -> Self {
        (self.0.line, self.0.column) = (Some(line), Some(column));
        self
    }

    /// Names the script that the line and column belong to.
    pub fn in_script(mut self, name: impl Into<String>) -> Self {
        self.0.script = Some(name.into());
        self
    }
}

/// One pass, so that braces inside an argument stay text.
fn fill(template: &str, args: &[String]) -> String {
    let mut text = String::new();
    let mut rest = template;
    while let Some(open) = rest.find('{') {
        text += &rest[..open];
        rest = &rest[open..];
        let arg = match rest.as_bytes() {
            [_, digit @ b'0'..=b'9', b'}', ..] => args.get(usize::from(digit - b'0')),
            _ => None,
        };
        text += arg.map_or("{", String::as_str);
        rest = &rest[if arg.is_some() { 3 } else { 1 }..];
    }
    text + rest
}

/// Input may be megabytes long; a message quotes only its start.
fn shorten(mut text: String) -> String {
    if let Some((end, _)) = text.char_indices().nth(300) {
        text.truncate(end);
        text.push('…');
    }
    text
}

impl std::ops::Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.script.as_ref().or(self.path.as_ref()) {
            write!(f, "{place}: ")?;
        }
        if let (Some(line), Some(column)) = (self.line, self.column) {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_an_argument_stay_text() {
        let error = Error::new("example", "{ {0} then {1}", &[&"{1}", &2]).at(3, 4);
        assert_eq!(error.to_string(), "line 3, column 4: { {1} then 2");
    }
}
