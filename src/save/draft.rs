//! Levels that the player is making.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::{self, Whole};
use super::record::Record;
use super::write::{Merged, NoRoom, Writer};
use super::{Save, key};
use crate::game_core::json::Node;
use crate::game_core::level::Draft;
use crate::game_core::{ReadError, checksum};

/// Stands for the version of a draft that was open during an erasure, stored or not.
const ERASED: &str = "erased";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedDraft {
    /// When it was last changed, in milliseconds since 1970.
    pub edited: i64,
    pub level: Draft,
}

#[derive(Serialize, Deserialize)]
struct DraftRecord<'a> {
    edited: Whole,
    #[serde(borrow)]
    level: &'a RawValue,
}

impl SavedDraft {
    pub(super) fn parse(place: &str, text: &str) -> Result<Self, ReadError> {
        let DraftRecord { edited: Whole(edited), level } = json::read(place, text)?;
        let level = Node::root(level.get())?.called(format!("{place}, \"level\""));
        Ok(Self { edited, level: Draft::from_json(&level)? })
    }

    pub(super) fn to_json(&self) -> String {
        let level = self.level.to_json();
        let level = serde_json::from_str(&level).unwrap_or(RawValue::NULL);
        json::write(1, &DraftRecord { edited: Whole(self.edited), level })
    }

    fn version(&self) -> String {
        checksum::hex(self.level.to_json().as_bytes())
    }
}

/// A draft that this tab edits, and the stored version that its edits start from.
pub(super) struct OpenDraft {
    key: String,
    version: Option<String>,
}

impl OpenDraft {
    pub fn mark_erased(&mut self) {
        self.version = Some(ERASED.to_owned());
    }
}

