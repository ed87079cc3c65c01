//! Keeps the author's levels.

use crate::address::Address;
use crate::features::editor;
use crate::game_core::level::Draft;
use crate::platform::{clock, location};
use crate::save::{LevelResult, Save, SavedDraft, Slot};

/// Takes a level to the editor as a new draft, so that it cannot overwrite another.
pub fn begin(save: &Save, level: Draft) {
    let id = editor::new_draft_id();
    save.open_draft(&id);
    save.keep_draft(&id, SavedDraft::of(level, clock::timestamp()));
    location::go(&Address::Draft { id, testing: false });
}

/// The editor shows a par schedule, which is help with a level that it spoils.
pub fn remix(save: &Save, spoiled: Option<Slot>, level: Draft) {
    if let Some(slot) = spoiled {
        save.change_result(slot, LevelResult::note_help);
    }
    begin(save, level);
}
