//! Share links: a whole level in an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;

pub use super::address::clean;
use crate::game_core::{Level, ReadError, checksum, json};

/// What every link's fragment begins with.
pub const PREFIX: &str = "#/play/";
const VERSION: char = '1';
const CHECK_DIGITS: usize = 8;

/// The fragment `#/play/<code>` that carries a level.
pub fn write(level: &Level) -> String {
    let json = level.to_json();
    let packed = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9));
    format!("{PREFIX}{VERSION}{packed}{}", checksum::hex(json.as_bytes()))
}

/// The level in a link: the fragment, or any address that ends in it.
///
/// # Errors
/// The link is cut short, damaged, too large or from a newer version, or its level is refused.
pub fn read(link: &str) -> Result<Level, ReadError> {
    let (deflated, check) = unpack(link)?;
    let json = inflate(&deflated)?;
    if !check.eq_ignore_ascii_case(&checksum::hex(&json)) {
        return Err(ReadError::DamagedLink);
    }
    Level::read(&json)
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

/// The DEFLATE bytes in a link, and the checksum of what they hold.
fn unpack(link: &str) -> Result<(Vec<u8>, String), ReadError> {
    let code = code_in(link).ok_or(ReadError::NotALink)?;
    let code = match code.chars().next() {
        Some(VERSION) => &code[1..],
        Some('2'..='9') => return Err(ReadError::Newer),
        _ => return Err(ReadError::DamagedLink),
    };
    let split = code.len().checked_sub(CHECK_DIGITS).and_then(|at| code.split_at_checked(at));
    let (packed, check) = split.ok_or(ReadError::DamagedLink)?;
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| ReadError::DamagedLink)?;
    Ok((deflated, check.to_owned()))
}

fn inflate(packed: &[u8]) -> Result<Vec<u8>, ReadError> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(packed, Level::MAX_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReadError::TooLarge(Level::MAX_BYTES),
            _ => ReadError::DamagedLink,
        }
    })
}
