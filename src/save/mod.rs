//! What the game keeps for a player: small records, each under its own key with its own format
//! number, so that one bad record or one other tab cannot take the rest with it.

mod progress;
mod record;
mod storage;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transfer;

pub use progress::{Best, Progress};
pub use record::{SavedDraft, SavedRun, Settings};
pub use storage::{Backend, Notice, Save};
pub use transfer::MAX_BYTES;

use record::Record;

use crate::game_core::Level;
use crate::game_core::daily::Date;

/// A level that a run or a result is kept for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Campaign(&'static str),
    Daily(Date),
    /// A level from a link, by its checksum. Its run is kept, but it leaves no result.
    Shared(u32),
}

impl Slot {
    pub fn shared(level: &Level) -> Self {
        Self::Shared(crc32fast::hash(level.to_json().as_bytes()))
    }

    fn key(&self, family: &str) -> String {
        match self {
            Self::Campaign(id) => format!("{family}/level/{id}"),
            Self::Daily(date) => format!("{family}/daily/{date}"),
            Self::Shared(checksum) => format!("{family}/shared/{checksum:08x}"),
        }
    }
}

impl Save {
    pub fn progress(&self, slot: &Slot) -> Progress {
        match self.load(&slot.key(record::RESULT)) {
            Some(Record::Progress(progress)) => progress,
            _ => Progress::default(),
        }
    }

    /// Adds to a level's result. Nothing that was achieved before is lost.
    pub fn add_progress(&self, slot: &Slot, news: Progress) {
        let known = self.progress(slot);
        let hinted = known.helped || news.helped;
        let news = Progress { best: news.best.map(|best| Best { hinted, ..best }), ..news };
        if known.merged(news) != known && !matches!(slot, Slot::Shared(_)) {
            self.store(slot.key(record::RESULT), Record::Progress(known.merged(news)));
            self.changed();
        }
    }

    /// The days in a row, up to today or yesterday, whose daily was begun on its day and won.
    pub fn streak(&self, today: Date) -> usize {
        let counts = |day: &Date| {
            let progress = self.progress(&Slot::Daily(*day));
            progress.timely && progress.best.is_some()
        };
        let last = if counts(&today) { Some(today) } else { today.plus_days(-1) };
        std::iter::successors(last, |day| day.plus_days(-1)).take_while(counts).count()
    }

    /// The run in progress, unless it was played on a level with other rules.
    pub fn run(&self, slot: &Slot, level: &Level) -> Option<SavedRun> {
        let key = slot.key(record::RUN);
        let Record::Run(run) = self.load(&key)? else { return None };
        if run.level != level.fingerprint() {
            self.remove(&key);
            self.notify(Notice::LevelChanged);
            return None;
        }
        Some(run)
    }

    pub fn keep_run(&self, slot: &Slot, run: SavedRun) {
        self.store(slot.key(record::RUN), Record::Run(run));
    }

    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        match self.load(&draft_key(id))? {
            Record::Draft(draft) => Some(draft),
            _ => None,
        }
    }

    /// Every draft with its ID, the latest first.
    pub fn shelf(&self) -> Vec<(String, SavedDraft)> {
        let mut shelf: Vec<(String, SavedDraft)> = Vec::new();
        for key in self.keys() {
            let Some(id) = key.strip_prefix(&draft_key("")) else { continue };
            let Some(draft) = self.draft(id) else { continue };
            let place = shelf.partition_point(|(_, other)| other.edited >= draft.edited);
            shelf.insert(place, (id.to_owned(), draft));
        }
        shelf
    }

    pub fn keep_draft(&self, id: &str, draft: SavedDraft) {
        self.store(draft_key(id), Record::Draft(draft));
        self.changed();
    }

    pub fn delete_draft(&self, id: &str) {
        self.remove(&draft_key(id));
        self.changed();
    }

    pub fn settings(&self) -> Settings {
        match self.load(record::SETTINGS) {
            Some(Record::Settings(settings)) => settings,
            _ => Settings::default(),
        }
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        self.store(record::SETTINGS.to_owned(), Record::Settings(settings));
        self.changed();
    }

    /// The address at which the player left off.
    pub fn place(&self) -> Option<String> {
        match self.load(record::PLACE)? {
            Record::Place(address) => Some(address),
            _ => None,
        }
    }

    pub fn keep_place(&self, address: String) {
        self.store(record::PLACE.to_owned(), Record::Place(address));
    }
}

fn draft_key(id: &str) -> String {
    format!("{}/{id}", record::DRAFT)
}
