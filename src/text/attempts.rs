//! A level's attempts.

use super::forecast::beside_par;
use crate::game_core::Standing;
use crate::game_core::Tick;
use crate::game_core::plan::Ending;
use crate::store::Game;

pub const ATTEMPTS: &str = "Attempts";
pub const KEEP: &str = "Keep";
pub const OPEN: &str = "Open";
pub const DELETE: &str = "Delete";
pub const RESTORE: &str = "Bring back";
pub const BEST: &str = "Best win";
pub const ON_THE_TABLE: &str = "(on the table)";
pub const ABOUT_KEEPING: &str = "Keep what is on the table, and try another idea.";
pub const NOTHING_TO_KEEP: &str = "The table is empty, so there is nothing to keep yet.";
pub const NONE_YET: &str = "Your best win will be here, with every attempt that you keep.";
pub const ABOUT_ASIDE: &str =
    "One that is set aside came from an import, another tab or an earlier version.";
pub const ABOUT_OPENING: &str = "Press one to put it on the table. Undo brings yours back.";

pub fn kept(number: usize) -> String {
    format!("Kept {number}")
}

pub fn aside(number: usize) -> String {
    format!("Set aside {number}")
}

pub fn is_kept(is_saving: bool) -> &'static str {
    match is_saving {
        true => "What is on the table is kept.",
        false => "It is kept until you leave, but the browser is not saving it.",
    }
}

pub fn is_deleted(title: &str) -> String {
    format!("{title} is deleted.")
}

pub const DELETED: &str = "The attempt is deleted.";
pub const RESTORED: &str = "The attempt is back, and kept.";

/// How an attempt ended, or would end.
pub fn summary(game: &Game, par: Option<Tick>) -> String {
    let tick = game.position().tick();
    let to_par = |tick| par.map(|par| format!(", {}", beside_par(tick, par))).unwrap_or_default();
    match (game.position().standing(), &game.forecast.ending) {
        _ if game.was_watched() => format!("watched to tick {tick}"),
        (Standing::Won, _) => format!("won on tick {tick}{}", to_par(tick)),
        (Standing::Missed, _) => "missed the deadline".to_owned(),
        (_, &Ending::Wins(win)) => format!("would win on tick {win}{}", to_par(win)),
        _ if tick == 0 => "unfinished".to_owned(),
        _ => format!("unfinished, on tick {tick}"),
    }
}
