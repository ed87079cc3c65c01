//! A goal in words. Like lights must lie together in it.

use super::Card;

const NUMBERS: [&str; 5] = ["a", "two", "three", "four", "five"];

/// The first kind of light and an occasion: "Candles for the Ferry".
pub(in crate::game_core) fn title_of(lights: &[Card], occasion: &str) -> String {
    let name = lights[0].name();
    if lights.get(1) == lights.first() {
        format!("{name}s {occasion}")
    } else {
        format!("A {name} {occasion}")
    }
}

/// "two Candles, a Lamp and a Bonfire".
pub(in crate::game_core) fn lights_in_words(lights: &[Card]) -> String {
    let (mut list, mut left) = (String::new(), lights.len());
    for like in lights.chunk_by(|a, b| a == b) {
        let (name, plural) = (like[0].name(), if like.len() > 1 { "s" } else { "" });
        left -= like.len();
        let joint = match left {
            _ if list.is_empty() => "",
            0 => " and ",
            _ => ", ",
        };
        list += &format!("{joint}{} {name}{plural}", NUMBERS[like.len() - 1]);
    }
    list
}
