//! The one way in which a page's changes reach storage.

use super::record::Record;
use super::{Notice, Save, key};
use crate::game_core::ReadError;

/// The backend refused a write, and no room could be made for it.
pub struct NoRoom;

/// Who is writing. Where neither of two records has the better claim, a page's wins.
#[derive(Clone, Copy, PartialEq)]
pub enum Writer {
    Page,
    Import,
}

/// What became of a record that met the stored one.
#[derive(Clone, Copy, PartialEq)]
pub enum Merged {
    Taken,
    /// The stored record had all of it, or outranks it.
    Kept,
    /// The two had diverged, and both are stored.
    Both,
}

impl Save {
    /// Every change runs inside this: first learn of any erasure, and last tell the listener.
    pub(super) fn write<T>(&self, change: impl FnOnce() -> T) -> T {
        self.follow_erasure();
        let was_kept = self.waiting.borrow().is_empty();
        let answer = change();
        self.flush(was_kept);
        answer
    }

    /// Queues a record for the end of the present [`Self::write`].
    pub(super) fn keep(&self, key: &str, record: Record) {
        let record = record.over(self.waiting_at(key).as_ref());
        self.waiting.borrow_mut().insert(key.to_owned(), record);
    }

    fn flush(&self, was_kept: bool) {
        for (key, record) in self.waiting.take() {
            if self.merge(&key, &record, Writer::Page).is_err() {
                self.waiting.borrow_mut().insert(key, record);
            }
        }
        match (was_kept, self.waiting.borrow().is_empty()) {
            (true, false) => self.news.raise(Notice::Full),
            (false, true) => self.news.withdraw(Notice::Full),
            _ => {}
        }
        self.news.tell();
    }

    /// Merges a record with the one that is stored now.
    pub(super) fn merge(&self, key: &str, record: &Record, by: Writer) -> Result<Merged, NoRoom> {
        match record {
            Record::Run(attempt) => return self.merge_run(key, attempt, by),
            Record::Draft(draft) => return self.merge_draft(key, draft, by),
            _ => {}
        }
        let path = key::home(key);
        let stored = self.read_to_write(&path)?;
        let is_choice = matches!(stored, Some(Record::Settings(_) | Record::Place(_)));
        let merged = record.clone().over(stored.as_ref());
        if stored.as_ref() == Some(&merged) || (is_choice && by == Writer::Import) {
            return Ok(Merged::Kept);
        }
        self.put(&path, &merged.to_json()).map(|()| Merged::Taken)
    }

    /// Reads a path that may then be overwritten, so text that cannot be read is first set aside.
    pub(super) fn read_to_write(&self, path: &str) -> Result<Option<Record>, NoRoom> {
        let (Some(key), Some(text)) = (key::of(path), self.backend.get(path)) else {
            return Ok(None);
        };
        let notice = match Record::parse(key, &text) {
            Ok(record) => return Ok(Some(record)),
            Err(ReadError::Newer) => Notice::Newer,
            Err(_) => Notice::Damaged,
        };
        self.news.raise(notice);
        self.put(&key::current(&key::aside(key, &text)), &text)?;
        self.backend.remove(path);
        Ok(None)
    }

    /// Stores some text, making room for it if need be.
    pub(super) fn put(&self, path: &str, text: &str) -> Result<(), NoRoom> {
        while !self.backend.set(path, text) {
            self.make_room(path)?;
        }
        Ok(())
    }
}
