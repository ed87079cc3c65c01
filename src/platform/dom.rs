//! Small conveniences over the DOM.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement, MouseEvent};

/// Pixels from the viewport's top left corner, or a distance in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x(), y: event.client_y() }
    }

    pub fn minus(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }

    /// The longer of its two sides.
    pub fn reach(self) -> i32 {
        self.x.abs().max(self.y.abs())
    }
}

/// Where an element is in the viewport.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub fn of(element: &Element) -> Self {
        let rect = element.get_bounding_client_rect();
        let corner = Point { x: rect.left() as i32, y: rect.top() as i32 };
        Self { corner, width: rect.width() as i32, height: rect.height() as i32 }
    }

    pub fn contains(self, point: Point) -> bool {
        let Point { x, y } = point.minus(self.corner);
        (0..=self.width).contains(&x) && (0..=self.height).contains(&y)
    }
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn find_all(selector: &str) -> impl Iterator<Item = HtmlElement> + use<> {
    let found = document().query_selector_all(selector).into_iter();
    found
        .flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)))
        .map(JsCast::unchecked_into)
}

/// The nearest element that matches, from an event's target upwards.
pub fn around(event: &Event, selector: &str) -> Option<HtmlElement> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?.map(JsCast::unchecked_into)
}

/// Hears an event anywhere in the page before Yew does, and may prevent its default.
pub fn listen(name: &'static str, handler: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, handler)
}

/// Keeps an event from the browser and from every other listener.
pub fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

pub fn matches_media(condition: &str) -> bool {
    window().match_media(condition).ok().flatten().is_some_and(|query| query.matches())
}

/// Changes an element's own style, without a render.
pub fn set_style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}

/// Whether an object has a feature, such as one that browsers hide on plain HTTP.
pub fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}
