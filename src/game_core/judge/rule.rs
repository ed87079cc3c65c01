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
    longest_chain_leaning(opening, &[], |_, _| {})
}

/// The same, counting some recipes as so many ticks longer than they are, and telling of each start.
pub(crate) fn longest_chain_leaning(
    opening: &Position,
    leanings: &[Tick],
    note: impl FnMut(Tick, RecipeId),
) -> Option<Tick> {
    match follow(opening, u32::MAX, leanings, note) {
        Obvious::Wins(tick) => Some(tick),
        Obvious::Fails | Obvious::Unknown => None,
    }
}

/// Plays by the rule, and gives up once it has wanted so many cards.
pub(super) fn follow(
    opening: &Position,
    mut wants_left: u32,
    leanings: &[Tick],
    mut note: impl FnMut(Tick, RecipeId),
) -> Obvious {
    let (level, mut board) = (opening.level(), Board::new(opening));
    let servers = servers(level);
    for tick in 1..=level.deadline() {
        while !board.is_busy(level)
            && let Some(recipe) = choice(level, &servers, leanings, &board, &mut wants_left)
        {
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

/// For each kind, those that are as good: itself, and all that will turn into it.
fn servers(level: &Level) -> Vec<Vec<KindId>> {
    let kinds = || level.kinds().map(|(kind, _)| kind);
    let of = |kind| kinds().filter(|&it| it == kind || level.turns_into(it, kind)).collect();
    kinds().map(of).collect()
}

/// Of the wanted recipes that can start, the first with the longest chain.
fn choice(
    level: &Level,
    servers: &[Vec<KindId>],
    leanings: &[Tick],
    board: &Board,
    left: &mut u32,
) -> Option<RecipeId> {
    let mut wants = Wants { level, servers, leanings, board, path: Vec::new(), best: None, left };
    for &kind in level.goal() {
        wants.want(kind, copies(level.goal(), kind), 0);
    }
    wants.best.map(|(recipe, _)| recipe)
}

struct Wants<'a> {
    level: &'a Level,
    servers: &'a [Vec<KindId>],
    leanings: &'a [Tick],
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
        let (level, servers) = (self.level, &self.servers[kind.index()]);
        let lacking =
            count.saturating_sub(servers.iter().map(|&it| self.board.expected(level, it)).sum());
        if lacking == 0 {
            return;
        }
        for (id, recipe) in self.level.recipes() {
            let made = recipe.creates().iter().filter(|card| servers.contains(card)).count();
            if made == 0 || self.path.contains(&id) {
                continue;
            }
            let chain = chain + recipe.ticks() + self.leanings.get(id.index()).unwrap_or(&0);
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
