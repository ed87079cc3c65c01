//! Erasing, so that no open tab brings anything back.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Notice, Save, json, key};
use crate::game_core::checksum;

/// More than a save has runs and drafts at one time.
const MOST_BURIED: usize = 5000;

/// Checksums of erased runs' first IDs, and of erased drafts' keys. A tab of the first release
/// knows nothing of erasures, and these tell what it writes again from what is new.
#[derive(Default, Serialize, Deserialize)]
struct Gone {
    checksums: Vec<u32>,
}

impl Save {
    /// Erases everything. Says whether it is gone, and other tabs can tell.
    pub fn erase(&self) -> bool {
        let mark = |key: &String| match key::family(key) {
            key::RUN => self.attempt(key)?.run.origin(),
            key::DRAFT => Some(checksum::crc(key.as_bytes())),
            _ => None,
        };
        let checksums = self.keys().iter().filter_map(mark).collect();
        let records = || {
            let mut paths = self.backend.keys();
            paths.retain(|path| {
                key::of(path).is_some_and(|key| ![key::GONE, key::ERASURE].contains(&key))
            });
            paths
        };
        for path in records() {
            self.backend.remove(&path);
        }
        let erasure = Uuid::new_v4().to_string();
        let marked = self.backend.set(&key::current(key::ERASURE), &erasure);
        let buried = self.bury(checksums);
        self.forget();
        self.write(|| marked && buried && records().is_empty())
    }

    /// Drops what this tab holds, if any tab has erased since it last looked.
    pub(super) fn follow_erasure(&self) {
        let erasure = self.backend.get(&key::current(key::ERASURE));
        if erasure.is_some() && erasure != *self.erasure.borrow() {
            self.erasure.replace(erasure);
            self.forget();
        }
    }

    fn forget(&self) {
        self.waiting.take();
        self.out_of_room.set(false);
        self.open_runs.borrow_mut().iter_mut().for_each(|open| open.erased = true);
        self.open_drafts.borrow_mut().iter_mut().for_each(|open| open.mark_erased());
        self.news.withdraw(Notice::Full);
        self.news.change_from_outside();
    }

    /// Whether there was room.
    pub(super) fn bury(&self, mut checksums: Vec<u32>) -> bool {
        checksums.extend(self.gone().checksums);
        checksums.truncate(MOST_BURIED);
        self.backend.set(&key::current(key::GONE), &json::write(1, &Gone { checksums }))
    }

    /// Lets erased runs be played on, since an import brings them back. Says whether that held.
    pub(super) fn unbury(&self, back: &BTreeSet<u32>) -> bool {
        let mut gone = self.gone();
        let count = gone.checksums.len();
        gone.checksums.retain(|own| !back.contains(own));
        gone.checksums.len() == count
            || self.backend.set(&key::current(key::GONE), &json::write(1, &gone))
    }

    pub(super) fn is_buried(&self, checksum: u32) -> bool {
        self.gone().checksums.contains(&checksum)
    }

    fn gone(&self) -> Gone {
        let text = self.backend.get(&key::current(key::GONE));
        text.and_then(|text| json::read(key::GONE, &text).ok()).unwrap_or_default()
    }
}
