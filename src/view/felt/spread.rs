//! Where every card of a position lies on the felt.

use super::layout::{Layout, Pose};
use super::piles::{Pile, origin, piles_of};
use crate::game_core::level::limits::STACK;
use crate::game_core::{CardId, KindId, Position};

/// The spent cards under these cannot be seen, so they need no element.
const SPENT_SHOWN: usize = 32;
/// How far each card under a pile's top one peeps out, in pixels.
const PEEP: f32 = 2.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Laid {
    pub card: CardId,
    /// The kind that it began as. Another line of play may give its number to another card.
    pub origin: KindId,
    pub pose: Pose,
    /// Higher cards lie over lower ones.
    pub layer: usize,
    /// The pile that it is the top of. It is empty for a card that is covered or spent.
    pub pile: Pile,
    /// Where it comes from, if a job made it.
    pub entrance: Option<Pose>,
}

/// The cards in number order, whatever their places. `places` are those on the table.
pub fn spread(position: &Position, places: &[Pile], layout: &Layout) -> Vec<Laid> {
    let mut laid = Vec::new();
    let mut lay = |card: CardId, pose, layer, pile| {
        let (origin, _) = origin(position, card);
        let entrance = entrance(position, card, origin, layout);
        laid.push(Laid { card, origin, pose, layer, pile, entrance });
    };
    let mut lay_pile = |pile: &[CardId], top: Pose, layer: usize| {
        // No move takes more than a stack from a pile, so the rest would never be seen.
        for (depth, &card) in pile.iter().enumerate().take(STACK + 1) {
            let peep = PEEP * top.scale * depth.min(2) as f32;
            let pile = if depth == 0 { pile.to_vec() } else { Pile::new() };
            lay(card, Pose { x: top.x + peep, y: top.y + peep, ..top }, layer - depth, pile);
        }
    };
    for (place, pile) in places.iter().enumerate() {
        lay_pile(pile, layout.on_table(place), SPENT_SHOWN + 10);
    }
    for (at, workstation) in position.workstations() {
        let mut piles = piles_of(position, workstation.stack());
        let count = piles.len();
        for (index, pile) in piles.iter_mut().enumerate() {
            // The card that was put there last is on top, and so keeps the keyboard's focus.
            pile.reverse();
            lay_pile(pile, layout.in_stack(at, index, count), SPENT_SHOWN + 20);
        }
    }
    let spent = position.cards().filter_map(|(id, card)| Some((card.spent()?, id)));
    let mut spent: Vec<_> = spent.collect();
    spent.sort_unstable();
    let unseen = spent.len().saturating_sub(SPENT_SHOWN);
    for (index, &(_, card)) in spent.iter().enumerate().skip(unseen) {
        lay(card, layout.among_spent(index), index - unseen + 1, Pile::new());
    }
    laid.sort_by_key(|it| it.card);
    laid
}

fn entrance(position: &Position, card: CardId, kind: KindId, layout: &Layout) -> Option<Pose> {
    let (level, appeared) = (position.level(), position.card(card).appeared());
    let mut jobs = position.jobs().filter(|job| job.completes() == appeared);
    let maker = jobs.find(|job| level.recipe(job.recipe()).creates().contains(&kind))?;
    Some(layout.in_stack(maker.workstation(), 1, 1))
}
