//! Text to tokens. White space of any width, a BOM and Markdown fences are passed over.

use super::directives::Directives;
use super::{Literal, Token, TokenKind, Tree};
use crate::error::{Error, Result};
use crate::script::problems::{self, Problem};
use std::fmt::Display;

#[rustfmt::skip]
const KEYWORDS: &[&str] = &[
    "abstract", "as", "base", "break", "case", "catch", "checked", "class", "const", "continue",
    "default", "delegate", "do", "else", "enum", "event", "explicit", "extern", "false", "finally",
    "fixed", "for", "foreach", "goto", "if", "implicit", "in", "interface", "internal", "is",
    "lock", "namespace", "new", "null", "operator", "out", "override", "params", "private",
    "protected", "public", "readonly", "ref", "return", "sealed", "sizeof", "stackalloc", "static",
    "struct", "switch", "this", "throw", "true", "try", "typeof", "unchecked", "unsafe", "using",
    "virtual", "volatile", "while",
];

/// Longest first. `>>` is two tokens, since it may close two generics.
const SYMBOLS: [&str; 21] = [
    "<<=", "??=", "=>", "==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=",
    "%=", "&=", "|=", "^=", "<<", "??",
];

pub struct Scanner<'t, 'a> {
    pub tree: &'t mut Tree,
    file: usize,
    pub text: &'a str,
    pub offset: usize,
    pub line: u32,
    /// How many interpolated strings are open.
    pub depth: usize,
    pub directives: Directives,
}

/// Appends the tokens of the tree's last file.
pub fn scan(tree: &mut Tree) -> Result<()> {
    if tree.names.len() == 0 {
        for keyword in KEYWORDS {
            tree.keywords = tree.names.intern(keyword) + 1;
        }
    }
    let file = tree.files.len() - 1;
    let (text, library) = (tree.files[file].text.clone(), tree.files[file].library);
    let mut scanner = Scanner::new(tree, file, &text);
    if library {
        scanner.declarations()?;
    } else {
        scanner.skip_prose();
        while scanner.token()? {}
    }
    scanner.end_directives()?;
    scanner.push(TokenKind::End, "", scanner.offset);
    Ok(())
}

impl<'t, 'a> Scanner<'t, 'a> {
    pub fn new(tree: &'t mut Tree, file: usize, text: &'a str) -> Self {
        let directives = Directives::default();
        Self {
            tree,
            file,
            text,
            offset: 0,
            line: 1,
            depth: 0,
            directives,
        }
    }

