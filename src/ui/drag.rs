//! Tells a drag and a long press from a tap, for any pointer. A tap stays an ordinary click.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::platform::dom::{self, Point};

/// How far a mouse and a finger may wander and still be tapping.
const MOUSE_SLOP: i32 = 8;
const FINGER_SLOP: i32 = 13;
const LONG_PRESS_MS: u32 = 450;

const EVENTS: [&str; 11] = [
    "pointermove",
    "pointerup",
    "pointercancel",
    "pointerdown",
    "click",
    "keydown",
    "contextmenu",
    "touchmove",
    "blur",
    "scroll",
    "resize",
];

thread_local! {
    static LATEST: RefCell<Weak<Press>> = const { RefCell::new(Weak::new()) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drag {
    /// A finger has rested on it.
    Held,
    /// It is picked up. `Moved` follows at once.
    Lifted {
        from: Point,
    },
    /// The pointer has moved, or the page has scrolled under it.
    Moved {
        at: Point,
    },
    Dropped {
        at: Point,
    },
    Cancelled,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Pressed,
    Held,
    Dragging,
    /// It is over, and the click that the browser may send for it means nothing.
    Spent,
}

struct Press {
    control: HtmlElement,
    pointer: i32,
    origin: Point,
    last: Cell<Point>,
    slop: i32,
    phase: Cell<Phase>,
    report: Callback<Drag>,
    /// The press owns its listeners and they own it, until it lets them go.
    listening: RefCell<Option<(Vec<EventListener>, Timeout)>>,
}

/// The `onpointerdown` of a button, or of anything with `data-grip`. It needs `touch-action: none`,
/// or a finger will scroll.
#[hook]
pub fn use_drag(report: Callback<Drag>) -> Callback<PointerEvent> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(report);
    use_callback((), move |event: PointerEvent, ()| {
        let latest = latest.clone();
        let report = Callback::from(move |drag| {
            let report = latest.borrow().clone();
            report.emit(drag);
        });
        let is_main = event.is_primary() && event.button() == 0;
        if let Some(control) = dom::around(&event, "button, [data-grip]").filter(|_| is_main) {
            Press::begin(control, &event, report);
        }
    })
}

/// Ends the drag in hand, if there is one, as Escape would.
pub fn cancel_drag() {
    let press = LATEST.with_borrow(Weak::upgrade);
    press.iter().filter(|it| it.phase.get() == Phase::Dragging).for_each(|it| it.cancel());
}

impl Press {
    fn begin(control: HtmlElement, event: &PointerEvent, report: Callback<Drag>) {
        let is_mouse = event.pointer_type() == "mouse";
        let press = Rc::new(Self {
            control,
            pointer: event.pointer_id(),
            origin: Point::of(event),
            last: Cell::new(Point::of(event)),
            slop: if is_mouse { MOUSE_SLOP } else { FINGER_SLOP },
            phase: Cell::new(Phase::Pressed),
            report,
            listening: RefCell::default(),
        });
        LATEST.set(Rc::downgrade(&press));
        let listen = |name| {
            let press = press.clone();
            dom::listen(name, move |event| press.hear(name, event))
        };
        let resting = press.clone();
        let long_press = Timeout::new(LONG_PRESS_MS, move || {
            if !is_mouse && resting.phase.get() == Phase::Pressed {
                resting.enter(Phase::Held, Drag::Held);
            }
        });
        press.listening.replace(Some((EVENTS.map(listen).into(), long_press)));
    }

    fn hear(&self, name: &str, event: &Event) {
        let own = event.dyn_ref::<PointerEvent>().filter(|it| it.pointer_id() == self.pointer);
        let is_escape =
            || event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
        match (self.phase.get(), name, own) {
            // A click from the keyboard or a script has no detail, and is never the end of a press.
            (Phase::Spent, "click", _) if event.unchecked_ref::<MouseEvent>().detail() > 0 => {
                dom::swallow(event);
                self.end();
            }
            (Phase::Spent, "pointerdown", _) => self.end(),
            (Phase::Spent, ..) => {}
            // A button that came up outside the window may never have been reported.
            (_, "pointermove", Some(own)) if own.buttons() == 0 => self.cancel(),
            (_, "pointermove", Some(own)) => self.follow(Point::of(own)),
            (_, "pointerup", Some(own)) => self.release(Point::of(own)),
            (_, "pointercancel" | "pointerdown" | "resize", _) => self.cancel(),
            (Phase::Dragging, "scroll", _) => self.follow(self.last.get()),
            (_, "keydown", _) if is_escape() => self.cancel(),
            (_, "blur", _) if dom::around(event, "*").is_none() => self.cancel(),
            // Chromium would take a quick drag for a fling, and the next tap for stopping it.
            (_, "contextmenu", _) | (Phase::Dragging, "touchmove", _) => event.prevent_default(),
            _ => {}
        }
    }

    fn follow(&self, at: Point) {
        self.last.set(at);
        if self.phase.get() != Phase::Dragging && at.minus(self.origin).reach() > self.slop {
            // Nothing that it passes over is then hovered, or even looked for.
            let _ = self.control.set_pointer_capture(self.pointer);
            self.enter(Phase::Dragging, Drag::Lifted { from: self.origin });
        }
        if self.phase.get() == Phase::Dragging {
            self.report.emit(Drag::Moved { at });
        }
    }

    fn release(&self, at: Point) {
        match self.phase.get() {
            Phase::Dragging => self.enter(Phase::Spent, Drag::Dropped { at }),
            Phase::Pressed if at == self.origin => self.end(),
            // Browsers differ on how far a tap may drift, so this one is not left to them.
            Phase::Pressed => {
                self.phase.set(Phase::Spent);
                self.control.click();
            }
            Phase::Held | Phase::Spent => self.phase.set(Phase::Spent),
        }
    }

    fn cancel(&self) {
        self.enter(Phase::Spent, Drag::Cancelled);
    }

    fn enter(&self, phase: Phase, news: Drag) {
        self.phase.set(phase);
        self.report.emit(news);
    }

    fn end(&self) {
        self.listening.take();
    }
}
