//! The address bar.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::address::Address;

pub fn current() -> Address {
    Address::parse(&window().location().hash().unwrap_or_default())
}

pub fn go(address: &Address) {
    let _ = window().location().set_hash(&address.to_string());
}

/// Changes the address without a new entry in the browser's history.
pub fn replace(address: &Address) {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address.to_string()));
}

/// The whole address, for sharing.
pub fn absolute(address: &Address) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{address}", here.split(['?', '#']).next().unwrap_or_default())
}

pub fn reload() {
    let _ = window().location().reload();
}
