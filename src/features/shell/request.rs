//! What a feature can ask of `app/`, which alone writes the save.

use std::rc::Rc;

use gloo::file::File;
use yew::Callback;

use crate::address::Address;
use crate::game_core::daily::Difficulty;
use crate::game_core::level::Draft;
use crate::game_core::nightly::Night;
use crate::game_core::{ReadError, Tick};
use crate::save::{Attempt, ImportReport, Notice, Slot};
use crate::store::{Effect, Game};

/// A write is made before `Shell::ask` returns, so the asker can read the save at once.
pub enum Request {
    /// Performs an effect of a game's reducer. A game with no slot is kept nowhere.
    Follow {
        effect: Effect,
        slot: Option<Slot>,
        game: Rc<Game>,
    },
    /// A level that the player has won turns out to have this par.
    Won {
        slot: Slot,
        par: Tick,
    },
    KeepAttempt {
        slot: Slot,
        attempt: Attempt,
    },
    DeleteAttempt {
        slot: Slot,
        attempt: Attempt,
    },

    /// The player is at a page that is worth coming back to.
    KeepPlace(Address),
    ChangeSetting(SettingChange),
    /// By its tag.
    ChooseLanguage(String),
    DismissNotice(Notice),

    /// Later edits of this draft replace the version that is saved now.
    OpenDraft(String),
    KeepDraft {
        id: String,
        level: Draft,
        pinned: Option<usize>,
    },
    /// Opens a level in the editor, as a new draft.
    BeginDraft(Draft),
    DeleteDraft(String),
    RestoreDraft(String),
    /// Opens a copy of a level in the editor.
    Remix {
        /// The player has agreed that this counts as a hint for the level.
        spoiled: Option<Slot>,
        level: Draft,
    },
    /// It may be a level or a save, and takes a while to read.
    OpenFile(File),

    /// It waits for its code, so `then` hears later.
    Import {
        bytes: Rc<[u8]>,
        then: Callback<Result<ImportReport, ReadError>>,
    },
    /// `then` hears whether everything is gone.
    Erase {
        then: Callback<bool>,
    },
}

#[derive(Clone, Copy)]
pub enum SettingChange {
    Sound(bool),
    Warn(bool),
    Shortcuts(bool),
    Practice(Difficulty),
    PracticeNight(Night),
}
