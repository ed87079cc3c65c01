//! The rule of play that stands for the obvious plan: longest chain first, and never wait.

use crate::game_core::solve::board::{Board, copies};
use crate::game_core::{KindId, Level, Position, RecipeId, Tick};

/// How the rule of play fares by the deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obvious {
    Wins(Tick),
    Fails,
    /// The level has too many chains of recipes to follow.
    Unknown,
}

/// The tick on which the rule wins a small level, if it does by the deadline.
pub(crate) fn longest_chain_first(opening: &Position) -> Option<Tick> {
    longest_chain_noting(opening, |_, _| {})
}

/// The same, telling of each start and its tick.
pub(crate) fn longest_chain_noting(
    opening: &Position,
    note: impl FnMut(Tick, RecipeId),
) -> Option<Tick> {
    match follow(opening, u32::MAX, note) {
        Obvious::Wins(tick) => Some(tick),
        Obvious::Fails | Obvious::Unknown => None,
    }
}

/// Plays by the rule, and gives up once it has wanted so many cards.
pub(super) fn follow(
    opening: &Position,
    mut wants_left: u32,
    mut note: impl FnMut(Tick, RecipeId),
) -> Obvious {
    let (level, mut board) = (opening.level(), Board::new(opening));
    for tick in 1..=level.deadline() {
        while let Some(recipe) = choice(level, &board, &mut wants_left) {
            board.start(level, recipe);
            note(tick - 1, recipe);
        }
        if wants_left == 0 {
            return Obvious::Unknown;
        } else if board.tick(level) {
            return Obvious::Wins(tick);
        }
    }
    Obvious::Fails
}

/// Of the wanted recipes that can start, the first with the longest chain.
fn choice(level: &Level, board: &Board, left: &mut u32) -> Option<RecipeId> {
    let mut wants = Wants { level, board, path: Vec::new(), best: None, left };
    for &kind in level.goal() {
        wants.want(kind, copies(level.goal(), kind), 0);
    }
    wants.best.map(|(recipe, _)| recipe)
}

struct Wants<'a> {
    level: &'a Level,
    board: &'a Board,
    /// The recipes from the goal down to the card in hand.
    path: Vec<RecipeId>,
    best: Option<(RecipeId, Tick)>,
    left: &'a mut u32,
}

impl Wants<'_> {
    /// Wants so many copies of a card that is `chain` ticks of work away from the goal.
    fn want(&mut self, kind: KindId, count: usize, chain: Tick) {
        let Some(left) = self.left.checked_sub(1) else { return };
        *self.left = left;
        let level = self.level;
        // A card that will turn into the wanted one is as good as it.
        let serves = |card: &KindId| *card == kind || level.turns_into(*card, kind);
        let serving = level.kinds().map(|(card, _)| card).filter(serves);
        let lacking = count.saturating_sub(serving.map(|it| self.board.expected(level, it)).sum());
        for (id, recipe) in self.level.recipes() {
            let made = recipe.creates().iter().filter(|card| serves(card)).count();
            if lacking == 0 || made == 0 || self.path.contains(&id) {
                continue;
            }
            let chain = chain + recipe.ticks();
            let is_best = |(best, longest)| chain > longest || chain == longest && id < best;
            if self.best.is_none_or(is_best) && self.board.can_start(self.level, id) {
                self.best = Some((id, chain));
            }
            self.path.push(id);
            for &tool in recipe.releases() {
                self.want(tool, copies(recipe.releases(), tool), chain);
            }
            for &ingredient in recipe.consumes() {
                let each = copies(recipe.consumes(), ingredient);
                self.want(ingredient, lacking.div_ceil(made).saturating_mul(each), chain);
            }
            self.path.pop();
        }
    }
}
