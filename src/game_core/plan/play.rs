//! Turning a plan into events, and keeping it in step with starts by hand.

use super::rehearsal::Rehearsal;
use super::{Due, Plan, Spot};
use crate::game_core::{Action, Job, Position, WorkstationId};

impl Plan {
    /// What [`Plan::advance`] would start, in order.
    pub fn due(&self, position: &Position) -> Vec<Due> {
        Rehearsal::new(position).start_due(self).into_iter().map(|(due, _)| due).collect()
    }

    /// The moves that start what is due, then a tick. Those jobs leave the plan.
    pub fn advance(&mut self, position: &Position) -> Vec<Action> {
        let mut actions = Vec::new();
        for (due, moves) in Rehearsal::new(position).start_due(self) {
            self.remove(due.spot);
            actions.extend(moves);
        }
        actions.push(Action::Tick);
        actions
    }

    /// Follows a start by hand: the same recipe leaves the head of one queue, if it is there.
    /// The queue of its own workstation is tried first.
    pub fn note_start(&mut self, job: Job) {
        let heads = std::iter::once(job.workstation)
            .chain((0..self.queues.len()).map(WorkstationId::at))
            .map(|workstation| Spot { workstation, index: 0 });
        let mut same = heads.filter(|&at| self.job(at).is_some_and(|it| it.recipe == job.recipe));
        if let Some(head) = same.next() {
            self.remove(head);
        }
    }
}
