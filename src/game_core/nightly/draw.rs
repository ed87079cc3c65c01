//! A goal and its recipes drawn at random, and the tables that may be laid for them.

use tiny_sort::stable::sort_by_key;

use super::edition::{CLIMB, FEED, GUIDE, HAIL, PAGE_COUNT, page_at};
use super::family::{Family, Mix};
use super::night::Terms;
use super::puzzle::Puzzle;
use crate::game_core::dealing::Card::{self, *};
use crate::game_core::dealing::{Dice, LIGHTS, Lot, Pages, PerCard, Planner, Route};

/// Recipes that use nothing up can be started over and over, which is more work than thought.
const MOST_ENDLESS_RECIPES: u32 = 2;
/// How many tables are laid for each goal and its recipes.
const TABLES: usize = 5;
/// How many second routes are tried for a first, before it is tried alone.
const FORKS: usize = 2;
/// How often a light that could be any is one that a family leads to.
const FEATURED_PERCENT: usize = 50;
/// How often there is a way to call the Boat, or to feed the fire, that no route needs.
const AID_PERCENT: usize = 25;
/// How often a card on the table has yet to turn into what a route wants.
const UNREADY_PERCENT: usize = 40;

const ENDLESS: Pages = {
    let (mut pages, mut number) = (0, 0);
    while number < PAGE_COUNT {
        pages |= (page_at(number).consumes.is_empty() as Pages) << number;
        number += 1;
    }
    pages
};

pub(super) struct Draw {
    pub terms: &'static Terms,
    pub mix: Mix,
    /// Like lights lie together.
    goal: Vec<Card>,
    /// The pages of each way to the goal. The second is the first again if there is only one.
    pub routes: [Pages; 2],
    pages: Pages,
    table: PerCard<u8>,
}

impl Draw {
    /// A draw, unless it turns out too large, too small or outside the lot.
    pub fn new(dice: &mut Dice, terms: &'static Terms, lot: Option<Lot>) -> Option<Self> {
        let mix = Mix::new(dice.pick(terms.mixes));
        let goal = goal(dice, terms, mix, lot);
        let fits = |route: &Route| {
            terms.work.contains(&route.work)
                && terms.jobs.contains(&route.jobs)
                && route.pages.count_ones() <= *terms.recipes.end()
        };
        let mut planner = Planner::new(&mix, dice);
        let first = Some(planner.first_route(&goal)).filter(fits)?;
        let seconds = [(); FORKS].map(|()| planner.second_route(&goal).filter(fits));
        let mut draw = Self { terms, mix, goal, routes: [0; 2], pages: 0, table: [0; _] };
        for second in seconds.into_iter().flatten().chain([first]) {
            draw.routes = [first.pages, second.pages];
            draw.pages = first.pages | second.pages;
            draw.table = std::array::from_fn(|card| first.table[card].max(second.table[card]));
            draw.share_the_tide();
            if dice.chance(AID_PERCENT) {
                draw.add_aid(dice);
            }
            if first.featured_jobs.max(second.featured_jobs) >= terms.featured_jobs
                && draw.is_of_size()
                && lot.is_none_or(|lot| lot.holds(draw.fingerprint()))
            {
                return Some(draw);
            }
        }
        None
    }

    /// A few different puzzles with these cards, in which every family has a part.
    pub fn puzzles(&self, dice: &mut Dice) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for _ in 0..TABLES {
            let puzzle = self.lay(dice);
            let cards = puzzle.cards();
            let has_part = |family: &Family| family.cards.iter().any(|card| cards.contains(card));
            if self.mix.families.iter().all(has_part) && !puzzles.contains(&puzzle) {
                puzzles.push(puzzle);
            }
        }
        puzzles
    }

    /// Lays each card at some point in its turning.
    fn lay(&self, dice: &mut Dice) -> Puzzle {
        let mut table = Vec::new();
        for (card, count) in Card::ALL.into_iter().zip(self.table) {
            table.extend((0..count).map(|_| self.phase(dice, card)));
        }
        sort_by_key(&mut table, |&card| (laid_beside(card), card));
        let mut goal = self.goal.clone();
        let presence = [Boat, Keeper, HighTide].into_iter().find(|&card| self.mix.has(card));
        goal.extend(presence.filter(|_| dice.chance(self.terms.presence_percent)));
        Puzzle { table, pages: self.pages, goal, workstations: dice.pick(self.terms.workstations) }
    }

    /// The card, or the one that turns into it. Cycles are weighted so that both phases pass often.
    fn phase(&self, dice: &mut Dice, card: Card) -> Card {
        let (earlier, percent) = match card {
            Flower => (Bud, UNREADY_PERCENT),
            Driftwood => (WetWood, UNREADY_PERCENT),
            Ember => (Torch, 70),
            Child => (SleepingChild, 20),
            Keeper => (DozingKeeper, 22),
            HighTide => (LowTide, 55),
            Boat => (FarSail, 33),
            _ => return card,
        };
        if self.mix.has(earlier) && dice.chance(percent) { earlier } else { card }
    }

    fn is_of_size(&self) -> bool {
        self.terms.recipes.contains(&self.pages.count_ones())
            && self.table.iter().sum::<u8>() <= self.terms.most_cards
            && (self.pages & ENDLESS).count_ones() <= MOST_ENDLESS_RECIPES
    }

    /// High and Low Tide are one card.
    fn share_the_tide(&mut self) {
        self.table[HighTide as usize] |= std::mem::take(&mut self.table[LowTide as usize]);
    }

    fn add_aid(&mut self, dice: &mut Dice) {
        let has = |card: Card| self.table[card as usize] > 0;
        if has(Boat) {
            let (page, light) = dice.pick(&[(HAIL, Torch), (GUIDE, Lighthouse)]);
            self.pages |= page;
            if light == Torch || self.pages & CLIMB == 0 {
                self.table[light as usize] = 1;
            }
        } else if has(Ember) && self.pages & FEED == 0 {
            self.pages |= FEED;
            self.table[Driftwood as usize] += 1;
        }
    }

    /// It depends only on the goal and the recipes, so no two lots share those.
    fn fingerprint(&self) -> u64 {
        let goal: u64 = self.goal.iter().map(|&card| 1 << (3 * (card as u8 - Beacon as u8))).sum();
        goal.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ self.pages
    }
}

/// A table has its workers first, then its tools, and then what is used up.
fn laid_beside(card: Card) -> Card {
    match card {
        SleepingChild | Keeper | DozingKeeper => Child,
        HighTide | LowTide | Boat | FarSail | Lighthouse => Flint,
        WetWood => Driftwood,
        Bud => Flower,
        Torch => Ember,
        _ => card,
    }
}

/// A light for each family, and then any. The last settles the goal's class.
fn goal(dice: &mut Dice, terms: &Terms, mix: Mix, lot: Option<Lot>) -> Vec<Card> {
    let (count, mut goal) = (dice.pick(terms.lights), Vec::with_capacity(5));
    for index in 0..count {
        let family = &mix.families[index % mix.families.len()];
        let light = match lot {
            Some(lot) if index + 1 == count => lot.last_light(&goal),
            _ if index + 1 == count => dice.pick(&LIGHTS),
            _ if index < mix.families.len() || dice.chance(FEATURED_PERCENT) => {
                dice.pick(family.lights)
            }
            _ => dice.pick(&LIGHTS),
        };
        goal.insert(goal.iter().position(|&card| card == light).unwrap_or(goal.len()), light);
    }
    goal
}
