//! One JSON value, parsed only as far as it is asked for.

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{MAX_ENTRIES, Object, whole};
use crate::game_core::ReadError;
use crate::game_core::defect::{Defect, Detail, FilePlace, Listed, Shape, Slip};

/// A value that is known to be well-formed JSON, and where it is.
#[derive(Clone)]
pub(crate) struct Node<'a> {
    pub(super) json: &'a str,
    pub(super) place: FilePlace,
}

impl<'a> Node<'a> {
    pub fn root(text: &'a str) -> Result<Self, ReadError> {
        match serde_json::from_str::<&RawValue>(text) {
            Ok(raw) => Ok(Self { json: raw.get(), place: FilePlace::default() }),
            Err(error) => Err(syntax_error(text, &error)),
        }
    }

    /// The same value, known by its number in a list.
    pub fn called(self, list: Listed, number: usize) -> Self {
        Self { place: FilePlace { entry: Some((list, number)), keys: Vec::new() }, ..self }
    }

    /// The value as it was written.
    pub fn json(&self) -> &'a str {
        self.json
    }

    pub fn refuse(&self, defect: Defect) -> ReadError {
        let (place, cause) = (self.place.to_string(), defect.to_string());
        let detail = Box::new(Detail { place: self.place.clone(), defect });
        ReadError::Malformed { place, cause, detail }
    }

    pub fn object(&self) -> Result<Object<'a>, ReadError> {
        self.expect(Shape::Object)?;
        Object::parse(self)
    }

    /// The items of a list, each at the list's own place.
    pub fn list(&self) -> Result<impl ExactSizeIterator<Item = Node<'a>> + use<'a>, ReadError> {
        self.list_of("entries")
    }

    /// Like [`Self::list`], with the word for its items if there are too many.
    pub fn list_of(
        &self,
        things: &'static str,
    ) -> Result<impl ExactSizeIterator<Item = Node<'a>> + use<'a>, ReadError> {
        self.expect(Shape::List)?;
        let broken = |error: serde_json::Error| syntax_error(self.json, &error);
        // Counting takes no memory.
        let count = serde_json::from_str::<Vec<IgnoredAny>>(self.json).map_err(broken)?.len();
        if count > MAX_ENTRIES {
            return Err(self.refuse(Defect::LongList { count, things }));
        }
        let items: Vec<&RawValue> = serde_json::from_str(self.json).map_err(broken)?;
        let place = self.place.clone();
        Ok(items.into_iter().map(move |raw| Node { json: raw.get(), place: place.clone() }))
    }

    pub fn text(&self) -> Result<String, ReadError> {
        self.expect(Shape::Text)?;
        serde_json::from_str(self.json).map_err(|_| self.broken_escape())
    }

    /// What was typed for a number, with or without quotation marks.
    pub fn numeral(&self) -> Result<String, ReadError> {
        if self.json.starts_with('"') { self.text() } else { Ok(self.json.to_owned()) }
    }

    pub fn whole(&self) -> Result<i64, ReadError> {
        let numeral = self.numeral()?;
        whole(&numeral).ok_or_else(|| self.refuse(Defect::NotWhole(numeral)))
    }

    /// `null` and `[]` stand for an optional key that is left out.
    pub(super) fn is_blank(&self) -> bool {
        self.json == "null"
            || self.json.strip_prefix('[').is_some_and(|rest| rest.trim_start() == "]")
    }

    pub(super) fn broken_escape(&self) -> ReadError {
        self.refuse(Defect::HalfEscape)
    }

    fn expect(&self, wanted: Shape) -> Result<(), ReadError> {
        let found = match self.json.chars().next() {
            Some('{') => Shape::Object,
            Some('[') => Shape::List,
            Some('"') => Shape::Text,
            Some('t') => Shape::Word("true"),
            Some('f') => Shape::Word("false"),
            Some('n') => Shape::Word("null"),
            _ => Shape::Number,
        };
        if found == wanted {
            Ok(())
        } else {
            Err(self.refuse(Defect::WrongShape { wanted, found }))
        }
    }
}

fn syntax_error(text: &str, error: &serde_json::Error) -> ReadError {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
    // The parser counts bytes; editors count characters.
    let read: String =
        line.char_indices().take_while(|(at, _)| *at < error.column()).map(|(_, c)| c).collect();
    let message = error.to_string();
    let message = message.split(" at line ").next().unwrap_or_default();
    let slip = match read.chars().last() {
        _ if error.is_eof() => Slip::EndsTooSoon,
        Some('“' | '”' | '\'') => Slip::CurlyQuotes,
        Some('`') => Slip::Backticks,
        Some('０'..='９') => Slip::WideDigit,
        Some('\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}') => Slip::SpecialSpace,
        Some('/') => Slip::Comment,
        _ if !text.trim_start().starts_with(['{', '[']) => Slip::OtherText,
        _ if message.starts_with("expected `,`") => Slip::NoComma,
        _ if message.starts_with("expected `") => Slip::NoColon,
        _ if message.starts_with("trailing ch") => Slip::TextAfterEnd,
        Some(']' | '}') => Slip::NoValue,
        _ if message.starts_with("key") => Slip::BareKey,
        _ if message.contains("escape") => Slip::BadEscape,
        _ if message.contains("number") => Slip::BadNumber,
        _ if message.starts_with("control") => Slip::BreakInText,
        _ => Slip::BadValue,
    };
    ReadError::Syntax {
        line: error.line(),
        column: read.chars().count().max(1),
        cause: slip.advice().unwrap_or(message).to_owned(),
        slip,
    }
}
