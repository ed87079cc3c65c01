//! Text that is written from right to left.

/// Unicode's blocks for such scripts, and the marks that force their direction.
pub fn is_right_to_left(letter: char) -> bool {
    matches!(u32::from(letter),
        0x590..=0x8ff | 0x200f | 0x202b | 0x202e | 0xfb1d..=0xfdff | 0xfe70..=0xfefc
        | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

/// A passage takes the direction of its first letter.
pub fn runs_right_to_left(words: &str) -> bool {
    words.chars().find(|letter| letter.is_alphabetic()).is_some_and(is_right_to_left)
}

/// What `<bdi>` does, for plain text: the words keep their own direction, and reorder no others.
pub fn isolated(words: &str) -> String {
    match words.contains(is_right_to_left) {
        true => format!("\u{2068}{words}\u{2069}"),
        false => words.to_owned(),
    }
}
