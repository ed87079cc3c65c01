//! The coast, and the way on from a campaign level.

use crate::save::Best;

pub const COAST: &str = "The Coast";
pub const NEXT_LEVEL: &str = "Next level";
/// For each act.
pub const SEE_ENDING: [&str; 2] = ["See the coast alight", "See the sun rise"];
pub const PLAY_ON: &str = "Play on";
pub const PLAY_DAILY: &str = "Play the daily";
pub const MAKE_LEVEL: &str = "Make a level";

pub fn tally(lit: usize, at_par: usize, all: usize) -> String {
    format!("{lit} of {all} lights are lit, {at_par} at par. Play them in any order.")
}

pub const NEXT: &str = "next";
pub const LESSON: &str = "lesson";
pub const HALF_PLAYED: &str = "half played";

/// The small print beside a won level's title.
pub fn best_mark(best: Best, is_at_par: bool) -> String {
    let measure = if is_at_par { "par" } else { "tick" };
    format!("{measure} {}{}", best.tick, if best.hints > 0 { ", hint" } else { "" })
}

pub fn won(title: &str, best: Best, is_at_par: bool) -> String {
    let par = if is_at_par { " at par" } else { "" };
    let hint = if best.hints > 0 { ", with a hint" } else { "" };
    format!("{title}, won{par} on tick {}{hint}", best.tick)
}

pub fn not_won(title: &str, is_half_played: bool) -> String {
    format!("{title}, not won yet{}", if is_half_played { ", half played" } else { "" })
}

pub fn after_ending(is_all_at_par: bool) -> &'static str {
    if is_all_at_par {
        "Each was lit at par: it cannot be done better."
    } else {
        "Some could still burn brighter, at par."
    }
}
