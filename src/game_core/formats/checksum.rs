//! The checksum in links, fingerprints and save keys.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// CRC-32. Its inputs are short, so tables would only add to the download.
pub(crate) fn crc(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

/// The same, as eight lower-case hex digits.
pub(crate) fn hex(bytes: &[u8]) -> String {
    format!("{:08x}", crc(bytes))
}
