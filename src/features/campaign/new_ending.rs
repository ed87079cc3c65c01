//! The way from the win that earns an ending to its scene.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::address::Address;
use crate::features::play::use_onward;
use crate::features::shell::use_save;
use crate::platform::{dom, location};
use crate::text::campaign as text;
use crate::ui::LinkButton;
use crate::view::coast::Coast;

/// Time to see the win for itself.
const PAUSE_MS: u32 = 4000;

/// What a result offers first, if an ending has been earned since the page opened.
#[hook]
pub fn use_new_ending() -> Option<Html> {
    let save = use_save();
    let coast = use_memo(save, |save| Coast::of(save));
    let at_opening = use_memo((), |()| coast.clone());
    let is_due = use_memo((), |()| Cell::new(true));
    coast.ending_since(&at_opening).map(|ending| html! { <WayToEnding {ending} {is_due} /> })
}

#[derive(PartialEq, Properties)]
struct Props {
    ending: usize,
    /// A result can be shown many times, and only the first leads on by itself.
    is_due: Rc<Cell<bool>>,
}

/// A link that follows itself, unless the player has begun to do something else.
#[component]
fn WayToEnding(&Props { ending, ref is_due }: &Props) -> Html {
    let is_due = is_due.clone();
    use_effect_with((), move |()| {
        let interruptions = ["pointerdown", "keydown", "click"].map(|name| {
            let is_due = is_due.clone();
            dom::listen(name, move |_| is_due.set(false))
        });
        let is_still_due = is_due.clone();
        let pause = Timeout::new(PAUSE_MS, move || {
            if is_still_due.get() && dom::find("[role=dialog]").is_none() {
                location::go(&Address::Ending(ending));
            }
        });
        move || {
            is_due.set(false);
            drop((interruptions, pause));
        }
    });
    let (href, look) = (Address::Ending(ending).to_string(), use_onward().look);
    html! { <LinkButton label={text::ending(ending).see} {href} {look} /> }
}
