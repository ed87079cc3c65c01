//! Wishes, and how a run under one ends.

use super::cards::Cards;
use super::{recipes, sentence, sentences, tr};
use crate::game_core::judge::Wish;
use crate::game_core::{Level, Position, Tick};

/// What is wished for, as it would stand inside a sentence.
pub fn name(wish: Wish) -> String {
    let one = |card| Cards::named([card]);
    match wish {
        Wish::Another(card) => tr!("wishes-another", card = one(card)),
        Wish::Ready(card) => tr!("wishes-ready", card = one(card)),
        Wish::Quicker(recipe) => tr!("wishes-quicker", recipe = recipes::shown(recipe)),
        Wish::Workstation => tr!("wishes-workstation"),
        Wish::Longer(card) => tr!("wishes-longer", card = one(card)),
        Wish::Shorter(card) => tr!("wishes-shorter", card = one(card)),
    }
}

pub fn label(wish: Wish) -> String {
    tr!("wishes-label", wish = name(wish))
}

/// `level` is as it really is.
pub fn detail(wish: Wish, level: &Level) -> String {
    let lasts = wish.card(level).and_then(|card| card.lasts()).unwrap_or(1);
    let life = |ticks: Tick| match wish.card(level).and_then(|card| card.becomes()) {
        Some(next) => {
            tr!("wishes-becomes-detail", card = Cards::one(level, next), ticks, usual = lasts)
        }
        None => tr!("wishes-lasts-detail", ticks, usual = lasts),
    };
    match wish {
        Wish::Another(card) => {
            let usual = level.names(level.table()).iter().filter(|name| **name == card).count();
            tr!("wishes-another-detail", wished = usual + 1, usual)
        }
        Wish::Ready(_) => tr!("wishes-ready-detail"),
        Wish::Quicker(_) => {
            let usual = wish.recipe(level).map_or(1, |recipe| recipe.ticks());
            tr!("wishes-quicker-detail", ticks = usual - 1, usual)
        }
        Wish::Workstation => {
            let usual = level.workstations();
            tr!("wishes-workstation-detail", wished = usual + 1, usual)
        }
        Wish::Longer(_) => life(lasts + 1),
        Wish::Shorter(_) => life(lasts - 1),
    }
}

pub fn brief(wish: Wish, level: &Level, par: Tick) -> String {
    sentences([sentence(&label(wish)), detail(wish, level), tr!("wishes-question", par)])
}

pub fn came_true(end: &Position, par: Tick) -> String {
    tr!("wishes-star", goal = Cards::of(end.level(), end.level().goal()), tick = end.tick(), par)
}
