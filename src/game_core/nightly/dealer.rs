//! Draws puzzles until one is good enough, a little work at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::draw::Draw;
use super::pace::Pace;
use super::puzzle::Puzzle;
use super::trial::{Mood, Trial};
use super::{Night, wording};
use crate::game_core::daily::Date;
use crate::game_core::dealing::{Dice, Lot};
use crate::game_core::{Level, Tick};

/// What a draw costs, in the solver's steps.
const DRAW_STEPS: u64 = 100;
/// How long after the least par of its night a deadline may lie, which is 2 to 6 ticks after par.
const DEADLINES: [Tick; 2] = [5, 6];
/// A phone's timeline has room for no more.
const MOST_TICKS: Tick = 16;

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
        Self::new(Night::of(date), date.index().into(), Some(Lot::new(date.week() as usize, 1, 0)))
    }

    pub fn practice(night: Night, seed: u32) -> Self {
        // No seed has the dice of a date, or of another night's practice.
        Self::new(night, u64::from(night.weekday() + 1) << 32 | u64::from(seed), None)
    }

    fn new(night: Night, seed: u64, lot: Option<Lot>) -> Self {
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

/// The first puzzle that meets the terms and is in character. When patience runs out, the first
/// that met the terms.
async fn deal(night: Night, mut dice: Dice, lot: Option<Lot>) -> Deal {
    let (terms, dice, pace) = (night.terms(), &mut dice, &mut Pace::default());
    // It is settled before any puzzle is drawn, so that it cannot tell of par.
    let deadline = MOST_TICKS.min(terms.least_par + dice.pick(&DEADLINES));
    let (mut second_best, mut tried) = (None, 0);
    loop {
        if let Some(deal) = second_best.take_if(|_| tried >= terms.patience) {
            return deal;
        }
        pace.spend(DRAW_STEPS).await;
        let Some(draw) = Draw::new(dice, terms, lot) else { continue };
        for puzzle in draw.puzzles(dice) {
            tried += 1;
            let mood = Mood::after(tried, terms.patience);
            let Some(mut trial) = Trial::begin(&draw, &puzzle, deadline, mood, dice, pace).await
            else {
                continue;
            };
            let is_best = trial.is_in_character().await;
            if (is_best || second_best.is_none())
                && trial.meets_terms(dice).await
                && let Some(level) = write(night, &puzzle, deadline, dice)
            {
                let deal = Deal { level, par: trial.par };
                if is_best {
                    return deal;
                }
                second_best = Some(deal);
            }
        }
    }
}

fn write(night: Night, puzzle: &Puzzle, deadline: Tick, dice: &mut Dice) -> Option<Level> {
    let mut draft = puzzle.draft(deadline);
    (draft.title, draft.brief) = wording::title_and_brief(dice, night, &puzzle.goal, deadline);
    draft.check().ok()
}
