//! Records as JSON, with refusals that name the record and the field.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::game_core::{ReadError, json, words};

/// A whole number, however it is spelt: `3`, `3.0` or `"3"`.
#[derive(Clone, Copy, Serialize)]
pub struct Whole(pub i64);

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let numeral = <&RawValue>::deserialize(from)?.get().trim_matches('"');
        json::whole(numeral).map(Self).ok_or_else(|| D::Error::custom("expected a whole number"))
    }
}

/// Writes a struct that has at least one field, with a format number in front.
pub fn write(format: i64, fields: &impl Serialize) -> String {
    // Writing plain data to memory cannot fail.
    let mut text = serde_json::to_string(fields).unwrap_or_default();
    text.replace_range(..text.len().min(1), &format!("{{\"format\": {format},"));
    text
}

/// Fields that this version does not know are passed over, so a later one may add some.
pub fn read<'a, T: Deserialize<'a>>(place: &str, text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| explain(place, text, &error))
}

/// The format number. Read it first: a later format may have other fields.
pub fn format(place: &str, text: &str, latest: i64) -> Result<i64, ReadError> {
    #[derive(Deserialize)]
    #[serde(expecting = "keys and values in { }")]
    struct Head {
        format: Whole,
    }
    match read::<Head>(place, text)?.format.0 {
        ..1 => Err(refuse(place, "Its format must be 1 or more.")),
        format if format > latest => Err(ReadError::Newer),
        format => Ok(format),
    }
}

pub fn refuse(place: &str, cause: &str) -> ReadError {
    ReadError::Malformed { place: place.to_owned(), cause: cause.to_owned() }
}

fn explain(place: &str, text: &str, error: &serde_json::Error) -> ReadError {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let place = match field_before(text, error) {
        Some(field) if !cause.contains(" field `") => format!("{place}, {}", words::quoted(field)),
        _ => place.to_owned(),
    };
    // serde says "invalid type: integer `0`, expected a boolean", in which a player needs the end.
    let cause = cause.rfind(", expected ").map_or(cause, |comma| &cause[comma + 2..]);
    let cause = match cause.trim_end_matches('.') {
        "expected a boolean" => "expected true or false",
        "expected u8" | "expected u16" | "expected u32" | "expected usize" | "expected i32"
        | "expected i64" => "expected a whole number in plain digits, and within its range",
        other => other,
    };
    let (initial, rest) = cause.split_at_checked(1).unwrap_or(("", cause));
    refuse(&place, &format!("{}{rest}.", initial.to_ascii_uppercase()))
}

/// serde gives only a line and a column, which count from the start of the record.
fn field_before<'a>(text: &'a str, error: &serde_json::Error) -> Option<&'a str> {
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let read = text.get(..lines.map(str::len).sum::<usize>() + error.column())?;
    Some(read.rsplit_once("\":")?.0.rsplit_once('"')?.1)
}
