//! What a player has achieved on one level.

use serde::Serialize;

use super::record::{Notes, Record};
use super::{Save, Slot, json, key};
use crate::game_core::json::Node;
use crate::game_core::{ReadError, Tick};

/// A win. The order is best first: the earlier tick, and then the one without a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Best {
    pub tick: Tick,
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub best: Option<Best>,
    /// A hint or the par schedule has been seen, so any better win counts as hinted.
    pub helped: bool,
    /// For a daily: a move was made on its own day.
    pub timely: bool,
}

#[derive(Serialize)]
struct ResultRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Tick>,
    hinted: bool,
    helped: bool,
    timely: bool,
}

impl Progress {
    /// The best of both, whichever came first.
    pub fn merged(self, other: Self) -> Self {
        Self {
            best: self.best.into_iter().chain(other.best).min(),
            helped: self.helped || other.helped,
            timely: self.timely || other.timely,
        }
    }

    pub(super) fn counts_for_streak(self) -> bool {
        self.timely && self.best.is_some()
    }

    pub(super) fn parse(place: &str, text: &str) -> Result<Self, ReadError> {
        let record = Node::root(text)?.called(place.to_owned()).object()?;
        let flag = |key| record.required(key)?.flag();
        let best = record.optional("best").map(|best| match Tick::try_from(best.whole()?) {
            Ok(tick @ 1..) => Ok(Best { tick, hinted: flag("hinted")? }),
            _ => Err(best.refuse("This is not a tick on which a level can be won.")),
        });
        Ok(Self { best: best.transpose()?, helped: flag("helped")?, timely: flag("timely")? })
    }

    pub(super) fn to_json(self) -> String {
        let Self { best, helped, timely } = self;
        let hinted = best.is_some_and(|best| best.hinted);
        let best = best.map(|best| best.tick);
        json::write(1, &ResultRecord { best, hinted, helped, timely })
    }
}

impl Save {
    pub fn progress(&self, slot: &Slot) -> Progress {
        self.result(&slot.key(key::RESULT))
    }

    /// Adds to a level's result. Nothing that was achieved before is lost.
    pub fn add_progress(&self, slot: &Slot, news: Progress) {
        self.write(|| self.keep_progress(slot, news));
    }

    /// Whether there is any win or draft.
    pub fn has_progress(&self) -> bool {
        let counts = |key: &String| match key::family(key) {
            key::RESULT => self.result(key).best.is_some(),
            key::DRAFT => self.draft_at(key).is_some(),
            _ => false,
        };
        self.notes().has_won || self.keys().iter().any(counts)
    }

    pub(super) fn result(&self, key: &str) -> Progress {
        match self.load(key) {
            Some(Record::Result(progress)) => progress,
            _ => Progress::default(),
        }
    }

    pub(super) fn keeps_results(&self, slot: &Slot) -> bool {
        !matches!(slot, Slot::Shared(_)) && !self.shows_erased_run(slot)
    }

    pub(super) fn keep_progress(&self, slot: &Slot, news: Progress) {
        if !self.keeps_results(slot) {
            return;
        }
        let known = self.progress(slot);
        let hinted = known.helped || news.helped;
        let best = news.best.map(|best| Best { hinted, ..best });
        let progress = known.merged(Progress { best, ..news });
        if progress == known {
            return;
        }
        self.keep(&slot.key(key::RESULT), Record::Result(progress));
        if progress.best != known.best {
            self.extend_journey(slot, known.best, progress.best);
        }
        if progress.best.is_some() {
            let streak = self.longer_span(slot);
            self.keep(
                key::NOTES,
                Record::Notes(Notes { has_won: true, streak, ..Notes::default() }),
            );
        }
        self.news.change();
    }
}
