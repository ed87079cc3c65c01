//! The list of a level's attempts.

use std::rc::Rc;
use std::sync::Arc;

use super::timeline::chart::Chart;
use crate::game_core::{Level, Tick};
use crate::save::{Attempt, Attempts, SavedRun};
use crate::store::Game;
use crate::text::{attempts as text, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Best,
    Kept,
    Aside,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub origin: Origin,
    pub title: String,
    pub summary: String,
    pub chart: Rc<Chart>,
    /// As it is saved.
    pub attempt: Attempt,
    /// What the table would then hold: the same, without any detour.
    pub laid: Attempt,
}

/// The best win, then those kept and those set aside, each with the latest first. One that was
/// set aside is left out while it is the same as another.
pub fn list(level: &Arc<Level>, attempts: Attempts, par: Option<Tick>) -> Vec<Listed> {
    let Attempts { best, kept, aside } = attempts;
    let listed = |origin, attempt: Attempt| {
        let saved = SavedRun { table: attempt.clone(), history: None };
        let mut game = Game::new(level.clone(), None, Some(saved));
        game.par = par;
        let (summary, chart) = (text::summary(&game, par), Chart::of(&game).into());
        Listed {
            origin,
            title: tr!("attempts-best"),
            summary,
            chart,
            attempt,
            laid: game.attempt(),
        }
    };
    let mut list: Vec<_> = best.into_iter().map(|it| listed(Origin::Best, it)).collect();
    for (origin, attempts) in [(Origin::Kept, kept), (Origin::Aside, aside)] {
        let first = list.len();
        for attempt in attempts {
            let mut next = listed(origin, attempt);
            let is_idle = next.laid.is_empty() || list.iter().any(|it| it.laid == next.laid);
            if origin == Origin::Kept || !is_idle {
                let number = list.len() - first + 1;
                next.title = match origin {
                    Origin::Kept => tr!("attempts-kept", number),
                    _ => tr!("attempts-aside", number),
                };
                list.insert(first, next);
            }
        }
    }
    list
}
