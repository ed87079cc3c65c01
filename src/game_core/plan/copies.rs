//! Which copies of a card a job takes. Copies of one kind and life play alike, so a life names one.

use tiny_sort::stable::sort;

use super::sketch::Sketch;
use super::{Plan, Spot};
use crate::game_core::level::limits::{STACK, TICKS};
use crate::game_core::rules::layout::Lives;
use crate::game_core::{CardId, KindId, Position, Recipe, RecipeId, Tick};

/// Free cards with their lives, in order.
type Stock = [(KindId, Tick)];

/// A copy that a job could take for one card of its stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// That card's index in [`Recipe::stack`].
    pub slot: usize,
    /// Its kind.
    pub card: KindId,
    /// The life that the copy has when the job starts.
    pub life: Tick,
    /// Whether the job takes it as the plan stands.
    pub is_taken: bool,
}

impl Plan {
    /// The copies that a job can choose between at its start, by slot and then oldest first.
    /// Of several slots that take like copies, only the first is listed.
    pub fn choices(&self, position: &Position, spot: Spot) -> Vec<Choice> {
        let Some(pickings) = self.pickings(position, spot) else { return Vec::new() };
        let slots: Vec<_> = pickings.recipe.slots().zip(pickings.taken.map(Tick::from)).collect();
        let mut choices = Vec::new();
        for (slot, &(card, taken)) in slots.iter().enumerate() {
            let lives = pickings.lives_for(slot);
            if lives.len() > 1 && !slots[..slot].contains(&(card, taken)) {
                let choice = |life| Choice { slot, card, life, is_taken: life == taken };
                choices.extend(lives.into_iter().map(choice));
            }
        }
        choices
    }

    /// Gives a job another copy, and says whether it did. Nothing changes if the job never starts,
    /// if no such copy is free then, or if the slot has it already.
    pub fn choose(&mut self, position: &Position, spot: Spot, slot: usize, life: Tick) -> bool {
        let Some(mut pickings) = self.pickings(position, spot) else { return false };
        if !pickings.lives_for(slot).contains(&life) || Tick::from(pickings.taken[slot]) == life {
            return false;
        }
        pickings.taken[slot] = life as u8;
        self.set_lives(spot, to_remember(pickings.recipe, pickings.taken, &pickings.stock));
        true
    }

    /// The lane, index and lives of each job that remembers copies. A life of 0 means the oldest.
    pub fn to_copies(&self) -> Vec<(usize, usize, Vec<u8>)> {
        let plain = |(spot, lives): (Spot, Lives)| {
            let last = lives.iter().rposition(|&life| life > 0)?;
            Some((spot.workstation.index(), spot.index, lives[..=last].to_vec()))
        };
        self.jobs().map(|(spot, job)| (spot, job.lives)).filter_map(plain).collect()
    }

    /// This plan with what [`Plan::to_copies`] gave. An entry that names no job, or lives that no
    /// stack can have, is ignored.
    #[must_use]
    pub fn with_copies(mut self, copies: &[(usize, usize, Vec<u8>)]) -> Self {
        for (lane, index, lives) in copies {
            if let Some(job) = self.queues.get_mut(*lane).and_then(|queue| queue.get_mut(*index))
                && lives.len() <= STACK
                && lives.iter().all(|&life| usize::from(life) <= TICKS)
            {
                job.lives = std::array::from_fn(|slot| lives.get(slot).copied().unwrap_or(0));
            }
        }
        self
    }

    fn pickings<'a>(&self, position: &'a Position, spot: Spot) -> Option<Pickings<'a>> {
        let (level, job) = (position.level(), self.job(spot)?);
        let mut sketch = Sketch::new(position);
        while !sketch.is_over(level) {
            for (at, _) in position.workstations() {
                let Some(head) = self.job(sketch.head(at)) else { continue };
                let Some(taken) = sketch.due(level, at, head) else { continue };
                if sketch.head(at) == spot {
                    let stock = sketch.board.free_cards().to_vec();
                    return Some(Pickings { recipe: level.recipe(job.recipe), stock, taken });
                }
                sketch.start_head(level, at, head.recipe, taken);
            }
            sketch.resolve_tick(level);
        }
        None
    }
}

/// What is free as a job starts, and what it takes.
struct Pickings<'a> {
    recipe: &'a Recipe,
    stock: Vec<(KindId, Tick)>,
    taken: Lives,
}

impl Pickings<'_> {
    /// The lives of the copies that the job's other slots leave for this one.
    fn lives_for(&self, slot: usize) -> Vec<Tick> {
        let Some(kind) = self.recipe.slots().nth(slot) else { return Vec::new() };
        let mut lives: Vec<_> = copies_of(kind, &self.stock).iter().map(|card| card.1).collect();
        for (other, card) in self.recipe.slots().enumerate() {
            let is_its_copy = |&life: &Tick| life == Tick::from(self.taken[other]);
            if other != slot
                && card == kind
                && let Some(index) = lives.iter().position(is_its_copy)
            {
                lives.remove(index);
            }
        }
        lives.dedup();
        lives
    }
}

fn copies_of(kind: KindId, stock: &Stock) -> &Stock {
    &stock[stock.partition_point(|it| it.0 < kind)..stock.partition_point(|it| it.0 <= kind)]
}

/// The lives that a recipe takes from a stock that has its cards: those that are wanted where
/// they are there, and the oldest for the rest.
pub(super) fn taken(recipe: &Recipe, wanted: Lives, stock: &Stock) -> Lives {
    let (mut lives, mut places) = (Lives::default(), [None; STACK]);
    for is_exact in [true, false] {
        for (slot, (kind, life)) in recipe.slots().zip(wanted.map(Tick::from)).enumerate() {
            if places[slot].is_some() || is_exact && life == 0 {
                continue;
            }
            let least = (kind, if is_exact { life } else { 0 });
            let first = stock.partition_point(|&card| card < least);
            let place = (first..stock.len()).find(|&place| !places.contains(&Some(place)));
            if let Some(place) = place.filter(|&place| !is_exact || stock[place] == least) {
                (places[slot], lives[slot]) = (Some(place), stock[place].1 as u8);
            }
        }
    }
    lives
}

/// What a job has to remember to take these lives: nothing of a kind whose oldest they are.
pub(super) fn to_remember(recipe: &Recipe, lives: Lives, stock: &Stock) -> Lives {
    // No other copies have as little life between them as the oldest.
    let total = |lives: Lives, kind| -> Tick {
        recipe.slots().zip(lives).filter(|it| it.0 == kind).map(|it| Tick::from(it.1)).sum()
    };
    let (oldest, mut remembered) = (taken(recipe, Lives::default(), stock), Lives::default());
    for (slot, kind) in recipe.slots().enumerate() {
        if total(lives, kind) != total(oldest, kind) {
            remembered[slot] = lives[slot];
        }
    }
    remembered
}

/// The lives of the cards of a recipe's stack, which may be in any order.
pub(super) fn lives_of(position: &Position, recipe: RecipeId, cards: &[CardId]) -> Lives {
    let mut stock: Vec<_> = (cards.iter().map(|&id| position.card(id)))
        .map(|card| (card.kind, card.life.unwrap_or(0)))
        .collect();
    sort(&mut stock);
    taken(position.level().recipe(recipe), Lives::default(), &stock)
}
