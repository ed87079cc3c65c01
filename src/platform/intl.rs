//! Lists and dates, as the browser writes them in a language.

use std::cell::RefCell;

use js_sys::Intl::{DateTimeFormat, ListFormat};
use js_sys::{Array, Date, Function, Object, Reflect};
use wasm_bindgen::JsValue;

/// A format is slow to make and quick to use, so each is kept under its tag and options.
type Kept<Format> = RefCell<Vec<(String, Format)>>;

thread_local! {
    static LISTS: Kept<ListFormat> = const { RefCell::new(Vec::new()) };
    static DATES: Kept<Function> = const { RefCell::new(Vec::new()) };
}

fn kept<Format: Clone>(all: &Kept<Format>, key: &str, make: impl FnOnce() -> Format) -> Format {
    let known = all.borrow().iter().find(|it| it.0 == key).map(|it| it.1.clone());
    known.unwrap_or_else(|| {
        let format = make();
        all.borrow_mut().push((key.to_owned(), format.clone()));
        format
    })
}

pub fn list(tag: &str, items: &[String]) -> String {
    let make = || ListFormat::new(&Array::of1(&tag.into()), &Object::new());
    let items = items.iter().map(JsValue::from).collect();
    LISTS.with(|all| kept(all, tag, make)).format(&items).into()
}

/// `date` is `YYYY-MM-DD`, and stands as it is if the browser has no such day.
pub fn date(tag: &str, date: &str, options: &[(&str, &str)]) -> String {
    let make = || {
        let all = Object::new();
        for &(name, value) in options {
            let _ = Reflect::set(&all, &name.into(), &value.into());
        }
        DateTimeFormat::new(&Array::of1(&tag.into()), &all).format()
    };
    // A kept format has the time zone that it was made in, and noon is the same day in any near it.
    let noon = Date::new(&format!("{date}T12:00").into());
    let key = options.iter().fold(tag.to_owned(), |key, (name, value)| key + name + value);
    let written = DATES.with(|all| kept(all, &key, make)).call1(&JsValue::NULL, &noon);
    written.ok().and_then(|it| it.as_string()).unwrap_or_else(|| date.to_owned())
}
