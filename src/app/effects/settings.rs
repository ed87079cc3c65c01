//! Keeps the player's options.

use crate::features::shell::SettingChange;
use crate::save::{Save, Settings};

pub fn change(save: &Save, change: SettingChange) {
    save.change(|settings: &mut Settings| match change {
        SettingChange::Sound(on) => settings.sound = on,
        SettingChange::Warn(on) => settings.warn = on,
        SettingChange::Shortcuts(on) => settings.shortcuts = on,
        SettingChange::Practice(difficulty) => {
            (settings.practice, settings.practice_night) = (difficulty, None)
        }
        SettingChange::PracticeNight(night) => settings.practice_night = Some(night),
    });
}
