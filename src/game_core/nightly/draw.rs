//! A goal and its recipes drawn at random, and the tables that may be laid for them.

use super::edition::{CLIMB, FEED, GUIDE, HAIL, PAGE_COUNT, page_at};
use super::family::Mix;
use super::night::Terms;
use super::puzzle::Puzzle;
use crate::game_core::dealing::Card::{self, *};
use crate::game_core::dealing::{Dice, LIGHTS, Pages, PerCard, Planner, Route};

/// No year has more of one weekday.
pub(super) const LOTS: u32 = 53;
/// Recipes that use nothing up can be started over and over, which is more work than thought.
const MOST_ENDLESS_RECIPES: u32 = 2;
const SECOND_ROUTE_PERCENT: usize = 70;
/// How often a light is the same as the one before.
const TWIN_PERCENT: usize = 20;
/// How often the goal also wants the Boat in, or the Keeper awake.
const PRESENCE_PERCENT: usize = 15;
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
    pub mix: Mix,
    /// Like lights lie together, and come before any other card.
    goal: Vec<Card>,
    /// The pages of each way to the goal. The second is the first again if there is only one.
    pub routes: [Pages; 2],
    pages: Pages,
    table: PerCard<u8>,
}

impl Draw {
    /// A draw, unless it turns out too large, too small or outside the lot.
    pub fn new(dice: &mut Dice, terms: &Terms, lot: Option<u32>) -> Option<Self> {
        let mix = Mix::new(dice.pick(terms.mixes));
        let (goal, forks) = (goal(dice, terms, mix), dice.chance(SECOND_ROUTE_PERCENT));
        let fits = |route: &Route| {
            terms.work.contains(&route.work) && route.pages.count_ones() <= *terms.recipes.end()
        };
        let mut planner = Planner::new(&mix, dice);
        let first = Some(planner.first_route(&goal)).filter(fits)?;
        let second = forks.then(|| planner.second_route(&goal)).flatten();
        let second = second.filter(fits).unwrap_or(first);
        let table = std::array::from_fn(|card| first.table[card].max(second.table[card]));
        let routes = [first.pages, second.pages];
        let mut draw = Self { mix, goal, routes, pages: routes[0] | routes[1], table };
        draw.share_the_tide();
        if dice.chance(AID_PERCENT) {
            draw.add_aid(dice);
        }
        let is_fit = terms.recipes.contains(&draw.pages.count_ones())
            && lot.is_none_or(|lot| lot == draw.lot())
            && draw.table.iter().sum::<u8>() <= terms.most_cards
            && (draw.pages & ENDLESS).count_ones() <= MOST_ENDLESS_RECIPES;
        is_fit.then_some(draw)
    }

    /// A puzzle with these cards, each at some point in its turning.
    pub fn lay(&self, dice: &mut Dice, terms: &Terms) -> Puzzle {
        let mut table = Vec::new();
        for (card, count) in Card::ALL.into_iter().zip(self.table) {
            table.extend((0..count).map(|_| self.phase(dice, card)));
        }
        table.sort_by_key(|&card| card);
        let (goal, workstations) = (self.goal.clone(), dice.pick(terms.workstations));
        Puzzle { table, pages: self.pages, goal, workstations }
    }

    fn phase(&self, dice: &mut Dice, card: Card) -> Card {
        let (earlier, percent) = match card {
            Flower => (Bud, UNREADY_PERCENT),
            Driftwood => (WetWood, UNREADY_PERCENT),
            Ember => (Torch, 70),
            Child => (SleepingChild, 20),
            Keeper => (DozingKeeper, 50),
            HighTide => (LowTide, 50),
            Boat => (FarSail, 50),
            _ => return card,
        };
        if self.mix.has(earlier) && dice.chance(percent) { earlier } else { card }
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
    fn lot(&self) -> u32 {
        let goal: u64 = self.goal.iter().map(|&card| 1 << (3 * (card as u8 - Beacon as u8))).sum();
        let goal = goal.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Dice::new(goal ^ self.pages).roll(LOTS as usize) as u32
    }
}

/// A light for each family, and then any.
fn goal(dice: &mut Dice, terms: &Terms, mix: Mix) -> Vec<Card> {
    let (mut goal, mut light) = (Vec::with_capacity(5), Beacon);
    for index in 0..dice.pick(terms.lights) {
        light = match mix.families.get(index) {
            Some(family) if index == 0 || goal[0] != Buoy => dice.pick(family.lights),
            _ if dice.chance(TWIN_PERCENT) => light,
            _ => dice.pick(&LIGHTS),
        };
        goal.insert(goal.iter().position(|&card| card == light).unwrap_or(goal.len()), light);
    }
    if let Some(card) = [Boat, Keeper].into_iter().find(|&card| mix.has(card))
        && dice.chance(PRESENCE_PERCENT)
    {
        goal.push(card);
    }
    goal
}
