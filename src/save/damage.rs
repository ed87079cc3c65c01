//! Why a record cannot be read.

/// Each text is the name of a field, or the path to one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// No release has a record of its key and format.
    NoSuchRecord,
    Missing(String),
    Unknown(String),
    /// The path is empty if the record as a whole is at fault.
    Wrong(String),
}

impl Damage {
    pub const WHOLE: Self = Self::Wrong(String::new());
}
