//! What one card shows. It holds no words, so it is cheap to work out at every move.

use super::piles::{self, Pile};
use crate::game_core::{CardId, Happening, KindId, Level, Location, RecipeId, Tick};
use crate::store::{Game, Lesson};
use crate::text::play::{self as text, Voice};
use crate::text::{cards, readout, sentence, sentences, tr};
use crate::view::coach::{Coach, NextMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardFace {
    pub kind: KindId,
    pub location: Location,
    /// The cards in its pile, or 0 if it is covered or spent.
    pub count: usize,
    /// The recipe that holds it.
    pub job: Option<RecipeId>,
    /// Its life, unless it is being used up.
    pub life: Option<Tick>,
    pub ribbon: Option<Ribbon>,
    /// The selected job takes it.
    pub is_wanted: bool,
    pub has_turned: bool,
    pub can_move: bool,
    pub voice: Voice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ribbon {
    /// A hint points at it.
    Next,
    New,
    Released,
}

impl CardFace {
    /// Nothing, for a card that an undo has taken away. `pile` is the one that it is the top of.
    pub fn of(game: &Game, coach: &Coach, id: CardId, pile: &[CardId]) -> Option<Self> {
        let (position, level) = (game.shown(), game.level());
        let card = position.find_card(id)?;
        let (kind, location) = (card.kind(), card.location());
        let job = position.job_holding(id).map(|job| job.recipe());
        let holds = |cards: &[CardId]| pile.iter().any(|card| cards.contains(card));
        let was = |what: fn(CardId) -> Happening| {
            location == Location::Table
                && pile.iter().any(|&it| game.shown_tick().contains(&what(it)))
        };
        let ribbon = match &coach.next {
            Some(NextMove::Start { cards, .. }) if holds(cards) => Some(Ribbon::Next),
            _ if was(Happening::Created) => Some(Ribbon::New),
            _ => was(Happening::Released).then_some(Ribbon::Released),
        };
        let comes_back = job.is_some_and(|job| level.recipe(job).releases().contains(&kind));
        Some(Self {
            kind,
            location,
            count: pile.len(),
            job,
            life: card.life().filter(|_| !pile.is_empty() && (job.is_none() || comes_back)),
            ribbon,
            is_wanted: !pile.is_empty() && holds(&selected_cards(game)),
            has_turned: position.turnings().iter().any(|turning| turning.card == id),
            can_move: location.is_free() && position.is_playing(),
            voice: Voice::of(game),
        })
    }

    /// As it looks while a drag sweeps through the ticks, when news would only flicker.
    pub fn in_passing(self) -> Self {
        Self { ribbon: self.ribbon.filter(|&ribbon| ribbon == Ribbon::Next), ..self }
    }

    /// Its accessible name: `Seed, on the table, 3 cards`.
    pub fn label(&self, level: &Level) -> String {
        let life = self.life.filter(|_| self.job.is_none());
        readout::pile(level, self.kind, self.location, self.job, self.count, life)
    }

    pub fn description(&self, level: &Level) -> String {
        sentences([
            self.ribbon_words().map(|ribbon| sentence(&ribbon)),
            self.is_wanted.then(|| tr!("readout-wanted")),
            Some(readout::uses(level, self.kind)),
            self.job.and(self.life).map(|_| tr!("readout-clock-stopped")),
        ])
    }

    pub fn ribbon_words(&self) -> Option<String> {
        self.ribbon.map(|ribbon| match ribbon {
            Ribbon::Next => tr!("play-next"),
            Ribbon::New => tr!("play-new"),
            Ribbon::Released => self.voice.is_back(),
        })
    }

    /// Its location in words, which only the first lesson spells out.
    pub fn footer(&self) -> Option<String> {
        (self.voice == Voice::Rules).then(|| match self.location {
            Location::Reserved(_) => tr!("play-reserved"),
            Location::Workstation(_) => tr!("play-in-stack"),
            _ => tr!("play-on-table"),
        })
    }

    /// The mark that an author has given a drawn card, or in the first lesson its first letter.
    pub fn mark(&self, level: &Level) -> Option<String> {
        let kind = level.kind(self.kind);
        if kind.picture().is_some_and(|drawn| drawn.mark != kind.mark()) {
            return Some(kind.mark().to_owned());
        }
        (self.voice == Voice::Rules)
            .then(|| cards::name(level, self.kind).chars().take(1).collect())
    }
}

impl Voice {
    pub fn of(game: &Game) -> Self {
        if game.lesson == Some(Lesson::Table) { Self::Rules } else { Self::Harbour }
    }
}

/// The cards of the selected job, if it is about to start or running at the playhead.
pub fn selected_cards(game: &Game) -> Vec<CardId> {
    let (Some(key), position, plan) = (game.selected, game.shown(), game.shown_plan()) else {
        return Vec::new();
    };
    if let Some(job) = position.running().find(|&job| plan.key_of(job) == key) {
        return position.workstation(job.workstation()).stack().to_vec();
    }
    let due = plan.due(position).into_iter().find(|due| plan.key_at(due.spot) == Some(key));
    due.map(|due| due.cards).unwrap_or_default()
}

/// The cards that have left play by the playhead, in words.
pub fn spent(game: &Game) -> Vec<String> {
    let entry = |pile: Pile| {
        text::spent(game.level(), game.shown().card(pile[0]), pile.len(), Voice::of(game))
    };
    piles::spent_piles(game.shown()).into_iter().map(entry).collect()
}
