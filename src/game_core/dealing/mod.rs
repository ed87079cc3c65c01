//! What the daily's and the nightly's generators share. Their levels are promised, so nothing here
//! may come to give another result.

mod card;
mod dice;
mod lot;
mod page;
mod route;
mod wording;

pub(super) use card::{Card, LIGHTS, NAMES, PerCard, names};
pub(super) use dice::Dice;
pub(super) use lot::Lot;
pub(super) use page::{Page, Pages, numbers, page};
pub(super) use route::{Book, Planner, Route, Source};
pub(super) use wording::{lights_in_words, title_of};
