//! Dragging and looking up cards with a pointer. A drag writes to one element's style, and
//! reaches the store only when it ends.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::game_core::{Action, CardId, KindId, Location, WorkstationId};
use crate::platform::{dom, motion};
use crate::store::gesture::{Effect, Gesture, Input, Point};
use crate::store::{Intent, Store};

const CARD: &str = "button[data-cards]";
const LONG_PRESS_MS: u32 = 450;
const EVENTS: [&str; 11] = [
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerover",
    "click",
    "contextmenu",
    "keydown",
    "focusin",
    "focusout",
    "blur",
];

struct Drag {
    store: Store,
    inspect: Callback<Option<KindId>>,
    gesture: Gesture,
    card: Option<HtmlElement>,
    offset: Point,
    /// A card that stays where it was dropped until the table shows the move.
    dropped: Option<HtmlElement>,
    /// Where the card can be dropped: the workstations, then the felt around them.
    zones: Vec<(HtmlElement, (Point, Point))>,
    long_press: Option<Timeout>,
}

#[hook]
pub fn use_drag(store: &Store, inspect: Callback<Option<KindId>>) {
    let drag = use_mut_ref(|| Drag {
        store: store.clone(),
        inspect,
        gesture: Gesture::Idle,
        card: None,
        offset: (0, 0),
        dropped: None,
        zones: Vec::new(),
        long_press: None,
    });
    let latest = drag.clone();
    use_effect_with(store.clone(), move |store| {
        // The position has changed, so a card in flight may no longer be where it was.
        let mut drag = latest.borrow_mut();
        drag.store = store.clone();
        if let Some(card) = drag.dropped.take() {
            drag.put_down(&card);
        }
        if matches!(drag.gesture, Gesture::Dragging { .. }) {
            drag.feed(Input::Cancel);
        }
    });
    let touched = drag.clone();
    use_effect_with((), move |()| {
        // On the felt alone, since it makes every tap and scroll under it wait for the page.
        let listener = dom::find("[data-felt]").map(|felt| {
            dom::listen_at(
                &felt,
                "touchmove",
                Box::new(move |event| hear(&touched, "touchmove", event)),
            )
        });
        move || drop(listener)
    });
    use_memo((), |()| {
        EVENTS.map(|name| {
            let drag = drag.clone();
            dom::listen(name, move |event| hear(&drag, name, event))
        })
    });
}

fn hear(shared: &Rc<RefCell<Drag>>, name: &str, event: &Event) {
    let mut drag = shared.borrow_mut();
    let pointing = event.unchecked_ref::<PointerEvent>();
    let calm = matches!(drag.gesture, Gesture::Idle | Gesture::Over);
    match name {
        "pointerdown" => {
            let (pointer, at) = dom::pointer(pointing);
            let card = dom::around(event, CARD)
                .filter(|_| pointing.is_primary() && pointing.button() == 0);
            drag.feed(Input::Down { pointer, at, grabs: card.is_some() });
            if calm {
                drag.card = card;
            }
            if pointing.pointer_type() != "mouse" {
                let later = Rc::downgrade(shared);
                let held = move || {
                    later.upgrade().into_iter().for_each(|drag| drag.borrow_mut().feed(Input::Held))
                };
                drag.long_press = Some(Timeout::new(LONG_PRESS_MS, held));
                drag.look_up(None);
            }
        }
        // A button that came up outside the window may never have been reported.
        "pointermove" if !calm && pointing.buttons() == 0 && pointing.pointer_type() == "mouse" => {
            drag.feed(Input::Cancel)
        }
        "pointermove" if !calm => {
            let (pointer, at) = dom::pointer(pointing);
            drag.feed(Input::Move { pointer, at });
            drag.point_out(at);
        }
        "pointerup" => {
            let (pointer, at) = dom::pointer(pointing);
            drag.feed(Input::Up { pointer, at });
        }
        "pointercancel" => drag.feed(Input::Cancel),
        "blur" if dom::around(event, "*").is_none() => drag.feed(Input::Cancel),
        "keydown" if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape") => {
            drag.feed(Input::Cancel);
            drag.look_up(None);
        }
        // A click from the keyboard has no detail, and is never the end of a drag.
        "click" if drag.gesture == Gesture::Over && pointing.detail() > 0 => {
            drag.gesture = Gesture::Idle;
            event.stop_immediate_propagation();
        }
        "contextmenu" if !calm => event.prevent_default(),
        // Chromium would take a quick drag for a fling, and the next tap for stopping it.
        "touchmove" if matches!(drag.gesture, Gesture::Dragging { .. }) => event.prevent_default(),
        "pointerover" if calm && pointing.pointer_type() != "touch" => {
            drag.look_up(dom::around(event, CARD))
        }
        "focusin" if dom::around(event, ":focus-visible").is_some() => {
            drag.look_up(dom::around(event, CARD))
        }
        "focusout" if calm => drag.look_up(None),
        _ => {}
    }
}

