//! Files and links: how they are read, written and refused.

pub(crate) mod checksum;
pub(super) mod error;
pub(crate) mod json;
pub mod link;
pub mod run_file;
