//! Cards, and the kinds that they are copies of.

use crate::game_core::deck::{self, DeckCard, Fading};
use crate::game_core::level::Format;
use crate::game_core::{CardId, KindId, Tick, WorkstationId};

/// What all cards of one name in a level have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub(in crate::game_core) name: String,
    pub(in crate::game_core) mark: String,
    pub(in crate::game_core) picture: Option<&'static DeckCard>,
    pub(in crate::game_core) lasts: Option<Tick>,
    pub(in crate::game_core) becomes: Option<KindId>,
}

impl Kind {
    /// A kind with the defaults for its name, from the whole deck.
    pub(crate) fn named(name: &str) -> Self {
        Self::named_in(Format::Two, name)
    }

    pub(in crate::game_core) fn named_in(format: Format, name: &str) -> Self {
        let picture = deck::find_in(format, name);
        let first_letter =
            name.chars().find(|c| !c.is_ascii_punctuation() && *c != ' ').or(name.chars().next());
        let mark = match picture {
            Some(card) => card.mark.to_owned(),
            None => first_letter.map(String::from).unwrap_or_default(),
        };
        Self { name: name.to_owned(), mark, picture, lasts: None, becomes: None }
    }

    /// The name, as it is shown.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The letters in the card's corner.
    pub fn mark(&self) -> &str {
        &self.mark
    }

    /// The life that a new card has, if it can wilt or turn.
    pub fn lasts(&self) -> Option<Tick> {
        self.lasts
    }

    /// What it turns into when its life runs out. Without this, it wilts.
    pub fn becomes(&self) -> Option<KindId> {
        self.becomes
    }

    pub(crate) fn picture(&self) -> Option<&'static DeckCard> {
        self.picture
    }

    pub(crate) fn fading(&self) -> Fading {
        self.picture.map_or(Fading::Wilts, |card| card.fading)
    }
}

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// Loose on the table.
    Table,
    /// In the stack of an idle workstation.
    Workstation(WorkstationId),
    /// In the recipe that runs at a workstation.
    Reserved(WorkstationId),
    /// Used up by a recipe.
    Consumed,
    /// Out of life.
    Wilted,
}

impl Location {
    /// Whether a card here can move, loses life and counts towards the goal.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Table | Self::Workstation(_))
    }

    /// Its name in the rules: `table`, `workstation`, `reserved`, `consumed` or `wilted`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Workstation(_) => "workstation",
            Self::Reserved(_) => "reserved",
            Self::Consumed => "consumed",
            Self::Wilted => "wilted",
        }
    }
}

/// One card of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    pub(in crate::game_core) kind: KindId,
    pub(in crate::game_core) location: Location,
    pub(in crate::game_core) life: Option<Tick>,
    pub(in crate::game_core) becomes: Option<KindId>,
    pub(in crate::game_core) appeared: Tick,
    pub(in crate::game_core) spent: Option<Tick>,
}

impl Card {
    /// Which of the level's kinds it is a copy of now.
    pub fn kind(&self) -> KindId {
        self.kind
    }

    /// Where it is.
    pub fn location(&self) -> Location {
        self.location
    }

    /// The life that it has left, if it can wilt or turn.
    pub fn life(&self) -> Option<Tick> {
        self.life
    }

    /// The tick that created it; 0 for a card of the opening table.
    pub(crate) fn appeared(&self) -> Tick {
        self.appeared
    }

    /// The tick on which it was consumed or wilted.
    pub(crate) fn spent(&self) -> Option<Tick> {
        self.spent
    }

    pub(crate) fn wilts_on_next_tick(&self) -> bool {
        self.location.is_free() && self.life == Some(1) && self.becomes.is_none()
    }
}

/// One card's change from one kind to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turning {
    /// The card, which keeps its number.
    pub card: CardId,
    /// The tick on which it turns.
    pub tick: Tick,
    /// What it was.
    pub from: KindId,
    /// What it becomes.
    pub to: KindId,
}
