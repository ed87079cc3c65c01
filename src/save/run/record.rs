//! A run as it is stored.

use std::ops::Not;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::moves::{Id, Move};
use super::{SavedPlan, SavedRun};
use crate::game_core::json::Node;
use crate::game_core::{Action, Event, Level, Outcome, ReadError, Run, run_file};
use crate::save::json;

/// A run with its plan. The two are stored apart, and win or lose a merge together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attempt {
    pub run: Rc<RunRecord>,
    pub plan: Rc<SavedPlan>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub level: String,
    pub events: Vec<Move>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub watched: Vec<Id>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub won: bool,
    /// What a won run shrinks to, until it has.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Move>,
    /// The first and last IDs of the runs that the player gave up for a fresh one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub given_up: Vec<(Id, Id)>,
    /// The first release wrote it, and so did not say whether it stands won.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub inherited: bool,
    /// All that the first release says of watching. Only a replay can name that tick.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub last_tick_watched: bool,
}

#[derive(Deserialize)]
struct ReleasedRun<'a> {
    level: String,
    watched: bool,
    #[serde(borrow)]
    events: &'a RawValue,
}

impl RunRecord {
    pub const FORMAT: i64 = 2;

    pub fn parse(place: &str, text: &str, format: i64) -> Result<Self, ReadError> {
        if format == Self::FORMAT {
            return json::read(place, text);
        }
        let ReleasedRun { level, watched, events } = json::read(place, text)?;
        let events = run_file::read_events(&Node::root(events.get())?.called("\"events\"".into()));
        let events = Move::list(&events.map_err(|error| match error {
            ReadError::Malformed { place: within, cause } => {
                json::refuse(&format!("{place}, {within}"), &cause)
            }
            other => other,
        })?);
        Ok(Self { level, events, inherited: true, last_tick_watched: watched, ..Self::default() })
    }

    pub fn to_json(&self) -> String {
        json::write(Self::FORMAT, self)
    }

    /// Tells this run from any other begun on the same level, however far each has gone.
    pub fn origin(&self) -> Option<u32> {
        self.events.first().map(|first| first.0.checksum())
    }

    pub fn ends(&self) -> Option<(Id, Id)> {
        Some((self.events.first()?.0, self.events.last()?.0))
    }
}

impl Attempt {
    pub fn new(saved: SavedRun, line: Option<Vec<Event>>) -> Self {
        let run = RunRecord {
            level: saved.level,
            events: Move::list(&saved.events),
            watched: saved.watched.into_iter().map(Id).collect(),
            won: line.is_some(),
            line: Move::list(&line.unwrap_or_default()),
            ..RunRecord::default()
        };
        Self { run: Rc::new(run), plan: Rc::new(saved.plan) }
    }

    pub fn is_blank(&self) -> bool {
        self.run.events.is_empty() && *self.plan == SavedPlan::default()
    }

    pub fn to_saved(&self, level: &Level) -> SavedRun {
        let events: Vec<_> = self.run.events.iter().map(Event::from).collect();
        let mut watched: Vec<_> = self.run.watched.iter().map(|id| id.0).collect();
        if self.run.last_tick_watched {
            watched.extend(last_applied_tick(level, &events));
        }
        SavedRun { level: self.run.level.clone(), events, watched, plan: (*self.plan).clone() }
    }

    /// Only the winning line, if that is less than the whole.
    pub fn shrunk(&self) -> Option<Self> {
        let RunRecord { events, watched, line, .. } = &*self.run;
        // An event with a new ID may stand for any of the old ones, so it may be a watched one.
        let is_new = |id: &Id| !events.iter().any(|event| event.0 == *id);
        let was_watched = |id: &Id| !watched.is_empty() && (watched.contains(id) || is_new(id));
        (!line.is_empty()).then(|| Self {
            run: Rc::new(RunRecord {
                events: line.clone(),
                watched: line.iter().map(|event| event.0).filter(was_watched).collect(),
                line: Vec::new(),
                ..(*self.run).clone()
            }),
            plan: Rc::new(SavedPlan { undo: Vec::new(), redo: Vec::new(), ..(*self.plan).clone() }),
        })
    }
}

fn last_applied_tick(level: &Level, events: &[Event]) -> Option<Uuid> {
    let (mut run, mut last) = (Run::new(level.clone()), None);
    for event in events {
        if matches!(run.apply(event.clone()), Outcome::Applied(_))
            && *event.action() == Action::Tick
        {
            last = Some(event.id());
        }
    }
    last
}
