//! A place in text that is already known to be valid JSON, and the path of fields that leads there.

use std::borrow::Cow;
use std::fmt::{Display, Write};

use crate::engine::Refusal;

const MAX_DEPTH: usize = 64;

pub struct Cursor<'a> {
    text: &'a str,
    at: usize,
    /// One for each open bracket.
    path: Vec<Member<'a>>,
}

enum Member<'a> {
    NotBegun,
    Index(usize),
    Key(Cow<'a, str>),
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, path: Vec::new() }
    }

    /// The first byte of the next value, or a closing bracket. Valid JSON needs no check of its separators.
    pub fn peek(&mut self) -> u8 {
        let bytes = self.text.as_bytes();
        while matches!(bytes.get(self.at), Some(b' ' | b'\t' | b'\r' | b'\n' | b',' | b':')) {
            self.at += 1;
        }
        bytes.get(self.at).copied().unwrap_or(b']')
    }

    /// Passes over the next value, however deep, and gives its text.
    pub fn skip(&mut self) -> &'a str {
        self.peek();
        let (bytes, start) = (self.text.as_bytes(), self.at);
        let (mut depth, mut quoted) = (0_usize, false);
        while let Some(&byte) = bytes.get(self.at) {
            match (quoted, byte) {
                (true, b'\\') => self.at += 1,
                (_, b'"') => quoted = !quoted,
                (false, b'[' | b'{') => depth += 1,
                (false, b']' | b'}') if depth > 0 => depth -= 1,
                (false, b']' | b'}' | b',' | b':' | b' ' | b'\t' | b'\r' | b'\n') if depth == 0 => break,
                _ => {}
            }
            self.at += 1;
        }
        &self.text[start..self.at]
    }

    /// Refuses the next value for not being `wanted`.
    pub fn mismatch(&mut self, wanted: &dyn Display) -> Refusal {
        let found = match self.peek() {
            b'{' => "an object",
            b'[' => "a list",
            _ => self.skip(),
        };
        Refusal::new(format!("expected {wanted}, found {}", shortened(found)))
    }

    pub fn string(&mut self) -> Result<Cow<'a, str>, Refusal> {
        if self.peek() != b'"' {
            return Err(self.mismatch(&"text"));
        }
        let quoted = self.skip();
        let text = &quoted[1..quoted.len() - 1];
        if !text.contains('\\') {
            return Ok(Cow::Borrowed(text));
        }
        unescaped(text).map(Cow::Owned).ok_or_else(|| Refusal::new("this text has a broken \\u escape"))
    }

    /// The next value, parsed by `parse` and named by `wanted` if that fails.
    pub fn scalar<T>(&mut self, wanted: &dyn Display, parse: fn(&str) -> Option<T>) -> Result<T, Refusal> {
        let start = self.at;
        parse(self.skip()).ok_or_else(|| {
            self.at = start;
            self.mismatch(wanted)
        })
    }

    pub fn open(&mut self, bracket: u8) -> Result<(), Refusal> {
        if self.peek() != bracket {
            return Err(self.mismatch(if bracket == b'{' { &"an object" } else { &"a list" }));
        }
        if self.path.len() >= MAX_DEPTH {
            self.path.truncate(3);
            return Err(Refusal::new("nested more than 64 deep"));
        }
        self.at += 1;
        self.path.push(Member::NotBegun);
        Ok(())
    }

    pub fn close(&mut self) -> Result<(), Refusal> {
        self.path.pop();
        if !matches!(self.peek(), b']' | b'}') {
            return Err(Refusal::new("has too many entries"));
        }
        self.at += 1;
        Ok(())
    }

    fn enter(&mut self, member: Member<'a>) {
        self.path.pop();
        self.path.push(member);
    }

    pub fn next_element(&mut self) -> bool {
        let index = if let Some(Member::Index(last)) = self.path.last() { last + 1 } else { 0 };
        let more = self.peek() != b']';
        self.enter(if more { Member::Index(index) } else { Member::NotBegun });
        more
    }

    /// Moves to the next member of an object, and leaves its key to be read.
    pub fn next_key(&mut self) -> Result<bool, Refusal> {
        self.enter(Member::NotBegun);
        if self.peek() != b'"' {
            return Ok(false);
        }
        let start = self.at;
        let key = self.string()?;
        self.at = start;
        self.enter(Member::Key(key));
        Ok(true)
    }

    /// Adds where the cursor stands to a refusal.
    pub fn locate(&self, refusal: Refusal) -> Refusal {
        let mut place = String::new();
        for member in &self.path {
            let _ = match member {
                Member::NotBegun => Ok(()),
                Member::Index(index) => write!(place, "[{index}]"),
                Member::Key(key) => write!(place, ".{}", shortened(key)),
            };
        }
        // Text on one line was written by a program, so its line number would tell a person nothing.
        if self.text.trim().contains('\n') {
            let _ = write!(place, " (line {})", super::line_of(self.text.as_bytes(), self.at));
        }
        match place.trim_start_matches(['.', ' ']) {
            "" => refusal,
            place => refusal.within(place),
        }
    }
}

/// `None` for half a surrogate pair. serde_json would do this too, but bring all its error messages along.
fn unescaped(text: &str) -> Option<String> {
    let (mut source, mut units) = (text.encode_utf16(), Vec::new());
    let letter = |unit: u16| char::from_u32(unit.into());
    while let Some(unit) = source.next() {
        units.push(match letter(unit) {
            Some('\\') => match letter(source.next()?)? {
                'b' => 8,
                't' => 9,
                'n' => 10,
                'f' => 12,
                'r' => 13,
                'u' => (0..4).try_fold(0, |sum, _| Some(sum << 4 | letter(source.next()?)?.to_digit(16)?))?
                    as u16,
                itself => itself as u16,
            },
            _ => unit,
        });
    }
    String::from_utf16(&units).ok()
}

/// Keeps a huge value out of a message.
pub fn shortened(text: &str) -> Cow<'_, str> {
    text.char_indices().nth(40).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}
