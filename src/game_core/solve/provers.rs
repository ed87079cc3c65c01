//! The exact searches, which take turns until one has a proof.

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use super::ascent::Ascent;
use super::descent::Descent;
use super::plenty::Plenty;
use super::problem::{Booking, Problem, Time};
use crate::game_core::level::Format;

/// The main search settles most positions before the search with plenty takes a step.
const HEAD_START: i64 = 100_000;

/// What one move towards a proof came to.
pub(super) enum Headway {
    Searching,
    /// These starts win at this time, and none win earlier.
    Found(Vec<Booking>, Time),
    Exhausted,
}

/// The descent rests on things that are true only in format 1.
enum Main {
    Descent(Box<Descent>),
    Ascent(Box<Ascent>),
}

pub(super) struct Provers {
    main: Main,
    /// How many steps the main search takes for each of the other's.
    share: u64,
    plenty: Option<Box<Plenty>>,
    /// The steps that the main search has taken, less its share for those of the other.
    lead: i64,
    memory_bytes: usize,
}

impl Provers {
    /// The searches take three quarters of the memory. The rest allows for their lines in hand.
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        let (main, share) = match problem.level.format() {
            Format::One => (Main::Descent(Box::new(Descent::new(problem, memory_bytes / 2))), 4),
            Format::Two => (Main::Ascent(Box::new(Ascent::new(problem, memory_bytes / 2))), 1),
        };
        Self { main, share, plenty: None, lead: 0, memory_bytes }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let before = *steps;
        if self.lead >= HEAD_START {
            let new = || Box::new(Plenty::new(problem, self.memory_bytes / 4));
            let plenty = self.plenty.get_or_insert_with(new);
            if !plenty.has_given_up() {
                if let Main::Ascent(ascent) = &mut self.main {
                    ascent.skip_to(plenty.floor);
                }
                let headway = plenty.advance(problem, steps);
                self.lead -= (self.share * (*steps - before)) as i64;
                return headway;
            }
        }
        let headway = match &mut self.main {
            Main::Descent(descent) => descent.advance(problem, steps),
            Main::Ascent(ascent) => ascent.advance(problem, steps),
        };
        self.lead += (*steps - before) as i64;
        headway
    }
}
