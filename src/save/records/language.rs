//! The language that the player chose.

use serde::{Deserialize, Serialize};

use super::Record;

/// `static/boot.js` reads it too, to fetch the catalogue beside the module.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LanguageChoice {
    /// Empty until there is a choice.
    pub tag: String,
}

impl Record for LanguageChoice {
    const KIND: &str = "language";
    /// An export is the same in every language, and opens in its reader's own.
    const IS_EXPORTED: bool = false;

    fn merge(&mut self, _: Self) -> Option<Self> {
        None
    }
}
