//! A plain breadth-first search, which tries every set of starts, with any copies, on every tick.

use std::collections::HashSet;

use beacon_table::game_core::{KindId, Level, Location, Position, RecipeId, Standing, Tick};

/// More states than this make a level too large to check.
const MOST_STATES: usize = 20_000;

pub struct TooLarge;

/// A kind, and its life if it is fleeting.
type Card = (KindId, Option<Tick>);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    free: Vec<Card>,
    /// Each with the ticks that it has left, and the cards that it will release.
    running: Vec<(RecipeId, Tick, Vec<Card>)>,
}

impl State {
    pub fn of(position: &Position) -> Self {
        let at = |location: &dyn Fn(Location) -> bool| -> Vec<Card> {
            let cards = position.cards().filter(|(_, card)| location(card.location()));
            cards.map(|(_, card)| (card.kind(), card.life())).collect()
        };
        let jobs = position.workstations().filter_map(|(_, workstation)| workstation.job());
        let running = jobs.map(|job| {
            let mut held = at(&|location| location == Location::Reserved(job.workstation()));
            held.retain(|card| position.level().recipe(job.recipe()).releases().contains(&card.0));
            (job.recipe(), job.completes() - position.tick(), held)
        });
        let mut state = Self { free: at(&Location::is_free), running: running.collect() };
        state.free.sort();
        state
    }

    /// Each way to start a recipe, the one with the oldest copies first.
    pub fn starts(&self, level: &Level, id: RecipeId) -> Vec<Self> {
        if self.running.len() == level.workstations() {
            return Vec::new();
        }
        let recipe = level.recipe(id);
        let mut ways = vec![(self.free.clone(), Vec::new())];
        for kind in recipe.stack() {
            for (free, held) in std::mem::take(&mut ways) {
                for index in (0..free.len()).filter(|&index| free[index].0 == kind) {
                    let (mut free, mut held) = (free.clone(), held.clone());
                    held.push(free.remove(index));
                    held.retain(|card| recipe.releases().contains(&card.0));
                    held.sort();
                    let way = (free, held);
                    if !ways.contains(&way) {
                        ways.push(way);
                    }
                }
            }
        }
        let running = |held| [&self.running[..], &[(id, recipe.ticks(), held)]].concat();
        ways.into_iter().map(|(free, held)| Self { free, running: running(held) }).collect()
    }

    pub fn tick(&self, level: &Level) -> Self {
        let new = |kind: KindId| (kind, level.kind(kind).lasts());
        let aged = |&(kind, life): &Card| match life {
            Some(1) => level.kind(kind).becomes().map(new),
            _ => Some((kind, life.map(|life| life - 1))),
        };
        let mut free: Vec<_> = self.free.iter().filter_map(aged).collect();
        let mut running = Vec::new();
        for (id, left, held) in self.running.clone() {
            if left > 1 {
                running.push((id, left - 1, held));
            } else {
                free.extend(held);
                free.extend(level.recipe(id).creates().iter().copied().map(new));
            }
        }
        free.sort();
        running.sort();
        Self { free, running }
    }

    pub fn wins(&self, level: &Level) -> bool {
        level.goal().iter().all(|&kind| {
            let wanted = level.goal().iter().filter(|&&other| other == kind).count();
            self.free.iter().filter(|card| card.0 == kind).count() >= wanted
        })
    }

    /// This state after each set of starts from `first` on, the empty one included.
    fn choices(self, level: &Level, first: usize, all: &mut Vec<Self>) {
        for (index, (id, _)) in level.recipes().enumerate().skip(first) {
            for next in self.starts(level, id) {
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
