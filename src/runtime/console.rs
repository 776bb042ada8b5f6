//! One lane's Console window.

use crate::error::Error;
use serde::Serialize;
use std::collections::VecDeque;
use std::rc::Rc;

/// The console keeps this many entries, so that a script may log on every frame for ever.
pub const MAX_ENTRIES: usize = 1000;
/// An entry is cut to this many characters.
pub const MAX_ENTRY_LENGTH: usize = 2000;

/// How serious an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "LogLevel"))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// `Debug.Log`.
    Log,
    /// `Debug.LogWarning`.
    Warning,
    /// `Debug.LogError`, an exception, or a limit passed.
    Error,
}

/// One line of the console.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(
    test,
    derive(ts_rs::TS),
    ts(export, optional_fields, rename = "LogEntry")
)]
pub struct Entry {
    /// Physics steps done when it was written.
    pub step: u32,
    /// How serious it is.
    pub level: Level,
    /// What it says.
    pub text: String,
    /// The script that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<String>,
    /// The line that wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// For the engine's own messages, the code by which the page translates them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<&'static str>,
    /// The names and numbers in the engine's message.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub args: Option<Vec<String>>,
}

impl Entry {
    /// One of the engine's own messages.
    pub fn from_error(step: u32, level: Level, error: &Error) -> Self {
        Self {
            step,
            level,
            text: error.message.clone(),
            script: error.script.clone(),
            line: error.line,
            code: Some(error.code),
            args: Some(error.args.clone()),
        }
    }
}

/// The latest entries. They are shared, which keeps a checkpoint cheap.
#[derive(Clone, Debug, Default)]
pub struct Console {
    entries: VecDeque<Rc<Entry>>,
    dropped: u64,
    text_bytes: usize,
}

impl Console {
    /// Adds an entry. When the console is full an old one goes, a plain log before an error.
    pub fn write(&mut self, mut entry: Entry) {
        if entry.text.len() > MAX_ENTRY_LENGTH
            && let Some((end, _)) = entry.text.char_indices().nth(MAX_ENTRY_LENGTH)
        {
            entry.text = format!("{}…", &entry.text[..end]);
        }
        if self.entries.len() == MAX_ENTRIES {
            // The first errors are the ones that explain the rest.
            let kept = self
                .entries
                .iter()
                .take(20)
                .take_while(|old| old.level == Level::Error)
                .count();
            self.text_bytes -= self.entries.remove(kept).map_or(0, |old| old.text.len());
            self.dropped += 1;
        }
        self.text_bytes += entry.text.len();
        self.entries.push_back(Rc::new(entry));
    }

    /// The entries, oldest first, after a note of how many were dropped, if any were.
    pub fn entries(&self) -> Vec<Rc<Entry>> {
        let mut entries: Vec<_> = self.entries.iter().cloned().collect();
        if self.dropped > 0 {
            let template = "The console keeps {0} entries; {1} earlier ones were dropped.";
            let note = Error::new("console-full", template, &[&MAX_ENTRIES, &self.dropped]);
            entries.insert(
                0,
                Rc::new(Entry::from_error(entries[0].step, Level::Warning, &note)),
            );
        }
        entries
    }

    /// Roughly the memory that a copy keeps alive.
    pub fn size_in_bytes(&self) -> usize {
        self.text_bytes + self.entries.len() * size_of::<Entry>()
    }
}
