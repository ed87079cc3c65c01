//! The one place that says what just happened.

use yew::prelude::*;

use super::shell::Speech;
use crate::components::markup::unseen;

#[component]
pub fn StatusLine() -> Html {
    let speech = use_context::<Speech>().unwrap_or_default();
    // A new node is spoken even if it repeats the old one, and some screen readers also need
    // the text to differ. It is not atomic, so what is added a frame later is spoken alone.
    let padding = if speech.serial.is_multiple_of(2) { "" } else { "\u{a0}" };
    html! {
        <p role="status" class="status" aria-atomic="false">
            <span key={speech.serial}>{ speech.shown + padding }{ unseen(&speech.unseen) }</span>
        </p>
    }
}
