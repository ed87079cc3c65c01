//! Turning "this recipe, here" into the moves that build its stack.

use crate::game_core::{Action, CardId, Location, Position, RecipeId, Rejection, WorkstationId};

impl Position {
    /// The free cards that a recipe would best use at a workstation, unless some are lacking.
    ///
    /// The oldest copies go first, which is never worse. Among copies with the same life it
    /// disturbs the least: this stack first, then the table, then other stacks.
    pub(crate) fn cards_for(&self, recipe: RecipeId, at: WorkstationId) -> Option<Vec<CardId>> {
        let disturbance = |location| match location {
            Location::Workstation(here) if here == at => 0,
            Location::Table => 1,
            _ => 2,
        };
        let mut chosen = Vec::new();
        for kind in self.level.recipe(recipe).stack() {
            let (card, _) = self
                .cards()
                .filter(|(id, card)| {
                    card.kind == kind && card.location.is_free() && !chosen.contains(id)
                })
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
