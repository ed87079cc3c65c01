//! Where a press or a drop puts a job.

use std::cmp::Reverse;

use super::{Fate, Plan, Planned, Queued, Spot};
use crate::game_core::{Position, RecipeId, Tick, WorkstationId};

impl Plan {
    /// Adds a job just after the last one that can start, on the workstation where most jobs then
    /// start, then fewest others move, then it starts soonest. The lowest such workstation takes it.
    pub fn add(&mut self, position: &Position, recipe: RecipeId) -> Spot {
        let (job, before) = (Queued { recipe, hold: 0 }, self.forecast(position));
        let cost = |&spot: &Spot| {
            let after = self.with(spot, job).forecast(position);
            let start = |spot| after.starting().find(|it| it.spot == spot).map(|it| it.start);
            let moved = before.starting().filter(|it| start(it.spot) != Some(it.start)).count();
            (Reverse(after.starting().count()), moved, start(spot).unwrap_or(0))
        };
        let spots = position.workstations().map(|(at, _)| before.after_starts(at));
        let spot =
            spots.min_by_key(cost).unwrap_or_else(|| unreachable!("a level has a workstation"));
        self.insert(spot, job);
        spot
    }

    /// Adds a job whose bar was dropped with its left end at `start`. It gets a hold only if its
    /// bar would otherwise begin sooner.
    pub fn put(
        &mut self,
        position: &Position,
        recipe: RecipeId,
        workstation: WorkstationId,
        start: Tick,
    ) -> Spot {
        let workstation = workstation.min(WorkstationId::at(position.workstations.len() - 1));
        let job = Queued { recipe, hold: start.min(position.level().deadline()) };
        let spot = self.spot_under(position, job, workstation, start);
        self.insert(spot, job);
        self.hold_if_sooner(position, spot, start);
        spot
    }

    /// Moves a job as [`Plan::put`] would place it. Nothing changes if its bar is there already,
    /// or if there is no job at the spot.
    pub fn shift(
        &mut self,
        position: &Position,
        spot: Spot,
        workstation: WorkstationId,
        start: Tick,
    ) -> Spot {
        match self.forecast(position).job(spot) {
            Some(job) if (spot.workstation, job.start) != (workstation, start) => {
                self.remove(spot);
                self.put(position, job.recipe, workstation, start)
            }
            _ => spot,
        }
    }

    /// Where a job joins a queue when its bar begins at `start`: behind each bar whose middle it
    /// has passed.
    pub(super) fn spot_under(
        &self,
        position: &Position,
        job: Queued,
        workstation: WorkstationId,
        start: Tick,
    ) -> Spot {
        let forecast = self.forecast(position);
        let is_passed = |bar: &&Planned| {
            start.saturating_sub(bar.start) > position.level().recipe(bar.recipe).ticks / 2
        };
        let passed = || forecast.lane(workstation).take_while(is_passed);
        let behind = Spot { workstation, index: passed().count() };
        if passed().all(|bar| bar.fate == Fate::Starts) {
            return behind;
        }
        // The jobs that a lifted bar feeds are stuck without it. It should push them, not pass them.
        let ahead = forecast.after_starts(workstation);
        let starts = |spot| self.with(spot, job).forecast(position).starting().count();
        if starts(ahead) > starts(behind) { ahead } else { behind }
    }

    /// Holds a job until `start` if its bar would otherwise begin sooner, and else frees it.
    pub(super) fn hold_if_sooner(&mut self, position: &Position, spot: Spot, start: Tick) {
        let hold = start.min(position.level().deadline());
        self.set_hold(spot, 0);
        if self.forecast(position).job(spot).is_some_and(|job| job.start < hold) {
            self.set_hold(spot, hold);
        }
    }
}
