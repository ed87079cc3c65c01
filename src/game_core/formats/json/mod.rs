//! JSON as people save and type it, read with messages that name the place and the cause.

mod node;
mod number;
mod object;
mod text;
pub(crate) mod write;

pub(crate) use node::Node;
pub(crate) use number::{narrow, whole};
pub(crate) use object::Object;
pub(crate) use text::decode;

/// The most entries in one list or object. It bounds the memory that any file can ask for.
pub(crate) const MAX_ENTRIES: usize = 100_000;
