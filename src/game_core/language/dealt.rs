//! A generated level's title and brief as data, so that they can be told in any language.
//!
//! They are read back from the pinned words, which are all that a link or a remix carries.

use crate::game_core::dealing::{Card, lights_in_words, title_of};
use crate::game_core::{Tick, daily, nightly};

/// The end of a title, and the sentence that sets its scene.
pub(crate) type Occasion = (&'static str, &'static str);

pub(crate) fn occasions() -> impl Iterator<Item = Occasion> {
    daily::OCCASIONS.iter().chain(nightly::OCCASIONS.as_flattened()).copied()
}

/// `Candles for the Ferry`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Title {
    pub occasion: Occasion,
    pub light: &'static str,
    pub is_several: bool,
}

impl Title {
    pub fn read(title: &str) -> Option<Self> {
        occasions().filter(|occasion| title.ends_with(occasion.0)).find_map(|occasion| {
            let mut goals = Card::ALL.into_iter().flat_map(|card| [(card, 1), (card, 2)]);
            let (card, count) =
                goals.find(|&(card, count)| title_of(&[card; 2][..count], occasion.0) == title)?;
            Some(Self { occasion, light: card.name(), is_several: count > 1 })
        })
    }
}

/// `The choir cannot read its music. Make two Candles, and have the Boat in, by tick 9.`
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Brief {
    pub occasion: Occasion,
    pub lights: Vec<&'static str>,
    /// The goal's one card that is no light.
    pub presence: Option<&'static str>,
    pub deadline: Tick,
}

impl Brief {
    pub fn read(brief: &str) -> Option<Self> {
        let (occasion, task) = occasions().find_map(|it| Some((it, brief.strip_prefix(it.1)?)))?;
        let (goal, deadline) = task.strip_prefix(" Make ")?.split_once(" by tick ")?;
        let presence = nightly::PRESENCES.iter().find(|(_, words)| goal.ends_with(words));
        let list = goal.strip_suffix(presence.map_or("", |it| it.1))?;
        let piles = list.split(", ").flat_map(|part| part.split(" and ")).map(read_pile);
        let lights = piles.collect::<Option<Vec<_>>>()?.concat();
        Some(Self {
            occasion,
            lights: lights.into_iter().map(Card::name).collect(),
            presence: presence.map(|(card, _)| card.name()),
            deadline: deadline.strip_suffix('.')?.parse().ok()?,
        })
    }
}

/// `two Candles`.
fn read_pile(words: &str) -> Option<Vec<Card>> {
    const MOST: usize = 5;
    let named = Card::ALL.into_iter().filter(|card| words.contains(card.name()));
    let mut piles = named.flat_map(|card| (1..=MOST).map(move |count| vec![card; count]));
    piles.find(|pile| lights_in_words(pile) == words)
}
