//! Pretends that a pile which has reached some size never runs out.
//!
//! Its cards then have no life to keep track of, and whatever they turn into is endless too.

use super::board::Board;
use super::problem::{Booking, Problem, Time};
use super::set::Set;
use crate::game_core::level::limits::KINDS;
use crate::game_core::{KindId, RecipeId};

pub(super) struct Pretence {
    /// For each kind, the size at which its pile is endless. At first every pile is.
    enough: [usize; KINDS],
    /// For each kind, the most that one tick's starts and the goal could ask for.
    appetite: [usize; KINDS],
}

impl Pretence {
    pub fn new(problem: &Problem) -> Self {
        let appetite = |kind: usize| {
            let stack = problem.rules.iter().fold(0, |most, rule| rule.takes(kind).max(most));
            (stack * problem.workstations + problem.goal.count(kind)) as usize
        };
        Self { enough: [0; _], appetite: std::array::from_fn(appetite) }
    }

    /// Adds to the endless kinds, and gives each as many lasting cards as a tick could use.
    pub fn apply(&self, problem: &Problem, board: &mut Board, endless: &mut Set) {
        for (kind, role) in problem.roles.iter().enumerate() {
            if board.pile(kind).len() >= self.enough[kind] {
                *endless |= role.in_turn;
            }
        }
        for kind in *endless {
            let cards = std::iter::repeat_n((KindId::at(kind), 0), self.appetite[kind]);
            board.free.splice(board.pile(kind), cards);
        }
        board.held.retain(|card| !endless.contains(card.1.index()));
    }

    /// Whether a plan that won with these kinds endless wins in earnest, once it is rid of the
    /// starts that cannot be made. If not, the piles that are to blame will have to be larger.
    pub fn bears_out(
        &mut self,
        problem: &Problem,
        plan: &mut Vec<Booking>,
        par: Time,
        endless: Set,
    ) -> bool {
        let (level, mut board) = (&problem.level, problem.board.clone());
        let mut lacking = Set::default();
        for time in 0..par {
            plan.retain(|&Booking { recipe, starts, picks }| {
                if starts != time {
                    return true;
                }
                let rule = &problem.rules[recipe];
                let stack = rule.stack().map(|(kind, _)| (kind, rule.takes(kind)));
                let missing = missing(&board, stack);
                if missing.is_empty() {
                    board.start_with(level, RecipeId::at(recipe), picks);
                }
                lacking |= missing;
                missing.is_empty()
            });
            board.tick(level);
        }
        let unmet = missing(&board, problem.goal.iter());
        let blame = |kinds: Set| {
            endless.filter(move |&kind| !(problem.roles[kind].in_turn & kinds).is_empty())
        };
        // The goal's own cards are counted first, since they alone often rule a win out.
        let most = problem.goal.iter().fold(0, |most, (_, count)| count.max(most)) as usize;
        let first: Set = blame(unmet).filter(|&kind| self.enough[kind] <= most).collect();
        for kind in if first.is_empty() { blame(lacking | unmet).collect() } else { first } {
            let wider = self.enough[kind] + self.enough[kind] / 4;
            self.enough[kind] = wider.max(problem.roles[kind].stock.len()) + 1;
        }
        unmet.is_empty()
    }
}

/// The kinds among some cards of which a board has too few.
fn missing(board: &Board, cards: impl Iterator<Item = (usize, i32)>) -> Set {
    cards.filter(|&(kind, count)| board.pile(kind).len() < count as usize).map(|it| it.0).collect()
}
