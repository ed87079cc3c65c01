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
}

pub struct Carried {
    pub node: NodeRef,
    pub onpointerdown: Callback<PointerEvent>,
    /// `carried`, while it is.
    pub class: Option<&'static str>,
}

#[hook]
pub fn use_carry(report: Callback<Carry>) -> Carried {
    let (node, is_carried, inset) = (use_node_ref(), use_state_eq(|| false), use_mut_ref(|| 0));
    let onpointerdown = use_drag({
        let (node, is_carried) = (node.clone(), is_carried.setter());
        Callback::from(move |drag| {
            let grip = |pointer| Grip { pointer, inset: *inset.borrow() };
            // A key may have made a move meanwhile, which took the button away.
            let Some(button) = node.cast::<web_sys::HtmlElement>() else {
                return report.emit(Carry::Cancelled);
            };
            match drag {
                Drag::Held => report.emit(Carry::Held),
                Drag::Lifted { from } => {
                    inset.replace(from.x - Bounds::of(&button).corner.x);
                    is_carried.set(true);
                }
                Drag::Moved { at, by } => {
                    report.emit(Carry::Over(grip(at)));
                    motion::displace(&button, Some(by));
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
    Carried { node, onpointerdown, class: is_carried.then_some("carried") }
}
