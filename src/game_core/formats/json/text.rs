//! From the bytes of a file to its text.

use crate::game_core::ReadError;

/// UTF-8 or marked UTF-16, without its byte-order mark and with every line end as `\n`.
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
            Err(error) => return Err(not_text_after(&bytes[..error.valid_up_to()])),
        },
    };
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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
