//! The recipe book.

use super::art::Art;
use super::breadth::letters;
use super::timeline::bands::MOST_ON_A_PHONE;
use crate::game_core::{KindId, Level, Position, RecipeId, Tick, words};
use crate::text::{cards, labelled, readout, recipes, sentences, tr};

const ROW_LETTERS: usize = 19;

/// How much room a level's recipes have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookShape {
    recipes: usize,
    chains: usize,
}

impl BookShape {
    pub fn of(level: &Level) -> Self {
        Self { recipes: level.recipes().len(), chains: chains_to_come(level).len() }
    }

    /// Each has room for larger pictures, under its name.
    pub fn is_roomy(self) -> bool {
        self.recipes + self.chains.min(1) <= 5
    }

    /// Each has room to say what becomes of its cards, even on a phone.
    pub fn is_sparse(self) -> bool {
        self.recipes + self.chains.min(1) <= 3
    }

    /// Its height, in tenths of a row of two recipes. A longer book scrolls.
    pub fn tenths_on_a_phone(self) -> usize {
        let recipes =
            if self.is_sparse() { 13 * self.recipes } else { 10 * self.recipes.div_ceil(2) };
        (recipes + 6 * self.chains.div_ceil(3)).min(46)
    }
}

/// What a recipe shows at any moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecipeRow {
    pub id: RecipeId,
    pub name: String,
    pub ticks: Tick,
    pub stack: Vec<Tile>,
    pub products: Vec<Tile>,
}

/// Some copies of one card in a recipe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub kind: KindId,
    pub name: String,
    pub art: Art,
    pub count: usize,
    pub role: Role,
    /// For a product that is fleeting.
    pub lasts: Option<Tick>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Released,
    Consumed,
    Created,
    Goal,
}

/// How a recipe stands at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readiness {
    pub lacking: Vec<KindId>,
    pub can_start: bool,
    pub is_running: bool,
}

impl RecipeRow {
    pub fn of(level: &Level, id: RecipeId) -> Self {
        let recipe = level.recipe(id);
        let tiles = |kinds: &[KindId], role: Role| -> Vec<Tile> {
            let tile = |(&id, count): (&KindId, usize)| {
                let (kind, is_product) = (level.kind(id), role == Role::Created);
                Tile {
                    kind: id,
                    name: cards::name(level, id),
                    art: Art::of(kind),
                    count,
                    role: if is_product && level.goal().contains(&id) { Role::Goal } else { role },
                    lasts: kind.lasts().filter(|_| is_product),
                }
            };
            words::tally(kinds).into_iter().map(tile).collect()
        };
        Self {
            id,
            name: recipes::shown(recipe.name()),
            ticks: recipe.ticks(),
            stack: [
                tiles(recipe.releases(), Role::Released),
                tiles(recipe.consumes(), Role::Consumed),
            ]
            .concat(),
            products: tiles(recipe.creates(), Role::Created),
        }
    }

    /// What it makes, in as many words as a phone has room for beside its name.
    pub fn makes(&self) -> String {
        let names: Vec<_> = self.products.iter().map(|tile| tile.name.as_str()).collect();
        let light = self.products.iter().find(|tile| tile.role == Role::Goal);
        match names.join(&tr!("part-gap")) {
            all if letters(&all) + letters(&self.name) <= ROW_LETTERS => all,
            _ => light.map_or(names[0], |tile| &tile.name).to_owned(),
        }
    }

    pub fn shows(&self, kind: KindId) -> bool {
        self.stack.iter().chain(&self.products).any(|tile| tile.kind == kind)
    }
}

impl Readiness {
    pub fn of(position: &Position, id: RecipeId) -> Self {
        let lacking = position.lacking(&position.level().recipe(id).stack());
        Self {
            can_start: lacking.is_empty() && position.can_start(id),
            is_running: position.running().any(|job| job.recipe() == id),
            lacking,
        }
    }

    pub fn words(&self, level: &Level) -> Option<String> {
        readout::readiness(level, self.can_start, self.is_running, &self.lacking)
    }
}

/// Cards that turn one into the next. A cycle ends with the card that it began with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub stages: Vec<Phase>,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phase {
    pub kind: KindId,
    pub name: String,
    pub art: Art,
    /// The ticks until the next stage, if there is one.
    pub ticks: Option<Tick>,
}

/// Every turning of a level, once.
pub fn chains(level: &Level) -> Vec<Chain> {
    let turning = || level.kinds().filter(|(_, kind)| kind.becomes().is_some()).map(|(id, _)| id);
    let is_first = |&id: &KindId| level.kinds().all(|(_, kind)| kind.becomes() != Some(id));
    let (mut told, mut chains) = (Vec::new(), Vec::new());
    for first in turning().filter(is_first).chain(turning()) {
        let (mut stages, mut about, mut id) = (Vec::new(), Vec::new(), first);
        loop {
            let kind = level.kind(id);
            let next = kind.becomes().filter(|_| !told.contains(&id));
            let (name, art) = (cards::name(level, id), Art::of(kind));
            stages.push(Phase { kind: id, name: name.clone(), art, ticks: next.and(kind.lasts()) });
            let Some(next) = next else { break };
            about.extend(readout::turning(level, id).map(|words| labelled(&name, &words)));
            told.push(std::mem::replace(&mut id, next));
        }
        if stages.len() > 1 {
            chains.push(Chain { stages, description: sentences(about) });
        }
    }
    chains
}

/// The turnings that the bands of the opening table do not show.
pub fn chains_to_come(level: &Level) -> Vec<Chain> {
    let turning = level.table().iter().filter(|&&kind| level.kind(kind).becomes().is_some());
    let are_all_banded = turning.count() <= MOST_ON_A_PHONE;
    let is_banded = |chain: &Chain| {
        let first = chain.stages[0].kind;
        level.table().iter().any(|&kind| kind == first || level.turns_into(kind, first))
    };
    chains(level).into_iter().filter(|chain| !(are_all_banded && is_banded(chain))).collect()
}
