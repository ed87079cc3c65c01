//! The ticks under a chart. Those that have passed are the way back to them.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::store::Sender;
use crate::game_core::{Action, Tick};
use crate::text::plan as text;
use crate::ui::styled;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub now: Tick,
    pub par: Option<Tick>,
    pub deadline: Tick,
    pub rewinds: bool,
}

#[component]
pub fn Ruler(&Props { now, par, deadline, rewinds }: &Props) -> Html {
    let sender = use_context::<Sender>().filter(|_| rewinds);
    let notch = |tick: Tick| {
        let class = classes!(
            "number",
            (tick == deadline).then_some("last"),
            (par == Some(tick)).then_some("at-par"),
            (tick == now).then_some("present"),
        );
        let number = html! { <span {class} aria-hidden="true">{ tick }</span> };
        html! {
            if let Some(sender) = sender.as_ref().filter(|_| tick < now) {
                <button type="button" aria-label={text::rewind_to(tick)} title={text::rewind_to(tick)}
                    onclick={sender.on(Action::Rewind { tick: tick.into() })}>{ number }</button>
            } else {
                <span>{ number }</span>
            }
        }
    };
    html! { <div class={styled(style)}>{ for (0..=deadline).map(notch) }</div> }
}

/// Each notch reaches from its own tick to the next, so that every one is a whole target.
fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        height: var(--target);
        color: var(--mist);
        font-size: 12px;

        & > * {
            position: relative;
            flex: none;
            width: var(--tick);
            outline-offset: -3px;
        }
        & > :last-child {
            width: 0;
        }
        .number {
            position: absolute;
            top: 4px;
            left: 0;
            min-width: 18px;
            border-radius: 9px;
            line-height: 17px;
            text-align: center;
            white-space: nowrap;
            translate: -50%;
        }
        & > :first-child .number {
            translate: -3px;
        }
        & > :last-child .number {
            translate: calc(3px - 100%);
        }
        button .number {
            color: var(--text);
            text-decoration: underline dotted;
            text-underline-offset: 2px;
        }
        button:hover .number {
            background: var(--sheen);
        }
        .number.last {
            color: var(--ember-pale);
            font-weight: 700;
        }
        .number.at-par {
            color: var(--lamplight);
            font-weight: 700;
        }
        .number.present {
            background: var(--paper-bright);
            color: var(--ink);
            font-weight: 700;
        }
        "#
    )
}
