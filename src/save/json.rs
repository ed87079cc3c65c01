//! Records to and from their texts.

use serde::{Deserialize, Serialize};

use super::Damage;

pub fn write(record: &impl Serialize) -> String {
    // Writing plain data to memory cannot fail.
    serde_json::to_string(record).unwrap_or_default()
}

pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Damage> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let record = serde_path_to_error::deserialize(&mut reader).map_err(|it| damage(&it))?;
    reader.end().map(|()| record).map_err(|_| Damage::WHOLE)
}

/// Serde names a missing or unknown field only in its message.
fn damage(error: &serde_path_to_error::Error<serde_json::Error>) -> Damage {
    let message = error.inner().to_string();
    let field = |lead| Some(message.strip_prefix(lead)?.split('`').next()?.to_owned());
    match (field("missing field `"), field("unknown field `")) {
        (Some(field), _) => Damage::Missing(field),
        (_, Some(field)) => Damage::Unknown(field),
        _ => Damage::Wrong(error.path().to_string().trim_matches(['.', '?']).to_owned()),
    }
}
