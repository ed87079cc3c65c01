//! What the game keeps for a player: small records, each under its own key, so that one bad
//! record cannot take the rest with it. `docs/formats.md` describes them.
//!
//! Reading changes nothing. A write changes what is stored at that moment, since another tab may
//! have got there first.

mod backend;
mod damage;
mod days;
mod drafts;
mod json;
mod levels;
mod migrate;
mod notation;
mod records;
mod room;
mod slot;
mod store;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod transfer;

use std::cell::{OnceCell, RefCell};

pub use backend::Backend;
pub use damage::Damage;
pub use days::{Day, Days, Series};
pub use levels::{Attempts, SavedRun};
pub use notation::{Jobs, Moves};
pub use records::{
    Attempt, Best, Gesture, LanguageChoice, LevelResult, Moment, Notes, Place, SavedDraft,
    SavedStep, Settings, UndoHistory,
};
pub use slot::Slot;
pub use transfer::{ImportReport, MAX_BYTES, is_export};

use crate::game_core::ReadError;
use records::Record;
use store::Store;

/// Something about the save that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Denied,
    Full,
    Damaged,
    Newer,
    LevelChanged,
}

/// One tab's way to the player's records.
pub struct Save {
    store: RefCell<Store>,
    /// The browser refuses storage, so the backend is only memory.
    is_denied: bool,
    listener: OnceCell<Box<dyn Fn()>>,
}

impl Save {
    /// Without a backend, the save lasts as long as the tab. `now` is in milliseconds since 1970.
    pub fn open(backend: Option<Box<dyn Backend>>, now: i64) -> Self {
        let save = Self::over(backend);
        save.write(|store| {
            migrate::storage(store);
            transfer::take_back(store);
            tidy(store, now);
        });
        save
    }

    /// As [`Self::open`], with none of the code that reads other releases' records. If any are
    /// stored or set aside, it gives nothing and changes nothing.
    pub fn open_if_current(backend: Option<Box<dyn Backend>>, now: i64) -> Option<Self> {
        let save = Self::over(backend);
        let is_current = |store: &Store| {
            migrate::old_paths(store).is_empty()
                && store.keys().iter().all(|key| records::split(key).0 != store::ASIDE)
        };
        let is_current = is_current(&save.store.borrow());
        is_current.then(|| save.write(|store| tidy(store, now))).map(|()| save)
    }

    fn over(backend: Option<Box<dyn Backend>>) -> Self {
        let is_denied = backend.is_none();
        let mut store = Store::new(backend.unwrap_or_else(|| Box::new(backend::Memory::default())));
        store.notices.extend(is_denied.then_some(Notice::Denied));
        Self { store: store.into(), is_denied, listener: OnceCell::new() }
    }

    /// A record that there is one of, such as [`Settings`].
    pub fn get<R: Record>(&self) -> R {
        self.store.borrow().get("").unwrap_or_default()
    }

    pub fn change<R: Record>(&self, change: impl FnOnce(&mut R)) {
        self.write(|store| store.update("", change));
    }

    /// Whether everything would still be there after a reload.
    pub fn is_kept(&self) -> bool {
        !self.is_denied && self.store.borrow().is_all_stored()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.store.borrow().notices.clone()
    }

    pub fn dismiss(&self, notice: Notice) {
        self.write(|store| store.notices.retain(|&other| other != notice));
    }

    pub fn export(&self) -> String {
        transfer::export(&self.store.borrow())
    }

    /// Merges an export of any release into this save. One that is refused changes nothing.
    pub fn import(&self, bytes: &[u8]) -> Result<ImportReport, ReadError> {
        self.write(|store| transfer::import(store, bytes))
    }

    /// Erases everything. Says whether it is gone, and other tabs can tell.
    pub fn erase(&self) -> bool {
        self.write(|store| {
            migrate::old_paths(store).iter().for_each(|path| store.backend.remove(path));
            store.erase()
        })
    }

    /// Calls back after anything that a page shows may have changed, but not after a plain move.
    pub fn listen(&self, listener: impl Fn() + 'static) {
        let _ = self.listener.set(Box::new(listener));
    }

    /// Takes note that another tab has changed a path or, with `None`, perhaps any.
    pub fn hear(&self, path: Option<&str>) {
        if path.is_none_or(|path| path.starts_with(store::PREFIX)) {
            self.write(|_| {});
        }
    }

    fn write<T>(&self, change: impl FnOnce(&mut Store) -> T) -> T {
        let (answer, _) = self.write_quietly(change);
        self.tell();
        answer
    }

    /// Also says whether there is news all the same: a notice has come or gone, or an erasure.
    fn write_quietly<T>(&self, change: impl FnOnce(&mut Store) -> T) -> (T, bool) {
        let store = &mut *self.store.borrow_mut();
        let (notices, was_all_stored) = (store.notices.clone(), store.is_all_stored());
        let was_erased = store.catch_up();
        let answer = change(store);
        store.retry();
        if store.is_all_stored() {
            store.notices.retain(|&notice| notice != Notice::Full);
        } else if was_all_stored {
            store.raise(Notice::Full);
        }
        (answer, was_erased || store.notices != notices)
    }

    fn tell(&self) {
        self.listener.get().into_iter().for_each(|listener| listener());
    }
}

/// Sets aside what cannot be read, and drops what has expired.
fn tidy(store: &mut Store, now: i64) {
    // Histories are most of the save, so each is checked only when its level is opened.
    for key in store.keys().iter().filter(|key| !key.starts_with(UndoHistory::KIND)) {
        store.readable(key);
    }
    drafts::drop_expired(store, now);
}
