//! A level but for its words, and the forms in which it is played and written.

use super::edition::{becomes, lasts, page_at};
use crate::game_core::dealing::{Card, Page, Pages, names, numbers};
use crate::game_core::level::{CardDraft, Draft};
use crate::game_core::{Kind, KindId, Level, Recipe, Tick};

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Puzzle {
    pub table: Vec<Card>,
    pub pages: Pages,
    pub goal: Vec<Card>,
    pub workstations: usize,
}

/// What comes of a card that should turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Turns,
    Stays,
    Wilts,
    /// It is one lasting card with all that it would turn into, so nobody waits for it.
    IsReady,
}

impl Puzzle {
    /// In the book's order, which gives nothing away.
    pub fn recipes(&self) -> impl Iterator<Item = &'static Page> + use<> {
        numbers(self.pages).map(page_at)
    }

    /// The same table and goal with only some of the recipes.
    pub fn using(&self, pages: Pages) -> Self {
        Self { pages: self.pages & pages, ..self.clone() }
    }

    /// Without some cards, and the recipes that make or need them. The goal does without them too.
    pub fn without(&self, cards: &[Card]) -> Self {
        let others =
            |list: &[Card]| list.iter().copied().filter(|it| !cards.contains(it)).collect();
        let is_free = |&number: &usize| !page_at(number).cards().any(|it| cards.contains(&it));
        let pages = numbers(self.pages).filter(is_free).map(|number| 1 << number).sum();
        Self { table: others(&self.table), pages, goal: others(&self.goal), ..*self }
    }

    /// For the solver and the rule of play.
    pub fn level(&self, deadline: Tick) -> Level {
        self.level_where(deadline, Fate::Turns)
    }

    pub fn level_where(&self, deadline: Tick, fate: Fate) -> Level {
        let cards = self.cards();
        let id = |&card: &Card| {
            let ready =
                becomes(card).filter(|_| fate == Fate::IsReady).map_or(card, |it| it.min(card));
            KindId::at(cards.partition_point(|&other| other < ready))
        };
        let ids = |list: &[Card]| list.iter().map(id).collect();
        let kind = |&card: &Card| {
            let is_timed = match fate {
                Fate::Turns | Fate::Wilts => true,
                Fate::Stays => becomes(card).is_none(),
                Fate::IsReady => {
                    becomes(card).is_none()
                        && !(card == Card::Ember && cards.contains(&Card::Torch))
                }
            };
            Kind {
                name: String::new(),
                mark: String::new(),
                picture: None,
                lasts: lasts(card).filter(|_| is_timed).map(Tick::from),
                becomes: becomes(card).filter(|_| fate == Fate::Turns).as_ref().map(id),
            }
        };
        let recipe = |page: &Page| Recipe {
            name: String::new(),
            consumes: ids(page.consumes),
            releases: ids(page.releases),
            creates: ids(page.creates),
            ticks: page.ticks.into(),
        };
        let (kinds, recipes) = (cards.iter().map(kind).collect(), self.recipes().map(recipe));
        let (table, goal) = (ids(&self.table), ids(&self.goal));
        Level::bare(kinds, table, recipes.collect(), goal, deadline, self.workstations)
    }

    pub fn draft(&self, deadline: Tick) -> Draft {
        let details = |card: Card| {
            Some(CardDraft {
                name: card.name().to_owned(),
                lasts: lasts(card)?.to_string(),
                becomes: becomes(card).map_or("", Card::name).to_owned(),
                ..CardDraft::default()
            })
        };
        Draft {
            table: names(&self.table),
            recipes: self.recipes().map(Page::draft).collect(),
            goal: names(&self.goal),
            deadline: deadline.to_string(),
            workstations: self.workstations.to_string(),
            cards: self.cards().into_iter().filter_map(details).collect(),
            ..Draft::default()
        }
    }

    /// Each card that it mentions or that one of those becomes, in order.
    pub fn cards(&self) -> Vec<Card> {
        let laid = self.table.iter().chain(&self.goal).copied();
        let mut set = 0_u64;
        for card in laid.chain(self.recipes().flat_map(Page::cards)) {
            set |= 1 << card as u8 | 1 << becomes(card).unwrap_or(card) as u8;
        }
        numbers(set).map(|number| Card::ALL[number]).collect()
    }
}
