//! The IDs of drafts.

use std::cell::RefCell;

use uuid::Uuid;

use crate::address::Address;
use crate::save::{Place, Save};

thread_local! {
    /// A new draft is saved only once it is edited, so until then nothing else knows its ID.
    static MADE_HERE: RefCell<Vec<String>> = RefCell::default();
}

pub fn new_draft_id() -> String {
    let id = format!("{:012x}", Uuid::new_v4().as_u64_pair().0 >> 16);
    MADE_HERE.with_borrow_mut(|made| made.push(id.clone()));
    id
}

/// A new one, if the shelf is empty.
pub fn latest_draft_id(save: &Save) -> String {
    save.shelf()
        .into_iter()
        .find(|(_, draft)| draft.deleted.is_none())
        .map_or_else(new_draft_id, |(id, _)| id)
}

/// Whether a draft is saved, or was begun in this browser and has not been edited yet.
pub fn is_known(save: &Save, id: &str) -> bool {
    save.draft(id).is_some()
        || MADE_HERE.with_borrow(|made| made.iter().any(|own| own == id))
        || save.get::<Place>().address == address(id).to_string()
}

pub fn is_deleted(save: &Save, id: &str) -> bool {
    save.draft(id).is_none() && save.shelf().iter().any(|(own, _)| own == id)
}

pub fn address(id: &str) -> Address {
    Address::Draft { id: id.to_owned(), testing: false }
}
