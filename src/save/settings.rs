//! The player's choices, and the place where they left off.

use serde::{Deserialize, Serialize};

use super::record::{Notes, Place, Record};
use super::{Save, json, key};
use crate::game_core::ReadError;
use crate::game_core::daily::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub sound: bool,
    pub shortcuts: bool,
    /// Warn as soon as a win is out of reach.
    pub warn: bool,
    pub practice: Difficulty,
    /// The player has been told that this browser may clear the save. Only an erasure unsets it.
    pub told_of_eviction: bool,
    /// The pointers to the timeline have been dismissed. Only an erasure unsets it.
    pub knows_the_timeline: bool,
}

#[derive(Serialize, Deserialize)]
struct SettingsRecord {
    sound: bool,
    shortcuts: bool,
    warn: bool,
    practice: String,
}

impl Settings {
    pub const DIFFICULTIES: [(Difficulty, &str); 3] = [
        (Difficulty::Gentle, "gentle"),
        (Difficulty::Medium, "medium"),
        (Difficulty::Hard, "hard"),
    ];

    pub fn name_of(difficulty: Difficulty) -> &'static str {
        Self::DIFFICULTIES.iter().find(|(own, _)| *own == difficulty).map_or("", |(_, name)| name)
    }

    pub fn difficulty_named(name: &str) -> Option<Difficulty> {
        Self::DIFFICULTIES.iter().find(|(_, own)| *own == name).map(|&(difficulty, _)| difficulty)
    }

    pub(super) fn parse(place: &str, text: &str) -> Result<Self, ReadError> {
        let SettingsRecord { sound, shortcuts, warn, practice } = json::read(place, text)?;
        let practice = Self::difficulty_named(&practice).unwrap_or(Self::default().practice);
        Ok(Self { sound, shortcuts, warn, practice, ..Self::default() })
    }

    pub(super) fn to_json(self) -> String {
        let Self { sound, shortcuts, warn, .. } = self;
        let practice = Self::name_of(self.practice).to_owned();
        json::write(1, &SettingsRecord { sound, shortcuts, warn, practice })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            shortcuts: true,
            warn: false,
            practice: Difficulty::Medium,
            told_of_eviction: false,
            knows_the_timeline: false,
        }
    }
}

impl Save {
    pub fn settings(&self) -> Settings {
        let choices = match self.load(key::SETTINGS) {
            Some(Record::Settings(settings)) => settings,
            _ => Settings::default(),
        };
        let Notes { told_of_eviction, knows_the_timeline, .. } = self.notes();
        Settings { told_of_eviction, knows_the_timeline, ..choices }
    }

    /// Changes the settings as they are stored now, so that another tab's choices stand.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        self.write(|| {
            let before = self.settings();
            let mut after = before;
            change(&mut after);
            self.keep_settings(before, after);
        });
    }

    fn keep_settings(&self, before: Settings, after: Settings) {
        let Settings { told_of_eviction, knows_the_timeline, .. } = after;
        if told_of_eviction || knows_the_timeline {
            let notes = Notes { told_of_eviction, knows_the_timeline, ..Notes::default() };
            self.keep(key::NOTES, Record::Notes(notes));
        }
        if after != (Settings { told_of_eviction, knows_the_timeline, ..before }) {
            self.keep(key::SETTINGS, Record::Settings(after));
        }
        self.news.change();
    }

    /// The address at which the player left off.
    pub fn place(&self) -> Option<String> {
        match self.load(key::PLACE)? {
            Record::Place(place) => Some(place.address),
            _ => None,
        }
    }

    pub fn keep_place(&self, address: String) {
        self.write(|| self.keep(key::PLACE, Record::Place(Place { address })));
    }
}
