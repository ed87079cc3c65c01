//! How a run ended.

use super::cards::Cards;
use super::{nightly, sentences, tr};
use crate::game_core::{Position, Tick};
use crate::store::Game;

pub fn heading(game: &Game, at_par: bool) -> String {
    match game.verdict() {
        Some(verdict) => nightly::verdict(verdict),
        None if at_par => tr!("result-won-at-par"),
        None => tr!("result-won"),
    }
}

pub fn win(game: &Game, par: Option<Tick>) -> String {
    let (level, tick) = (game.level(), game.position().tick());
    sentences([
        Some(tr!("result-made", goal = Cards::of(level, level.goal()), tick)),
        par.map(|par| if par == tick { tr!("result-at-par") } else { tr!("result-over-par", par) }),
        game.unfinished_tries().map(|tries| tr!("nightly-you-have", left = nightly::left(tries))),
        game.was_watched().then(|| tr!("result-only-watched")),
    ])
}

pub fn miss(position: &Position) -> String {
    let level = position.level();
    let short = position.lacking(level.goal());
    let lacking = Cards::of(level, &short);
    let free = position.cards().map(|(_, card)| card).filter(|card| card.location().is_free());
    let made: Vec<_> = free.filter(|card| card.appeared() > 0).map(|card| card.kind()).collect();
    // What was made is worth naming only when it is the one thing that came close.
    match made[..] {
        [kind] if !short.contains(&kind) => {
            tr!("result-came-close", made = Cards::one(level, kind), lacking)
        }
        _ => tr!("result-still-lacks", tick = position.tick(), lacking),
    }
}
