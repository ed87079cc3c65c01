//! The level editor.

mod card_list;
mod details;
mod fields;
mod form;
mod opening;
mod panels;
mod verdict;
mod workshop;

pub use opening::{new_draft_id, open_draft, open_file};
pub use workshop::Workshop;
