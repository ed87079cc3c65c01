//! The order of a review's questions, and what they share.

use super::completion::Latitude;
use super::meter::Meter;
use super::witness::Witness;
use super::{Counsel, Step};
use crate::game_core::plan::Plan;
use crate::game_core::plan::sketch::Timetable;
use crate::game_core::solve::board::Board;
use crate::game_core::solve::oracle::Oracle;
use crate::game_core::solve::{Budget, Search, Verdict};
use crate::game_core::{Level, Position, Tick};

/// The most that is spent on schedules other than the solver's own.
const ALLOWANCE: Budget = Budget::new(20_000_000, 16 << 20);
/// How many of the solver's steps are taken between looks at the meter.
const STRIDE: u64 = 1_000;

pub(super) struct Reviewer<'a> {
    pub position: &'a Position,
    pub level: &'a Level,
    pub best: Tick,
    pub solved: Witness,
    pub solved_boards: Vec<Board>,
    pub oracle: Oracle,
    /// The searches that have been made, since mends share the jobs that they keep.
    pub completions: Vec<(Plan, (Latitude, Tick), Option<Witness>)>,
    meter: Meter,
}

pub(super) async fn review(
    position: Position,
    plan: Plan,
    budget: Budget,
    meter: Meter,
) -> Counsel {
    let mut search = Search::new(&position, budget);
    let schedule = loop {
        meter.spend(STRIDE).await;
        match search.advance(STRIDE) {
            Some(Verdict::Solved(schedule)) => break schedule,
            Some(Verdict::Impossible) => return Counsel::Lost,
            Some(Verdict::Unknown) => return Counsel::Unknown,
            None => {}
        }
    };
    drop(search);
    let (solved, solved_boards) = Witness::solved(&position, &schedule);
    let mut reviewer = Reviewer {
        position: &position,
        level: position.level(),
        best: schedule.par(),
        solved,
        solved_boards,
        oracle: Oracle::new(&position, budget.within(ALLOWANCE)),
        completions: Vec::new(),
        meter,
    };
    match reviewer.next_step(&plan).await {
        Some(step) => Counsel::Sound { best: reviewer.best, step },
        None => reviewer.mend(&plan).await,
    }
}

impl Reviewer<'_> {
    /// Larger plans would fill the memory with their beginnings.
    pub const MOST_JOBS_REMEMBERED: usize = 64;

    /// The step for a sound plan. Each way leads only to plans that it or an earlier one accepts.
    pub async fn next_step(&mut self, plan: &Plan) -> Option<Step> {
        if self.wins(plan) {
            return Some(Step::Play);
        }
        if let Some(step) = self.recite(plan).await {
            return Some(step);
        }
        if let Some(step) = self.grow(plan, Latitude::Solved).await {
            return Some(step);
        }
        self.grow(plan, Latitude::Pushing).await
    }

    pub fn wins(&self, plan: &Plan) -> bool {
        Timetable::new(plan, self.position).win == Some(self.best)
    }

    /// Work on the solver's own schedule is bounded by its length, and needs no allowance.
    pub fn can_search(&self, latitude: Latitude) -> bool {
        latitude == Latitude::Solved || !self.oracle.is_spent()
    }

    pub async fn pay(&mut self, latitude: Latitude, steps: u64) {
        if latitude != Latitude::Solved {
            self.oracle.charge(steps);
        }
        self.meter.spend(steps).await;
    }

    /// About what it costs to sketch a plan to the deadline.
    pub fn rehearsal_steps(&self, plan: &Plan) -> u64 {
        let cards = self.position.cards.len() + plan.queues.iter().map(Vec::len).sum::<usize>();
        u64::from(self.level.deadline() - self.position.tick) * (10 + cards as u64)
    }

    /// The same for a press or a drop, which forecasts several times.
    pub fn edit_steps(&self, plan: &Plan) -> u64 {
        12 * self.rehearsal_steps(plan)
    }
}
