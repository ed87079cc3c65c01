//! Shares out the puzzles among the days of a year, so that no two days can have the same one.

use super::{Date, Difficulty};
use crate::game_core::dealing::{Card, Dice, LIGHTS};

/// The puzzles that one day may have: one class of goals, and one share of the puzzles with them.
/// Days of different difficulties may hold the same lot, since their terms do not overlap.
#[derive(Clone, Copy)]
pub(super) struct Lot {
    class: usize,
    share: usize,
    shares: usize,
    year: u16,
}

impl Lot {
    pub fn of(date: Date) -> Self {
        let weekdays = Difficulty::of(date).weekdays();
        let (week, weekday) = (date.week() as usize, usize::from(date.weekday()));
        let turn = week * weekdays.len() + weekday;
        // There are enough lots for 53 weeks, and a year is shorter.
        let shares = (53 * weekdays.len()).div_ceil(LIGHTS.len());
        let (class, share) = (turn % LIGHTS.len(), turn / LIGHTS.len() % shares);
        Self { class, share, shares, year: date.year() }
    }

    /// The light that completes a goal of this lot's class: its lights' numbers add up to it.
    pub fn last_light(self, others: &[Card]) -> Card {
        let sum: usize = others.iter().map(|&light| light as usize - LIGHTS[0] as usize).sum();
        LIGHTS[(self.class + LIGHTS.len() - sum % LIGHTS.len()) % LIGHTS.len()]
    }

    /// Whether a puzzle is in this lot's share. Each year shuffles the shares anew.
    pub fn holds(self, fingerprint: u64) -> bool {
        Dice::new(fingerprint << 12 | u64::from(self.year)).roll(self.shares) == self.share
    }
}
