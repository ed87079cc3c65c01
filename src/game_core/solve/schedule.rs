//! A winning schedule, and the moves that play it.

use super::problem::{Booking, Problem, Time};
use crate::game_core::level::Format;
use crate::game_core::rules::layout::Lives;
use crate::game_core::{Action, CardId, Position, RecipeId, Tick, WorkstationId};

/// What to start, and when, for the earliest win. No start is needless, and none could be made
/// earlier with the others left as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Schedule {
    par: Tick,
    starts: Vec<Start>,
}

/// One start in a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    tick: Tick,
    recipe: RecipeId,
    lives: Lives,
}

impl Start {
    /// How many ticks have been resolved when it starts.
    pub fn tick(self) -> Tick {
        self.tick
    }

    /// The recipe.
    pub fn recipe(self) -> RecipeId {
        self.recipe
    }

    pub(in crate::game_core) fn lives(self) -> Lives {
        self.lives
    }

    /// The cards to start it with at a workstation, once its tick has come, unless some are
    /// lacking. In format 2 they need not be the oldest copies.
    ///
    /// # Panics
    /// May panic if the position is of another level.
    pub fn cards(self, position: &Position, at: WorkstationId) -> Option<Vec<CardId>> {
        position.copies_for(self.recipe, self.lives, at)
    }
}

impl Schedule {
    pub(super) fn new(problem: &Problem, plan: &[Booking], par: Time) -> Self {
        let (level, now) = (&problem.level, problem.now);
        let mut replay = (level.format() == Format::Two).then(|| (problem.board.clone(), 0));
        let start = |booking: &Booking| {
            let recipe = RecipeId::at(booking.recipe);
            let lives = replay.as_mut().map_or(Lives::default(), |(board, time)| {
                for _ in std::mem::replace(time, booking.starts)..booking.starts {
                    board.tick(level);
                }
                board.start_with(level, recipe, booking.picks)
            });
            Start { tick: now + booking.starts as Tick, recipe, lives }
        };
        Self { par: now + par as Tick, starts: plan.iter().map(start).collect() }
    }

    /// The tick of the win, counted from tick 0.
    pub fn par(&self) -> Tick {
        self.par
    }

    /// The starts, in order.
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// The moves that win from the position that was solved. They may rearrange
    /// unstarted stacks.
    ///
    /// From another position of the level, they stop at the first start that cannot be made.
    ///
    /// # Panics
    /// May panic if the position is of another level.
    pub fn actions(&self, from: &Position) -> Vec<Action> {
        let mut position = from.clone();
        let mut actions = Vec::new();
        while position.is_playing() && position.tick() < self.par {
            let now = self.starts.iter().filter(|start| start.tick == position.tick());
            let mut due: Vec<_> = now.copied().collect();
            while !due.is_empty() {
                let Some((index, at, cards)) = readiest(&position, &due) else {
                    return actions;
                };
                due.remove(index);
                actions.extend(position.start_with(&cards, at));
            }
            position.resolve_tick();
            actions.push(Action::Tick);
        }
        actions
    }
}

/// Which of the starts to make next, where and with what: the one with most of its stack in
/// place already, and then with the fewest cards in its way.
fn readiest(position: &Position, due: &[Start]) -> Option<(usize, WorkstationId, Vec<CardId>)> {
    let mut best = None;
    for (index, start) in due.iter().enumerate() {
        for (at, workstation) in position.workstations().filter(|(_, at)| at.job().is_none()) {
            let (cards, stack) = (start.cards(position, at)?, workstation.stack());
            let in_place = cards.iter().filter(|card| stack.contains(card)).count();
            let readiness = (in_place, std::cmp::Reverse(stack.len()));
            if best.as_ref().is_none_or(|(most, _)| readiness > *most) {
                best = Some((readiness, (index, at, cards)));
            }
        }
    }
    best.map(|(_, choice)| choice)
}
