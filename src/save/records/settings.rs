//! The player's choices.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::game_core::daily::Difficulty;
use crate::game_core::nightly::Night;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub sound: bool,
    pub shortcuts: bool,
    /// Warn as soon as a win is out of reach.
    pub warn: bool,
    pub practice: Difficulty,
    /// With one, a nightly was chosen for practice after that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice_night: Option<Night>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            sound: true,
            shortcuts: true,
            warn: false,
            practice: Difficulty::Medium,
            practice_night: None,
        }
    }
}

impl Record for Settings {
    const KIND: &str = "settings";

    /// The choices made in this browser stand.
    fn merge(&mut self, _: Self) -> Option<Self> {
        None
    }
}
