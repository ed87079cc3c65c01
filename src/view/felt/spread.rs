//! Where every card of a position lies on the felt.

use tiny_sort::stable::{sort, sort_by_key};

use super::layout::{Layout, Pose};
use super::piles::{Pile, origin, stacked};
use crate::game_core::level::limits::STACK;
use crate::game_core::{CardId, KindId, Position};

/// The spent cards under these cannot be seen, so they need no element.
const SPENT_SHOWN: usize = 32;
/// How far each card under a pile's top one peeps out, in pixels, if that covers no neighbour.
const PEEP: f32 = 2.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Laid {
    pub card: CardId,
    /// The kind that it began as. Another line of play may give its number to another card.
    pub origin: KindId,
    pub pose: Pose,
    /// The top of the pile that it is in, unless it is spent.
    pub top: Option<CardId>,
    /// The pile that it is the top of. It is empty for a card that is covered or spent.
    pub pile: Pile,
    /// Where it comes from, if a job made it.
    pub entrance: Option<Pose>,
}

/// The cards in number order, whatever their places. `places` are those on the table.
///
/// A card lies over all that have higher numbers, always, since restacking one draws it again.
pub fn spread(position: &Position, places: &[Pile], layout: &Layout) -> Vec<Laid> {
    let mut laid = Vec::new();
    let mut lay = |card: CardId, pose, top, pile| {
        let (origin, _) = origin(position, card);
        let entrance = entrance(position, card, origin, layout);
        laid.push(Laid { card, origin, pose, top, pile, entrance });
    };
    let mut lay_pile = |pile: &[CardId], top: Pose| {
        // No move takes more than a stack from a pile, so the rest would never be seen.
        for (depth, &card) in pile.iter().enumerate().take(STACK + 1) {
            let peep = (PEEP * top.scale).min(layout.gap / 2.0) * depth.min(2) as f32;
            let own = if depth == 0 { pile.to_vec() } else { Pile::new() };
            lay(card, Pose { x: top.x + peep, y: top.y + peep, ..top }, Some(pile[0]), own);
        }
    };
    for (place, pile) in places.iter().enumerate() {
        lay_pile(pile, layout.on_table(place));
    }
    for (at, _) in position.workstations() {
        let piles = stacked(position, at);
        for (index, pile) in piles.iter().enumerate() {
            lay_pile(pile, layout.in_stack(at, index, piles.len()));
        }
    }
    let spent = position.cards().filter_map(|(id, card)| Some((card.spent()?, id)));
    let mut spent: Vec<_> = spent.collect();
    sort(&mut spent);
    let unseen = spent.len().saturating_sub(SPENT_SHOWN);
    for (index, &(_, card)) in spent.iter().enumerate().skip(unseen) {
        lay(card, layout.among_spent(index), None, Pile::new());
    }
    sort_by_key(&mut laid, |it| it.card);
    laid
}

fn entrance(position: &Position, card: CardId, kind: KindId, layout: &Layout) -> Option<Pose> {
    let (level, appeared) = (position.level(), position.card(card).appeared());
    let mut jobs = position.jobs().filter(|job| job.completes() == appeared);
    let maker = jobs.find(|job| level.recipe(job.recipe()).creates().contains(&kind))?;
    Some(layout.in_stack(maker.workstation(), 1, 1))
}
