//! Share links: a whole level in an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::TINFLStatus;

use super::{Level, ReadError, checksum};

/// What every link's fragment begins with.
pub const PREFIX: &str = "#/play/";
const VERSION: char = '1';
const CHECK_DIGITS: usize = 8;

/// The fragment `#/play/<code>` that carries a level.
pub fn write(level: &Level) -> String {
    let json = level.to_json();
    assemble(&json, &miniz_oxide::deflate::compress_to_vec(json.as_bytes(), 9))
}

/// The level in a link: the fragment, or any address that ends in it.
///
/// # Errors
/// The link is cut short, damaged, too large or from a newer version, or its level is refused.
pub fn read(link: &str) -> Result<Level, ReadError> {
    let parcel = Parcel::from_link(link)?;
    parcel.open(&inflate(&parcel.deflated)?)
}

/// Whether some text is meant as a link, valid or not.
pub fn is_link(text: &str) -> bool {
    without_spaces(text).contains(PREFIX)
}

/// Writing a link, all but its DEFLATE, which the page leaves to the browser.
pub(crate) fn assemble(json: &str, deflated: &[u8]) -> String {
    let (packed, check) = (URL_SAFE_NO_PAD.encode(deflated), checksum::hex(json.as_bytes()));
    format!("{PREFIX}{VERSION}{packed}{check}")
}

/// Reading a link, all but its DEFLATE.
pub(crate) struct Parcel {
    pub deflated: Vec<u8>,
    check: String,
}

impl Parcel {
    pub fn from_link(link: &str) -> Result<Self, ReadError> {
        let link = without_spaces(link);
        let (_, code) = link.rsplit_once(PREFIX).ok_or(ReadError::NotALink)?;
        // A code ends in a letter or digit, so what follows is a sentence's punctuation.
        let code = code.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let code = match code.chars().next() {
            Some(VERSION) => &code[1..],
            Some('2'..='9') => return Err(ReadError::Newer),
            _ => return Err(ReadError::DamagedLink),
        };
        let split = code.len().checked_sub(CHECK_DIGITS).and_then(|at| code.split_at_checked(at));
        let (packed, check) = split.ok_or(ReadError::DamagedLink)?;
        let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| ReadError::DamagedLink)?;
        Ok(Self { deflated, check: check.to_owned() })
    }

    pub fn open(&self, inflated: &[u8]) -> Result<Level, ReadError> {
        if inflated.len() > Level::MAX_BYTES {
            Err(ReadError::TooLarge(Level::MAX_BYTES))
        } else if self.check.eq_ignore_ascii_case(&checksum::hex(inflated)) {
            Level::read(inflated)
        } else {
            Err(ReadError::DamagedLink)
        }
    }
}

fn inflate(packed: &[u8]) -> Result<Vec<u8>, ReadError> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(packed, Level::MAX_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => ReadError::TooLarge(Level::MAX_BYTES),
            _ => ReadError::DamagedLink,
        }
    })
}

/// Drops what wrapping adds to a link, which a browser hands over percent-encoded.
fn without_spaces(link: &str) -> String {
    let mut bytes = Vec::new();
    let mut at = 0;
    while let Some(&byte) = link.as_bytes().get(at) {
        let digits = link.get(at + 1..at + 3).filter(|_| byte == b'%');
        let escaped = digits.and_then(|digits| u8::from_str_radix(digits, 16).ok());
        bytes.push(escaped.unwrap_or(byte));
        at += if escaped.is_some() { 3 } else { 1 };
    }
    let invisible = |letter: char| {
        letter.is_whitespace() || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{feff}')
    };
    String::from_utf8_lossy(&bytes).replace(invisible, "")
}
