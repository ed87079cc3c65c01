//! The run in progress on each level.

mod contest;
mod moves;
mod record;
mod storage;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub(super) use record::{Attempt, RunRecord};
pub(super) use storage::Written;

use super::record::Record;
use super::write::NoRoom;
use super::{Notice, Save, Slot, json, key};
use crate::game_core::{Event, Level, Tick};

/// A queue for each workstation, of recipes by their index, each with its hold.
pub type Queues = Vec<Vec<(usize, Tick)>>;

/// The lane and place of each job that takes other copies than the oldest, with their lives.
pub type Copies = Vec<(usize, usize, Vec<u8>)>;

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
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedStep {
    pub events: usize,
    pub queues: Queues,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copies: Copies,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gesture: Option<Gesture>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlan {
    pub queues: Queues,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub copies: Copies,
    pub undo: Vec<SavedStep>,
    pub redo: Vec<SavedStep>,
}

impl SavedPlan {
    pub(super) fn to_json(&self) -> String {
        json::write(1, self)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedRun {
    /// The fingerprint of the level that it was played on.
    pub level: String,
    pub events: Vec<Event>,
    /// The events that were played for the player to watch.
    pub watched: Vec<Uuid>,
    pub plan: SavedPlan,
}

/// A run that a page of this tab has shown.
pub(super) struct OpenRun {
    pub key: String,
    origin: Option<u32>,
    /// It has been erased since, and the page may not have caught up.
    pub erased: bool,
}

impl Save {
    /// The run in progress, unless it was played on a level with other rules.
    pub fn run(&self, slot: &Slot, level: &Level) -> Option<SavedRun> {
        let attempt = self.attempt(&slot.key(key::RUN))?;
        (!attempt.is_blank() && attempt.run.level == level.fingerprint())
            .then(|| attempt.to_saved(level))
    }

    /// Whether a run has moves or a plan, and does not stand won.
    pub fn is_unfinished(&self, slot: &Slot) -> bool {
        let key = slot.key(key::RUN);
        self.attempt(&key).is_some_and(|attempt| {
            let planned = attempt.plan.queues.iter().any(|queue| !queue.is_empty());
            (planned || !attempt.run.events.is_empty()) && !self.seems_won(&key, &attempt)
        })
    }

    /// Says that a page now shows what [`Self::run`] gives. It sets aside a stored run that
    /// cannot be read or was played on other rules, and raises a notice for it.
    pub fn open_run(&self, slot: &Slot, level: &Level) {
        let key = slot.key(key::RUN);
        self.write(|| {
            // Without room they stay where they are, and a write tries again before replacing one.
            let _ = self.read_to_write(&key::home(&slot.key(key::RESULT)));
            let _ = self.set_aside_if_outdated(&key, level);
            self.show(&key, self.attempt(&key).and_then(|attempt| attempt.run.origin()));
        });
    }

    /// Keeps a run. If it stands won, `finished` gives its winning line, to which it may shrink.
    pub fn keep_run(&self, slot: &Slot, run: SavedRun, finished: Option<&dyn Fn() -> Vec<Event>>) {
        let (key, mut attempt) =
            (slot.key(key::RUN), Attempt::new(run, finished.map(|line| line())));
        self.write(|| {
            let origin = attempt.run.origin();
            let is_erased =
                |open: &OpenRun| open.erased && open.key == key && open.origin == origin;
            if self.open_runs.borrow().iter().any(is_erased)
                && origin.is_some()
                && self.attempt(&key).and_then(|stored| stored.run.origin()) != origin
            {
                return self.news.change_from_outside();
            }
            self.show(&key, origin);
            if let Some(Record::Run(waiting)) = self.waiting_at(&key) {
                Rc::make_mut(&mut attempt.run).given_up.clone_from(&waiting.run.given_up);
            }
            self.keep(&key, Record::Run(attempt));
        });
    }

    /// Gives up the stored run for a fresh one, which then outranks it in every tab.
    pub fn restart_run(&self, slot: &Slot) {
        let key = slot.key(key::RUN);
        self.write(|| {
            let mut fresh = RunRecord::default();
            for old in self.versions(&key).into_iter().flatten() {
                fresh.given_up.extend(old.run.ends());
                fresh.level.clone_from(&old.run.level);
            }
            if let Some(Record::Run(waiting)) = self.waiting_at(&key) {
                fresh.given_up.extend(&waiting.run.given_up);
            }
            self.show(&key, None);
            self.keep(&key, Record::Run(Attempt { run: Rc::new(fresh), plan: Rc::default() }));
            self.news.change();
        });
    }

    /// Whether a page may still hold a level's erased game, and with it an erased win.
    pub(super) fn shows_erased_run(&self, slot: &Slot) -> bool {
        let key = slot.key(key::RUN);
        self.open_runs.borrow().iter().any(|open| open.erased && open.key == key)
    }

    /// The first release did not mark won runs. One that ends on a tick, on a level that has
    /// been won, is taken for one.
    pub(super) fn seems_won(&self, key: &str, attempt: &Attempt) -> bool {
        let RunRecord { won, inherited, events, .. } = &*attempt.run;
        *won || (*inherited
            && events.last().is_some_and(moves::Move::is_tick)
            && self.has_won_level_of(key))
    }

    pub(super) fn has_won_level_of(&self, run_key: &str) -> bool {
        let key = key::spare_of(run_key).unwrap_or(run_key);
        self.result(&key::beside(key, key::RESULT)).best.is_some()
    }

    fn set_aside_if_outdated(&self, key: &str, level: &Level) -> Result<(), NoRoom> {
        let is_outdated = |old: &Attempt| !old.is_blank() && old.run.level != level.fingerprint();
        if let Some(old) = self.settle_run(key)?.filter(is_outdated) {
            self.news.raise(Notice::LevelChanged);
            self.keep_spare(key, &old)?;
            self.remove_attempt(key);
        }
        Ok(())
    }

    fn show(&self, key: &str, origin: Option<u32>) {
        let mut open = self.open_runs.borrow_mut();
        if open.last().is_none_or(|last| last.key != key) {
            // The run that was left may be finished, and can now give up its room.
            self.out_of_room.set(false);
        }
        open.retain(|open| open.key != key);
        open.push(OpenRun { key: key.to_owned(), origin, erased: false });
    }
}
