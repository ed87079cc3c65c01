//! How much room words take, before the browser has drawn them.

/// Scripts from here on in Unicode fill a whole square with each character.
const FIRST_WIDE: char = '\u{2e80}';

/// In Latin letters, seven of which are as wide as four Japanese characters.
pub fn letters(words: &str) -> usize {
    words.chars().map(|letter| if letter >= FIRST_WIDE { 7 } else { 4 }).sum::<usize>().div_ceil(4)
}
