//! What is true of this browser alone.

use serde::{Deserialize, Serialize};

use super::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Notes {
    /// This browser was asked to keep the save, and gave no promise.
    pub may_be_cleared: bool,
    /// The pointers to the timeline have done their work.
    pub knows_the_timeline: bool,
}

impl Record for Notes {
    const KIND: &str = "notes";
    const IS_EXPORTED: bool = false;

    fn merge(&mut self, other: Self) -> Option<Self> {
        self.may_be_cleared |= other.may_be_cleared;
        self.knows_the_timeline |= other.knows_the_timeline;
        None
    }
}
