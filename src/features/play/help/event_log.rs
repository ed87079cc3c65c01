//! The run's events, with their IDs and outcomes.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::store::{use_sender, use_store};
use crate::game_core::{Action, Event};
use crate::store::{Dispatch, Intent};
use crate::text::{help as text, tr};
use crate::ui::{Button, Remark, Text, styled};

const PAGE: usize = 40;

#[component]
pub fn EventLog() -> Html {
    let (store, sender, shown) = (use_store(), use_sender(), use_state(|| PAGE));
    let (events, count) = (store.own().run.events(), *shown);
    let row = |(index, event): (usize, &Event)| {
        let again = Dispatch { id: event.id(), intent: Intent::Play(vec![event.action().clone()]) };
        let sender = sender.clone();
        html! {
            <li key={index}>
                <b><Text of={text::event(event.action())} /></b>
                <code translate="no">{ event.id().to_string() }</code>
                <Text of={text::receipt(store.own().receipts[index])} />
                if matches!(event.action(), Action::Start { .. } | Action::Tick) {
                    <Button label={tr!("help-send-again")} onclick={move |_| sender.0.emit(again.clone())} />
                }
            </li>
        }
    };
    html! {
        <>
            <h3>{ tr!("help-event-log") }</h3>
            <p>{ tr!("help-about-events") }</p>
            <Remark of={if events.is_empty() { tr!("help-no-events") } else { String::new() }} />
            <ol class={styled(style)} aria-label={tr!("help-event-log")}>
                { for events.iter().enumerate().rev().take(count).map(row) }
            </ol>
            if events.len() > count {
                <Button label={tr!("help-earlier-events")} onclick={move |_| shown.set(count + PAGE)} />
            }
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        font-size: 0.8125rem;

        li {
            display: flex;
            flex-wrap: wrap;
            gap: 2px 10px;
            align-items: center;
            min-height: 36px;
            padding: 2px 0;
            border-top: 1px solid var(--hairline);
        }
        b {
            min-width: 9em;
        }
        code {
            color: var(--mist);
            font-size: 0.72rem;
        }
        button {
            min-height: 28px;
            margin-left: auto;
        }
        "#
    )
}
