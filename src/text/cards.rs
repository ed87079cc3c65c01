//! Cards in sentences, with their articles: `a Flower`, `Oil`, `two Glow Jars`, `the Press`.

use crate::game_core::{CardId, KindId, Level, Position, deck, words};

const UNCOUNTED: [&str; 14] = [
    "Water",
    "Sand",
    "Driftwood",
    "Clay",
    "Twine",
    "Wax",
    "Honey",
    "Oil",
    "Mulch",
    "Hot Glass",
    "Wet Wood",
    "High Tide",
    "Low Tide",
    "Flint",
];
const PLURAL: [&str; 2] = ["Shards", "Fireflies"];
const NUMBERS: [&str; 5] = ["two", "three", "four", "five", "six"];

/// Only the deck's own names are known well enough to be inflected.
fn is_known(name: &str) -> bool {
    deck::find(name).is_some_and(|card| card.name == name)
}

fn is_countable(name: &str) -> bool {
    is_known(name) && !UNCOUNTED.contains(&name) && !PLURAL.contains(&name)
}

fn several(name: &str, count: usize) -> String {
    let Some(number) = NUMBERS.get(count - 2).filter(|_| is_countable(name)) else {
        return format!("{count} × {name}");
    };
    let ending = match name {
        _ if name.ends_with("Child") => "ren",
        "Press" | "Torch" => "es",
        _ => "s",
    };
    format!("{number} {name}{ending}")
}

fn phrase(level: &Level, kinds: &[KindId], one: fn(&str) -> String) -> String {
    let counted = words::tally(level.names(kinds));
    let part = |(name, count)| if count == 1 { one(name) } else { several(name, count) };
    words::list(&counted.into_iter().map(part).collect::<Vec<_>>())
}

/// Cards that are new to the reader.
pub fn some(level: &Level, kinds: &[KindId]) -> String {
    phrase(level, kinds, one)
}

pub fn one(name: &str) -> String {
    match name {
        _ if !is_countable(name) => name.to_owned(),
        _ if name.starts_with(['A', 'E', 'I', 'O', 'U']) => format!("an {name}"),
        _ => format!("a {name}"),
    }
}

pub fn another(name: &str) -> String {
    format!("{} {name}", if is_countable(name) { "another" } else { "more" })
}

/// Cards that the reader can see.
pub fn the(level: &Level, kinds: &[KindId]) -> String {
    let bare = phrase(level, kinds, str::to_owned);
    let takes_article = level.names(kinds).into_iter().all(is_known) && !bare.contains('×');
    if takes_article { format!("the {bare}") } else { bare }
}

pub fn kinds(position: &Position, cards: &[CardId]) -> Vec<KindId> {
    cards.iter().map(|&card| position.card(card).kind()).collect()
}

/// The form of a verb that agrees with some cards.
pub fn agree(
    level: &Level,
    kinds: &[KindId],
    one: &'static str,
    many: &'static str,
) -> &'static str {
    match kinds {
        [kind] if !PLURAL.contains(&level.kind(*kind).name()) => one,
        _ => many,
    }
}

/// Begins a sentence with an article or a number. A name keeps its own spelling.
pub fn capital(phrase: String) -> String {
    let first = phrase.split(' ').next().unwrap_or_default();
    if ["a", "an", "the"].contains(&first) || NUMBERS.contains(&first) {
        phrase[..1].to_ascii_uppercase() + &phrase[1..]
    } else {
        phrase
    }
}
