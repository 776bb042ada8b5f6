//! JSON text from outside. What a blog, a chat or an input method has done to it is named.

use super::MAX_BYTES;
use crate::error::{Error, Result};
use serde_json::Value;

const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '＂'];

/// Parses JSON from outside, within the size limit. `path` names it in an error.
pub fn parse_json(text: &str, path: &str) -> Result<Value> {
    if text.len() > MAX_BYTES {
        let template = "A scene may be at most {0} MB.";
        return Err(Error::new("scene-too-large", template, &[&(MAX_BYTES >> 20)]).at_path(path));
    }
    let text = text.trim_start_matches('\u{feff}');
    serde_json::from_str(text).map_err(|error| refusal(text, &error).at_path(path))
}

fn refusal(text: &str, error: &serde_json::Error) -> Error {
    let cause = error.to_string();
    let cause = cause.split(" at line ").next().unwrap_or_default();
    // A line break inside a string is reported as column 0 of the next line.
    let (number, column) = match (error.line(), error.column()) {
        (line @ 2.., 0) if !error.is_eof() => (line - 1, usize::MAX),
        (line, column) => (line.max(1), column),
    };
    let line = text.split('\n').nth(number - 1).unwrap_or_default();
    let at = line.floor_char_boundary(column.saturating_sub(1));
    // A curly quote that was meant to close a string lets it run on, so the parser stumbles later.
    let named = std::iter::once(at)
        .chain(
            line[..at]
                .rfind(CURLY_QUOTES)
                .filter(|&at| !is_paired(&line[..at])),
        )
        .find_map(|at| Some((intruder(&line[at..])?, at)));
    let (error, at) = named.unwrap_or_else(|| {
        (
            Error::new("invalid-json", "This is not valid JSON: {0}.", &[&cause]),
            at,
        )
    });
    error.at(number as u32, line[..at].encode_utf16().count() as u32 + 1)
}

/// Whether a curly quote that follows this text closes one in it, as in a quotation inside a string.
fn is_paired(before: &str) -> bool {
    before.matches(CURLY_QUOTES).count() % 2 == 1
}

/// The error for something that people put in JSON and that it does not allow, if `rest` begins with one.
fn intruder(rest: &str) -> Option<Error> {
    let first = rest.chars().next()?;
    let number = format!("U+{:04X}", u32::from(first));
    Some(match first {
        '/' | '#' if first == '#' || rest.starts_with("//") || rest.starts_with("/*") => {
            Error::new(
                "json-comment",
                "JSON cannot have comments. Delete this one.",
                &[],
            )
        }
        '`' | '~' if rest.starts_with("```") || rest.starts_with("~~~") => {
            let template = "This is a Markdown code fence. Delete the {0} lines around the scene.";
            Error::new("json-fence", template, &[&&rest[..3]])
        }
        _ if first == '\'' || CURLY_QUOTES.contains(&first) => {
            let template = "JSON needs straight double quotes, not a curly or single quote. Type \" instead of {0} ({1}).";
            Error::new("json-quote", template, &[&first, &number])
        }
        _ if first.is_ascii() => return None,
        _ if first.is_whitespace() || matches!(first, '\u{200B}' | '\u{FEFF}') => {
            let template = "This is a full-width or other special space ({0}), which JSON does not allow. Use ordinary spaces.";
            Error::new("json-space", template, &[&number])
        }
        '！'..='～' | '−' | '、' => {
            let template = "JSON does not allow the full-width character {0} ({1}) here. Type its half-width form.";
            Error::new("json-full-width", template, &[&first, &number])
        }
        _ => return None,
    })
}
