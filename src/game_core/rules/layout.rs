//! Turning "this recipe, here" into the moves that build its stack.

use crate::game_core::level::limits::STACK;
use crate::game_core::{Action, CardId, Location, Position, RecipeId, Rejection, WorkstationId};

/// For each card of a recipe's stack, the life of the copy to take, or 0 for the oldest.
pub(in crate::game_core) type Lives = [u8; STACK];

impl Position {
    /// Whether a recipe could be laid out and started now: the run goes on, a workstation is
    /// idle, and its cards are on the table or in unstarted stacks.
    ///
    /// # Panics
    /// May panic if the recipe is of another level.
    pub fn can_start(&self, recipe: RecipeId) -> bool {
        self.is_playing()
            && self.workstations.iter().any(|at| at.job.is_none())
            && self.lacking(&self.level.recipe(recipe).stack()).is_empty()
    }

    /// The free cards that a recipe would use at a workstation, unless some are lacking.
    ///
    /// The oldest copies go first. Among copies with the same life it disturbs the least:
    /// this stack first, then the table, then other stacks.
    pub(crate) fn cards_for(&self, recipe: RecipeId, at: WorkstationId) -> Option<Vec<CardId>> {
        self.copies_for(recipe, Lives::default(), at)
    }

    /// The same, of copies with these lives.
    pub(in crate::game_core) fn copies_for(
        &self,
        recipe: RecipeId,
        lives: Lives,
        at: WorkstationId,
    ) -> Option<Vec<CardId>> {
        let disturbance = |location| match location {
            Location::Workstation(here) if here == at => 0,
            Location::Table => 1,
            _ => 2,
        };
        let mut chosen = Vec::new();
        for (kind, life) in self.level.recipe(recipe).stack().into_iter().zip(lives) {
            let (card, _) = self
                .cards()
                .filter(|(id, card)| {
                    card.kind == kind && card.location.is_free() && !chosen.contains(id)
                })
                .filter(|(_, card)| life == 0 || card.life == Some(life.into()))
                .min_by_key(|(_, card)| (card.life, disturbance(card.location)))?;
            chosen.push(card);
        }
        Some(chosen)
    }

    /// The cards to take out of a workstation's stack, and those to add, to leave exactly these.
    pub(crate) fn changes_for(
        &self,
        cards: &[CardId],
        at: WorkstationId,
    ) -> (Vec<CardId>, Vec<CardId>) {
        let stack = self.workstation(at).stack();
        let outside = |these: &[CardId], those: &[CardId]| {
            these.iter().copied().filter(|card| !those.contains(card)).collect()
        };
        (outside(stack, cards), outside(cards, stack))
    }

    /// The moves that leave exactly these free cards in a workstation's stack.
    pub(crate) fn lay_out(&self, cards: &[CardId], at: WorkstationId) -> Vec<Action> {
        let (extra, lacking) = self.changes_for(cards, at);
        let take = (!extra.is_empty()).then(|| Action::take(&extra));
        let place = (!lacking.is_empty()).then(|| Action::place(&lacking, at));
        take.into_iter().chain(place).collect()
    }

    /// Lays out these cards and starts them, and gives the moves that were applied.
    pub(in crate::game_core) fn start_with(
        &mut self,
        cards: &[CardId],
        at: WorkstationId,
    ) -> Vec<Action> {
        let mut moves = self.lay_out(cards, at);
        moves.push(Action::start(at));
        moves.retain(|action| match action {
            Action::Place { cards, workstation } => self.place(cards, *workstation).is_ok(),
            Action::Take { cards } => self.take(cards).is_ok(),
            _ => self.start(at.number()).is_ok(),
        });
        moves
    }

    /// Why no stack can be built at a workstation just now, if none can.
    pub(crate) fn obstacle_at(&self, at: WorkstationId) -> Option<Rejection> {
        self.require_playing().and_then(|()| self.idle_workstation(at.number())).err()
    }
}
