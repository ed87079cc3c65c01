//! A puzzle drawn at random, before it is judged.

use super::difficulty::Terms;
use super::edition::{self, CARDS, Edition, PAGES};

use crate::game_core::dealing::{
    Card, Dice, LIGHTS, Lot, NAMES, Page, Pages, Planner, Route, names,
};
use crate::game_core::level::Draft;

const MOST_TABLE_CARDS: u8 = 12;
/// Recipes that use nothing up can be started over and over, which makes luck low for no reason.
const MOST_ENDLESS_RECIPES: usize = 2;
const SECOND_ROUTE_PERCENT: usize = 60;

pub(super) struct Draw {
    /// Like lights lie together.
    pub goal: Vec<Card>,
    /// The second is the first again if the puzzle has only one.
    pub routes: [Route; 2],
    table: [u8; CARDS],
    workstations: usize,
}

impl Draw {
    /// A draw, unless it turns out too large, too small or outside the lot.
    pub fn new(dice: &mut Dice, terms: &Terms, lot: Option<Lot>) -> Option<Self> {
        let goal = goal(dice, terms, lot);
        let workstations = dice.pick(terms.workstations);
        let forks = dice.chance(SECOND_ROUTE_PERCENT);
        let work = usize::from(*terms.par.start())..=workstations * usize::from(*terms.par.end());
        let fits = |route: &Route| {
            work.contains(&route.work) && route.pages.count_ones() <= *terms.recipes.end()
        };
        let mut planner = Planner::new(&Edition, dice);
        let first = Some(planner.first_route(&goal)).filter(fits)?;
        let second = forks.then(|| planner.second_route(&goal)).flatten();
        let second = second.filter(fits).unwrap_or(first);
        let table = std::array::from_fn(|card| first.table[card].max(second.table[card]));
        let draw = Self { goal, routes: [first, second], table, workstations };
        let is_fit = terms.recipes.contains(&draw.pages().count_ones())
            && table.iter().sum::<u8>() <= MOST_TABLE_CARDS
            && lot.is_none_or(|lot| lot.holds(draw.fingerprint()))
            && draw.recipes().filter(|(_, page)| page.consumes.is_empty()).count()
                <= MOST_ENDLESS_RECIPES;
        is_fit.then_some(draw)
    }

    /// Its recipes in the book's order, which gives nothing away, each with its page's bit.
    pub fn recipes(&self) -> impl Iterator<Item = (Pages, &'static Page)> {
        let book = PAGES.iter().enumerate().map(|(number, page)| (1 << number, page));
        book.filter(|(bit, _)| self.pages() & bit != 0)
    }

    /// The level, but for its words and its deadline.
    pub fn draft(&self) -> Draft {
        let mut draft = Draft {
            goal: names(&self.goal),
            workstations: self.workstations.to_string(),
            ..Draft::default()
        };
        for (name, count) in NAMES.iter().zip(self.table) {
            (0..count).for_each(|_| draft.table.push((*name).to_owned()));
        }
        for (_, page) in self.recipes() {
            draft.recipes.push(page.draft());
            for details in page.creates.iter().filter_map(|&card| edition::details(card)) {
                if !draft.cards.contains(&details) {
                    draft.cards.push(details);
                }
            }
        }
        draft
    }

    fn pages(&self) -> Pages {
        self.routes[0].pages | self.routes[1].pages
    }

    /// A number that is the same for the same puzzle, however it was drawn.
    fn fingerprint(&self) -> u64 {
        let append = |number: u64, &count: &u8| number.wrapping_mul(31).wrapping_add(count.into());
        self.table.iter().fold(self.pages(), append)
    }
}

fn goal(dice: &mut Dice, terms: &Terms, lot: Option<Lot>) -> Vec<Card> {
    let count = dice.pick(terms.lights);
    let mut goal = Vec::with_capacity(count);
    while goal.len() < count {
        let light = match lot {
            Some(lot) if goal.len() + 1 == count => lot.last_light(&goal),
            _ => dice.pick(&LIGHTS),
        };
        goal.insert(goal.iter().position(|&card| card == light).unwrap_or(goal.len()), light);
    }
    goal
}
