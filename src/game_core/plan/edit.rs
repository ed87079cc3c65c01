//! Where a drop puts a job.

use super::{Fate, Plan, Planned, Queued, Spot};
use crate::game_core::{Position, RecipeId, Tick, WorkstationId};

/// Whether a bar dropped at `start` goes behind one that begins at `other` and lasts `ticks`.
pub(super) fn passes(start: Tick, other: Tick, ticks: Tick) -> bool {
    start.saturating_sub(other) > ticks / 2
}

impl Plan {
    /// Adds a job whose bar was dropped with its left end at `start`. It gets a hold only if its
    /// bar would otherwise begin sooner.
    pub fn put(
        &mut self,
        position: &Position,
        recipe: RecipeId,
        workstation: WorkstationId,
        start: Tick,
    ) -> Spot {
        let job = self.new_job(recipe, 0);
        self.drop_at(position, job, workstation, start)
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
        let is_elsewhere = |job: &Planned| (spot.workstation, job.start) != (workstation, start);
        if self.forecast(position).job(spot).is_some_and(is_elsewhere)
            && let Some(job) = self.lift(spot)
        {
            return self.drop_at(position, job, workstation, start);
        }
        spot
    }

    fn drop_at(
        &mut self,
        position: &Position,
        job: Queued,
        workstation: WorkstationId,
        start: Tick,
    ) -> Spot {
        let workstation = workstation.min(WorkstationId::at(position.workstations.len() - 1));
        let job = Queued { hold: start.min(position.level().deadline()), ..job };
        let spot = self.spot_under(position, job, workstation, start);
        self.insert(spot, job);
        self.hold_if_sooner(position, spot, start);
        spot
    }

    /// Takes away a job's hold, if there is a job at the spot.
    pub fn free(&mut self, spot: Spot) {
        if self.job(spot).is_some() {
            self.set_hold(spot, 0);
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
        let is_passed =
            |bar: &&Planned| passes(start, bar.start, position.level().recipe(bar.recipe).ticks);
        let passed = || forecast.lane(workstation).take_while(is_passed);
        let behind = Spot { workstation, index: passed().count() };
        if passed().all(|bar| bar.fate == Fate::Starts) {
            return behind;
        }
        // The jobs that a lifted bar feeds are stuck without it. It should push them, not pass them.
        let ahead = forecast.after_starts(workstation);
        let [(runs_ahead, with_ahead), (runs_behind, with_behind)] = [ahead, behind].map(|spot| {
            let forecast = self.with(spot, job).forecast(position);
            (forecast.starting().any(|it| it.spot == spot), forecast.starting().count())
        });
        if with_ahead > with_behind || (runs_ahead && !runs_behind) { ahead } else { behind }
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
