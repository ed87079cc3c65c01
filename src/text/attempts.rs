//! A level's attempts.

use super::forecast::beside_par;
use super::{parts, tr};
use crate::game_core::plan::Ending;
use crate::game_core::{Standing, Tick};
use crate::store::Game;

pub fn is_kept(is_saving: bool) -> String {
    if is_saving { tr!("attempts-is-kept") } else { tr!("attempts-is-kept-for-now") }
}

/// How an attempt ended, or would end.
pub fn summary(game: &Game, par: Option<Tick>) -> String {
    let tick = game.position().tick();
    let with_par = |words, tick| parts([Some(words), par.map(|par| beside_par(tick, par))]);
    match (game.position().standing(), &game.forecast.ending) {
        _ if game.was_watched() => tr!("attempts-watched", tick),
        (Standing::Won, _) => with_par(tr!("attempts-won", tick), tick),
        (Standing::Missed, _) => tr!("attempts-missed"),
        (_, &Ending::Wins(tick)) => with_par(tr!("attempts-would-win", tick), tick),
        _ if tick == 0 => tr!("attempts-unfinished"),
        _ => tr!("attempts-unfinished-on", tick),
    }
}
