//! How a table came about, for Undo and Redo. It is the only record that gives way for room.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Record, is_default};
use crate::game_core::Event;
use crate::save::notation::{Jobs, Moves};

/// What one Undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    Move,
    Start,
    Tick,
    /// A move by hand that first played the plan up to the playhead.
    Ahead,
    Play,
    Edit,
    Rewind,
    Reset,
    /// An attempt was put on the table.
    Open,
}

/// How many events a gesture applied, the plan on its other side, and what it was.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedStep(pub usize, pub Jobs, pub Option<Gesture>);

/// UUIDs end to end, in base64url.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct EventIds(pub Vec<Uuid>);

impl From<EventIds> for String {
    fn from(EventIds(ids): EventIds) -> Self {
        BASE64.encode(ids.into_iter().flat_map(Uuid::into_bytes).collect::<Vec<_>>())
    }
}

impl TryFrom<String> for EventIds {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match BASE64.decode(text).as_deref().map(<[u8]>::as_chunks) {
            Ok((ids, [])) => Ok(Self(ids.iter().copied().map(Uuid::from_bytes).collect())),
            _ => Err("expected the IDs of events"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UndoHistory {
    /// The version of the table that it leads to. Beside any other, it is of no use.
    pub table: u32,
    /// When it was last added to, in milliseconds since 1970.
    pub played: i64,
    /// Every event, undone and rejected ones too.
    pub moves: Moves,
    pub ids: EventIds,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undo: Vec<SavedStep>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub redo: Vec<SavedStep>,
}

impl UndoHistory {
    pub fn of(events: &[Event], undo: Vec<SavedStep>, redo: Vec<SavedStep>) -> Self {
        let moves = Moves::of(events.iter().map(Event::action));
        let ids = EventIds(events.iter().map(Event::id).collect());
        Self { moves, ids, undo, redo, ..Self::default() }
    }

    /// For moves that are all that is known.
    pub fn bare(moves: Moves) -> Self {
        Self { moves, ..Self::default() }
    }

    /// A move without an ID is given one by its place.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        let id =
            |index: usize| self.ids.0.get(index).copied().unwrap_or(Uuid::from_u128(index as u128));
        self.moves
            .actions()
            .into_iter()
            .enumerate()
            .map(move |(index, it)| Event::new(id(index), it))
    }
}

impl Record for UndoHistory {
    const KIND: &str = "history";

    /// The table here stays, and so does its history.
    fn merge(&mut self, _: Self) -> Option<Self> {
        None
    }
}
