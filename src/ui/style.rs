//! From a `css!` sheet to its class.

use std::cell::RefCell;
use std::collections::HashMap;

use stylist::StyleSource;
use yew::Classes;

type Sheet = fn() -> StyleSource;

/// stylist builds and hashes a whole sheet to find its class, which is too slow for every render.
pub fn styled(sheet: Sheet) -> Classes {
    thread_local! {
        static KNOWN: RefCell<HashMap<Sheet, Classes>> = RefCell::default();
    }
    KNOWN.with_borrow_mut(|known| known.entry(sheet).or_insert_with(|| sheet().into()).clone())
}
