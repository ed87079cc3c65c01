//! What the nightly adds to the daily's edition of the deck and the recipe book.
//!
//! It is a copy on purpose: the campaign's book may grow, and a night's level may not change.

use crate::game_core::daily::edition as daily;
use crate::game_core::dealing::Card::{self, *};
use crate::game_core::dealing::{Page, Pages, PerCard, page};

/// In the book's order, in which they follow the daily's.
static ADDED: [Page; 17] = [
    page("Plant", &[Gardener], &[Seed], &[Bud], 1),
    page("Feed", &[], &[Ember, Driftwood], &[Torch], 1),
    page("Dry", &[Ember], &[WetWood], &[Driftwood], 2),
    page("Pour", &[Ember], &[Wax, Twine], &[Candle], 3),
    page("Seal", &[Torch], &[Shards], &[Jar], 2),
    page("Splice", &[Keeper], &[Reed], &[Twine], 2),
    page("Patch", &[Keeper], &[Shards], &[Jar], 3),
    page("Climb", &[Keeper], &[Lamp], &[Lighthouse], 2),
    page("Paddle", &[Child, LowTide], &[], &[Shell], 2),
    page("Trawl", &[Net, HighTide], &[], &[WetWood], 2),
    page("Unload", &[Tinker, Boat], &[], &[Oil], 2),
    page("Trade", &[], &[Boat, Flower], &[FarSail, Oil], 1),
    page("Launch", &[Boat, HighTide], &[Lamp], &[Buoy], 1),
    page("Hail", &[Torch], &[FarSail], &[Boat], 1),
    page("Chase", &[], &[Child, Jar], &[GlowJar, SleepingChild], 1),
    page("Guide", &[Lighthouse], &[FarSail], &[Boat], 1),
    page("Roll", &[Gardener], &[Wax, Reed], &[Candle], 1),
];

const FIRST_ADDED: usize = daily::PAGES.len();
pub(super) const PAGE_COUNT: usize = FIRST_ADDED + ADDED.len();

pub(super) const PLANT: Pages = 1 << FIRST_ADDED;
pub(super) const FEED: Pages = PLANT << 1;
pub(super) const DRY: Pages = PLANT << 2;
pub(super) const POUR: Pages = PLANT << 3;
pub(super) const SEAL: Pages = PLANT << 4;
pub(super) const SPLICE: Pages = PLANT << 5;
pub(super) const PATCH: Pages = PLANT << 6;
pub(super) const CLIMB: Pages = PLANT << 7;
pub(super) const PADDLE: Pages = PLANT << 8;
pub(super) const TRAWL: Pages = PLANT << 9;
pub(super) const UNLOAD: Pages = PLANT << 10;
pub(super) const TRADE: Pages = PLANT << 11;
pub(super) const LAUNCH: Pages = PLANT << 12;
pub(super) const HAIL: Pages = PLANT << 13;
pub(super) const CHASE: Pages = PLANT << 14;
pub(super) const GUIDE: Pages = PLANT << 15;
const ROLL: Pages = PLANT << 16;
/// The pages that any night may use.
pub(super) const PLAIN: Pages = (PLANT - 1) | ROLL;

pub(super) const fn page_at(number: usize) -> &'static Page {
    if number < FIRST_ADDED { &daily::PAGES[number] } else { &ADDED[number - FIRST_ADDED] }
}

/// How long a card that turns lasts, and what it becomes.
pub(super) const fn turning(card: Card) -> Option<(u8, Card)> {
    Some(match card {
        Bud => (3, Flower),
        WetWood => (4, Driftwood),
        Torch => (3, Ember),
        SleepingChild => (3, Child),
        Keeper => (1, DozingKeeper),
        DozingKeeper => (3, Keeper),
        HighTide => (3, LowTide),
        LowTide => (3, HighTide),
        Boat => (2, FarSail),
        FarSail => (3, Boat),
        _ => return None,
    })
}

pub(super) fn becomes(card: Card) -> Option<Card> {
    turning(card).map(|(_, next)| next)
}

pub(super) fn lasts(card: Card) -> Option<u8> {
    turning(card).map(|(lasts, _)| lasts).or_else(|| daily::lasts(card))
}

/// For each card, the pages that create it or a card that turns into it. Nothing makes a worker
/// or the Boat: those only come back.
pub(super) static MAKERS: PerCard<Pages> = {
    let (mut makers, mut number) = ([0; _], 0);
    while number < PAGE_COUNT {
        let mut creates = page_at(number).creates;
        while let [card, rest @ ..] = creates {
            if !matches!(card, SleepingChild | Boat | FarSail) {
                makers[*card as usize] |= 1 << number;
                if let Some((_, next)) = turning(*card) {
                    makers[next as usize] |= 1 << number;
                }
            }
            creates = rest;
        }
        number += 1;
    }
    makers
};
