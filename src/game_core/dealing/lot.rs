//! Shares out the puzzles among the days of a year, so that no two days can have the same one.

use super::{Card, Dice, LIGHTS};

/// The puzzles that one day may have: one class of goals, and one share of the puzzles with them.
#[derive(Clone, Copy)]
pub(in crate::game_core) struct Lot {
    class: usize,
    share: usize,
    shares: usize,
    shuffle: u16,
}

impl Lot {
    /// The lot of one in a row of days, of which so many come each week. Another `shuffle` deals
    /// the shares anew.
    pub fn new(turn: usize, turns_a_week: usize, shuffle: u16) -> Self {
        // There are enough lots for 53 weeks, and a year is shorter.
        let shares = (53 * turns_a_week).div_ceil(LIGHTS.len());
        Self { class: turn % LIGHTS.len(), share: turn / LIGHTS.len() % shares, shares, shuffle }
    }

    /// The light that completes a goal of this lot's class: its lights' numbers add up to it.
    pub fn last_light(self, others: &[Card]) -> Card {
        let sum: usize = others.iter().map(|&light| light as usize - LIGHTS[0] as usize).sum();
        LIGHTS[(self.class + LIGHTS.len() - sum % LIGHTS.len()) % LIGHTS.len()]
    }

    /// Whether a puzzle is in this lot's share.
    pub fn holds(self, fingerprint: u64) -> bool {
        Dice::new(fingerprint << 12 | u64::from(self.shuffle)).roll(self.shares) == self.share
    }
}
