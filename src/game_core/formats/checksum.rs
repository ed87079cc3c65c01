//! The checksum in links, fingerprints and save keys.

/// CRC-32, as eight lower-case hex digits.
pub(crate) fn hex(bytes: &[u8]) -> String {
    format!("{:08x}", crc32fast::hash(bytes))
}
