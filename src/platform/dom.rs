//! Small conveniences over the DOM.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, EventTarget, HtmlElement, PointerEvent};

use crate::store::gesture::Point;

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> Vec<HtmlElement> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.get(index)).map(JsCast::unchecked_into).collect()
}

/// The nearest element that matches, from an event's target upwards.
pub fn around(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(JsCast::unchecked_into)
}

/// Which pointer a pointer event is of, and where on the page it is.
pub fn pointer(event: &PointerEvent) -> (i32, Point) {
    (event.pointer_id(), (event.page_x(), event.page_y()))
}

/// The numbers in an attribute such as `data-cards="3 4"`.
pub fn numbers(element: &Element, attribute: &str) -> Vec<usize> {
    element
        .get_attribute(attribute)
        .unwrap_or_default()
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .collect()
}

pub fn mark(element: &Element, attribute: &str, present: bool) {
    // It fails only on a malformed name, and every name is a literal.
    let _ = element.toggle_attribute_with_force(attribute, present);
}

/// Hears an event anywhere in the page before Yew does, and may prevent its default.
pub fn listen(name: &'static str, handler: impl FnMut(&Event) + 'static) -> EventListener {
    listen_at(&window(), name, Box::new(handler))
}

/// The same, within one element.
pub fn listen_at(
    target: &EventTarget,
    name: &'static str,
    handler: Box<dyn FnMut(&Event)>,
) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, handler)
}

/// Whether an object has a feature, such as one that browsers hide on plain HTTP.
pub fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

/// A JavaScript value from JSON text, for the browser's option objects.
pub fn options(json: &str) -> JsValue {
    js_sys::JSON::parse(json).unwrap_or_default()
}
