//! Makes one press do one thing, on every control of the page.
//!
//! Quick presses all count, unless one lands on a control that the press before brought there.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent};

use super::dom::{self, Bounds, Point};

const CONTROL: &str = "button, a";
const CARD: &str = "[data-card]";
const PANEL: &str = "[role=dialog]";

/// The class of a button whose label counts its presses, and which means the same after each.
pub const COUNTING: &str = "counts-presses";
/// The class of a button that looks the same after a press, but then acts on something else.
pub const SINGLE: &str = "single-press";

/// After this long, someone who is still clicking has seen what is under the pointer.
const NOTICE_MS: f64 = 500.0;

pub fn guard() {
    ignore_held_keys();
    ignore_repeated_clicks_on_newcomers();
}

fn ignore_held_keys() {
    dom::listen("keydown", |event| {
        let is_held = |key: &KeyboardEvent| key.repeat() && key.key() == "Enter";
        if event.dyn_ref().is_some_and(is_held) && dom::around(event, CONTROL).is_some() {
            dom::swallow(event);
        }
    })
    .forget();
}

fn ignore_repeated_clicks_on_newcomers() {
    // The page is surveyed as the button goes down, so that no click has to wait for it.
    let survey = Rc::new(Cell::new(Vec::new()));
    let surveyed = survey.clone();
    dom::listen("pointerdown", move |event| surveyed.set(neighbours(event))).forget();
    let mut last: Option<Press> = None;
    dom::listen("click", move |event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        if last.as_ref().is_some_and(|last| last.is_repeated_by(click) && !last.foresaw(click)) {
            dom::swallow(event);
        } else {
            last = Press::of(click, survey.take());
        }
    })
    .forget();
}

fn neighbours(press: &Event) -> Vec<Seen> {
    // What a panel covers is no neighbour of what is on it.
    let is_in_panel = dom::around(press, PANEL).is_some();
    let around = if is_in_panel { format!("{PANEL} :is({CONTROL})") } else { CONTROL.into() };
    dom::find_all(&around).map(Seen::of).collect()
}

/// A control as it was just before a press took effect.
struct Seen {
    control: HtmlElement,
    label: Option<String>,
    bounds: Bounds,
}

impl Seen {
    fn of(control: HtmlElement) -> Self {
        Self { label: label(&control), bounds: Bounds::of(&control), control }
    }

    fn is_still(&self, control: &HtmlElement) -> bool {
        let may_relabel = is(control, CARD) || is(control, &format!(".{COUNTING}"));
        self.control == *control && (may_relabel || self.label == label(control))
    }
}

struct Press {
    time: f64,
    /// How many clicks in a row the browser had counted.
    count: i32,
    pressed: Seen,
    neighbours: Vec<Seen>,
}

impl Press {
    /// Nothing for a press by a key, which no click repeats.
    fn of(click: &MouseEvent, neighbours: Vec<Seen>) -> Option<Self> {
        let pressed = Seen::of(dom::around(click, CONTROL).filter(|_| click.detail() > 0)?);
        Some(Self { time: click.time_stamp(), count: click.detail(), pressed, neighbours })
    }

    fn is_repeated_by(&self, click: &MouseEvent) -> bool {
        let is_soon = click.time_stamp() - self.time < NOTICE_MS;
        click.detail() > 1 && (click.detail() == self.count + 1 || is_soon)
    }

    /// Whether a later click does what the player could see, at this press, that it would.
    fn foresaw(&self, click: &MouseEvent) -> bool {
        let Some(control) = dom::around(click, CONTROL) else { return false };
        if is(&control, CARD) && is(&self.pressed.control, CARD) {
            return true;
        }
        if control == self.pressed.control {
            return self.pressed.is_still(&control) && !is(&control, &format!(".{SINGLE}"));
        }
        let was_under_it = |seen: &Seen| seen.bounds.contains(Point::of(click));
        let is_successor = was_under_it(&self.pressed);
        !is_successor && self.neighbours.iter().any(|it| it.is_still(&control) && was_under_it(it))
    }
}

fn label(control: &HtmlElement) -> Option<String> {
    control.get_attribute("aria-label").or_else(|| control.text_content())
}

fn is(control: &HtmlElement, selector: &str) -> bool {
    control.matches(selector).unwrap_or(false)
}
