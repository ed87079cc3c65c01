//! Records to and from their texts.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

pub fn write(record: &impl Serialize) -> String {
    // Writing plain data to memory cannot fail.
    serde_json::to_string(record).unwrap_or_default()
}

/// A refusal names the field and the cause.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let record = serde_path_to_error::deserialize(&mut reader).map_err(|it| cause(&it))?;
    reader.end().map(|()| record).map_err(|it| cause(&it))
}

/// A line and column within one record would mislead someone who looks at a whole export.
fn cause(error: &dyn Display) -> String {
    let words = error.to_string();
    words.rsplit_once(" at line ").map_or(&*words, |(cause, _)| cause).to_owned()
}
