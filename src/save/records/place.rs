//! Where the player left off.

use serde::{Deserialize, Serialize};

use super::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub address: String,
}

impl Record for Place {
    const KIND: &str = "place";

    /// The place in this browser stands.
    fn merge(&mut self, _: Self) -> Option<Self> {
        None
    }
}
