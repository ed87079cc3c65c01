//! CRC-32, a bit at a time. A table would be faster, but adds 16 kB that do not compress.

const POLYNOMIAL: u32 = 0xedb8_8320;

pub(crate) fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { POLYNOMIAL } else { 0 };
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// As eight lower-case hex digits.
pub(crate) fn hex(bytes: &[u8]) -> String {
    format!("{:08x}", crc32(bytes))
}