impl Drag {
    fn feed(&mut self, input: Input) {
        let effect;
        (self.gesture, effect) = self.gesture.next(input);
        let (Some(effect), Some(card)) = (effect, self.card.clone()) else { return };
        match effect {
            Effect::Inspect => self.look_up(Some(card)),
            Effect::Lift(offset) => self.lift(&card, offset),
            Effect::Follow(offset) => self.follow(&card, offset),
            Effect::Drop(at) => match self.action_at(&card, at) {
                Some(action) => {
                    self.dropped = Some(card);
                    self.store.send(action);
                }
                None => self.put_down(&card),
            },
            Effect::Return => self.put_down(&card),
        }
    }

    fn look_up(&self, card: Option<HtmlElement>) {
        self.inspect.emit(card.and_then(|card| index(&card, "data-kind")).map(KindId::at));
    }

    fn lift(&mut self, card: &HtmlElement, offset: Point) {
        let position = self.store.position();
        if let Some((id, _)) =
            self.identify(card).filter(|(_, at)| !at.is_free() || !position.is_playing())
        {
            // The core refuses, and says why.
            self.store.send(Intent::Send(id));
            self.gesture = Gesture::Over;
            return;
        }
        if let Gesture::Dragging { pointer, .. } = self.gesture {
            let _ = card.set_pointer_capture(pointer);
        }
        let zones = dom::find_all("[data-workstation]").into_iter().chain(dom::find("[data-felt]"));
        self.zones = zones.map(|zone| (zone.clone(), motion::corners(&zone))).collect();
        dom::mark(card, "data-lifted", true);
        self.follow(card, offset);
    }

    fn follow(&mut self, card: &HtmlElement, (x, y): Point) {
        self.offset = (x, y);
        let _ = card.style().set_property("translate", &format!("{x}px {y}px"));
    }

    /// The card slides home, unless the drop has taken it from there.
    fn put_down(&mut self, card: &HtmlElement) {
        for (zone, _) in self.zones.drain(..) {
            dom::mark(&zone, "data-over", false);
        }
        dom::mark(card, "data-lifted", false);
        let _ = card.style().remove_property("translate");
        motion::slide(card, self.offset);
    }

    /// Outlines the place that a drop would move the card to.
    fn point_out(&self, at: Point) {
        let moves = self.card.as_ref().is_some_and(|card| self.action_at(card, at).is_some());
        let over = self.zone_at(at).filter(|_| moves);
        for (zone, _) in &self.zones {
            dom::mark(zone, "data-over", over == Some(zone));
        }
    }

    fn zone_at(&self, (x, y): Point) -> Option<&HtmlElement> {
        let holds = |&((left, top), (right, bottom)): &(Point, Point)| {
            (left..=right).contains(&x) && (top..=bottom).contains(&y)
        };
        self.zones.iter().find(|(_, corners)| holds(corners)).map(|(zone, _)| zone)
    }

    /// Nothing, where the card would stay where it is or is off the felt.
    fn action_at(&self, card: &HtmlElement, at: Point) -> Option<Action> {
        let (id, from) = self.identify(card)?;
        match index(self.zone_at(at)?, "data-workstation").map(WorkstationId::at) {
            Some(to) => (from != Location::Workstation(to)).then(|| Action::place(&[id], to)),
            None => (from != Location::Table).then(|| Action::take(&[id])),
        }
    }

    fn identify(&self, card: &HtmlElement) -> Option<(CardId, Location)> {
        let id = CardId::at(index(card, "data-cards")?);
        Some((id, self.store.position().find_card(id)?.location()))
    }
}

fn index(element: &HtmlElement, attribute: &str) -> Option<usize> {
    dom::numbers(element, attribute).first().copied()
}
