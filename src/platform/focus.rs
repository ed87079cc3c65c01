//! Moving the keyboard's focus, and keeping it in the page when its element is removed.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::render::request_animation_frame;
use gloo::utils::{body, document, document_element};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::dom::{self, Bounds};

/// The class of an element that takes the focus when one near it is removed.
pub const FALLBACK: &str = "takes-focus";
/// The class of what a page scrolls to when it opens.
pub const ARRIVAL: &str = "arrival";

/// Focuses an element. The page scrolls to it only for someone who is using the keyboard.
pub fn give(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
    if element.matches(":focus-visible").unwrap_or(false) {
        reveal(element);
    }
}

/// Scrolls no further than it takes to show an element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    options.set_inline(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Whether the player is still at an element: it is in view, and the focus has not moved on.
pub fn is_attending(element: &Element) -> bool {
    let Bounds { corner, height, .. } = Bounds::of(element);
    let is_in_view = (-height..document_element().client_height()).contains(&corner.y);
    // Safari gives a clicked button's focus to something around it.
    let is_near = |it: Element| element.contains(Some(&it)) || it.contains(Some(element));
    is_in_view && document().active_element().is_none_or(is_near)
}

pub fn is_on(element: &Element) -> bool {
    document().active_element().as_ref() == Some(element)
}

pub fn is_lost() -> bool {
    document().active_element().is_none_or(|active| active == *body())
}

/// Gives lost focus to the nearest [`FALLBACK`], for as long as the page lives.
pub fn keep() {
    // The focused element, then its ancestors: once it is removed, they cannot be looked up.
    let path: Rc<RefCell<Vec<Element>>> = Rc::default();
    let noted = path.clone();
    dom::listen("focusin", move |_| {
        let parent = |element: &Element| element.parent_element();
        noted.replace(std::iter::successors(document().active_element(), parent).collect());
    })
    .forget();
    let pending = Cell::new(None);
    let on_change = Closure::<dyn Fn()>::new(move || {
        if path.borrow().first().is_some_and(|focused| !focused.is_connected()) {
            // At the next frame, so that whatever replaces the element can claim the focus first.
            let path = path.clone();
            pending.set(Some(request_animation_frame(move |_| {
                if is_lost() {
                    rescue(&path.take());
                }
            })));
        }
    });
    if let Ok(observer) = MutationObserver::new(on_change.into_js_value().unchecked_ref()) {
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        let _ = observer.observe_with_options(&body(), &options);
    }
}

fn rescue(path: &[Element]) {
    // A page that has to wait, such as for its daily, replaces the title that it arrived with.
    let was_title = path.first().is_some_and(|lost| lost.tag_name() == "H1");
    let selector = if was_title { "h1".to_owned() } else { format!(".{FALLBACK}") };
    let mut survivors = path.iter().filter(|ancestor| ancestor.is_connected());
    let fallback = survivors.find_map(|ancestor| ancestor.query_selector(&selector).ok()?);
    if let Some(fallback) = fallback {
        give(fallback.unchecked_ref());
    }
}
