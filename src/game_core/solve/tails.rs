//! How long before a win a card or a start must come, if it is to be of any use.

use super::board::Board;
use super::problem::{FOREVER, Problem, Time};
use super::set::Set;
use crate::game_core::level::limits::{KINDS, RECIPES};

/// Each is [`FOREVER`] or more for what can never be of use.
pub(super) struct Tails {
    /// The fewest ticks from a card lying free to a win that it serves.
    kinds: [Time; KINDS],
    /// The same from a start, which serves by a card that it creates or a fleeting one that it holds.
    pub recipes: [Time; RECIPES],
}

impl Tails {
    pub fn new(problem: &Problem) -> Self {
        let (mut kinds, mut recipes) = ([FOREVER; KINDS], [FOREVER; RECIPES]);
        // A new card has its whole life to wait before it turns.
        let mut when_new = kinds;
        problem.goal.kinds.for_each(|kind| when_new[kind] = 0);
        loop {
            let before = (kinds, when_new);
            for (kind, role) in problem.roles.iter().enumerate() {
                if let Some(next) = role.becomes {
                    when_new[kind] = when_new[kind].min(role.lasts + when_new[next]);
                    kinds[kind] = kinds[kind].min(1 + when_new[next]);
                }
                kinds[kind] = kinds[kind].min(when_new[kind]);
            }
            for (recipe, rule) in problem.rules.iter().enumerate() {
                let held = rule.releases.kinds.filter(|&kind| problem.roles[kind].lasts != FOREVER);
                let made = rule.creates.kinds.map(|kind| when_new[kind]);
                let tail = held.map(|kind| kinds[kind]).chain(made).fold(FOREVER, Time::min);
                if problem.allowed.contains(recipe) {
                    recipes[recipe] = rule.ticks + tail;
                }
                for (kind, _) in rule.stack() {
                    when_new[kind] = when_new[kind].min(recipes[recipe]);
                }
            }
            if before == (kinds, when_new) {
                return Self { kinds, recipes };
            }
        }
    }

    /// The recipes worth starting with so many ticks left.
    pub fn worthwhile(&self, problem: &Problem, left: Time) -> Set {
        (0..problem.rules.len()).filter(|&recipe| self.recipes[recipe] <= left).collect()
    }

    /// Drops the cards that it is too late to use, so that more boards are equal.
    pub fn trim(&self, board: &mut Board, left: Time) {
        board.free.retain(|(kind, _)| self.kinds[kind.index()] <= left);
    }
}
