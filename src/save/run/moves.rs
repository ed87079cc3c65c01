//! Events in few characters, since runs take most of the room.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use uuid::Uuid;

use crate::game_core::checksum;
use crate::game_core::{Action, Event};

/// A UUID, written in 22 characters of base64url.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Id(pub Uuid);

impl Id {
    pub fn checksum(self) -> u32 {
        checksum::crc(self.0.as_bytes())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut letters = [0; 22];
        BASE64.encode_slice(self.0, &mut letters).map_err(ser::Error::custom)?;
        to.serialize_str(str::from_utf8(&letters).map_err(ser::Error::custom)?)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let bytes = BASE64.decode(String::deserialize(from)?).ok();
        let id = bytes.and_then(|bytes| Uuid::from_slice(&bytes).ok());
        id.map(Self).ok_or_else(|| de::Error::custom("expected an event's ID"))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move(pub Id, Deed);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Deed {
    #[serde(rename = "p")]
    Place(Vec<i64>, i64),
    #[serde(rename = "k")]
    Take(Vec<i64>),
    #[serde(rename = "s")]
    Start(i64),
    #[serde(rename = "t")]
    Tick,
    #[serde(rename = "x")]
    Reset,
    #[serde(rename = "w")]
    Rewind(i64),
    #[serde(rename = "u")]
    Undo,
    #[serde(rename = "r")]
    Redo,
}

impl Move {
    pub fn list(events: &[Event]) -> Vec<Self> {
        events.iter().map(Self::from).collect()
    }

    pub fn is_tick(&self) -> bool {
        self.1 == Deed::Tick
    }
}

impl From<&Event> for Move {
    fn from(event: &Event) -> Self {
        let deed = match event.action() {
            Action::Place { cards, workstation } => Deed::Place(cards.clone(), *workstation),
            Action::Take { cards } => Deed::Take(cards.clone()),
            Action::Start { workstation } => Deed::Start(*workstation),
            Action::Tick => Deed::Tick,
            Action::Reset => Deed::Reset,
            Action::Rewind { tick } => Deed::Rewind(*tick),
            Action::Undo => Deed::Undo,
            Action::Redo => Deed::Redo,
        };
        Self(Id(event.id()), deed)
    }
}

impl From<&Move> for Event {
    fn from(Move(id, deed): &Move) -> Self {
        let action = match deed.clone() {
            Deed::Place(cards, workstation) => Action::Place { cards, workstation },
            Deed::Take(cards) => Action::Take { cards },
            Deed::Start(workstation) => Action::Start { workstation },
            Deed::Tick => Action::Tick,
            Deed::Reset => Action::Reset,
            Deed::Rewind(tick) => Action::Rewind { tick },
            Deed::Undo => Action::Undo,
            Deed::Redo => Action::Redo,
        };
        Self::new(id.0, action)
    }
}
