//! The address bar and the browser's history.

use std::fmt::Display;

use gloo::history::{BrowserHistory, History, HistoryListener};
use gloo::utils::window;

use super::dom;

/// Marks a second entry for the same address, which Back can use up without leaving the page.
struct Spare;

pub fn fragment() -> String {
    BrowserHistory::new().location().hash().to_owned()
}

/// Calls back after any change to the history, the page's own included.
pub fn listen(callback: impl Fn() + 'static) -> HistoryListener {
    BrowserHistory::new().listen(callback)
}

pub fn go(fragment: &impl Display) {
    BrowserHistory::new().push(fragment.to_string());
}

/// Changes the address without a new entry in the history.
pub fn replace(fragment: &impl Display) {
    BrowserHistory::new().replace(fragment.to_string());
}

pub fn back() {
    BrowserHistory::new().back();
}

pub fn is_on_spare_entry() -> bool {
    BrowserHistory::new().location().state::<Spare>().is_some()
}

pub fn add_spare_entry() {
    BrowserHistory::new().push_with_state(fragment(), Spare);
}

/// The whole address, for sharing. A build may name the site, since a frame's address need not last.
pub fn absolute(fragment: &impl Display) -> String {
    let named = dom::find("meta[name=site-url]").and_then(|meta| meta.get_attribute("content"));
    let site = named.or_else(|| window().location().href().ok()).unwrap_or_default();
    format!("{}{fragment}", site.split(['?', '#']).next().unwrap_or_default())
}

pub fn reload() {
    let _ = window().location().reload();
}
