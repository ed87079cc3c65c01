//! The run's events, with their IDs and outcomes.

use yew::prelude::*;

use crate::components::markup::{button, para, span, text, when, wrap};
use crate::components::style::{include_css, scoped};
use crate::game_core::{Action, Event, words};
use crate::store::{Dispatch, use_store};

static CSS: &str = include_css!("event_log.css");

const PAGE: usize = 40;

#[component]
pub fn EventLog() -> Html {
    let (store, shown) = (use_store(), use_state(|| PAGE));
    let events = store.run.events();
    let row = |(index, event): (usize, &Event)| {
        let again = Dispatch { id: event.id(), intent: event.action().clone().into() };
        let sender = store.clone();
        let send_again = Callback::from(move |_| sender.dispatch(again.clone()));
        let can_repeat = matches!(event.action(), Action::Start { .. } | Action::Tick);
        html! {
            <li key={index} value={(index + 1).to_string()} class={store.outcomes[index]}>
                { span("what", &summary(event.action())) }
                { text("code", "", &event.id().to_string()) }
                { span("outcome", store.outcomes[index]) }
                { when(can_repeat, || button("button small", "Send again", send_again)) }
            </li>
        }
    };
    let more = shown.clone();
    html! {
        <>
            { text("h3", "", "Event log") }
            { para("", "Every move is an event with its own ID, the latest first. An ID that comes twice is ignored, so a tick can never count double.") }
            { when(events.is_empty(), || para("remark", "No events yet. Make a move, and it will be listed here.")) }
            <ol class={scoped(CSS)} aria-label="Event log">{ for events.iter().enumerate().rev().take(*shown).map(row) }</ol>
            { when(events.len() > *shown, || {
                wrap("div", "actions", vec![button("button small", "Show earlier events", Callback::from(move |_| more.set(*more + PAGE)))])
            }) }
        </>
    }
}

fn summary(action: &Action) -> String {
    let numbers = |cards: &[i64]| {
        let noun = if cards.len() == 1 { "card" } else { "cards" };
        format!("{noun} {}", words::list(&cards.iter().map(i64::to_string).collect::<Vec<_>>()))
    };
    match action {
        Action::Place { cards, .. } | Action::Take { cards } => {
            format!("{} {}", action.name(), numbers(cards))
        }
        Action::Rewind { tick } => format!("rewind to {tick}"),
        _ => action.name().to_owned(),
    }
}
