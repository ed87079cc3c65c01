//! Opening and importing saves. The code that reads earlier releases' formats is fetched apart.

use std::rc::Rc;

use crate::features::shell::SaveHandle;
use crate::game_core::ReadError;
use crate::platform::{clock, storage};
use crate::save::{ImportReport, Save};
use crate::ui::apart;

apart!(MIGRATING in saves -> Save, |(): ()| Save::open(storage::open(), clock::timestamp()));

apart!(IMPORT in saves -> Result<ImportReport, ReadError>, |(save, bytes): (SaveHandle, Rc<[u8]>)| {
    save.import(&bytes)
});

/// The save in this browser's storage, unless it needs code that cannot be had.
pub async fn open() -> Option<Save> {
    match Save::open_if_current(storage::open(), clock::timestamp()) {
        None => MIGRATING.fetch().await.map(|open| open(())),
        current => current,
    }
}
