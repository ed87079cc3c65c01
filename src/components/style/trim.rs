//! Drops a stylesheet's comments and indents at compile time, to keep them out of the download.

/// Like `include_str!`, but trimmed.
macro_rules! include_css {
    ($path:literal) => {{
        use $crate::components::style::trim::trim;
        const WHOLE: &[u8] = include_bytes!($path);
        const KEPT: [u8; trim::<0>(WHOLE).1] = trim(WHOLE).0;
        match str::from_utf8(&KEPT) {
            Ok(css) => css,
            Err(_) => panic!("a stylesheet is not UTF-8"),
        }
    }};
}
pub(crate) use include_css;

/// As much as fits of what is kept, and the length of all of it.
pub const fn trim<const ROOM: usize>(mut rest: &[u8]) -> ([u8; ROOM], usize) {
    let (mut kept, mut length) = ([0; ROOM], 0);
    let (mut in_comment, mut after_delimiter) = (false, true);
    loop {
        match rest {
            [] => return (kept, length),
            [b'/', b'*', tail @ ..] => (rest, in_comment) = (tail, true),
            [b'*', b'/', tail @ ..] => (rest, in_comment) = (tail, false),
            [byte, tail @ ..] => {
                rest = tail;
                if in_comment || (after_delimiter && byte.is_ascii_whitespace()) {
                    continue;
                }
                if length < ROOM {
                    kept[length] = *byte;
                }
                length += 1;
                after_delimiter = matches!(byte, b'{' | b'}' | b';');
            }
        }
    }
}
