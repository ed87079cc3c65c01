//! The header, the settings, the shortcuts and the pages with nothing to play.

use crate::game_core::words;

pub const GAME: &str = "Beacon Table";
pub const LEVELS: &str = "Levels";
pub const DAILY: &str = "Daily";
pub const EDITOR: &str = "Editor";
pub const MENU: &str = "Menu";
pub const CLOSE: &str = "Close";

pub fn tab_title(page: &str) -> String {
    format!("{page} · {GAME}")
}

pub const SETTINGS: &str = "Settings";
pub const SOUND: &str = "Sound";
pub const WARN: &str = "Warn me as soon as a win is out of reach";
pub const SHORTCUTS: &str = "Keyboard shortcuts";
pub const LIST_SHORTCUTS: &str = "List the shortcuts";

pub fn sound_is(on: bool) -> &'static str {
    if on { "Sound is on." } else { "Sound is off." }
}

pub const KEYS: [(&str, &str); 20] = [
    ("Enter", "Send a card to the workstation, or back"),
    ("1 to 9", "Lay out that recipe"),
    ("Shift+1 to 9", "Plan that recipe"),
    ("L", "Go to the timeline"),
    ("Arrows, Delete", "Move or remove the job that has the focus"),
    ("Left, Right", "Otherwise, move the playhead"),
    ("Home, End", "On the playhead, go to now or the plan's end"),
    ("N", "Back to now"),
    ("S", "Start"),
    ("T", "Tick"),
    ("G", "Play the plan"),
    ("Z or Ctrl+Z", "Undo"),
    ("Y or Ctrl+Shift+Z", "Redo"),
    ("R", "Reset"),
    ("H", "Hint"),
    ("W", "Choose the next workstation"),
    ("P", "Read out the position"),
    ("M", "Mute or unmute"),
    ("?", "This list"),
    ("Escape", "Close a panel, or let go of a card or job"),
];

pub const BACK_TO_LEVELS: &str = "Back to the levels";
pub const PLAY_FIRST_LIGHT: &str = "Play First Light";
pub const BAD_LINK: &str = "This link cannot be opened";
pub const NOT_FOUND: &str = "Page not found";

pub fn nothing_at(address: &str) -> String {
    format!("There is nothing at the address {}.", words::quoted(address))
}

pub const LOADING: &str = "Loading";
pub const LOADING_PAGE: &str = "This page is on its way…";
pub const LOADING_PANEL: &str = "This is on its way…";
pub const PAGE_NOT_LOADED: &str = "This page could not be loaded";
pub const PANEL_NOT_LOADED: &str = "This could not be loaded.";
pub const LOAD_AGAIN: &str = "Try again";
pub const RELOAD: &str = "Reload";

pub fn load_advice(is_saved: bool) -> &'static str {
    if is_saved {
        "Check your connection, and try again. If that does not help, reload, since the game may have been updated. Your progress is safe."
    } else {
        "Check your connection, and try again. If that does not help, the game may have been updated. Export before you reload, since your progress is not being kept."
    }
}

pub const TEXT_TO_SHARE: &str = "Text to share";
pub const COPIED: &str = "Copied to the clipboard.";
pub const COPY_BY_HAND: &str = "The text is selected, for you to copy.";

pub const UPDATE: &str = "Update now";

pub fn update_is_ready(is_saved: bool) -> &'static str {
    if is_saved {
        "A new version is ready. Your run will be here after the update."
    } else {
        "A new version is ready. Export first, since your progress is not being kept."
    }
}
