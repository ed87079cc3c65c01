//! Files and links: how they are read, written and refused.

mod address;
pub mod challenge;
pub(crate) mod checksum;
pub(crate) mod defect;
pub(super) mod error;
pub(crate) mod json;
pub mod link;
mod packing;
pub mod run_file;
