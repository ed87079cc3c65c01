//! A button that can be picked up, and follows the pointer until it is dropped.

use yew::prelude::*;

use crate::platform::dom::{Bounds, Point};
use crate::platform::motion;
use crate::ui::{Drag, use_drag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carry {
    /// A finger has rested on it.
    Held,
    Over(Grip),
    Dropped(Grip),
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grip {
    pub pointer: Point,
    /// How far from its left edge it was picked up.
    pub inset: i32,
    /// How far it has come.
    pub way: Point,
}

pub struct Carried {
    pub onpointerdown: Callback<PointerEvent>,
    /// `carried`, while it is.
    pub class: Option<&'static str>,
}

/// One that `is_fixed` stays where it is, but still reports the attempt.
#[hook]
pub fn use_carry(node: NodeRef, is_fixed: bool, report: Callback<Carry>) -> Carried {
    let (is_carried, start) = (use_state_eq(|| false), use_mut_ref(|| (Point::default(), 0)));
    let onpointerdown = use_drag({
        let is_carried = is_carried.setter();
        Callback::from(move |drag| {
            let (origin, inset) = *start.borrow();
            let grip = |pointer: Point| Grip { pointer, inset, way: pointer.minus(origin) };
            // A key may have made a move meanwhile, which took the button away.
            let Some(button) = node.cast::<web_sys::HtmlElement>() else {
                return report.emit(Carry::Cancelled);
            };
            match drag {
                Drag::Held => report.emit(Carry::Held),
                Drag::Lifted { from } => {
                    start.replace((from, from.x - Bounds::of(&button).corner.x));
                    is_carried.set(!is_fixed);
                }
                Drag::Moved { at, by } => {
                    report.emit(Carry::Over(grip(at)));
                    motion::displace(&button, (!is_fixed).then_some(by));
                }
                Drag::Dropped { at } => report.emit(Carry::Dropped(grip(at))),
                Drag::Cancelled => report.emit(Carry::Cancelled),
            }
            if matches!(drag, Drag::Dropped { .. } | Drag::Cancelled) {
                motion::displace(&button, None);
                is_carried.set(false);
            }
        })
    });
    Carried { onpointerdown, class: is_carried.then_some("carried") }
}