impl Save {
    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        self.draft_at(&draft_key(id))
    }

    /// Every draft with its ID, the latest first.
    pub fn shelf(&self) -> Vec<(String, SavedDraft)> {
        let entry = |key: &String| Some((key.split_once('/')?.1.to_owned(), self.draft_at(key)?));
        let mut shelf: Vec<_> = self.keys_in(key::DRAFT).iter().filter_map(entry).collect();
        shelf.sort_unstable_by_key(|(_, draft)| Reverse(draft.edited));
        shelf
    }

    /// Sets aside any draft that cannot be read, and brings out any that another version hides.
    pub fn open_shelf(&self) {
        self.write(|| {
            for key in self.keys_in(key::DRAFT) {
                // Without room, a draft stays as it is.
                let _ = self.settle_draft(&key);
            }
        });
    }

    /// Says that the editor now shows what [`Self::draft`] gives, so later edits replace that.
    pub fn open_draft(&self, id: &str) {
        let key = draft_key(id);
        self.write(|| {
            if self.waiting_at(&key).is_none() {
                let stored = self.settle_draft(&key).unwrap_or_else(|_| self.draft_at(&key));
                self.edit_from(&key, stored.map(|draft| draft.version()));
            }
        });
    }

    pub fn keep_draft(&self, id: &str, draft: SavedDraft) {
        let key = draft_key(id);
        self.write(|| {
            self.edit_from(&key, self.version_edited(&key));
            self.keep(&key, Record::Draft(draft));
            self.news.change();
        });
    }

    /// To undo this, keep the draft again.
    pub fn delete_draft(&self, id: &str) {
        let key = draft_key(id);
        self.write(|| {
            self.waiting.borrow_mut().remove(&key);
            self.backend.remove(&key::current(&key));
            self.backend.remove(&key::released(&key));
            self.edit_from(&key, None);
            self.bury(vec![checksum::crc(key.as_bytes())]);
            self.news.change();
        });
    }

    pub(super) fn draft_at(&self, key: &str) -> Option<SavedDraft> {
        let own = || self.read(&key::current(key));
        // Writing a draft removes the first release's record, so one that is there is later.
        let released = || self.read(&key::released(key)).filter(|_| !self.was_deleted(key));
        as_draft(self.waiting_at(key).or_else(released).or_else(own))
    }

    /// A stored version that a later one hides for now, under the key that its copy will have.
    pub(super) fn hidden_draft(&self, key: &str) -> Option<(String, SavedDraft)> {
        let own = as_draft(self.read(&key::current(key)))?;
        (self.draft_at(key)?.level != own.level).then(|| (copy_key(key, &own), own))
    }

    /// Of two versions, a page's takes the ID, since the player is typing in it.
    pub(super) fn merge_draft(
        &self,
        key: &str,
        draft: &SavedDraft,
        by: Writer,
    ) -> Result<Merged, NoRoom> {
        let stored = self.settle_draft(key)?;
        let edited = self.version_edited(key);
        // An erased text stays erased even if another tab has since begun anew under its ID.
        let is_gone = |from: &String| from == ERASED || (stored.is_none() && self.was_deleted(key));
        if by == Writer::Page && edited.as_ref().is_some_and(is_gone) {
            self.news.change_from_outside();
            return Ok(Merged::Kept);
        }
        match (stored, by) {
            (Some(stored), Writer::Import) if stored.level == draft.level => {
                return Ok(Merged::Kept);
            }
            (Some(_), Writer::Import) => return self.keep_copy(key, draft),
            (Some(stored), _)
                if stored.level != draft.level && Some(stored.version()) != edited =>
            {
                self.keep_copy(key, &stored)?;
            }
            _ => {}
        }
        self.put(&key::current(key), &draft.to_json())?;
        self.backend.remove(&key::released(key));
        if by == Writer::Page {
            self.edit_from(key, Some(draft.version()));
        }
        Ok(Merged::Taken)
    }

    /// Leaves at most one record under a draft's two paths, and gives it.
    fn settle_draft(&self, key: &str) -> Result<Option<SavedDraft>, NoRoom> {
        let own = as_draft(self.read_to_write(&key::current(key))?);
        let Some(released) = as_draft(self.read_to_write(&key::released(key))?) else {
            return Ok(own);
        };
        if self.was_deleted(key) {
            self.backend.remove(&key::released(key));
            return Ok(None);
        }
        if let Some(own) = own {
            if own.level != released.level {
                self.keep_copy(key, &own)?;
            }
            self.put(&key::current(key), &released.to_json())?;
            self.backend.remove(&key::released(key));
        }
        Ok(Some(released))
    }

    fn keep_copy(&self, key: &str, draft: &SavedDraft) -> Result<Merged, NoRoom> {
        self.news.change();
        Ok(match self.merge_draft(&copy_key(key, draft), draft, Writer::Import)? {
            Merged::Kept => Merged::Kept,
            _ => Merged::Both,
        })
    }

    /// Whether a draft was deleted or erased, and has not been brought back on purpose.
    fn was_deleted(&self, key: &str) -> bool {
        self.is_buried(checksum::crc(key.as_bytes()))
            && self.backend.get(&key::current(key)).is_none()
    }

    fn version_edited(&self, key: &str) -> Option<String> {
        self.open_drafts.borrow().iter().find(|open| open.key == key)?.version.clone()
    }

    fn edit_from(&self, key: &str, version: Option<String>) {
        let mut open = self.open_drafts.borrow_mut();
        open.retain(|open| open.key != key);
        open.push(OpenDraft { key: key.to_owned(), version });
    }
}

fn as_draft(record: Option<Record>) -> Option<SavedDraft> {
    match record? {
        Record::Draft(draft) => Some(draft),
        _ => None,
    }
}

fn draft_key(id: &str) -> String {
    format!("{}/{id}", key::DRAFT)
}

/// A copy is named by its text, so that making it twice makes one.
fn copy_key(key: &str, draft: &SavedDraft) -> String {
    format!("{key}-{}", draft.version())
}
