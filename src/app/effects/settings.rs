//! Keeps the player's options.

use crate::features::shell::SettingChange;
use crate::save::Save;

pub fn change(save: &Save, change: SettingChange) {
    save.change_settings(|settings| match change {
        SettingChange::Sound(on) => settings.sound = on,
        SettingChange::Warn(on) => settings.warn = on,
        SettingChange::Shortcuts(on) => settings.shortcuts = on,
        SettingChange::Practice(difficulty) => settings.practice = difficulty,
    });
}
