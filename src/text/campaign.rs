//! The coast, its endings, and the way on from a campaign level.

use crate::campaign::{ACTS, Ending};
use crate::save::Best;

pub const COAST: &str = "The Coast";
pub const NEXT_LEVEL: &str = "Next level";
pub const NEXT_SUMMIT: &str = "Next summit";
pub const TO_COAST: &str = "Back to the coast";
pub const SKIP: &str = "Skip";
pub const PLAY_ON: &str = "Play on";
pub const PLAY_DAILY: &str = "Play the daily";
pub const MAKE_LEVEL: &str = "Make a level";

/// For each ending.
pub const SEE_ENDING: [&str; 3] = ["See the coast alight", "See the sun rise", "See the lanterns"];
pub const PICTURES: [&str; 3] = [
    "Your lights come on one by one along the dark coast, until the lighthouse throws its beam.",
    "Your lights come on one by one along the coast. The Boat sails in, and the sun rises.",
    "Fires on the summits, stars over the lamps, and lanterns rising into the northern lights.",
];

static FLOURISH: Ending = Ending {
    title: "Nothing left to wish for",
    story: "A fire burns on every summit, and every wish has its star. The whole harbour comes \
        out to let its lanterns go, and even the sky joins in. Thank you for keeping the lights.",
};

pub fn ending(ending: usize) -> &'static Ending {
    ACTS.get(ending).map_or(&FLOURISH, |act| &act.ending)
}

pub fn see_again(ending: usize) -> String {
    format!("{} again", SEE_ENDING[ending])
}

pub fn tally(lit: usize, at_par: usize, all: usize) -> String {
    format!("{lit} of {all} lights are lit, {at_par} at par. Play them in any order.")
}

/// Each is how many the player has, and how many there are.
pub fn mastery(summits: (usize, usize), stars: (usize, usize)) -> String {
    format!("You have {} of {} summits and {} of {} stars.", summits.0, summits.1, stars.0, stars.1)
}

pub const SUMMIT: &str = "Summit";
pub const SUMMIT_PREFACE: &str = "A summit. ";
pub const SUMMIT_MARK: &str = "summit";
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

pub fn summit(title: &str) -> String {
    format!("{title}, a summit")
}

pub fn wish_link(title: &str, has_star: bool) -> String {
    format!("{} in {title}", if has_star { "Your wish came true" } else { "Make a wish" })
}

pub fn after_ending(is_all_at_par: bool) -> &'static str {
    if is_all_at_par {
        "Each was lit at par: it cannot be done better."
    } else {
        "Some could still burn brighter, at par."
    }
}
