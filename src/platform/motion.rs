//! Short animations towards where an element already is, so motion never delays the next input.

use gloo::utils::window;
use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::dom::Point;

const TIMING: &str = r#"{"duration":240,"easing":"cubic-bezier(.2,.8,.3,1)"}"#;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animated;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, frames: &JsValue, timing: &JsValue);
}

/// Brings an element home from this far away.
pub fn slide(element: &Element, Point { x, y }: Point) {
    animate_from(element, &format!("translate({x}px,{y}px)"));
}

/// Turns an element face up.
pub fn flip(element: &Element) {
    animate_from(element, "perspective(600px) rotateY(90deg)");
}

/// Holds an element this far from its place or, with `None`, lets it go back.
pub fn displace(element: &HtmlElement, offset: Option<Point>) {
    let translate = offset.map(|Point { x, y }| format!("{x}px {y}px")).unwrap_or_default();
    let _ = element.style().set_property("translate", &translate);
}

fn animate_from(element: &Element, transform: &str) {
    let reduced = window().match_media("(prefers-reduced-motion: reduce)");
    if reduced.ok().flatten().is_some_and(|query| query.matches()) {
        return;
    }
    let frames = format!(r#"[{{"offset":0,"transform":"{transform}"}}]"#);
    if let (Ok(frames), Ok(timing)) = (JSON::parse(&frames), JSON::parse(TIMING)) {
        element.unchecked_ref::<Animated>().animate(&frames, &timing);
    }
}