    pub fn rest(&self) -> &'a str {
        self.since(self.offset, self.text.len())
    }

    pub fn since(&self, start: usize, end: usize) -> &'a str {
        self.text.get(start..end).unwrap_or("")
    }

    pub fn peek(&self) -> Option<char> {
        match self.text.as_bytes().get(self.offset) {
            Some(&byte) if byte < 0x80 => Some(byte as char),
            _ => self.rest().chars().next(),
        }
    }

    pub fn bump(&mut self) -> Option<char> {
        let c = self.peek()?;
        self.offset += c.len_utf8();
        if c == '\n' || (c == '\r' && self.peek() != Some('\n')) {
            self.line += 1;
        }
        Some(c)
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.text.as_bytes().get(self.offset) == text.as_bytes().first()
            && self.rest().starts_with(text);
        if found {
            self.offset += text.len();
        }
        found
    }

    pub fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let start = self.offset;
        while self.peek().is_some_and(wanted) {
            self.bump();
        }
        self.since(start, self.offset)
    }

    pub fn rest_of_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n' && c != '\r')
    }

    pub fn error(&self, offset: usize, problem: &Problem, args: &[&dyn Display]) -> Error {
        self.tree.files[self.file].place(problem.with(args), self.line, offset)
    }

    pub fn push(&mut self, kind: TokenKind, text: &str, offset: usize) {
        let (id, file, line) = (self.tree.names.intern(text), self.file, self.line);
        self.tree.tokens.push(Token {
            kind,
            id,
            file,
            line,
            offset,
        });
    }

    /// Passes over the sentences that come before a Markdown fence or after the last one.
    fn skip_prose(&mut self) {
        let rest = self.rest().as_bytes();
        let fence = rest.windows(3).position(|bytes| bytes == b"```");
        let prose = &rest[..fence.unwrap_or(rest.len())];
        let code = |pair: &[u8]| matches!(pair, b";\n" | b";\r" | b"/*" | b"//") || pair[0] == b'{';
        if (fence.is_some() || self.offset > 0) && !prose.windows(2).any(code) {
            let end = self.offset + prose.len();
            while self.offset < end {
                self.bump();
            }
        }
    }

    pub fn skip_blank(&mut self) -> Result<()> {
        loop {
            self.take_while(is_blank);
            let (start, line) = (self.offset, self.line);
            if self.eat("//") {
                self.rest_of_line();
            } else if self.eat("```") {
                self.rest_of_line();
                self.directives.in_fence ^= true;
                if !self.directives.in_fence {
                    self.skip_prose();
                }
            } else if self.eat("/*") {
                while !self.eat("*/") {
                    if self.bump().is_none() {
                        self.line = line;
                        return Err(self.error(start, &problems::UNCLOSED, &[&"/*", &"*/"]));
                    }
                }
            } else if self.eat("#") {
                self.directive()?;
            } else {
                return Ok(());
            }
        }
    }

    /// Scans one token, or returns false at the end.
    pub fn token(&mut self) -> Result<bool> {
        self.skip_blank()?;
        let start = self.offset;
        let Some(c) = self.peek() else {
            return Ok(false);
        };
        if self.literal()? {
            return Ok(true);
        }
        let escaped = self.eat("@");
        let word = self.take_while(is_word);
        if !word.is_empty() {
            self.push(TokenKind::Name, word, start);
            if let Some(token) = self.tree.tokens.last_mut()
                && !escaped
                && token.id < self.tree.keywords
            {
                token.kind = match word {
                    "null" => TokenKind::Literal(Literal::Null),
                    "true" | "false" => TokenKind::Literal(Literal::Bool(word == "true")),
                    _ => TokenKind::Keyword,
                };
            }
        } else if c.is_ascii() && b"{}()[];,.:?+-*/%&|^!~=<>".contains(&(c as u8)) {
            if matches!(c, '(' | ')' | '{' | '}' | ';' | ',' | '.')
                || !SYMBOLS.iter().any(|symbol| self.eat(symbol))
            {
                self.bump();
            }
            self.push(TokenKind::Symbol, self.since(start, self.offset), start);
        } else {
            return Err(self.stray(c, start));
        }
        Ok(true)
    }

    /// A character that C# has no use for, often a blog's or an IME's twin of one that it has.
    pub fn stray(&self, c: char, offset: usize) -> Error {
        let plain = match c {
            '“' | '”' | '„' | '″' | '「' | '」' => Some('"'),
            '‘' | '’' | '′' => Some('\''),
            '−' | '–' | '—' | '‐' => Some('-'),
            '、' => Some(','),
            '。' => Some('.'),
            '×' => Some('*'),
            '！'..='～' => char::from_u32(c as u32 - 0xFEE0),
            _ => None,
        };
        let code = format!("U+{:04X}", c as u32);
        match plain {
            Some(plain) => self.error(offset, &problems::LOOKALIKE, &[&c, &plain, &code]),
            None => self.error(offset, &problems::STRAY_CHARACTER, &[&c, &code]),
        }
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}'
        )
}

/// Whether a character may be part of a name, in any script. U+FFFD is what is left of a letter in a file that
/// is not in UTF-8.
pub fn is_word(c: char) -> bool {
    (unicode_ident::is_xid_continue(c) || c == char::REPLACEMENT_CHARACTER) && !is_blank(c)
}
