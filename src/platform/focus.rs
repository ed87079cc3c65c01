//! Keeps keyboard focus in the game when the element that has it is removed.
//!
//! Focus follows a card to its new place. Otherwise it goes to the nearest element that is
//! marked `data-refocus`.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{body, document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};

use super::dom;

/// Watches the page for as long as it lives.
pub fn keep() {
    // The focused element, then its ancestors: once it is removed, they cannot be looked up.
    let path: Rc<RefCell<Vec<Element>>> = Rc::default();
    let noted = path.clone();
    dom::listen("focusin", move |_| {
        noted.replace(
            std::iter::successors(document().active_element(), |element| element.parent_element())
                .collect(),
        );
    })
    .forget();

    let on_change = Closure::<dyn Fn()>::new(move || {
        let lost = document().active_element().is_none_or(|active| active == *body());
        let heir = heir(&path.borrow()).filter(|_| lost);
        if let Some(heir) = heir {
            give(&heir);
        }
    });
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        let _ = observer.observe_with_options(&body(), &options);
    }
}

/// Focuses an element. The page scrolls to it only for someone who is using the keyboard.
pub fn give(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
    if element.matches(":focus-visible").unwrap_or(false) {
        element.scroll_into_view_with_scroll_into_view_options(
            dom::options(r#"{"block":"nearest"}"#).unchecked_ref(),
        );
    }
}

fn heir(path: &[Element]) -> Option<HtmlElement> {
    let removed = path.first().filter(|element| !element.is_connected())?;
    let card = dom::numbers(removed, "data-cards")
        .first()
        .and_then(|card| dom::find(&format!("button[data-cards~='{card}']")));
    card.or_else(|| {
        let mut survivors = path.iter().filter(|ancestor| ancestor.is_connected());
        survivors
            .find_map(|ancestor| ancestor.query_selector("[data-refocus]").ok()?)
            .map(JsCast::unchecked_into)
    })
}
