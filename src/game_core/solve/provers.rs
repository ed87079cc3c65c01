//! The exact searches, which take turns until one has a proof.

use super::ascent::Ascent;
use super::descent::Descent;
use super::plenty::Plenty;
use super::problem::{Booking, Problem, Time};
use super::sweep::Sweep;
use crate::game_core::level::Format;

/// The main search settles most positions before its helpers take a step.
const HEAD_START: u64 = 100_000;
/// After that it takes so many steps for each of theirs.
const MAIN_SHARE: u64 = 4;

/// What one move towards a proof came to.
pub(super) enum Headway {
    Searching,
    /// These starts win at this time, and none win earlier.
    Found(Vec<Booking>, Time),
    Exhausted,
}

/// The descent and the sweep rest on things that are true only in format 1.
enum Main {
    Descent(Box<Descent>),
    Ascent(Box<Ascent>),
}

pub(super) struct Provers {
    main: Main,
    helpers: Option<Box<Helpers>>,
    /// The steps that the main search has taken, less its share for those of the helpers.
    lead: u64,
    memory_bytes: usize,
}

/// Each is dropped when it gives up.
struct Helpers {
    sweep: Option<Sweep>,
    plenty: Option<Plenty>,
    /// How many more steps the sweep has taken than the other.
    sweep_lead: i64,
}

impl Provers {
    pub fn new(problem: &Problem, memory_bytes: usize) -> Self {
        let main = match problem.level.format() {
            Format::One => Main::Descent(Box::new(Descent::new(problem, memory_bytes / 2))),
            Format::Two => Main::Ascent(Box::new(Ascent::new(problem, memory_bytes / 2))),
        };
        Self { main, helpers: None, lead: 0, memory_bytes }
    }

    /// Makes one move, and adds its cost to `steps`.
    pub fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Headway {
        let before = *steps;
        if self.lead >= HEAD_START {
            let helpers =
                self.helpers.get_or_insert_with(|| Helpers::new(problem, self.memory_bytes));
            if let Some(progress) = helpers.advance(problem, steps) {
                self.lead = self.lead.saturating_sub(MAIN_SHARE * (*steps - before));
                return progress;
            }
        }
        let progress = match &mut self.main {
            Main::Descent(descent) => descent.advance(problem, steps),
            Main::Ascent(ascent) => ascent.advance(problem, steps),
        };
        self.lead += *steps - before;
        progress
    }
}

impl Helpers {
    /// With the main search they take three quarters of the memory. The rest allows for frames.
    fn new(problem: &Problem, memory_bytes: usize) -> Box<Self> {
        let (is_format_1, share) = (problem.level.format() == Format::One, memory_bytes / 8);
        let sweep = is_format_1.then(|| Sweep::new(problem, share));
        Box::new(Self { sweep, plenty: Some(Plenty::new(problem, share)), sweep_lead: 0 })
    }

    /// `None` once both have given up.
    fn advance(&mut self, problem: &Problem, steps: &mut u64) -> Option<Headway> {
        self.sweep.take_if(|sweep| sweep.has_given_up);
        self.plenty.take_if(|plenty| plenty.has_given_up);
        let (before, is_sweeps_turn) = (*steps, self.sweep_lead <= 0 || self.plenty.is_none());
        let (progress, sign) = match &mut self.sweep {
            Some(sweep) if is_sweeps_turn => (sweep.advance(problem, steps), 1),
            _ => (self.plenty.as_mut()?.advance(problem, steps), -1),
        };
        self.sweep_lead += sign * (*steps - before) as i64;
        Some(progress)
    }
}
