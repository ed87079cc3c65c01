//! The bands under the lanes: what each card that turns is, and when.

use tiny_sort::stable::sort_by_key;

use crate::game_core::plan::{self, Stretch};
use crate::game_core::{CardId, KindId, Level, Tick};
use crate::text::cards::{self, Cards};
use crate::text::{plan as text, tr};
use crate::view::art::Art;

pub const MOST_ON_A_PHONE: usize = 3;
pub const MOST: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BandRow {
    pub card: CardId,
    pub row: usize,
    pub label: String,
    pub spells: Vec<Spell>,
}

/// The time that a card spends under one name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spell {
    pub from: Tick,
    pub to: Tick,
    /// When work holds it.
    pub held: Vec<(Tick, Tick)>,
    pub name: String,
    pub art: Art,
    pub tint: Tint,
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Sand,
    Sea,
    Coral,
    Leaf,
    /// For a card that is away, asleep or of no use.
    Dim,
}

/// The rows to keep for a level's bands, so that the timeline's height never changes.
pub fn rows_needed(level: &Level, most: usize) -> usize {
    let turning =
        |kinds: &[KindId]| kinds.iter().filter(|&&it| level.kind(it).becomes().is_some()).count();
    let made: usize = level.recipes().map(|(_, recipe)| turning(recipe.creates())).sum();
    (turning(level.table()) + if made > 0 { 1 + made / 2 } else { 0 }).min(most)
}

/// The bands that fit in some rows, and how many do not. Cycles come first. A band that is
/// `wanted` is always shown, and cards that are never in play together share a row.
pub fn arrange(
    level: &Level,
    all: &[plan::Band],
    rows: usize,
    is_wanted: impl Fn(&plan::Band) -> bool,
) -> (Vec<BandRow>, usize) {
    let mut order: Vec<_> = all.iter().filter(|band| !band.stretches.is_empty()).collect();
    sort_by_key(&mut order, |band| !band.is_cycle);
    let mut placed = pack(&order, rows);
    let is_placed = |band: &plan::Band| placed.iter().any(|(it, _)| it.card == band.card);
    if order.iter().any(|band| is_wanted(band) && !is_placed(band)) {
        sort_by_key(&mut order, |band| !is_wanted(band));
        placed = pack(&order, rows);
    }
    sort_by_key(&mut placed, |(band, _)| band.card);
    // A turning on the very last tick matters only if it makes a card of the goal.
    let matters = |it: &&Stretch| it.from < it.until || level.goal().contains(&it.kind);
    let band = |&(band, row): &(&plan::Band, usize)| BandRow {
        card: band.card,
        row,
        label: tr!("plan-band", card = Cards::one(level, band.stretches[0].kind)),
        spells: band
            .stretches
            .iter()
            .filter(matters)
            .map(|stretch| Spell::of(level, stretch))
            .collect(),
    };
    (placed.iter().map(band).collect(), order.len() - placed.len())
}

fn pack<'a>(order: &[&'a plan::Band], rows: usize) -> Vec<(&'a plan::Band, usize)> {
    let span = |band: &plan::Band| {
        (band.stretches[0].from, band.stretches[band.stretches.len() - 1].until)
    };
    let mut placed: Vec<(&plan::Band, usize)> = Vec::new();
    for &band in order {
        let (from, until) = span(band);
        let is_clear =
            |&(other, _): &(&plan::Band, usize)| span(other).1 <= from || until <= span(other).0;
        let free = (0..rows).find(|&row| placed.iter().filter(|it| it.1 == row).all(is_clear));
        placed.extend(free.map(|row| (band, row)));
    }
    placed
}

impl Spell {
    fn of(level: &Level, stretch: &Stretch) -> Self {
        let kind = level.kind(stretch.kind);
        Self {
            from: stretch.from,
            to: stretch.until,
            held: stretch.held.clone(),
            name: cards::name(level, stretch.kind),
            art: Art::of(kind),
            tint: Tint::of(level, stretch.kind),
            label: text::stretch(level, stretch),
        }
    }
}

impl Tint {
    fn of(level: &Level, kind: KindId) -> Self {
        let is_used = level.recipes().any(|(_, recipe)| recipe.stack().contains(&kind));
        match level.kind(kind).picture().map(|drawn| drawn.name) {
            Some("Low Tide" | "Torch" | "Keeper" | "Driftwood") => Self::Sand,
            Some("High Tide" | "Wet Wood") => Self::Sea,
            Some("Boat" | "Ember" | "Flower") => Self::Coral,
            Some("Bud") => Self::Leaf,
            Some("Far Sail") => Self::Dim,
            _ if !is_used && !level.goal().contains(&kind) => Self::Dim,
            _ => [Self::Sand, Self::Sea, Self::Coral, Self::Leaf][kind.index() % 4],
        }
    }
}
