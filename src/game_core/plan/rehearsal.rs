//! When a planned job starts. Forecasting, playing and rewinding all ask here, so they agree.

use super::{Plan, Spot, copies};
use crate::game_core::rules::layout::Lives;
use crate::game_core::solve::board::Board;
use crate::game_core::{Action, CardId, Position, RecipeId, Run, Tick, WorkstationId};

/// A job that would start before the next tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Due {
    /// Its place in the plan.
    pub spot: Spot,
    /// The recipe.
    pub recipe: RecipeId,
    /// The cards that it would take.
    pub cards: Vec<CardId>,
}

/// A copy of a position, on which a plan is being played.
pub(super) struct Rehearsal {
    pub position: Position,
    /// For each queue, the ticks on which its first jobs have started.
    starts: Vec<Vec<Tick>>,
}

impl Rehearsal {
    pub fn new(position: &Position) -> Self {
        Self { position: position.clone(), starts: vec![Vec::new(); position.workstations.len()] }
    }

    pub fn workstations(&self) -> impl Iterator<Item = WorkstationId> + use<> {
        (0..self.starts.len()).map(WorkstationId::at)
    }

    pub fn start_of(&self, spot: Spot) -> Option<Tick> {
        self.starts[spot.workstation.index()].get(spot.index).copied()
    }

    /// The first job of a queue that has not started.
    pub fn head(&self, workstation: WorkstationId) -> Spot {
        Spot { workstation, index: self.starts[workstation.index()].len() }
    }

    /// The head of a queue, if its workstation is idle, its hold is reached and its cards are free.
    pub fn due_at(&self, plan: &Plan, at: WorkstationId) -> Option<Due> {
        let (position, spot) = (&self.position, self.head(at));
        let job = plan.job(spot).filter(|job| job.hold <= position.tick)?;
        if !position.is_playing() || position.workstation(at).job.is_some() {
            return None;
        }
        let oldest = position.cards_for(job.recipe, at)?;
        let cards = if job.lives == Lives::default() {
            oldest
        } else {
            let recipe = position.level().recipe(job.recipe);
            let lives = copies::taken(recipe, job.lives, Board::new(position).free_cards());
            position.copies_for(job.recipe, lives, at)?
        };
        Some(Due { spot, recipe: job.recipe, cards })
    }

    /// Starts a job, and gives the moves that did so.
    pub fn start(&mut self, due: &Due) -> Vec<Action> {
        self.starts[due.spot.workstation.index()].push(self.position.tick);
        self.position.start_with(&due.cards, due.spot.workstation)
    }

    /// Starts all that is due, lower workstations first.
    pub fn start_due(&mut self, plan: &Plan) -> Vec<(Due, Vec<Action>)> {
        let workstations = self.workstations();
        let start = |at| {
            let due = self.due_at(plan, at)?;
            let moves = self.start(&due);
            Some((due, moves))
        };
        workstations.filter_map(start).collect()
    }
}

impl Plan {
    /// Hands over the position as each tick begins, from the run's opening to the end of this
    /// plan's forecast. `resolve` has to resolve that tick.
    pub(super) fn follow(&self, run: &Run, mut resolve: impl FnMut(&mut Position)) {
        for mut position in run.positions_before_ticks() {
            resolve(&mut position);
        }
        let mut rehearsal = Rehearsal::new(run.position());
        while rehearsal.position.is_playing() {
            rehearsal.start_due(self);
            resolve(&mut rehearsal.position);
        }
    }
}
