//! A plain breadth-first search, which tries every set of starts on every tick.

use std::collections::HashSet;

use beacon_table::game_core::{KindId, Level, Position, RecipeId, Standing, Tick};

/// More states than this make a level too large to check.
const MOST_STATES: usize = 20_000;

pub struct TooLarge;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    /// Each with its life, if it can wilt.
    free: Vec<(KindId, Option<Tick>)>,
    /// Each with the ticks that it has left.
    running: Vec<(RecipeId, Tick)>,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let free = position.cards().filter(|(_, card)| card.location().is_free());
        let jobs = position.workstations().filter_map(|(_, workstation)| workstation.job());
        let mut state = Self {
            free: free.map(|(_, card)| (card.kind(), card.life())).collect(),
            running: jobs.map(|job| (job.recipe(), job.completes() - position.tick())).collect(),
        };
        state.free.sort();
        state
    }

    /// Starts a recipe with the oldest copies, if it can start.
    pub fn start(&self, level: &Level, id: RecipeId) -> Option<Self> {
        let mut next = self.without(&level.recipe(id).stack())?;
        next.running.push((id, level.recipe(id).ticks()));
        (next.running.len() <= level.workstations()).then_some(next)
    }

    pub fn tick(&self, level: &Level) -> Self {
        let lasting = self.free.iter().filter(|(_, life)| *life != Some(1));
        let mut free: Vec<_> = lasting.map(|&(kind, life)| (kind, life.map(|it| it - 1))).collect();
        let mut running = Vec::new();
        for &(id, left) in &self.running {
            let recipe = level.recipe(id);
            if left > 1 {
                running.push((id, left - 1));
            } else {
                let cards = recipe.releases().iter().chain(recipe.creates());
                free.extend(cards.map(|&kind| (kind, level.kind(kind).lasts())));
            }
        }
        free.sort();
        running.sort();
        Self { free, running }
    }

    pub fn wins(&self, level: &Level) -> bool {
        self.without(level.goal()).is_some()
    }

    fn without(&self, kinds: &[KindId]) -> Option<Self> {
        let mut rest = self.clone();
        for &kind in kinds {
            rest.free.remove(rest.free.iter().position(|card| card.0 == kind)?);
        }
        Some(rest)
    }

    /// This state after each set of starts from `first` on, the empty one included.
    fn choices(self, level: &Level, first: usize, all: &mut Vec<Self>) {
        for (index, (id, _)) in level.recipes().enumerate().skip(first) {
            if let Some(next) = self.start(level, id) {
                next.choices(level, index, all);
            }
        }
        all.push(self);
    }
}

pub fn par(position: &Position) -> Result<Option<Tick>, TooLarge> {
    let level = position.level();
    if position.standing() == Standing::Won {
        return Ok(Some(position.tick()));
    }
    let (mut layer, mut seen) = (vec![State::of(position)], HashSet::new());
    for tick in position.tick() + 1..=level.deadline() {
        let mut chosen = Vec::new();
        layer.into_iter().for_each(|state| state.choices(level, 0, &mut chosen));
        layer = chosen.iter().map(|state| state.tick(level)).collect();
        if layer.iter().any(|state| state.wins(level)) {
            return Ok(Some(tick));
        }
        layer.retain(|state| seen.insert(state.clone()));
        if seen.len() > MOST_STATES {
            return Err(TooLarge);
        }
    }
    Ok(None)
}
