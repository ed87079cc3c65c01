//! Slides cards from where they were to where they are.
//!
//! The page is already in its new state, so motion never delays the next input.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{dom, paint};
use crate::store::gesture::Point;

const DURATION_MS: u32 = 260;

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animated;

    #[wasm_bindgen(method, catch)]
    fn animate(this: &Animated, frames: &JsValue, timing: &JsValue) -> Result<JsValue, JsValue>;
}

/// Notes where each card is, and before the next frame sets off those that have moved.
pub fn follow_cards() {
    if is_unwanted() {
        return;
    }
    let mut places = Vec::new();
    for (cards, centre, _) in piles() {
        for card in cards {
            places.resize(places.len().max(card + 1), None);
            places[card] = Some(centre);
        }
    }
    if !places.is_empty() {
        paint::before(Box::new(move || animate_from(&places)));
    }
}

/// `places` has the centre that each card had, by its index.
fn animate_from(places: &[Option<Point>]) {
    for (cards, (x, y), pile) in piles() {
        let mut earlier = cards.iter().map(|&card| places.get(card).copied().flatten());
        match earlier.find(|&place| place != Some((x, y))) {
            Some(Some((from_x, from_y))) => slide(&pile, (from_x - x, from_y - y)),
            Some(None) => play(&pile, r#""transform":"perspective(600px) rotateY(90deg)""#),
            None => {}
        }
    }
}

/// Brings an element home from this far away.
pub fn slide(element: &Element, (x, y): Point) {
    if is_unwanted() {
        return;
    }
    // Otherwise it would take a press that was meant for whatever it is passing over.
    dom::mark(element, "data-sliding", true);
    let arriving = element.clone();
    Timeout::new(DURATION_MS, move || dom::mark(&arriving, "data-sliding", false)).forget();
    let spent =
        if element.has_attribute("data-spent") { r#" scale(2)","opacity":"0.4"# } else { "" };
    play(element, &format!(r#""transform":"translate({x}px,{y}px){spent}""#));
}

fn is_unwanted() -> bool {
    let reduced = window().match_media("(prefers-reduced-motion: reduce)");
    reduced.ok().flatten().is_some_and(|query| query.matches())
}

fn play(element: &Element, first_frame: &str) {
    let frames = dom::options(&format!(r#"[{{"offset":0,{first_frame}}}]"#));
    let timing = format!(r#"{{"duration":{DURATION_MS},"easing":"cubic-bezier(.2,.8,.3,1)"}}"#);
    let _ = element.unchecked_ref::<Animated>().animate(&frames, &dom::options(&timing));
}

/// Measures every pile before any is animated, so that the page is laid out once.
fn piles() -> Vec<(Vec<usize>, Point, Element)> {
    let measure = |pile: web_sys::HtmlElement| {
        let ((left, top), (right, bottom)) = corners(&pile);
        (
            dom::numbers(&pile, "data-cards"),
            (left.midpoint(right), top.midpoint(bottom)),
            pile.into(),
        )
    };
    dom::find_all("[data-cards]").into_iter().map(measure).collect()
}

/// An element's top left and bottom right corners on the page.
pub fn corners(element: &Element) -> (Point, Point) {
    let rect = element.get_bounding_client_rect();
    let (x, y) = (window().scroll_x().unwrap_or(0.0), window().scroll_y().unwrap_or(0.0));
    (
        ((rect.left() + x) as i32, (rect.top() + y) as i32),
        ((rect.right() + x) as i32, (rect.bottom() + y) as i32),
    )
}
