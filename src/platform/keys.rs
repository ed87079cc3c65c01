//! Which key presses are shortcuts.

use web_sys::KeyboardEvent;

use super::dom;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Undo,
    Redo,
    /// A key of the number row or pad, by its place.
    Digit {
        digit: u32,
        shift: bool,
    },
    /// In lower case.
    Letter(char),
}

pub fn shortcut(event: &KeyboardEvent) -> Option<Shortcut> {
    if event.alt_key() || dom::around(event, "input[type=text], textarea").is_some() {
        return None;
    }
    let typed = event.key().parse::<char>().ok()?;
    let shortcut = match (letter(typed, &event.code()), digit(typed, &event.code())) {
        (_, Some(digit)) => Shortcut::Digit { digit, shift: event.shift_key() },
        ('z', _) if event.shift_key() => Shortcut::Redo,
        ('z', _) => Shortcut::Undo,
        // With Command, it opens the browser's history.
        ('y', _) if !event.meta_key() => Shortcut::Redo,
        (letter, _) => Shortcut::Letter(letter),
    };
    // Any other key with Ctrl is the browser's, and a held key must not run away with the ticks.
    let is_plain = !(event.ctrl_key() || event.meta_key() || event.repeat());
    (is_plain || matches!(shortcut, Shortcut::Undo | Shortcut::Redo)).then_some(shortcut)
}

/// The letter that a key types or, on a layout without Latin ones, the letter at its place.
fn letter(typed: char, code: &str) -> char {
    const LAST_LATIN: char = '\u{24f}';
    let at_place = code.strip_prefix("Key").and_then(|letter| letter.parse().ok());
    at_place.filter(|_| typed > LAST_LATIN).unwrap_or(typed).to_ascii_lowercase()
}

fn digit(typed: char, code: &str) -> Option<u32> {
    code.strip_prefix("Digit").and_then(|digit| digit.parse().ok()).or(typed.to_digit(10))
}
