//! The kinds of record, and how one is found and read.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::journey::JourneyRecord;
use super::run::{Attempt, RunRecord};
use super::streak::{Span, Travel};
use super::{Progress, Save, SavedDraft, SavedPlan, Settings, json, key};
use crate::game_core::{ReadError, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    Result(Progress),
    Journey(JourneyRecord),
    Run(Attempt),
    Plan(SavedPlan),
    Draft(SavedDraft),
    Settings(Settings),
    Place(Place),
    Travel(Travel),
    Notes(Notes),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub address: String,
}

/// What this browser knows, and an export leaves behind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub has_won: bool,
    pub told_of_eviction: bool,
    pub knows_the_timeline: bool,
    pub streak: Option<Span>,
}

impl Record {
    pub fn parse(key: &str, text: &str) -> Result<Self, ReadError> {
        let (place, family) = (&words::quoted(key), key::family(key));
        let latest = if family == key::RUN { RunRecord::FORMAT } else { 1 };
        let format = json::format(place, text, latest)?;
        Ok(match family {
            key::RESULT => Self::Result(Progress::parse(place, text)?),
            key::JOURNEY => Self::Journey(json::read(place, text)?),
            key::RUN => Self::Run(Attempt {
                run: Rc::new(RunRecord::parse(place, text, format)?),
                plan: Rc::default(),
            }),
            key::PLAN => Self::Plan(json::read(place, text)?),
            key::DRAFT => Self::Draft(SavedDraft::parse(place, text)?),
            key::SETTINGS => Self::Settings(Settings::parse(place, text)?),
            key::PLACE => Self::Place(json::read(place, text)?),
            key::TRAVEL => Self::Travel(json::read(place, text)?),
            key::NOTES => Self::Notes(json::read(place, text)?),
            _ => {
                return Err(json::refuse(place, "This is not a kind of record that a save holds."));
            }
        })
    }

    /// A run's plan is not part of its text, but a record of its own.
    pub fn to_json(&self) -> String {
        match self {
            Self::Result(progress) => progress.to_json(),
            Self::Journey(journey) => json::write(1, journey),
            Self::Run(attempt) => attempt.run.to_json(),
            Self::Plan(plan) => plan.to_json(),
            Self::Draft(draft) => draft.to_json(),
            Self::Settings(settings) => settings.to_json(),
            Self::Place(place) => json::write(1, place),
            Self::Travel(travel) => json::write(1, travel),
            Self::Notes(notes) => json::write(1, notes),
        }
    }

    /// Whether it can join another save by itself. A plan needs its run, and notes their browser.
    pub fn stands_alone(&self) -> bool {
        !matches!(self, Self::Plan(_) | Self::Notes(_))
    }

    /// What stands when this record meets an earlier one, for the kinds that leave no loser.
    pub fn over(self, earlier: Option<&Self>) -> Self {
        match (self, earlier) {
            (Self::Result(new), Some(Self::Result(old))) => Self::Result(new.merged(*old)),
            (Self::Journey(new), Some(Self::Journey(old))) => Self::Journey(new.merged(old)),
            (Self::Travel(new), Some(Self::Travel(old))) => Self::Travel(new.merged(old)),
            (Self::Notes(new), Some(Self::Notes(old))) => Self::Notes(Notes {
                has_won: new.has_won || old.has_won,
                told_of_eviction: new.told_of_eviction || old.told_of_eviction,
                knows_the_timeline: new.knows_the_timeline || old.knows_the_timeline,
                streak: new.streak.or(old.streak),
            }),
            (new, _) => new,
        }
    }
}

impl Save {
    /// The record stored at a path, if it can be read.
    pub(super) fn read(&self, path: &str) -> Option<Record> {
        Record::parse(key::of(path)?, &self.backend.get(path)?).ok()
    }

    /// A record other than a run or draft, as it will stand once any waiting write is made.
    pub(super) fn load(&self, key: &str) -> Option<Record> {
        let stored = self.read(&key::home(key));
        self.waiting_at(key).map(|waiting| waiting.over(stored.as_ref())).or(stored)
    }

    pub(super) fn waiting_at(&self, key: &str) -> Option<Record> {
        self.waiting.borrow().get(key).cloned()
    }

    pub(super) fn notes(&self) -> Notes {
        match self.load(key::NOTES) {
            Some(Record::Notes(notes)) => notes,
            _ => Notes::default(),
        }
    }

    /// Every key, stored or waiting, once and in order. Its cost grows with the save.
    pub(super) fn keys(&self) -> Vec<String> {
        let paths = self.backend.keys();
        let mut keys: Vec<_> =
            paths.iter().filter_map(|path| key::of(path)).map(String::from).collect();
        keys.extend(self.waiting.borrow().keys().cloned());
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub(super) fn keys_in(&self, family: &str) -> Vec<String> {
        let mut keys = self.keys();
        keys.retain(|key| key::family(key) == family);
        keys
    }
}
