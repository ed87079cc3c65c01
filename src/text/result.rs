//! How a run ended.

use super::cards::{self, capital};
use super::{nightly, sentences};
use crate::game_core::{Position, Tick};
use crate::store::Game;

pub const RESULT: &str = "Result";
const WON: &str = "You win";
const WON_AT_PAR: &str = "You win, at par";
pub const MISSED: &str = "Missed deadline";
pub const TRY_FOR_PAR: &str = "Try for par";
pub const TRY_AGAIN: &str = "Try again";
pub const PLAY_IT_YOURSELF: &str = "Play it yourself";
pub const BACK_TO_OWN: &str = "Back to your table";
pub const MORE: &str = "More";
pub const ONLY_WATCHED: &str = "You only watched, so nothing is recorded.";
pub const SEE_TABLE: &str = "See the table";
pub const SEE_RESULT: &str = "See the coast";

pub fn heading(game: &Game, at_par: bool) -> &'static str {
    game.verdict().map_or(if at_par { WON_AT_PAR } else { WON }, nightly::verdict)
}

pub fn win(game: &Game, par: Option<Tick>) -> String {
    let (level, tick) = (game.level(), game.position().tick());
    sentences([
        Some(format!("{} on tick {tick}.", capital(cards::some(level, level.goal())))),
        par.map(|par| match par == tick {
            true => "It cannot be done sooner.".to_owned(),
            false => format!("Par is {par}, so there is a quicker way."),
        }),
        game.unfinished_tries().map(|tries| format!("You have {}.", nightly::left(tries))),
        game.was_watched().then(|| ONLY_WATCHED.to_owned()),
    ])
}

pub fn watched_win(tick: Tick) -> String {
    format!("Won on tick {tick}")
}

pub fn miss(position: &Position) -> String {
    let level = position.level();
    let lacking = position.lacking(level.goal());
    let free = position.cards().map(|(_, card)| card).filter(|card| card.location().is_free());
    let made: Vec<_> = free.filter(|card| card.appeared() > 0).map(|card| card.kind()).collect();
    // What was made is worth naming only when it is the one thing that came close.
    match made[..] {
        [kind] if !lacking.contains(&kind) => {
            let (made_is, lacking_is) = (
                cards::agree(level, &made, "is", "are"),
                cards::agree(level, &lacking, "is", "are"),
            );
            let (made, lacking) = (capital(cards::the(level, &made)), cards::the(level, &lacking));
            format!("{made} {made_is} there, but {lacking} {lacking_is} not.")
        }
        _ => {
            let lacking = cards::some(level, &lacking);
            format!("Tick {} has ended, and the goal still lacks {lacking}.", position.tick())
        }
    }
}
