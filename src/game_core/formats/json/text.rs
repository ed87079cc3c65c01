//! From the bytes of a file to its text.

use crate::game_core::ReadError;

const FENCES: [&str; 2] = ["```", "~~~"];

/// The JSON in a file of UTF-8 or marked UTF-16. Each line keeps its number and its columns.
pub(crate) fn decode(bytes: &[u8], limit: usize) -> Result<String, ReadError> {
    if bytes.len() > limit {
        return Err(ReadError::TooLarge(limit));
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // UTF-16 without its mark is valid UTF-8, but full of NULs.
        [0, _, ..] | [_, 0, ..] => return Err(ReadError::NotText(1)),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(_) if bytes.contains(&0) => return Err(ReadError::Binary),
            Err(error) => return Err(not_text_after(&bytes[..error.valid_up_to()])),
        },
    };
    let text = text.trim_start_matches('\u{feff}');
    if text.starts_with("{\\rtf") {
        return Err(ReadError::RichText);
    }
    let json = unpasted(&text.replace("\r\n", "\n").replace('\r', "\n"));
    if json.trim().is_empty() { Err(ReadError::Empty) } else { Ok(json) }
}

/// Undoes a trip through a chat or a web page: all but the first fenced block is blanked, and
/// indents become plain spaces. No JSON string spans lines, so neither can change a value.
fn unpasted(text: &str) -> String {
    let is_fence = |line: &str| FENCES.iter().any(|fence| line.trim_start().starts_with(fence));
    let mut inside = text.trim_start().starts_with('{') || !text.lines().any(is_fence);
    let mut json = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match (inside, is_fence(line)) {
            (true, true) => break,
            (true, false) => {
                let rest = line
                    .trim_start_matches(|letter: char| letter != '\n' && letter.is_whitespace());
                json.extend(line[..line.len() - rest.len()].chars().map(|_| ' '));
                json.push_str(rest);
            }
            (false, opens) => {
                inside = opens;
                json.push('\n');
            }
        }
    }
    json
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ReadError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| not_text_after(text.as_bytes()))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(not_text_after(text.as_bytes())) }
}

fn not_text_after(valid: &[u8]) -> ReadError {
    ReadError::NotText(valid.split(|&byte| byte == b'\n').count())
}
