//! Undo, Redo, Reset, Hint and Tick.

use yew::prelude::*;

use crate::components::chrome::{dock, use_shell};
use crate::components::coach::{NextMove, use_coach};
use crate::components::markup::{button, control, para};
use crate::game_core::Action;
use crate::store::{Intent, readout, use_store};

#[component]
pub fn Controls() -> Html {
    let (store, coach, shell) = (use_store(), use_coach(), use_shell());

    let position = store.position();
    let reading = store.clone();
    let controls = vec![
        control("button", "Undo", store.on(Action::Undo), store.run.can_undo()),
        control("button", "Redo", store.on(Action::Redo), store.run.can_redo()),
        button("button", "Reset", store.on(Action::Reset)),
        control("button", "Hint", store.on(Intent::Hint), position.is_playing()),
        button(
            "button skip",
            "Read out the position",
            shell.on(move |shell| shell.say(readout::position(&reading))),
        ),
    ];
    let unstarted = position.workstations().find_map(|(id, _)| Some((id, position.ready_at(id)?)));
    let note = if store.script.is_empty() {
        // On a phone the book can be a screen away from the workstation's own Start.
        let begin = unstarted.map(|(id, recipe)| {
            let label = format!("Begin {}", store.level().recipe(recipe).name());
            button("button small primary narrow-only", &label, store.on(Action::start(id)))
        });
        html! { <><div id="before-tick">{ para("caution", &readout::before_tick(position)) }</div>{ begin }</> }
    } else {
        button("button small solid", "Stop watching", store.on(Intent::StopWatching))
    };
    // Lamplight is for the next thing to press.
    let is_next = match coach.next {
        Some(ref next) => *next == NextMove::Wait,
        None => position.is_playing() && position.running().next().is_some() && unstarted.is_none(),
    };
    let tick = html! {
        <button type="button" class={if is_next { "button primary" } else { "button solid" }} onclick={store.on(Action::Tick)}
            aria-disabled={(!position.is_playing()).then_some("true")} aria-describedby={store.script.is_empty().then_some("before-tick")} data-refocus="">
            { "Tick" }
        </button>
    };
    dock(controls, note, tick)
}
