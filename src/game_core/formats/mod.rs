//! Files and links: how they are read, written and refused.

mod address;
pub(crate) mod checksum;
pub(super) mod error;
pub(crate) mod json;
pub mod link;
pub mod run_file;
