//! JSON as people save and type it, read with messages that name the place and the cause.

mod node;
mod number;
mod object;
mod text;
pub(crate) mod write;

pub(crate) use node::Node;
pub(crate) use number::whole;
pub(crate) use object::Object;
pub(crate) use text::decode;
