//! The families of cards that turn, and how a draw brings them in.

use super::edition::*;
use crate::game_core::dealing::Card::{self, *};
use crate::game_core::dealing::{Book, Dice, Page, Pages, Source};

/// How often a card that could lie on the table has to be made, and how often a raw one has.
const MADE_PERCENT: usize = 55;
const RAW_MADE_PERCENT: usize = 20;
/// How often a card that the night's own recipes can make is made by one of those.
const FEATURED_PERCENT: usize = 60;
/// How often the table holds a first copy of a card that is otherwise made.
const HEAD_START_PERCENT: usize = 25;
/// How often a night of fire lays its Embers on the table.
const LAID_FIRE_PERCENT: usize = 65;

pub(super) struct Family {
    /// Its cards that turn.
    pub cards: &'static [Card],
    pub pages: Pages,
    /// The lights that its recipes lead to, the likelier ones more than once.
    pub lights: &'static [Card],
}

pub(super) const BUDS: Family =
    Family { cards: &[Bud], pages: PLANT, lights: &[Beacon, Beacon, Beacon, GlowJar, Candle] };
pub(super) const FIRE: Family = Family {
    cards: &[Torch, WetWood],
    pages: FEED | DRY | POUR | SEAL,
    lights: &[Bonfire, Bonfire, Candle, Beacon],
};
pub(super) const KEEPER: Family = Family {
    cards: &[Keeper, DozingKeeper],
    pages: SPLICE | PATCH | CLIMB,
    lights: &[Lighthouse, Lighthouse, Lighthouse, Beacon, Candle],
};
pub(super) const TIDE: Family =
    Family { cards: &[HighTide, LowTide], pages: PADDLE | TRAWL, lights: &[Lamp, Lamp, Bonfire] };
pub(super) const BOAT: Family =
    Family { cards: &[Boat, FarSail], pages: UNLOAD | TRADE, lights: &[Lamp, Candle] };
/// The Buoy needs the tide too.
pub(super) const MOORING: Family = Family { pages: BOAT.pages | LAUNCH, lights: &[Buoy], ..BOAT };
pub(super) const NAPS: Family =
    Family { cards: &[SleepingChild], pages: CHASE, lights: &[GlowJar] };

/// The families of one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Mix {
    pub families: &'static [Family],
    /// Their pages.
    pub featured: Pages,
}

impl Mix {
    pub fn new(families: &'static [Family]) -> Self {
        Self { families, featured: families.iter().fold(0, |all, family| all | family.pages) }
    }

    /// Whether it has the family of a card that turns.
    pub fn has(self, card: Card) -> bool {
        self.families.iter().any(|family| family.cards.contains(&card))
    }
}

impl Book for Mix {
    fn page(&self, number: usize) -> &'static Page {
        page_at(number)
    }

    fn makers(&self, card: usize) -> Pages {
        MAKERS[card] & (PLAIN | self.featured)
    }

    fn source(&self, dice: &mut Dice, card: Card) -> Source {
        let makers = self.makers(card as usize);
        let has_fire = self.featured & FEED != 0;
        let is_fire = has_fire && matches!(card, Ember | Torch);
        if makers == 0 || is_fire && dice.chance(LAID_FIRE_PERCENT) {
            return Source { page: None, head_start: false };
        }
        let is_light = (Beacon..=Lighthouse).contains(&card);
        let may_be_laid = !is_light && lasts(card).is_none();
        let percent = if card.is_raw() { RAW_MADE_PERCENT } else { MADE_PERCENT };
        let page = if makers & self.featured != 0 && dice.chance(FEATURED_PERCENT) {
            dice.page(makers & self.featured)
        } else if !may_be_laid || dice.chance(percent) {
            dice.page(makers)
        } else {
            None
        };
        Source { page, head_start: may_be_laid && dice.chance(HEAD_START_PERCENT) }
    }

    fn featured(&self) -> Pages {
        self.featured
    }

    fn counts_as(&self, created: Card, wanted: Card) -> Card {
        if created == wanted { created } else { becomes(created).unwrap_or(created) }
    }
}
