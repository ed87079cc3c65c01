//! Small hooks that any component may need.

use gloo::render::request_animation_frame;
use yew::prelude::*;

use crate::platform::dom;
use crate::platform::size::{self, Size};

/// Gives each of the window's events of one name to the handler from the latest render.
#[hook]
pub fn use_listener(name: &'static str, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    // An effect would begin after the first frame, and lose a key that is pressed at once.
    let _listener = use_state(move || {
        dom::listen(name, move |event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone());
        })
    });
}

/// The size of an element, once it is in the page. It is measured only when it changes.
#[hook]
pub fn use_size(node: NodeRef) -> Option<Size> {
    let size = use_state_eq(|| None);
    let note = size.setter();
    use_effect_with(node, move |node| {
        let watch = node.cast().and_then(|it| size::watch(&it, move |size| note.set(Some(size))));
        move || drop(watch)
    });
    *size
}

/// An effect that runs before the frame that shows a change. Yew's own may run after it, when
/// rendering was slow, which is too late to begin an animation.
#[hook]
pub fn use_before_paint<Cause, Effect>(cause: Cause, effect: Effect)
where
    Cause: PartialEq + 'static,
    Effect: FnOnce() + 'static,
{
    let pending = use_mut_ref(|| None);
    let mut pending = pending.borrow_mut();
    if pending.as_ref().is_none_or(|(known, _)| *known != cause) {
        *pending = Some((cause, request_animation_frame(|_| effect())));
    }
}
