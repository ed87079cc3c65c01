//! What the editor keeps. Like a level's page, it writes only what it has opened.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::records::key;
use super::store::Store;
use super::{Save, SavedDraft, json};

impl Save {
    pub fn draft(&self, id: &str) -> Option<SavedDraft> {
        self.store.borrow().get(id).filter(|draft: &SavedDraft| draft.deleted.is_none())
    }

    /// Every draft with its ID, deleted ones too, the latest first.
    pub fn shelf(&self) -> Vec<(String, SavedDraft)> {
        let mut shelf = all(&self.store.borrow());
        sort_by_key(&mut shelf, |(_, draft)| Reverse(draft.deleted.unwrap_or(draft.edited)));
        shelf
    }

    /// Whether the editor should show [`Self::draft`] afresh.
    pub fn has_draft_moved_on(&self, id: &str) -> bool {
        let version = self.draft(id).map(|draft| draft.version());
        self.store.borrow().shown.get(&key::<SavedDraft>(id)) != Some(&version)
    }

    /// Says that the editor now shows what [`Self::draft`] gives, so later edits replace that.
    pub fn open_draft(&self, id: &str) {
        self.write(|store| {
            let shown = store.get(id).filter(|draft: &SavedDraft| draft.deleted.is_none());
            store.shown.insert(key::<SavedDraft>(id), shown.map(|draft| draft.version()));
        });
    }

    /// Replaces the version that the editor began from. Any other is kept as a copy.
    pub fn keep_draft(&self, id: &str, draft: SavedDraft) {
        self.write(|store| {
            let key = key::<SavedDraft>(id);
            let Some(shown) = store.shown.get_mut(&key) else { return };
            let from = shown.replace(draft.version());
            let stored = store.readable(&key).and_then(|_| store.get::<SavedDraft>(id));
            let other = stored.filter(|it| Some(it.version()) != from && it.level != draft.level);
            if let Some(other) = other {
                store.keep_copy(&key, &json::write(&other));
            }
            store.put(&key, json::write(&draft));
        });
    }

    /// Deletes a draft as of some time or, with none, brings it back.
    pub fn mark_draft_deleted(&self, id: &str, when: Option<i64>) {
        self.write(|store| {
            if let Some(draft) = store.get(id) {
                store.put(
                    &key::<SavedDraft>(id),
                    json::write(&SavedDraft { deleted: when, ..draft }),
                );
            }
        });
    }
}

pub fn drop_expired(store: &mut Store, now: i64) {
    for (id, _) in all(store).iter().filter(|(_, draft)| draft.is_past_restoring(now)) {
        store.remove(&key::<SavedDraft>(id));
    }
}

fn all(store: &Store) -> Vec<(String, SavedDraft)> {
    let with_draft = |id: String| store.get(&id).map(|draft| (id, draft));
    store.names::<SavedDraft>().into_iter().filter_map(with_draft).collect()
}
