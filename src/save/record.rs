//! The records of a save, to and from JSON.

use super::{Best, Progress};
use crate::game_core::daily::Difficulty;
use crate::game_core::json::{Node, Object, write};
use crate::game_core::level::Draft;
use crate::game_core::{Event, ReadError, Tick, run_file};

pub(super) const FORMAT: i64 = 1;
/// How every record that this version writes begins.
pub(super) const OWN_OPENING: &str = "{\"format\": 1,";

// A key begins with one of these, which says what its record is.
pub(super) const RESULT: &str = "result";
pub(super) const RUN: &str = "run";
pub(super) const DRAFT: &str = "draft";
pub(super) const SETTINGS: &str = "settings";
pub(super) const PLACE: &str = "place";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRun {
    /// The fingerprint of the level that it was played on.
    pub level: String,
    /// Its last tick was played for the player to watch.
    pub watched: bool,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedDraft {
    /// Milliseconds since 1970.
    pub edited: i64,
    pub level: Draft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub sound: bool,
    pub shortcuts: bool,
    /// Warn as soon as a win is out of reach.
    pub warn: bool,
    pub practice: Difficulty,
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
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: true, shortcuts: true, warn: false, practice: Difficulty::Medium }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Record {
    Progress(Progress),
    Run(SavedRun),
    Draft(SavedDraft),
    Settings(Settings),
    Place(String),
}

impl Record {
    pub fn parse(key: &str, text: &str) -> Result<Self, ReadError> {
        Self::read(key, &Node::root(text)?)
    }

    pub fn read(key: &str, node: &Node) -> Result<Self, ReadError> {
        let record = node.object()?.format(FORMAT)?;
        let text = |key| record.required(key)?.text();
        let flag = |key| record.required(key)?.flag();
        Ok(match key.split('/').next().unwrap_or_default() {
            RESULT => Self::Progress(Progress {
                best: read_best(&record)?,
                helped: flag("helped")?,
                timely: flag("timely")?,
            }),
            RUN => Self::Run(SavedRun {
                level: text("level")?,
                watched: flag("watched")?,
                events: run_file::read_events(&record.required("events")?)?,
            }),
            DRAFT => Self::Draft(SavedDraft {
                edited: record.required("edited")?.whole()?,
                level: Draft::from_json(&record.required("level")?)?,
            }),
            SETTINGS => Self::Settings(Settings {
                sound: flag("sound")?,
                shortcuts: flag("shortcuts")?,
                warn: flag("warn")?,
                practice: Settings::difficulty_named(&text("practice")?)
                    .unwrap_or(Settings::default().practice),
            }),
            PLACE => Self::Place(text("address")?),
            _ => return Err(node.refuse("This is not a kind of record that a save holds.")),
        })
    }

    pub fn to_json(&self) -> String {
        let flag = |value: bool| Some(value.to_string());
        let mut entries = vec![("format", Some(FORMAT.to_string()))];
        entries.extend(match self {
            Self::Progress(progress) => vec![
                ("best", progress.best.map(|best| best.tick.to_string())),
                ("hinted", progress.best.and_then(|best| flag(best.hinted))),
                ("helped", flag(progress.helped)),
                ("timely", flag(progress.timely)),
            ],
            Self::Run(run) => vec![
                ("level", Some(write::text(&run.level))),
                ("watched", flag(run.watched)),
                ("events", Some(run_file::write_events(&run.events))),
            ],
            Self::Draft(draft) => vec![
                ("edited", Some(draft.edited.to_string())),
                ("level", Some(draft.level.to_json().trim_end().to_owned())),
            ],
            Self::Settings(settings) => vec![
                ("sound", flag(settings.sound)),
                ("shortcuts", flag(settings.shortcuts)),
                ("warn", flag(settings.warn)),
                ("practice", Some(write::text(Settings::name_of(settings.practice)))),
            ],
            Self::Place(address) => vec![("address", Some(write::text(address)))],
        });
        write::object(&entries)
    }
}

fn read_best(record: &Object) -> Result<Option<Best>, ReadError> {
    let Some(node) = record.optional("best") else { return Ok(None) };
    let tick = Tick::try_from(node.whole()?).ok().filter(|&tick| tick > 0);
    let tick =
        tick.ok_or_else(|| node.refuse("This is not a tick on which a level can be won."))?;
    Ok(Some(Best { tick, hinted: record.required("hinted")?.flag()? }))
}
