//! A light rehearsal, with no card numbers or moves, for trying many plans quickly.

use super::{Plan, Queued, Spot, copies};
use crate::game_core::level::limits::WORKSTATIONS;
use crate::game_core::rules::layout::Lives;
use crate::game_core::solve::board::Board;
use crate::game_core::{Level, Position, RecipeId, Standing, Tick, WorkstationId};

/// One moment of a plan that is being played on the solver's board.
#[derive(Clone, Default)]
pub(super) struct Sketch {
    pub board: Board,
    pub tick: Tick,
    pub is_won: bool,
    /// For each queue, how many of its jobs have started.
    pub heads: [usize; WORKSTATIONS],
    /// For each workstation, the tick on which its latest job ends, or the first of the sketch.
    pub idle_from: [Tick; WORKSTATIONS],
}

/// How a plan goes from a position.
pub(super) struct Timetable {
    /// For each queue, the tick and the lives of each job that starts.
    starts: [Vec<(Tick, Lives)>; WORKSTATIONS],
    pub win: Option<Tick>,
}

impl Timetable {
    pub fn new(plan: &Plan, position: &Position) -> Self {
        let (level, mut sketch) = (position.level(), Sketch::new(position));
        let mut starts: [Vec<_>; _] = Default::default();
        while !sketch.is_over(level) {
            sketch.advance(level, plan, |spot, tick, lives| {
                starts[spot.workstation.index()].push((tick, lives));
            });
        }
        Self { starts, win: sketch.is_won.then_some(sketch.tick) }
    }

    pub fn start_of(&self, spot: Spot) -> Option<Tick> {
        self.of(spot).map(|(start, _)| start)
    }

    pub fn of(&self, spot: Spot) -> Option<(Tick, Lives)> {
        self.starts[spot.workstation.index()].get(spot.index).copied()
    }
}

impl Sketch {
    pub fn new(position: &Position) -> Self {
        let mut idle_from = [position.tick; _];
        position.running().for_each(|job| idle_from[job.workstation.index()] = job.completes);
        let (board, is_won) = (Board::new(position), position.standing == Standing::Won);
        Self { board, tick: position.tick, is_won, heads: [0; _], idle_from }
    }

    /// Copies another sketch without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.board.copy(&other.board);
        *self = Self { board: std::mem::take(&mut self.board), ..*other };
    }

    pub fn is_over(&self, level: &Level) -> bool {
        self.is_won || self.tick >= level.deadline()
    }

    pub fn is_idle(&self, at: WorkstationId) -> bool {
        self.idle_from[at.index()] <= self.tick
    }

    /// The first job of a queue that has not started.
    pub fn head(&self, workstation: WorkstationId) -> Spot {
        Spot { workstation, index: self.heads[workstation.index()] }
    }

    /// The lives that a job would take, if it would start now at the head of this queue.
    pub fn due(&self, level: &Level, at: WorkstationId, job: Queued) -> Option<Lives> {
        (self.is_idle(at) && job.hold <= self.tick && self.board.has_cards(level, job.recipe))
            .then(|| copies::taken(level.recipe(job.recipe), job.lives, self.board.free_cards()))
    }

    /// Starts a job that is in no queue.
    pub fn start(&mut self, level: &Level, at: WorkstationId, recipe: RecipeId, lives: Lives) {
        self.board.start_taking(level, recipe, lives);
        self.idle_from[at.index()] = self.tick + level.recipe(recipe).ticks;
    }

    pub fn start_head(&mut self, level: &Level, at: WorkstationId, recipe: RecipeId, lives: Lives) {
        self.start(level, at, recipe, lives);
        self.heads[at.index()] += 1;
    }

    pub fn resolve_tick(&mut self, level: &Level) {
        self.tick += 1;
        self.is_won = self.board.tick(level);
    }

    /// Starts all that is due, lower workstations first, and tells of each start. Then it ticks.
    pub fn advance(&mut self, level: &Level, plan: &Plan, mut note: impl FnMut(Spot, Tick, Lives)) {
        for at in (0..plan.queues.len().min(level.workstations())).map(WorkstationId::at) {
            if let Some(job) = plan.job(self.head(at))
                && let Some(lives) = self.due(level, at, job)
            {
                note(self.head(at), self.tick, lives);
                self.start_head(level, at, job.recipe, lives);
            }
        }
        self.resolve_tick(level);
    }
}
