//! Cards slide from where they were, and the keyboard's focus goes with them.
//!
//! A card that changes place gets a new element, so it is followed by its `data-cards`.

use std::cell::RefCell;

use web_sys::HtmlElement;

use crate::game_core::CardId;
use crate::platform::dom::{self, Bounds, Point};
use crate::platform::{focus, motion};

/// A shorter way than this, in pixels, is not worth showing.
const NEAR: i32 = 4;

#[derive(Debug, Default, PartialEq)]
pub struct Motion {
    /// The piles as the player last saw them.
    seen: RefCell<Vec<Sighting>>,
}

#[derive(Debug, PartialEq)]
struct Sighting {
    element: HtmlElement,
    cards: Vec<usize>,
    centre: Point,
    has_focus: bool,
}

/// The value for a pile's `data-cards`.
pub fn tag(pile: &[CardId]) -> String {
    pile.iter().map(|card| card.index().to_string()).collect::<Vec<_>>().join(" ")
}

impl Motion {
    /// Call it before a move.
    pub fn note_places(&self) {
        self.seen.replace(look());
    }

    /// Call it once the move is rendered. A card that has `turned` is flipped, as a new one is.
    pub fn follow(&self, turned: &[CardId]) {
        let before = self.seen.take();
        if before.is_empty() {
            return;
        }
        let focused = before.iter().find(|pile| pile.has_focus).and_then(|pile| pile.cards.first());
        for pile in look() {
            let sources =
                before.iter().filter(|old| old.cards.iter().any(|it| pile.cards.contains(it)));
            let way =
                sources.map(|old| old.centre.minus(pile.centre)).min_by_key(|way| way.reach());
            match way {
                Some(way) if way.reach() > NEAR => motion::slide(&pile.element, way),
                Some(_) if turned.iter().all(|card| !pile.cards.contains(&card.index())) => {}
                _ => motion::flip(&pile.element),
            }
            if focused.is_some_and(|card| pile.cards.contains(card)) && focus::is_lost() {
                focus::give(&pile.element);
            }
        }
    }
}

fn look() -> Vec<Sighting> {
    let focused = dom::find(":focus");
    let sight = |element: HtmlElement| {
        let cards = element.get_attribute("data-cards").unwrap_or_default();
        Sighting {
            cards: cards.split(' ').filter_map(|card| card.parse().ok()).collect(),
            centre: Bounds::of(&element).centre(),
            has_focus: focused.as_ref() == Some(&element),
            element,
        }
    };
    dom::find_all("[data-cards]").map(sight).collect()
}
