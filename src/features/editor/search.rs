//! The field that narrows a panel's offers.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::{dom, focus};
use crate::ui::{use_before_paint, use_listener};

/// A field that takes any typing outside a field. On a touch screen it does not begin with the
/// focus, since the keyboard would cover the cards.
#[hook]
pub fn use_catching_field() -> NodeRef {
    let field = use_node_ref();
    let take_focus = {
        let field = field.clone();
        move || {
            if let Some(field) = field.cast::<HtmlInputElement>() {
                focus::give(&field);
                field.select();
            }
        }
    };
    use_before_paint((), {
        let take_focus = take_focus.clone();
        move || {
            if dom::matches_media("(pointer: fine)") {
                take_focus();
            }
        }
    });
    let on_key = move |event: Event| {
        let is_letter = |key: &KeyboardEvent| {
            key.key().parse().is_ok_and(char::is_alphanumeric) && !key.ctrl_key() && !key.meta_key()
        };
        if event.dyn_ref().is_some_and(is_letter)
            && dom::around(&event, "input, textarea, select").is_none()
        {
            take_focus();
        }
    };
    use_listener("keydown", on_key.into());
    field
}
