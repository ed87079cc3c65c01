//! Undoes what chats, mail and trackers do to an address on its way.

use percent_encoding::percent_decode_str;

use crate::game_core::json::narrow;

/// Each redirector that an address passes through may encode it once more.
const MOST_ENCODINGS: usize = 5;

/// The fragment of an address, as it was before it was passed on. Text without a `#` is taken
/// as one part of a fragment, such as a date, and gains no `#/`.
///
/// ```
/// use beacon_table::game_core::link;
///
/// assert_eq!(link::clean("(https://example.org/#%2Flevel%2Fone\\-press?ref=x)"), "#/level/one-press");
/// assert_eq!(link::clean("2026-11-18."), "2026-11-18");
/// ```
pub fn clean(address: &str) -> String {
    let text: String = decoded(address).chars().filter_map(as_sent).collect();
    // A Markdown link holds its address twice, and the second is the whole one.
    match text.rsplit_once("#/").or_else(|| text.split_once('#')) {
        Some((_, path)) => format!("#/{}", trimmed(path)),
        None => trimmed(&text).to_owned(),
    }
}

/// The value of a `?name=value` in an address's fragment, which [`clean`] drops with the rest.
pub(super) fn parameter(address: &str, name: &str) -> Option<String> {
    let text: String = decoded(address).chars().filter_map(as_sent).collect();
    let (_, path) = text.rsplit_once("#/").or_else(|| text.split_once('#'))?;
    let value = path.split(is_tail).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))?;
    Some(trimmed(value).to_owned())
}

fn decoded(address: &str) -> String {
    let decode = |text: String, _| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    (0..MOST_ENCODINGS).fold(address.to_owned(), decode)
}

/// Drops what wrapping, quoting a mail and escaping Markdown add, and undoes typesetting.
fn as_sent(letter: char) -> Option<char> {
    match letter {
        '\\' | '>' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2013}' => Some('-'),
        _ if letter.is_whitespace() => None,
        _ => Some(narrow(letter)),
    }
}

/// A path without a tracker's additions, or the punctuation of the sentence around it.
fn trimmed(path: &str) -> &str {
    let path =
        path.trim_start_matches(|letter: char| !letter.is_alphanumeric() && !is_tail(letter));
    let path = path.split(is_tail).next().unwrap_or_default();
    // Every address of the game ends in an ASCII letter or digit.
    path.rfind(|letter: char| letter.is_ascii_alphanumeric()).map_or(path, |last| &path[..=last])
}

fn is_tail(letter: char) -> bool {
    matches!(letter, '?' | '&' | '#')
}
