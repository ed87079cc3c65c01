//! What the game keeps for a player: small records, each under its own key, so that one bad
//! record cannot take the rest with it.
//!
//! Reading changes nothing. Every write merges with what is stored at that moment, since another
//! tab may have got there first. `docs/formats.md` gives the rule for each kind of record.

mod backend;
mod dailies;
#[cfg(test)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "native tests use the rest"))]
pub mod disk;
mod draft;
mod erase;
mod export;
mod import;
mod journey;
mod json;
mod key;
mod news;
mod progress;
mod record;
mod room;
mod run;
mod settings;
mod streak;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod write;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub use backend::Backend;
pub use dailies::{DailyRecord, DailyResult};
pub use draft::SavedDraft;
pub use import::{ImportReport, MAX_BYTES, Tally, is_export};
pub use journey::Journey;
pub use key::Slot;
pub use news::Notice;
pub use progress::{Best, Progress};
pub use run::{Gesture, SavedPlan, SavedRun, SavedStep};
pub use settings::Settings;
pub use streak::Moment;

/// One tab's way to the player's records.
pub struct Save {
    backend: Box<dyn Backend>,
    /// The browser refuses storage, so the backend is only memory.
    denied: bool,
    /// Records that found no room. The game plays on from these, and each write tries them again.
    waiting: RefCell<BTreeMap<String, record::Record>>,
    /// Looking for room again would be in vain.
    out_of_room: Cell<bool>,
    /// The mark of the last erasure that this tab knows of.
    erasure: RefCell<Option<String>>,
    open_runs: RefCell<Vec<run::OpenRun>>,
    open_drafts: RefCell<Vec<draft::OpenDraft>>,
    last_written: RefCell<Option<run::Written>>,
    news: news::News,
}

impl Save {
    /// Without a backend, the save lasts as long as the tab.
    pub fn open(backend: Option<Box<dyn Backend>>) -> Self {
        let denied = backend.is_none();
        let backend = backend.unwrap_or_else(|| Box::new(backend::Memory::default()));
        let save = Self {
            erasure: RefCell::new(backend.get(&key::current(key::ERASURE))),
            backend,
            denied,
            waiting: RefCell::default(),
            out_of_room: Cell::new(false),
            open_runs: RefCell::default(),
            open_drafts: RefCell::default(),
            last_written: RefCell::default(),
            news: news::News::default(),
        };
        if denied {
            save.news.raise(Notice::Denied);
        }
        save.write(|| {
            save.recover_aside();
            for key in [key::SETTINGS, key::PLACE] {
                // Without room, a damaged record stays where it is.
                let _ = save.read_to_write(&key::home(key));
            }
        });
        save
    }

    /// Takes note that another tab has changed a whole key or, with `None`, perhaps any.
    pub fn hear(&self, path: Option<&str>) {
        let key = path.map(key::of);
        // Two tabs that answered each other's place would never fall quiet.
        if matches!(key, Some(None | Some(key::PLACE))) {
            return;
        }
        self.write(|| {
            self.out_of_room.set(false);
            match key.flatten().map(key::family) {
                Some(key::RESULT | key::JOURNEY | key::SETTINGS | key::NOTES | key::TRAVEL) => {
                    self.news.change()
                }
                _ => self.news.change_from_outside(),
            }
        });
    }

    /// Whether everything would still be there after a reload.
    pub fn is_kept(&self) -> bool {
        !self.denied && self.waiting.borrow().is_empty()
    }
}
