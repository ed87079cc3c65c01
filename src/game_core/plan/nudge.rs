//! Moving a job one step at a time, without dragging.

use std::cmp::Ordering;

use super::{Plan, Planned, Spot};
use crate::game_core::{Position, WorkstationId};

/// One step for a planned job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    /// Shorten its hold until it begins sooner. If no hold is delaying it, pass the job before it.
    Earlier,
    /// Hold it for a tick more. It passes the job after it instead once that job fits in the wait,
    /// if more jobs then start, or at the deadline.
    Later,
    /// Move to the workstation before, keeping its hold.
    Up,
    /// Move to the workstation after, keeping its hold.
    Down,
}

impl Plan {
    /// Moves a job one step and gives its new spot, or changes nothing if it cannot go that way.
    pub fn nudge(&mut self, position: &Position, spot: Spot, nudge: Nudge) -> Option<Spot> {
        let job = *self.forecast(position).job(spot)?;
        let lane = spot.workstation.index();
        match nudge {
            Nudge::Earlier => self.earlier(position, job),
            Nudge::Later => self.later(position, job),
            Nudge::Up => self.change_lane(position, job, lane.checked_sub(1)?),
            Nudge::Down => self.change_lane(position, job, lane + 1),
        }
    }

    fn earlier(&mut self, position: &Position, job: Planned) -> Option<Spot> {
        let spot = job.spot;
        self.set_hold(spot, 0);
        if self.forecast(position).job(spot).is_some_and(|freed| freed.start < job.hold) {
            // A card that comes and goes may be away a tick sooner, and the bar would not move.
            for start in (0..job.hold).rev() {
                self.hold_if_sooner(position, spot, start);
                if self.forecast(position).job(spot).is_some_and(|it| it.start < job.start) {
                    break;
                }
            }
            return Some(spot);
        }
        match spot.index.checked_sub(1) {
            Some(index) => Some(self.swap(spot, index)),
            None => (job.hold > 0).then_some(spot),
        }
    }

    fn later(&mut self, position: &Position, job: Planned) -> Option<Spot> {
        let can_wait = job.start < position.level().deadline();
        if self.job(Spot { index: job.spot.index + 1, ..job.spot }).is_some() {
            let mut passed = self.clone();
            let behind = passed.swap(job.spot, job.spot.index + 1);
            passed.hold_if_sooner(position, behind, job.start);
            let (before, after) = (self.forecast(position), passed.forecast(position));
            let is_time_to_pass = match after.starting().count().cmp(&before.starting().count()) {
                Ordering::Greater => true,
                Ordering::Equal => after.job(behind)?.start <= job.start.saturating_add(1),
                Ordering::Less => false,
            };
            if is_time_to_pass || !can_wait {
                *self = passed;
                return Some(behind);
            }
        }
        can_wait.then(|| {
            self.set_hold(job.spot, job.start + 1);
            job.spot
        })
    }

    fn change_lane(&mut self, position: &Position, job: Planned, lane: usize) -> Option<Spot> {
        if lane >= position.workstations.len() {
            return None;
        }
        let queued = self.lift(job.spot)?;
        let spot = self.spot_under(position, queued, WorkstationId::at(lane), job.start);
        self.insert(spot, queued);
        Some(spot)
    }

    fn swap(&mut self, spot: Spot, index: usize) -> Spot {
        self.queues[spot.workstation.index()].swap(spot.index, index);
        Spot { index, ..spot }
    }
}
