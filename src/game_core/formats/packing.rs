//! Bytes as a code for an address: a version, their DEFLATE in base64url, and their checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::game_core::{ReadError, checksum};

const VERSION: char = '1';
const CHECK_DIGITS: usize = 8;

pub(super) fn pack(bytes: &[u8]) -> String {
    let packed = URL_SAFE_NO_PAD.encode(compress_to_vec(bytes, 9));
    format!("{VERSION}{packed}{}", checksum::hex(bytes))
}

/// Inflating stops at `limit` bytes.
pub(super) fn unpack(code: &str, limit: usize) -> Result<Vec<u8>, ReadError> {
    let code = match code.chars().next() {
        Some(VERSION) => &code[1..],
        Some('2'..='9') => return Err(ReadError::Newer),
        _ => return Err(ReadError::DamagedLink),
    };
    let split = code.len().checked_sub(CHECK_DIGITS).and_then(|at| code.split_at_checked(at));
    let (packed, check) = split.ok_or(ReadError::DamagedLink)?;
    let deflated = URL_SAFE_NO_PAD.decode(packed).map_err(|_| ReadError::DamagedLink)?;
    let bytes =
        decompress_to_vec_with_limit(&deflated, limit).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => ReadError::TooLarge(limit),
            _ => ReadError::DamagedLink,
        })?;
    check
        .eq_ignore_ascii_case(&checksum::hex(&bytes))
        .then_some(bytes)
        .ok_or(ReadError::DamagedLink)
}
