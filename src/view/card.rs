//! One card in play, or a pile of identical ones.

use super::art::Art;
use super::coach::{Coach, NextMove};
use super::piles::Pile;
use crate::game_core::{CardId, Happening, KindId, Location, Tick};
use crate::store::{Game, Lesson};
use crate::text::{play as text, readout, sentences};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardFace {
    pub pile: Pile,
    pub kind: KindId,
    pub location: Location,
    pub name: String,
    pub art: Art,
    /// Shown in the first lesson, and wherever an author has given a drawn card a mark of its own.
    pub mark: Option<String>,
    /// Its location in words, where its place does not say it.
    pub footer: Option<&'static str>,
    pub ribbon: Option<&'static str>,
    pub clock: Option<Clock>,
    pub is_hinted: bool,
    pub can_move: bool,
    /// It is in a stack, so a cramped screen may show only its picture.
    pub may_be_bare: bool,
    pub label: String,
    pub description: String,
}

/// The life of a fleeting card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pub left: Tick,
    /// Without one, it wilts.
    pub becomes: Option<Art>,
    /// It is at work, so it does not age.
    pub is_stopped: bool,
}

impl CardFace {
    /// Nothing, for a pile that an undo has taken away.
    pub fn of(game: &Game, coach: &Coach, pile: &[CardId]) -> Option<Self> {
        let (position, level) = (game.position(), game.level());
        let card = position.find_card(*pile.first()?)?;
        let (kind, location) = (level.kind(card.kind()), card.location());
        let is_lesson = game.lesson == Some(Lesson::Table);
        let is_reserved = matches!(location, Location::Reserved(_));
        let is_hinted = matches!(&coach.next, Some(NextMove::Start { cards, .. })
            if pile.iter().any(|card| cards.contains(card)));
        let has_own_mark = kind.picture().is_some_and(|drawn| drawn.mark != kind.mark());
        let ribbon = if is_hinted { Some(text::NEXT) } else { news(game, pile, location) };
        let returns = position
            .job_holding(pile[0])
            .is_some_and(|job| level.recipe(job.recipe()).releases().contains(&card.kind()));
        let clock = card.life().filter(|_| !is_reserved || returns).map(|left| Clock {
            left,
            becomes: kind.becomes().map(|next| Art::of(level.kind(next))),
            is_stopped: is_reserved,
        });
        Some(Self {
            pile: pile.to_vec(),
            kind: card.kind(),
            location,
            name: kind.name().to_owned(),
            art: Art::of(kind),
            mark: (is_lesson || has_own_mark).then(|| kind.mark().to_owned()),
            footer: match location {
                Location::Reserved(_) => Some(text::RESERVED),
                Location::Table => is_lesson.then_some(text::ON_TABLE),
                _ => is_lesson.then_some(text::IN_STACK),
            },
            ribbon,
            is_hinted,
            may_be_bare: location != Location::Table && !is_lesson,
            can_move: location.is_free() && position.is_playing(),
            label: readout::pile(position, pile),
            description: sentences([
                ribbon.map(|ribbon| format!("{ribbon}.")),
                Some(readout::uses(level, card.kind())),
                (is_reserved && clock.is_some()).then(|| readout::CLOCK_STOPPED.to_owned()),
            ]),
            clock,
        })
    }
}

/// What the last tick did for a pile that has not been moved since.
fn news(game: &Game, pile: &[CardId], location: Location) -> Option<&'static str> {
    let any =
        |what: fn(CardId) -> Happening| pile.iter().any(|&it| game.last_tick.contains(&what(it)));
    match location {
        Location::Table if any(Happening::Created) => Some(text::NEW),
        Location::Table if any(Happening::Released) => Some(text::RELEASED),
        _ => None,
    }
}

/// Cards that have left play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpentPile {
    pub pile: Pile,
    pub art: Art,
    pub label: String,
}

pub fn spent(game: &Game) -> Vec<SpentPile> {
    let entry = |pile: Pile| {
        let card = game.position().card(pile[0]);
        let (kind, location) = (game.level().kind(card.kind()), card.location());
        let fate = if location == Location::Wilted { kind.fading().did } else { text::CONSUMED };
        SpentPile { label: text::spent(kind.name(), pile.len(), fate), art: Art::of(kind), pile }
    };
    super::piles::spent_piles(game.position()).into_iter().map(entry).collect()
}
