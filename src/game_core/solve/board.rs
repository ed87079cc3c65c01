//! A position without card numbers or stacks, which is cheap to copy, play and compare.

use crate::game_core::level::limits::STACK;
use crate::game_core::rules::layout::Lives;
use crate::game_core::{KindId, Level, Position, RecipeId, Tick};

/// Which copies a start takes: for each card of its stack in turn, how many older ones it passes
/// over. The default takes the oldest.
pub(super) type Picks = [u16; STACK];

/// The lists are kept in order, so that boards which play alike are equal.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    /// The free cards, each with its life, or 0 if it lasts for ever.
    pub(super) free: Vec<(KindId, Tick)>,
    /// The running recipes, each with the ticks that it has left.
    pub(super) running: Vec<(RecipeId, Tick)>,
    /// The fleeting cards that those will release: the ticks until then, the kind and the life.
    pub(super) held: Vec<(Tick, KindId, Tick)>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut board = Self::default();
        for (_, card) in position.cards().filter(|(_, card)| card.location().is_free()) {
            board.add(card.kind(), card.life());
        }
        for job in position.running() {
            let (recipe, left) =
                (position.level().recipe(job.recipe), job.completes - position.tick);
            board.run(job.recipe, left);
            let stack = position.workstation(job.workstation).stack.iter();
            for card in stack.map(|&card| position.card(card)) {
                if let Some(life) = card.life.filter(|_| recipe.releases.contains(&card.kind)) {
                    insert(&mut board.held, (left, card.kind, life));
                }
            }
        }
        board
    }

    /// Copies another board without allocating.
    pub fn copy(&mut self, other: &Self) {
        self.free.clone_from(&other.free);
        self.running.clone_from(&other.running);
        self.held.clone_from(&other.held);
    }

    /// Writes what tells this board from every other.
    pub(super) fn write_key(&self, key: &mut Vec<[u8; 2]>) {
        key.push([self.held.len() as u8, self.running.len() as u8]);
        key.extend(self.running.iter().map(|&(recipe, left)| [recipe.index() as u8, left as u8]));
        for &(left, kind, life) in &self.held {
            key.extend([[0, left as u8], [kind.index() as u8, life as u8]]);
        }
        key.extend(self.free.iter().map(|&(kind, life)| [kind.index() as u8, life as u8]));
    }

    pub fn can_start(&self, level: &Level, recipe: RecipeId) -> bool {
        !self.is_busy(level) && self.has_cards(level, recipe)
    }

    /// Whether no workstation is idle.
    pub fn is_busy(&self, level: &Level) -> bool {
        self.running.len() >= level.workstations()
    }

    pub fn has_cards(&self, level: &Level, recipe: RecipeId) -> bool {
        let recipe = level.recipe(recipe);
        self.holds(recipe.consumes()) && self.holds(recipe.releases())
    }

    /// The free cards in order, each with its life, or 0 if it lasts for ever.
    pub fn free_cards(&self) -> &[(KindId, Tick)] {
        &self.free
    }

    /// Starts a recipe that can start, with free copies of these lives.
    pub fn start_taking(&mut self, level: &Level, id: RecipeId, lives: Lives) {
        let recipe = level.recipe(id);
        for (slot, (kind, life)) in recipe.slots().zip(lives.map(Tick::from)).enumerate() {
            let (_, life) = self.free.remove(self.free.partition_point(|&it| it < (kind, life)));
            if life > 0 && slot < recipe.releases().len() {
                insert(&mut self.held, (recipe.ticks(), kind, life));
            }
        }
        self.run(id, recipe.ticks());
    }

    /// Starts a recipe that can start, with the oldest copies.
    pub fn start(&mut self, level: &Level, id: RecipeId) {
        self.start_with(level, id, Picks::default());
    }

    /// Starts a recipe that can start, and gives the lives of the cards that it took.
    /// A pick that passes over every copy takes the freshest.
    pub(super) fn start_with(&mut self, level: &Level, id: RecipeId, picks: Picks) -> Lives {
        let (recipe, mut lives) = (level.recipe(id), Lives::default());
        for (slot, &kind) in recipe.releases().iter().chain(recipe.consumes()).enumerate() {
            let oldest = self.oldest(kind);
            let fresher = self.free[oldest + 1..].iter().take(picks[slot].into());
            let passed = fresher.take_while(|card| card.0 == kind).count();
            let (_, life) = self.free.remove(oldest + passed);
            if life > 0 && slot < recipe.releases().len() {
                insert(&mut self.held, (recipe.ticks(), kind, life));
            }
            lives[slot] = life as u8;
        }
        self.run(id, recipe.ticks());
        lives
    }

    /// The next different choice of copies for a recipe that can start. A card that it consumes
    /// and that cannot turn is always the oldest, which is never worse.
    pub(super) fn picks_after(
        &self,
        level: &Level,
        id: RecipeId,
        mut picks: Picks,
    ) -> Option<Picks> {
        let recipe = level.recipe(id);
        let (releases, consumes) = (recipe.releases(), recipe.consumes());
        let kind_at =
            |slot: usize| *releases.get(slot).unwrap_or_else(|| &consumes[slot - releases.len()]);
        let size = releases.len() + consumes.len();
        for slot in (0..size).rev() {
            let kind = kind_at(slot);
            let details = level.kind(kind);
            if details.lasts.is_none() || slot >= releases.len() && details.becomes.is_none() {
                continue;
            }
            let alike = |other: &usize| kind_at(*other) == kind;
            let first = self.oldest(kind) + (0..slot).filter(alike).count();
            let taken = self.free[first + usize::from(picks[slot])];
            let fresher = self.free.partition_point(|&card| card <= taken);
            let last = self.free.get(fresher + (slot + 1..size).filter(alike).count());
            if last.is_some_and(|card| card.0 == kind) {
                picks[slot] = (fresher - first) as u16;
                for later in slot + 1..size {
                    let previous = (0..later).rfind(|&other| kind_at(other) == kind_at(later));
                    picks[later] = previous.map_or(0, |other| picks[other]);
                }
                return Some(picks);
            }
        }
        None
    }

    /// The lives of each choice of copies but the oldest, for a recipe that can start.
    pub fn fresher_ways(&self, level: &Level, id: RecipeId) -> impl Iterator<Item = Lives> {
        let after = move |picks: &Picks| self.picks_after(level, id, *picks);
        std::iter::successors(after(&Picks::default()), after)
            .map(move |picks| self.clone().start_with(level, id, picks))
    }

    /// Resolves a tick, and says whether it wins.
    pub fn tick(&mut self, level: &Level) -> bool {
        self.age(level);
        while let Some(&(1, kind, life)) = self.held.first() {
            self.held.remove(0);
            self.add(kind, Some(life));
        }
        self.held.iter_mut().for_each(|(left, ..)| *left -= 1);
        for job in 0..self.running.len() {
            self.running[job].1 -= 1;
            if let (id, 0) = self.running[job] {
                let recipe = level.recipe(id);
                let lasting =
                    recipe.releases().iter().filter(|&&it| level.kind(it).lasts.is_none());
                for &kind in lasting.chain(recipe.creates()) {
                    self.add(kind, level.kind(kind).lasts());
                }
            }
        }
        self.running.retain(|&(_, left)| left > 0);
        self.holds(level.goal())
    }

    /// How many copies are free, or will come from a running recipe.
    pub fn expected(&self, level: &Level, kind: KindId) -> usize {
        let recipes = self.running.iter().map(|&(id, _)| level.recipe(id));
        let coming = recipes.map(|it| copies(it.releases(), kind) + copies(it.creates(), kind));
        self.free.iter().filter(|card| card.0 == kind).count() + coming.sum::<usize>()
    }

    /// Where the free copies of a kind lie.
    pub(super) fn pile(&self, kind: usize) -> std::ops::Range<usize> {
        self.free.partition_point(|card| card.0.index() < kind)
            ..self.free.partition_point(|card| card.0.index() <= kind)
    }

    fn age(&mut self, level: &Level) {
        let mut has_turned = false;
        self.free.retain_mut(|(kind, life)| {
            if *life != 1 {
                *life = life.saturating_sub(1);
            } else if let Some(next) = level.kind(*kind).becomes {
                (*kind, *life, has_turned) = (next, level.kind(next).lasts.unwrap_or(0), true);
            } else {
                return false;
            }
            true
        });
        if has_turned {
            self.free.sort_unstable();
        }
    }

    fn holds(&self, cards: &[KindId]) -> bool {
        cards.iter().all(|&kind| {
            let last = self.free.get(self.oldest(kind) + copies(cards, kind) - 1);
            last.is_some_and(|card| card.0 == kind)
        })
    }

    fn oldest(&self, kind: KindId) -> usize {
        self.free.partition_point(|card| card.0 < kind)
    }

    fn add(&mut self, kind: KindId, life: Option<Tick>) {
        insert(&mut self.free, (kind, life.unwrap_or(0)));
    }

    fn run(&mut self, recipe: RecipeId, ticks: Tick) {
        insert(&mut self.running, (recipe, ticks));
    }
}

pub(super) fn insert<T: Ord>(sorted: &mut Vec<T>, item: T) {
    sorted.insert(sorted.partition_point(|other| *other <= item), item);
}

pub(in crate::game_core) fn copies(cards: &[KindId], kind: KindId) -> usize {
    cards.iter().filter(|&&card| card == kind).count()
}
