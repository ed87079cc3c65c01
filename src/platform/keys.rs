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
    if dom::around(event, "input[type=text], textarea").is_some() {
        return None;
    }
    let (typed, code) = (event.key().parse::<char>().ok(), event.code());
    // A layout may put it anywhere: on the number row in Russian, or behind AltGr.
    let is_question = matches!(typed, Some('?' | '؟' | '？'));
    if is_question && event.get_modifier_state("AltGraph") && !event.repeat() {
        return Some(Shortcut::Letter('?'));
    }
    if event.alt_key() {
        return None;
    }
    let shortcut = match digit(typed, &code) {
        _ if is_question => Shortcut::Letter('?'),
        Some(digit) => Shortcut::Digit { digit, shift: event.shift_key() },
        None => match letter(typed?, &code) {
            'z' if event.shift_key() => Shortcut::Redo,
            'z' => Shortcut::Undo,
            // With Command, it opens the browser's history.
            'y' if !event.meta_key() => Shortcut::Redo,
            letter => Shortcut::Letter(letter),
        },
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

/// The number row goes by place, since AZERTY types digits only with Shift, and some layouts have
/// an accent there that types nothing.
fn digit(typed: Option<char>, code: &str) -> Option<u32> {
    let at_place = code.strip_prefix("Digit").and_then(|digit| digit.parse().ok());
    at_place.or_else(|| typed?.to_digit(10))
}
