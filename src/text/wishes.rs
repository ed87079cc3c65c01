//! Wishes, and how a run under one ends.

use super::cards::{self, capital};
use crate::game_core::judge::Wish;
use crate::game_core::{Level, Position, Tick, words};

pub const MAKE: &str = "Make a wish";
pub const CHANGE: &str = "Change wish";
pub const SEE_ALL: &str = "See the wishes";
pub const NEXT: &str = "Next wish";
pub const SEE_STAR: &str = "See your star";
pub const LEAVE: &str = "Back to the level";
pub const PAR_PLAN: &str = "Your par plan";
pub const CHOSEN: &str = "Your wish";
pub const GRANTED: &str = "Came true";
pub const HOW: &str = "Only one of these will do it, and only with a new plan. You can change \
    your wish at any time, and each keeps its own table.";

pub fn invitation(par: Tick) -> String {
    format!("Par {par} cannot be beaten, unless one thing were different.")
}

/// What is wished for, as it would stand inside a sentence.
pub fn name(wish: Wish) -> String {
    match wish {
        Wish::Another(card) => cards::another(card),
        Wish::Ready(card) => format!("{} to begin with", cards::one(card)),
        Wish::Quicker(recipe) => format!("a quicker {recipe}"),
        Wish::Workstation => "another workstation".to_owned(),
        Wish::Longer(card) => format!("{card} for a tick more"),
        Wish::Shorter(card) => format!("{card} for a tick less"),
    }
}

pub fn label(wish: Wish) -> String {
    format!("Wish: {}", name(wish))
}

/// `level` is as it really is.
pub fn detail(wish: Wish, level: &Level) -> String {
    let ticks = |count: Tick| words::count(count, "tick");
    let lasts = wish.card(level).and_then(|card| card.lasts()).unwrap_or(1);
    let life = |wished| match wish.card(level).and_then(|card| card.becomes()) {
        Some(next) => {
            format!("Becomes {} after {}, not {lasts}.", cards::some(level, &[next]), ticks(wished))
        }
        None => format!("Lasts {}, not {lasts}.", ticks(wished)),
    };
    match wish {
        Wish::Another(card) => {
            let count = level.names(level.table()).iter().filter(|name| **name == card).count();
            format!("You begin with {}, not {count}.", count + 1)
        }
        Wish::Ready(_) => "On the table from the start.".to_owned(),
        Wish::Quicker(_) => {
            let takes = wish.recipe(level).map_or(1, |recipe| recipe.ticks());
            format!("Takes {}, not {takes}.", ticks(takes - 1))
        }
        Wish::Workstation => {
            format!("You have {}, not {}.", level.workstations() + 1, level.workstations())
        }
        Wish::Longer(_) => life(lasts + 1),
        Wish::Shorter(_) => life(lasts - 1),
    }
}

pub fn brief(wish: Wish, level: &Level, par: Tick) -> String {
    format!("{}. {} Can you now win before tick {par}?", label(wish), detail(wish, level))
}

pub fn to_beat(par: Tick) -> String {
    format!("Beat {par}")
}

pub const IS_RIGHT: &str = "This wish can beat par.";
pub const NO_HELP: &str = "No plan beats par with this wish.";
pub const ASK_FOR_WISH: &str = "Press Hint again for the wish that does.";
pub const TOO_LATE: &str = "This wish can beat par, but not from here.";

pub fn right_wish(wish: Wish) -> String {
    format!("To beat par, wish for {}.", name(wish))
}

pub const CAME_TRUE: &str = "Your wish came true";
pub const PAR_STANDS: &str = "Par stands";

pub fn came_true(end: &Position, par: Tick) -> String {
    let made = capital(cards::some(end.level(), end.level().goal()));
    format!("{made} on tick {}, and par was {par}. A star rises over this lamp.", end.tick())
}

/// It says nothing of whether the wish is the right one.
pub fn too_slow(tick: Tick, par: Tick) -> String {
    format!("You won on tick {tick}, and a star needs tick {} or sooner.", par - 1)
}
