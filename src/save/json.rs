//! Records to and from their texts.

use serde::{Deserialize, Serialize};

pub fn write(record: &impl Serialize) -> String {
    // Writing plain data to memory cannot fail.
    serde_json::to_string(record).unwrap_or_default()
}

/// A refusal names the field and the cause.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let record =
        serde_path_to_error::deserialize(&mut reader).map_err(|error| error.to_string())?;
    reader.end().map(|()| record).map_err(|error| error.to_string())
}
