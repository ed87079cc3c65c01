//! The recipe book.

use super::art::Art;
use crate::game_core::{KindId, Level, Position, RecipeId, Tick, words};
use crate::text::readout;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecipeRow {
    pub id: RecipeId,
    pub name: String,
    pub ticks: Tick,
    pub stack: Vec<Tile>,
    pub products: Vec<Tile>,
    pub is_ready: bool,
    pub description: String,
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
    pub is_lacking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Released,
    Consumed,
    Created,
    Goal,
}

impl RecipeRow {
    pub fn of(position: &Position, id: RecipeId) -> Self {
        let (level, recipe) = (position.level(), position.level().recipe(id));
        let lacking = position.lacking(&recipe.stack());
        let tiles = |kinds: &[KindId], role: Role| -> Vec<Tile> {
            let tile = |(&id, count): (&KindId, usize)| {
                let (kind, is_product) = (level.kind(id), role == Role::Created);
                Tile {
                    kind: id,
                    name: kind.name().to_owned(),
                    art: Art::of(kind),
                    count,
                    role: if is_product && level.goal().contains(&id) { Role::Goal } else { role },
                    lasts: kind.lasts().filter(|_| is_product),
                    is_lacking: !is_product && lacking.contains(&id),
                }
            };
            words::tally(kinds).into_iter().map(tile).collect()
        };
        Self {
            id,
            name: recipe.name().to_owned(),
            ticks: recipe.ticks(),
            stack: [
                tiles(recipe.releases(), Role::Released),
                tiles(recipe.consumes(), Role::Consumed),
            ]
            .concat(),
            products: tiles(recipe.creates(), Role::Created),
            is_ready: position.can_start(id),
            description: readout::recipe(position, id),
        }
    }

    pub fn shows(&self, kind: KindId) -> bool {
        self.stack.iter().chain(&self.products).any(|tile| tile.kind == kind)
    }
}

/// Cards that turn one into the next. A cycle ends with the card that it began with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    pub stages: Vec<Stage>,
    pub description: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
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
        let (mut stages, mut sentences, mut id) = (Vec::new(), Vec::new(), first);
        loop {
            let kind = level.kind(id);
            let next = kind.becomes().filter(|_| !told.contains(&id));
            let (name, art) = (kind.name().to_owned(), Art::of(kind));
            stages.push(Stage { name, art, ticks: next.and(kind.lasts()) });
            let Some(next) = next else { break };
            sentences
                .extend(readout::turning(level, id).map(|told| format!("{}: {told}", kind.name())));
            told.push(std::mem::replace(&mut id, next));
        }
        if stages.len() > 1 {
            chains.push(Chain { stages, description: sentences.join(" ") });
        }
    }
    chains
}
