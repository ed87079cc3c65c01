//! Joins words as the player's language does.

use super::{language, tr};
use crate::game_core::words;

/// Joins those that there are.
pub fn sentences(each: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    joined(&mut each.into_iter().map(Into::into), &tr!("sentence-gap"))
}

/// The parts of a label that there are, with commas between.
pub fn parts(each: impl IntoIterator<Item = impl Into<Option<String>>>) -> String {
    joined(&mut each.into_iter().map(Into::into), &tr!("part-gap"))
}

fn joined(each: &mut dyn Iterator<Item = Option<String>>, gap: &str) -> String {
    each.flatten().filter(|words| !words.is_empty()).collect::<Vec<_>>().join(gap)
}

/// `A, B and C`.
pub fn list(items: &[String]) -> String {
    match items {
        [] | [_] => items.concat(),
        _ => language::current().list(items),
    }
}

/// Closes a heading or a label with a full stop.
pub fn sentence(words: &str) -> String {
    tr!("sentence", words)
}

pub fn labelled(label: &str, words: &str) -> String {
    tr!("labelled", label, words)
}

/// Someone else's text, made short and printable, in quotation marks.
pub fn quoted(text: &str) -> String {
    tr!("quoted", text = words::excerpt(text))
}

/// A list in which repeats are counted: `2 × Seed and Water`.
pub fn counted(names: impl IntoIterator<Item = String>) -> String {
    let phrase = |(card, count): (String, usize)| match count {
        1 => card,
        _ => tr!("cards-copies", card, count),
    };
    list(&words::tally(names).into_iter().map(phrase).collect::<Vec<_>>())
}

/// Begins with a capital, in a script that has them.
pub fn capital(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
