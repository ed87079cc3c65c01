//! A rewind that keeps the future.

use super::rehearsal::Rehearsal;
use super::{Fate, Plan, Queued, Spot};
use crate::game_core::{Run, Tick};

impl Plan {
    /// Takes in the jobs that a rewind to `tick` is about to undo, at the front of their queues.
    /// Call it before that event. A tick that is still to come changes nothing.
    ///
    /// A job gets a hold only where it would otherwise start sooner than it did. So does one that
    /// was planned already, or it could slip into the past and take the cards of an undone job.
    pub fn rewind(&mut self, run: &Run, tick: Tick) {
        let now = run.position();
        let Some(then) = run.position_after(tick) else { return };

        // For each queue, the soonest tick on which each job may start.
        let mut soonest = vec![Vec::new(); now.workstations.len()];
        let forecast = self.forecast(now);
        for job in now.jobs().filter(|job| job.started >= tick) {
            let lane = &mut soonest[job.workstation.index()];
            let spot = Spot { workstation: job.workstation, index: lane.len() };
            self.insert(spot, Queued { recipe: job.recipe, hold: 0 });
            lane.push(job.started);
        }
        let next_tick = now.level().deadline().min(now.tick + 1);
        for job in &forecast.jobs {
            let start = if job.fate == Fate::Starts { job.start } else { next_tick };
            soonest[job.spot.workstation.index()].push(start);
        }

        let mut rehearsal = Rehearsal::new(then);
        while rehearsal.position.is_playing() && rehearsal.position.tick <= now.tick {
            for at in rehearsal.workstations() {
                let Some(due) = rehearsal.due_at(self, at) else { continue };
                let start = soonest[at.index()][due.spot.index];
                if rehearsal.position.tick < start {
                    self.set_hold(due.spot, start);
                } else {
                    rehearsal.start(&due);
                }
            }
            rehearsal.position.resolve_tick();
        }
    }
}
