//! Turning a plan into events, looking ahead, and keeping in step with starts by hand.

use super::rehearsal::Rehearsal;
use super::{Bar, Due, Plan, Spot};
use crate::game_core::{Action, Happening, Job, Position, Tick};

/// A later moment, as playing a plan would reach it.
#[derive(Clone, Debug)]
pub struct Ahead {
    /// The position. Jobs that are due on its tick have not started.
    pub position: Position,
    /// What is left of the plan. Every job keeps its key.
    pub plan: Plan,
    /// What the last tick did, unless no tick was resolved on the way.
    pub happened: Vec<Happening>,
}

impl Plan {
    /// What [`Plan::advance`] would start, in order.
    pub fn due(&self, position: &Position) -> Vec<Due> {
        Rehearsal::new(position).start_due(self).into_iter().map(|(due, _)| due).collect()
    }

    /// The moves that start what is due, then a tick. Those jobs leave the plan.
    pub fn advance(&mut self, position: &Position) -> Vec<Action> {
        let mut actions = Vec::new();
        for (due, moves) in Rehearsal::new(position).start_due(self) {
            self.hand_over(
                due.spot,
                Bar { workstation: due.spot.workstation, start: position.tick },
            );
            actions.extend(moves);
        }
        actions.push(Action::Tick);
        actions
    }

    /// Where [`Plan::advance`] would lead by a tick, or by the end of the run if that is sooner.
    pub fn ahead(&self, position: &Position, tick: Tick) -> Ahead {
        let (mut rehearsal, mut plan) = (Rehearsal::new(position), self.clone());
        let mut happened = Vec::new();
        while rehearsal.position.is_playing() && rehearsal.position.tick < tick {
            for (due, _) in rehearsal.start_due(self) {
                let (workstation, start) = (due.spot.workstation, rehearsal.position.tick);
                plan.hand_over(Spot { workstation, index: 0 }, Bar { workstation, start });
            }
            happened = rehearsal.position.resolve_tick();
        }
        Ahead { position: rehearsal.position, plan, happened }
    }

    /// Follows a start by hand: a job of the same recipe leaves the plan, if there is one. It is
    /// the one nearest the head of a queue, and among those its own workstation's.
    pub fn note_start(&mut self, job: Job) {
        let same = self.jobs().filter(|(_, it)| it.recipe == job.recipe).map(|(spot, _)| spot);
        if let Some(spot) = same.min_by_key(|it| (it.index, it.workstation != job.workstation)) {
            self.hand_over(spot, job.into());
        }
    }

    /// Takes out a job that has started, and leaves its key with its bar.
    fn hand_over(&mut self, spot: Spot, bar: Bar) {
        if let Some(job) = self.lift(spot) {
            self.keys.record_start(bar, job.recipe, job.key);
        }
    }
}
