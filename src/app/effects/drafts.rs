//! Keeps the author's levels.

use crate::address::Address;
use crate::features::editor;
use crate::game_core::level::Draft;
use crate::platform::{clock, location};
use crate::save::{Progress, Save, SavedDraft, Slot};

pub fn keep(save: &Save, id: &str, level: Draft) {
    save.keep_draft(id, SavedDraft { edited: clock::timestamp(), level });
}

pub fn restore(save: &Save, id: &str, saved: SavedDraft) {
    save.open_draft(id);
    save.keep_draft(id, saved);
}

/// Takes a level to the editor as a new draft, so that it cannot overwrite another.
pub fn begin(save: &Save, level: Draft) {
    let id = editor::new_draft_id();
    keep(save, &id, level);
    location::go(&Address::Draft { id, testing: false });
}

/// It counts as help with the level, since the editor shows a par schedule.
pub fn remix(save: &Save, slot: Option<Slot>, level: Draft) {
    if let Some(slot) = slot {
        save.add_progress(&slot, Progress { helped: true, ..Progress::default() });
    }
    begin(save, level);
}
