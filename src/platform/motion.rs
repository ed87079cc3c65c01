//! Short animations towards where an element already is, so motion never delays the next input.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::dom::Point;

const TIMING: &str = r#"{"duration":240,"easing":"cubic-bezier(.2,.8,.3,1)"}"#;
const NEARLY_HOME_MS: u32 = 150;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, frames: &JsValue, timing: &JsValue);
}

/// Brings an element home from this far away. On its way it takes no press from what it passes over.
pub fn slide(element: &HtmlElement, Point { x, y }: Point) {
    if is_wanted() {
        let style = element.style();
        let _ = style.set_property("pointer-events", "none");
        animate_from(element, &format!("translate({x}px,{y}px)"));
        Timeout::new(NEARLY_HOME_MS, move || drop(style.remove_property("pointer-events")))
            .forget();
    }
}

/// Turns an element face up.
pub fn flip(element: &Element) {
    if is_wanted() {
        animate_from(element, "perspective(600px) rotateY(90deg)");
    }
}

/// Holds an element this far from its place or, with `None`, lets it go back.
pub fn displace(element: &HtmlElement, offset: Option<Point>) {
    let translate = offset.map(|Point { x, y }| format!("{x}px {y}px")).unwrap_or_default();
    let _ = element.style().set_property("translate", &translate);
}

fn is_wanted() -> bool {
    let reduced = window().match_media("(prefers-reduced-motion: reduce)");
    !reduced.ok().flatten().is_some_and(|query| query.matches())
}

fn animate_from(element: &Element, transform: &str) {
    let frames = format!(r#"[{{"offset":0,"transform":"{transform}"}}]"#);
    if let (Ok(frames), Ok(timing)) = (JSON::parse(&frames), JSON::parse(TIMING)) {
        element.unchecked_ref::<Animated>().animate(&frames, &timing);
    }
}
