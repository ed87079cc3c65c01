//! The game's name, its alerts and its shortcuts.

use super::{quoted, saving, sentences, sharing, tr};
use crate::store::shell::Alert;

/// It is the same in every language.
pub const GAME: &str = "Beacon Table";

pub fn tab_title(page: &str) -> String {
    format!("{page} · {GAME}")
}

pub fn alert(alert: &Alert) -> String {
    match alert {
        Alert::NotALevel { name, error } => saving::not_a_level(name, error.as_ref()),
        Alert::SaveOffered { name, .. } => tr!("saving-offered", file = quoted(name)),
        Alert::Imported { name, outcome } => saving::import_report(name, outcome),
        Alert::ChallengeRefused(error) => sharing::refused(*error),
        Alert::NotLoaded { is_saved } => not_loaded(*is_saved),
        Alert::LanguageNotLoaded(language) => tr!("shell-language-not-loaded", language),
        Alert::DraftDeleted => tr!("editor-deleted-draft"),
        Alert::DraftUnknown => tr!("editor-unknown-draft"),
    }
}

/// Each key, and what it does.
pub fn keys() -> [(String, String); 20] {
    [
        (tr!("key-send.keys"), tr!("key-send")),
        (tr!("key-lay-out.keys"), tr!("key-lay-out")),
        (tr!("key-plan.keys"), tr!("key-plan")),
        ("L".into(), tr!("key-timeline")),
        (tr!("key-job.keys"), tr!("key-job")),
        (tr!("key-playhead.keys"), tr!("key-playhead")),
        (tr!("key-ends.keys"), tr!("key-ends")),
        ("N".into(), tr!("plan-back-to-now")),
        ("S".into(), tr!("play-start")),
        ("T".into(), tr!("play-tick")),
        ("G".into(), tr!("plan-play")),
        (tr!("key-undo.keys"), tr!("key-undo")),
        (tr!("key-redo.keys"), tr!("key-redo")),
        ("R".into(), tr!("play-reset")),
        ("H".into(), tr!("play-hint")),
        ("W".into(), tr!("key-workstation")),
        ("P".into(), tr!("play-read-out")),
        ("M".into(), tr!("key-mute")),
        ("?".into(), tr!("key-list")),
        (tr!("key-close.keys"), tr!("key-close")),
    ]
}

pub fn not_loaded(is_saved: bool) -> String {
    sentences([tr!("shell-panel-not-loaded"), load_advice(is_saved)])
}

pub fn load_advice(is_saved: bool) -> String {
    if is_saved { tr!("shell-load-advice") } else { tr!("shell-load-advice-unsaved") }
}

pub fn update_is_ready(is_saved: bool) -> String {
    if is_saved { tr!("shell-update-is-ready") } else { tr!("shell-update-is-ready-unsaved") }
}
