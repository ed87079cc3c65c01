//! Which of two runs of one level stands.

use std::rc::Rc;

use super::{Attempt, RunRecord};
use crate::save::write::Writer;

/// How many runs that were given up are remembered, for tabs that still show one.
const MOST_GIVEN_UP: usize = 8;

pub struct Contest {
    pub winner: Attempt,
    pub newcomer_won: bool,
    /// The loser, if it has work that the winner lacks.
    pub spare: Option<Attempt>,
}

impl Contest {
    pub fn between(stored: &Attempt, newcomer: &Attempt, by: Writer) -> Self {
        let (old, new) = (&*stored.run, &*newcomer.run);
        let newcomer_won = if replaces(old, new) || replaces(new, old) {
            !replaces(old, new)
        } else if old.level != new.level || old.events == new.events {
            by == Writer::Page || (stored.is_blank() && !newcomer.is_blank())
        } else {
            new.events.len() > old.events.len()
        };
        let (winner, loser) = if newcomer_won { (newcomer, stored) } else { (stored, newcomer) };
        let was_given_up = loser.run.ends().is_some_and(|ends| winner.run.given_up.contains(&ends));
        let has_own_moves = !was_given_up && !winner.run.events.starts_with(&loser.run.events);
        // A page is free to replace a plan. A file's plan is other work than the one here.
        let has_own_plan = by == Writer::Import
            && loser.run.events == winner.run.events
            && loser.plan.queues != winner.plan.queues
            && loser.plan.queues.iter().any(|queue| !queue.is_empty());
        let spare = (has_own_moves || has_own_plan).then(|| loser.clone());

        let mut winner = winner.clone();
        for ends in &loser.run.given_up {
            if winner.run.given_up.len() < MOST_GIVEN_UP && !winner.run.given_up.contains(ends) {
                Rc::make_mut(&mut winner.run).given_up.push(*ends);
            }
        }
        Self { winner, newcomer_won, spare }
    }
}

/// Whether the player gave up `other` on the way to `run`.
fn replaces(run: &RunRecord, other: &RunRecord) -> bool {
    other.ends().is_some_and(|(first, _)| run.given_up.iter().any(|ends| ends.0 == first))
}
