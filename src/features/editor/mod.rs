//! The level editor: a draft shown as its table and book, with the solver's judgement beside it.

mod book;
mod card_list;
mod details;
mod editing;
mod exports;
mod faults;
mod felt;
mod field;
mod ids;
mod judgement;
mod keeping;
mod page;
mod picker;
mod recipes;
mod search;
mod section;
mod shelf;
mod shelved;
mod subject;
mod tile;
mod twisting;
mod twists;
mod verdict;
mod words;
mod workshop;

pub use ids::{latest_draft_id, new_draft_id};
pub use page::EditorPage;
