//! JSON laid out as a person would write it, the same in every version.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// A key and its value's JSON. A key without a value is left out.
pub(crate) type Entry<'a> = (&'a str, Option<String>);

pub(crate) fn text(text: &str) -> String {
    // Writing a string to memory cannot fail.
    serde_json::to_string(text).unwrap_or_default()
}

/// Any value on one line, spaced as [`list`] and [`object`] are.
pub(crate) fn line(value: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = value.serialize(&mut Serializer::with_formatter(&mut bytes, Spaced));
    String::from_utf8(bytes).unwrap_or_default()
}

/// `[a, b]`.
pub(crate) fn list(items: &[String]) -> String {
    format!("[{}]", items.join(", "))
}

/// A list with one item a line, for a key of a [`file`].
pub(crate) fn rows(items: &[String]) -> String {
    if items.is_empty() {
        "[]".to_owned()
    } else {
        format!("[\n    {}\n  ]", items.join(",\n    "))
    }
}

/// `{"a": 1, "b": 2}`.
pub(crate) fn object(entries: &[Entry]) -> String {
    format!("{{{}}}", members(entries).join(", "))
}

/// An object with one key a line, for a key of a [`file`].
pub(crate) fn table(entries: &[Entry]) -> String {
    format!("{{\n    {}\n  }}", members(entries).join(",\n    "))
}

/// A whole file, with one key a line.
pub(crate) fn file(entries: &[Entry]) -> String {
    format!("{{\n  {}\n}}\n", members(entries).join(",\n  "))
}

fn members(entries: &[Entry]) -> Vec<String> {
    let member = |(key, value): &Entry| Some([&text(key), ": ", value.as_ref()?].concat());
    entries.iter().filter_map(member).collect()
}

/// Puts a space after each comma and colon.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}
