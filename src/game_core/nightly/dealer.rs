//! Draws puzzles until one is good enough, a little work at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::draw::{Draw, LOTS};
use super::pace::Pace;
use super::trial::Trial;
use super::{Night, wording};
use crate::game_core::daily::Date;
use crate::game_core::dealing::Dice;
use crate::game_core::{Level, Tick};

/// How many tables are tried for each goal and its recipes.
const TABLES_A_DRAW: usize = 3;
/// What a draw costs, in the solver's steps.
const DRAW_STEPS: u64 = 100;

/// A level with its secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deal {
    pub level: Level,
    pub par: Tick,
}

/// The making of one level.
pub(crate) struct Dealer {
    work: Option<Pin<Box<dyn Future<Output = Deal>>>>,
}

impl Dealer {
    pub fn nightly(date: Date) -> Self {
        Self::new(Night::of(date), date.index().into(), Some(date.week() % LOTS))
    }

    pub fn practice(night: Night, seed: u32) -> Self {
        // No seed has the dice of a date, or of another night's practice.
        Self::new(night, u64::from(night.weekday() + 1) << 32 | u64::from(seed), None)
    }

    fn new(night: Night, seed: u64, lot: Option<u32>) -> Self {
        Self { work: Some(Box::pin(deal(night, Dice::new(seed), lot))) }
    }

    /// Does a little more of the work, and gives the deal if that finishes it.
    pub fn advance(&mut self) -> Option<Deal> {
        let poll = self.work.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(deal) = poll else { return None };
        self.work = None;
        Some(deal)
    }

    /// Does all of the work.
    pub(super) fn finish(mut self) -> Deal {
        loop {
            if let Some(deal) = self.advance() {
                return deal;
            }
        }
    }
}

async fn deal(night: Night, mut dice: Dice, lot: Option<u32>) -> Deal {
    let (terms, pace) = (night.terms(), &mut Pace::default());
    // It is settled before any puzzle is drawn, so that it cannot tell of par.
    let deadline = terms.least_par + dice.pick(&[5, 6]);
    loop {
        pace.spend(DRAW_STEPS).await;
        let Some(draw) = &Draw::new(&mut dice, terms, lot) else { continue };
        let mut tried = Vec::new();
        for _ in 0..TABLES_A_DRAW {
            let puzzle = draw.lay(&mut dice, terms);
            if tried.contains(&puzzle) {
                continue;
            }
            let mut trial = Trial { terms, draw, puzzle: &puzzle, deadline, pace };
            if let Some(par) = trial.run(&mut dice).await {
                let mut draft = puzzle.draft(deadline);
                (draft.title, draft.brief) =
                    wording::title_and_brief(&mut dice, night, &puzzle.goal, deadline);
                if let Ok(level) = draft.check() {
                    return Deal { level, par };
                }
            }
            tried.push(puzzle);
        }
    }
}
