//! Keeps records in a backend that may be missing, full, damaged or shared with another tab.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::record::{OWN_OPENING, Record};
use crate::game_core::{ReadError, checksum};

/// Keys under which unreadable records are set aside begin with this.
pub(super) const ASIDE: &str = "aside/";

/// Text under keys, such as the browser's local storage.
pub trait Backend {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
}

/// Something about the save that the player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Denied,
    Full,
    Damaged,
    Newer,
    LevelChanged,
}

#[derive(Default)]
pub struct Save {
    backend: Option<Box<dyn Backend>>,
    /// Records that the backend has not taken. The game plays on from these.
    unsaved: RefCell<Vec<(String, Record)>>,
    notices: RefCell<Vec<Notice>>,
    /// Unreadable records that there was no room to set aside, and that were reported.
    stuck: RefCell<Vec<String>>,
    epoch: Cell<u32>,
    listener: RefCell<Option<Rc<dyn Fn()>>>,
}

impl Save {
    pub fn open(backend: Option<Box<dyn Backend>>) -> Self {
        let save = Self { backend, ..Self::default() };
        if save.backend.is_none() {
            save.notify(Notice::Denied);
        }
        save.recover_aside();
        save
    }

    /// Calls back whenever something that a page shows has changed.
    pub fn listen(&self, listener: impl Fn() + 'static) {
        self.listener.replace(Some(Rc::new(listener)));
    }

    pub fn changed(&self) {
        let listener = self.listener.borrow().clone();
        if let Some(listener) = listener {
            listener();
        }
    }

    /// Whether everything would still be there after a reload.
    pub fn is_kept(&self) -> bool {
        self.unsaved.borrow().is_empty()
    }

    /// Counts imports and erasures, after which a page must read its run or draft again.
    pub fn epoch(&self) -> u32 {
        self.epoch.get()
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.notices.borrow().clone()
    }

    pub fn dismiss(&self, notice: Notice) {
        self.notices.borrow_mut().retain(|&other| other != notice);
        self.changed();
    }

    pub fn erase(&self) {
        for key in self.keys() {
            self.remove(&key);
        }
        self.dismiss(Notice::Full);
        self.begin_epoch();
    }

    pub(super) fn begin_epoch(&self) {
        self.epoch.set(self.epoch.get() + 1);
        self.changed();
    }

    pub(super) fn notify(&self, notice: Notice) {
        if !self.notices.borrow().contains(&notice) {
            self.notices.borrow_mut().push(notice);
            self.changed();
        }
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.as_ref().map(|backend| backend.keys()).unwrap_or_default();
        for (key, _) in self.unsaved.borrow().iter() {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.backend.as_ref()?.get(key)
    }

    pub(super) fn load(&self, key: &str) -> Option<Record> {
        let unsaved = self
            .unsaved
            .borrow()
            .iter()
            .find(|(own, _)| own == key)
            .map(|(_, record)| record.clone());
        unsaved.map(|record| self.with_other_tabs(key, record)).or_else(|| self.load_stored(key))
    }

    /// Writes a record, and with it any that found no room before.
    pub(super) fn store(&self, key: String, record: Record) {
        let was_kept = self.is_kept();
        let mut waiting = self.unsaved.take();
        waiting.retain(|(own, _)| *own != key);
        waiting.push((key, record));
        for (key, record) in waiting {
            let record = self.with_other_tabs(&key, record);
            if !self.write(&key, &record) {
                self.unsaved.borrow_mut().push((key, record));
            }
        }
        match (was_kept, self.is_kept()) {
            (true, false) if self.backend.is_some() => self.notify(Notice::Full),
            (false, true) => self.dismiss(Notice::Full),
            _ => {}
        }
    }

    pub(super) fn remove(&self, key: &str) {
        self.unsaved.borrow_mut().retain(|(own, _)| own != key);
        if let Some(backend) = &self.backend {
            backend.remove(key);
        }
    }

    /// Keeps text that cannot be read under a key that nothing else writes to.
    pub(super) fn set_aside(&self, key: &str, text: &str) -> bool {
        let aside = format!("{ASIDE}{key}#{}", checksum::hex(text.as_bytes()));
        self.backend.as_ref().is_some_and(|backend| backend.set(&aside, text))
    }

    fn with_other_tabs(&self, key: &str, record: Record) -> Record {
        let Record::Progress(own) = record else { return record };
        match self.load_stored(key) {
            Some(Record::Progress(stored)) => Record::Progress(own.merged(stored)),
            _ => record,
        }
    }

    fn write(&self, key: &str, record: &Record) -> bool {
        let Some(backend) = &self.backend else { return false };
        // A tab with a newer version may have written here since this one read it.
        let doubtful = |text: String| {
            !text.starts_with(OWN_OPENING) || self.stuck.borrow().iter().any(|own| own == key)
        };
        if backend.get(key).is_some_and(doubtful)
            && self.load_stored(key).is_none()
            && backend.get(key).is_some()
        {
            return false;
        }
        backend.set(key, &record.to_json())
    }

    fn load_stored(&self, key: &str) -> Option<Record> {
        let (backend, text) = (self.backend.as_ref()?, self.text(key)?);
        let error = match Record::parse(key, &text) {
            Ok(record) => return Some(record),
            Err(error) => error,
        };
        let reported = self.stuck.borrow().iter().any(|own| own == key);
        if self.set_aside(key, &text) {
            backend.remove(key);
        } else if !reported {
            self.stuck.borrow_mut().push(key.to_owned());
        }
        if !reported {
            self.notify(if error == ReadError::Newer { Notice::Newer } else { Notice::Damaged });
        }
        None
    }

    /// Takes back what an older version set aside as too new.
    fn recover_aside(&self) {
        for aside in self.keys() {
            let Some(key) = original_key(&aside) else { continue };
            let Some(Ok(record)) = self.text(&aside).map(|text| Record::parse(key, &text)) else {
                continue;
            };
            self.merge_in(key, record);
            if self.is_kept() {
                self.remove(&aside);
            }
        }
    }
}

/// The key that a record had before it was set aside under this one.
pub(super) fn original_key(aside: &str) -> Option<&str> {
    Some(aside.strip_prefix(ASIDE)?.rsplit_once('#')?.0)
}
