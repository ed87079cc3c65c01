//! Why a job never starts.

use crate::game_core::{KindId, Location, Position, Recipe, RecipeId, Tick};

/// What keeps a job from starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing in the plan makes this card, or enough copies of it.
    NothingMakes(KindId),
    /// Another job uses up a card that it needs, or one that would have turned into that.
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
    /// A card that it needs turns into another first, and does not turn back in time.
    Turns {
        /// That card.
        card: KindId,
        /// What it becomes.
        into: KindId,
        /// The tick on which its last copy turns.
        tick: Tick,
    },
    /// Two cards that it needs come and go, but are never free together.
    OutOfStep {
        /// One of them.
        card: KindId,
        /// The other.
        other: KindId,
    },
    /// The job that would make a card, or one that turns into it, is in the plan, but never starts.
    WaitsFor {
        /// That card.
        card: KindId,
        /// That job's recipe.
        maker: RecipeId,
    },
    /// Its workstation, its hold or a card is not ready before the deadline, and no card is
    /// missing for good.
    NoTime,
}

/// The kinds that have a free copy, a bit for each.
pub(super) fn free_kinds(position: &Position) -> u64 {
    let free = position.cards.iter().filter(|card| card.location.is_free());
    free.fold(0, |kinds, card| kinds | 1 << card.kind.index())
}

/// What is known of a job that has not started when time is up.
pub(super) struct Hindsight<'a> {
    pub recipe: RecipeId,
    /// The position just before the deadline's tick.
    pub last: &'a Position,
    /// The recipes of the planned jobs that never start.
    pub unstarted: &'a [RecipeId],
    /// The free kinds on each tick for which the job waited only for cards. There is none
    /// if its workstation or its hold is too late.
    pub waited: &'a [u64],
}

impl Hindsight<'_> {
    pub fn reason(&self) -> Reason {
        // A card is often lost only because another never came, so the likelier root cause is told.
        let rank = |reason: &Reason| match reason {
            Reason::NothingMakes(_) => 0,
            Reason::WaitsFor { .. } => 1,
            Reason::UsedUp { .. } => 2,
            Reason::OutOfStep { .. } => 3,
            Reason::Wilts { .. } | Reason::Turns { .. } => 4,
            Reason::NoTime => 5,
        };
        let stack = self.last.level().recipe(self.recipe).stack();
        let reasons = self.last.lacking(&stack).into_iter().map(|card| self.lack_of(card, &stack));
        reasons.chain(self.out_of_step(&stack)).min_by_key(rank).unwrap_or(Reason::NoTime)
    }

    fn lack_of(&self, card: KindId, stack: &[KindId]) -> Reason {
        let (last, level) = (self.last, self.last.level());
        let leads = |kind: KindId| kind == card || level.turns_into(kind, card);
        let any_leads = |kinds: &[KindId]| kinds.iter().any(|&kind| leads(kind));
        let makes = |maker: RecipeId| any_leads(&level.recipe(maker).creates);
        let coming = |cards: fn(&Recipe) -> &[KindId]| {
            let cards = last.running().flat_map(|job| cards(level.recipe(job.recipe)));
            cards.filter(|&&kind| leads(kind)).count()
        };
        let (being_made, at_work) = (coming(Recipe::creates), coming(Recipe::releases));
        let turned = || last.turnings.iter().filter(|turning| turning.from == card);
        let turns =
            turned().map(|it| (it.tick, Reason::Turns { card, into: it.to, tick: it.tick }));
        let used = last.jobs().filter_map(|job| {
            let &card = level.recipe(job.recipe).consumes.iter().find(|&&kind| leads(kind))?;
            Some((job.started, Reason::UsedUp { card, by: job.recipe }))
        });
        let needed = stack.iter().filter(|&&kind| kind == card).count();
        let copies = || last.cards.iter().filter(|copy| leads(copy.kind));
        let free = copies().filter(|copy| copy.location.is_free()).count();
        if free + being_made + at_work >= needed {
            if being_made + at_work > 0 || self.waited.is_empty() {
                return Reason::NoTime;
            }
            // There are enough, but they have yet to turn, or to turn back.
            let taken =
                used.filter(|it| matches!(it.1, Reason::UsedUp { card: kind, .. } if kind == card));
            let last_seen = turns.chain(taken).max_by_key(|&(tick, _)| tick);
            let last_seen = last_seen.filter(|_| level.turns_into(card, card));
            return last_seen.map_or(Reason::NoTime, |(_, reason)| reason);
        }
        if let Some(&maker) = self.unstarted.iter().find(|&&it| it != self.recipe && makes(it)) {
            return Reason::WaitsFor { card, maker };
        }
        let gone = || turns.clone().filter(|_| !level.turns_into(card, card));
        if copies().count() + being_made + gone().count() < needed {
            return Reason::NothingMakes(card);
        }
        let wilted = copies()
            .filter(|copy| copy.location == Location::Wilted)
            .filter_map(|copy| copy.spent)
            .map(|tick| (tick, Reason::Wilts { card, tick }));
        let latest_loss = wilted.chain(gone()).chain(used).max_by_key(|&(tick, _)| tick);
        latest_loss.map_or(Reason::NothingMakes(card), |(_, reason)| reason)
    }

    fn out_of_step(&self, stack: &[KindId]) -> Option<Reason> {
        let seen = |kinds: u64| self.waited.iter().any(|free| free & kinds == kinds);
        let bit = |kind: KindId| 1 << kind.index();
        let recurs = |&kind: &KindId| self.last.level().turns_into(kind, kind) && seen(bit(kind));
        let recurring = || stack.iter().copied().filter(recurs);
        recurring().find_map(|card| {
            let other = recurring().find(|&other| !seen(bit(card) | bit(other)))?;
            Some(Reason::OutOfStep { card, other })
        })
    }
}
