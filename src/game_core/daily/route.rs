//! Works backwards from a goal, through recipes, to what must lie on the table.

use super::dice::Dice;
use super::edition::{Card, LIGHTS, PAGES, PerCard, makers};

/// How often a card that could lie on the table has to be made, and how often a raw one has.
const MADE_PERCENT: usize = 60;
const RAW_MADE_PERCENT: usize = 25;
/// How often the table holds a first copy of a card that is otherwise made.
const HEAD_START_PERCENT: usize = 20;

/// One complete way to make a goal.
#[derive(Clone, Copy)]
pub(super) struct Route {
    /// A bit for each page of the book that it uses.
    pub pages: u32,
    pub table: PerCard<u8>,
    /// The ticks of all its jobs together.
    pub work: usize,
}

/// Where the copies of a card come from.
#[derive(Clone, Copy)]
struct Source {
    /// The page that makes it; `None` lays every copy on the table.
    page: Option<u8>,
    head_start: bool,
}

/// Settles each card's source when it first meets the card, and keeps to it from route to route.
pub(super) struct Planner<'a> {
    dice: &'a mut Dice,
    sources: PerCard<Option<Source>>,
    route: Route,
    /// By-products, and cards that have only been borrowed.
    spare: PerCard<u8>,
    made: PerCard<bool>,
    /// The cards whose ingredients are being found. None may be made from itself.
    awaited: PerCard<bool>,
}

impl<'a> Planner<'a> {
    pub fn new(dice: &'a mut Dice) -> Self {
        let route = Route { pages: 0, table: [0; _], work: 0 };
        Self {
            dice,
            sources: [None; _],
            route,
            spare: [0; _],
            made: [false; _],
            awaited: [false; _],
        }
    }

    pub fn first_route(&mut self, goal: &[Card]) -> Route {
        goal.iter().for_each(|&light| self.obtain(light));
        self.route
    }

    /// The first route with one of its cards made by another recipe, if any can be.
    pub fn second_route(self, goal: &[Card]) -> Option<Route> {
        let Self { dice, mut sources, made, .. } = self;
        let fork = dice.among((0..made.len()).filter(|&it| made[it] && makers(it).len() > 1))?;
        let source = sources[fork].as_mut()?;
        source.page =
            dice.among(makers(fork).iter().copied().filter(|&it| Some(it) != source.page));
        Some(Self { sources, ..Self::new(dice) }.first_route(goal))
    }

    /// Finds one copy of a card to use up.
    fn obtain(&mut self, card: Card) {
        let index = card as usize;
        if self.spare[index] == 0 {
            let source = *self.sources[index].get_or_insert_with(|| Source::new(self.dice, card));
            let is_laid = self.awaited[index] || source.head_start && self.route.table[index] == 0;
            if let Some(page) = source.page.filter(|_| !is_laid) {
                self.make(index, page.into());
            } else {
                self.route.table[index] += 1;
                self.spare[index] += 1;
            }
        }
        self.spare[index] -= 1;
    }

    fn make(&mut self, card: usize, page: usize) {
        self.awaited[card] = true;
        for &tool in PAGES[page].releases {
            if self.route.table[tool as usize] == 0 && !self.made[tool as usize] {
                self.obtain(tool);
                self.spare[tool as usize] += 1;
            }
        }
        PAGES[page].consumes.iter().for_each(|&ingredient| self.obtain(ingredient));
        PAGES[page].creates.iter().for_each(|&product| self.spare[product as usize] += 1);
        self.awaited[card] = false;
        self.made[card] = true;
        self.route.pages |= 1 << page;
        self.route.work += usize::from(PAGES[page].ticks);
    }
}

impl Source {
    fn new(dice: &mut Dice, card: Card) -> Self {
        let makers = makers(card as usize);
        let may_be_laid = !LIGHTS.contains(&card) && card.lasts().is_none();
        let percent = if card.is_raw() { RAW_MADE_PERCENT } else { MADE_PERCENT };
        let is_made = !makers.is_empty() && (!may_be_laid || dice.chance(percent));
        Self {
            page: is_made.then(|| dice.pick(makers)),
            head_start: is_made && may_be_laid && dice.chance(HEAD_START_PERCENT),
        }
    }
}
