//! One JSON value, parsed only as far as it is asked for.

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{MAX_ENTRIES, Object, whole};
use crate::game_core::{ReadError, words};

/// A value that is known to be well-formed JSON, and the words for where it is.
#[derive(Clone)]
pub(crate) struct Node<'a> {
    pub(super) json: &'a str,
    pub(super) place: String,
}

pub(super) const ROOT: &str = "the file";

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Result<Self, ReadError> {
        match serde_json::from_str::<&RawValue>(text) {
            Ok(raw) => Ok(Self { json: raw.get(), place: ROOT.to_owned() }),
            Err(error) => Err(syntax_error(text, &error)),
        }
    }

    /// The same value under a clearer name.
    pub fn called(self, place: String) -> Self {
        Self { place, ..self }
    }

    /// The value as it was written.
    pub fn json(&self) -> &'a str {
        self.json
    }

    pub fn refuse(&self, cause: impl Into<String>) -> ReadError {
        ReadError::Malformed { place: self.place.clone(), cause: cause.into() }
    }

    pub fn object(&self) -> Result<Object<'a>, ReadError> {
        self.expect('{', "keys and values in { }")?;
        Object::parse(self)
    }

    /// The items of a list, each at the list's own place.
    pub fn list(&self) -> Result<impl ExactSizeIterator<Item = Node<'a>> + use<'a>, ReadError> {
        self.list_of("entries")
    }

    /// Like [`Self::list`], with the word for its items if there are too many.
    pub fn list_of(
        &self,
        items: &str,
    ) -> Result<impl ExactSizeIterator<Item = Node<'a>> + use<'a>, ReadError> {
        self.expect('[', "a list in [ ]")?;
        let broken = |error: serde_json::Error| self.refuse(error.to_string());
        // Counting takes no memory.
        let count = serde_json::from_str::<Vec<IgnoredAny>>(self.json).map_err(broken)?.len();
        if count > MAX_ENTRIES {
            return Err(
                self.refuse(format!("There are {count} {items}, but the limit is 100,000."))
            );
        }
        let items: Vec<&RawValue> = serde_json::from_str(self.json).map_err(broken)?;
        let place = self.place.clone();
        Ok(items.into_iter().map(move |raw| Node { json: raw.get(), place: place.clone() }))
    }

    pub fn text(&self) -> Result<String, ReadError> {
        self.expect('"', "text in quotation marks")?;
        serde_json::from_str(self.json).map_err(|_| self.broken_escape())
    }

    /// What was typed for a number, with or without quotation marks.
    pub fn numeral(&self) -> Result<String, ReadError> {
        if self.json.starts_with('"') { self.text() } else { Ok(self.json.to_owned()) }
    }

    pub fn whole(&self) -> Result<i64, ReadError> {
        let numeral = self.numeral()?;
        whole(&numeral).ok_or_else(|| {
            self.refuse(format!("{} is not a whole number.", words::quoted(&numeral)))
        })
    }

    /// `null` and `[]` stand for an optional key that is left out.
    pub(super) fn is_blank(&self) -> bool {
        self.json == "null"
            || self.json.strip_prefix('[').is_some_and(|rest| rest.trim_start() == "]")
    }

    pub(super) fn broken_escape(&self) -> ReadError {
        self.refuse("A \\u escape is only half a character.")
    }

    fn expect(&self, opener: char, wanted: &str) -> Result<(), ReadError> {
        if self.json.starts_with(opener) {
            return Ok(());
        }
        let found = match self.json.chars().next() {
            Some('{') => "keys and values",
            Some('[') => "a list",
            Some('"') => "text",
            Some('t' | 'f' | 'n') => self.json,
            _ => "a number",
        };
        Err(self.refuse(format!("Expected {wanted}, but found {found}.")))
    }
}

fn syntax_error(text: &str, error: &serde_json::Error) -> ReadError {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    // The parser counts bytes; editors count characters.
    let read: String =
        line.char_indices().take_while(|(at, _)| *at < error.column()).map(|(_, c)| c).collect();
    let message = error.to_string();
    let cause = match read.chars().last() {
        _ if error.is_eof() => "the file ends too soon",
        Some('“' | '”' | '\'') => "text needs straight double quotation marks",
        Some('`') => "Markdown's backticks must be removed, or stand on lines of their own",
        Some('０'..='９') => "a number needs the plain digits 0 to 9",
        Some('\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}') => {
            "this is a no-break or other special space, so type a plain one in its place"
        }
        Some('/') => "JSON cannot hold comments",
        _ if !text.trim_start().starts_with(['{', '[']) => {
            "this is other text, since a JSON file would begin with {"
        }
        Some(']' | '}')
            if !message.starts_with("expected `") && !message.starts_with("trailing ch") =>
        {
            "a value is missing, or the comma before this bracket is one too many"
        }
        _ => message.split(" at line ").next().unwrap_or_default(),
    };
    ReadError::Syntax {
        line: error.line(),
        column: read.chars().count().max(1),
        cause: cause.to_owned(),
    }
}
