//! Why a job never starts.

use crate::game_core::{KindId, Location, Position, RecipeId, Tick};

/// What keeps a job from starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing in the plan makes this card, or enough copies of it.
    NothingMakes(KindId),
    /// Another job uses up a card that it needs.
    UsedUp {
        /// That card.
        card: KindId,
        /// The other job's recipe.
        by: RecipeId,
    },
    /// A card that it needs wilts first.
    Wilts {
        /// That card.
        card: KindId,
        /// The tick on which its last copy wilts.
        tick: Tick,
    },
    /// The job that would make a card is in the plan, but never starts.
    WaitsFor {
        /// That card.
        card: KindId,
        /// That job's recipe.
        maker: RecipeId,
    },
    /// Its workstation, its hold or a card is not ready before the deadline.
    NoTime,
}

/// The reason for a recipe that still lacks cards in `last`, the position just before the
/// deadline's tick. `unstarted` are the recipes of the planned jobs that never start.
pub(super) fn reason(recipe: RecipeId, last: &Position, unstarted: &[RecipeId]) -> Reason {
    // A card often wilts only because another never came, so the likelier root cause is told.
    let rank = |reason: &Reason| match reason {
        Reason::NothingMakes(_) => 0,
        Reason::WaitsFor { .. } => 1,
        Reason::UsedUp { .. } => 2,
        Reason::Wilts { .. } => 3,
        Reason::NoTime => 4,
    };
    let lacking = last.lacking(&last.level().recipe(recipe).stack());
    let reasons = lacking.into_iter().map(|card| lack_of(card, recipe, last, unstarted));
    reasons.min_by_key(rank).unwrap_or(Reason::NoTime)
}

fn lack_of(card: KindId, recipe: RecipeId, last: &Position, unstarted: &[RecipeId]) -> Reason {
    let level = last.level();
    let makes = |maker: RecipeId| level.recipe(maker).creates.contains(&card);
    let returns = |user: RecipeId| level.recipe(user).releases.contains(&card);
    if last.running().any(|job| makes(job.recipe) || returns(job.recipe)) {
        return Reason::NoTime;
    }
    if let Some(&maker) = unstarted.iter().find(|&&maker| maker != recipe && makes(maker)) {
        return Reason::WaitsFor { card, maker };
    }
    let copies = || last.cards.iter().filter(|copy| copy.kind == card);
    let needed = level.recipe(recipe).stack().into_iter().filter(|&kind| kind == card).count();
    if copies().count() < needed {
        return Reason::NothingMakes(card);
    }
    let wilted = copies()
        .filter(|copy| copy.location == Location::Wilted)
        .filter_map(|copy| copy.spent)
        .map(|tick| (tick, Reason::Wilts { card, tick }));
    let used = last
        .jobs()
        .filter(|job| level.recipe(job.recipe).consumes.contains(&card))
        .map(|job| (job.started, Reason::UsedUp { card, by: job.recipe }));
    let latest_loss = wilted.chain(used).max_by_key(|&(tick, _)| tick);
    latest_loss.map_or(Reason::NothingMakes(card), |(_, reason)| reason)
}
