//! Works backwards from a goal, through recipes, to what must lie on the table.

use super::{Card, Dice, Page, Pages, PerCard};

/// The recipes that a route may use, and how it chooses among them.
pub(in crate::game_core) trait Book {
    fn page(&self, number: usize) -> &'static Page;

    /// The pages that make a card, given by its place in [`super::NAMES`].
    fn makers(&self, card: usize) -> Pages;

    fn source(&self, dice: &mut Dice, card: Card) -> Source;

    fn featured(&self) -> Pages {
        0
    }

    /// What a new card is good for, if it was made for the sake of `wanted`.
    fn counts_as(&self, created: Card, _wanted: Card) -> Card {
        created
    }
}

/// One complete way to make a goal.
#[derive(Clone, Copy)]
pub(in crate::game_core) struct Route {
    pub pages: Pages,
    pub table: PerCard<u8>,
    /// The ticks of all its jobs together.
    pub work: usize,
    pub jobs: usize,
    /// How many of those are of the book's featured pages.
    pub featured_jobs: usize,
}

/// Where the copies of a card come from.
#[derive(Clone, Copy)]
pub(in crate::game_core) struct Source {
    /// The page that makes it; `None` lays every copy on the table.
    pub page: Option<u8>,
    /// Whether the table holds the first copy all the same.
    pub head_start: bool,
}

/// Settles each card's source when it first meets the card, and keeps to it from route to route.
pub(in crate::game_core) struct Planner<'a, B> {
    book: &'a B,
    dice: &'a mut Dice,
    sources: PerCard<Option<Source>>,
    route: Route,
    /// By-products, and cards that have only been borrowed.
    spare: PerCard<u8>,
    made: PerCard<bool>,
    /// The cards whose ingredients are being found. None may be made from itself.
    awaited: PerCard<bool>,
}

impl<'a, B: Book> Planner<'a, B> {
    pub fn new(book: &'a B, dice: &'a mut Dice) -> Self {
        let route = Route { pages: 0, table: [0; _], work: 0, jobs: 0, featured_jobs: 0 };
        Self {
            book,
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
    pub fn second_route(&mut self, goal: &[Card]) -> Option<Route> {
        let Self { book, ref mut dice, mut sources, ref made, .. } = *self;
        let fork =
            dice.among((0..made.len()).filter(|&it| made[it] && book.makers(it).count_ones() > 1))?;
        let source = sources[fork].as_mut()?;
        source.page = dice.page(book.makers(fork) & !source.page.map_or(0, |page| 1 << page));
        Some(Planner { sources, ..Planner::new(book, dice) }.first_route(goal))
    }

    /// Finds one copy of a card to use up.
    fn obtain(&mut self, card: Card) {
        let index = card as usize;
        if self.spare[index] == 0 {
            let source =
                *self.sources[index].get_or_insert_with(|| self.book.source(self.dice, card));
            let is_laid = self.awaited[index] || source.head_start && self.route.table[index] == 0;
            if let Some(page) = source.page.filter(|_| !is_laid) {
                self.make(card, page.into());
            } else {
                self.route.table[index] += 1;
                self.spare[index] += 1;
            }
        }
        self.spare[index] -= 1;
    }

    fn make(&mut self, card: Card, number: usize) {
        let page = self.book.page(number);
        self.awaited[card as usize] = true;
        for &tool in page.releases {
            if self.route.table[tool as usize] == 0 && !self.made[tool as usize] {
                self.obtain(tool);
                self.spare[tool as usize] += 1;
            }
        }
        page.consumes.iter().for_each(|&ingredient| self.obtain(ingredient));
        for &created in page.creates {
            self.spare[self.book.counts_as(created, card) as usize] += 1;
        }
        self.awaited[card as usize] = false;
        self.made[card as usize] = true;
        self.route.pages |= 1 << number;
        self.route.jobs += 1;
        self.route.featured_jobs += usize::from(self.book.featured() >> number & 1 == 1);
        self.route.work += usize::from(page.ticks);
    }
}
