//! Share links: a whole level in an address.

pub use super::address::clean;
use super::packing;
use crate::game_core::{Level, ReadError, json};

/// What every link's fragment begins with.
pub const PREFIX: &str = "#/play/";

/// The fragment `#/play/<code>` that carries a level.
pub fn write(level: &Level) -> String {
    format!("{PREFIX}{}", packing::pack(level.to_json().as_bytes()))
}

/// The level in a link: the fragment, or any address that ends in it.
///
/// # Errors
/// The link is cut short, damaged, too large or from a newer version, or its level is refused.
pub fn read(link: &str) -> Result<Level, ReadError> {
    let code = code_in(link).ok_or(ReadError::NotALink)?;
    Level::read(&packing::unpack(&code, Level::MAX_BYTES)?)
}

/// Whether some text is meant as a link, valid or not.
pub fn is_link(text: &str) -> bool {
    code_in(text).is_some()
}

/// The text of a file that holds a link, valid or not, in place of a level's JSON.
pub fn in_file(bytes: &[u8]) -> Option<String> {
    json::decode(bytes, Level::MAX_BYTES).ok().filter(|text| !text.contains('{') && is_link(text))
}

/// What follows the prefix, which is nothing if the link was cut there.
fn code_in(link: &str) -> Option<String> {
    let fragment = clean(link) + "/";
    Some(fragment.strip_prefix(PREFIX)?.trim_end_matches('/').to_owned())
}
