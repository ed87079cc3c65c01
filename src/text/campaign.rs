//! The coast, and the way on from a campaign level.

use crate::view::coast::{Coast, Light};

pub const COAST: &str = "The Coast";
pub const NEXT_LEVEL: &str = "Next level";
/// For each act.
pub const SEE_ENDING: [&str; 2] = ["See the coast alight", "See the sun rise"];
pub const PLAY_ON: &str = "Light the rest";
pub const PLAY_DAILY: &str = "Play the daily";
pub const MAKE_LEVEL: &str = "Make a level";

pub fn tally(Coast { lights }: &Coast) -> String {
    let lit = lights.iter().filter(|light| light.is_lit()).count();
    let at_par = lights.iter().filter(|light| light.is_at_par()).count();
    format!("{lit} of {} lights are lit, {at_par} at par. Play them in any order.", lights.len())
}

/// The small print beside a level's title.
pub fn mark(light: &Light, is_next: bool) -> String {
    match light.best {
        Some(best) => {
            let measure = if light.is_at_par() { "par" } else { "tick" };
            format!("{measure} {}{}", best.tick, if best.hinted { ", hint" } else { "" })
        }
        None if light.is_half_played => "half played".to_owned(),
        None if is_next => "next".to_owned(),
        None => String::new(),
    }
}

pub fn light_name(light: &Light) -> String {
    let title = light.entry.title;
    match light.best {
        Some(best) => {
            let par = if light.is_at_par() { " at par" } else { "" };
            let hint = if best.hinted { ", with a hint" } else { "" };
            format!("{title}, won{par} on tick {}{hint}", best.tick)
        }
        None if light.is_half_played => format!("{title}, not won yet, half played"),
        None => format!("{title}, not won yet"),
    }
}

pub fn after_ending(is_all_at_par: bool) -> &'static str {
    if is_all_at_par {
        "Each was lit at par: it cannot be done better."
    } else {
        "Some could still burn brighter, at par."
    }
}
