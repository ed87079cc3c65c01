//! The ticks under a chart. Those that have passed are the way back, and the rest the way ahead.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::playhead::use_scrubbing;
use crate::features::play::store::Sender;
use crate::game_core::Tick;
use crate::platform::dom;
use crate::store::Seek;
use crate::text::tr;
use crate::ui::{plain, styled};

#[derive(Clone, Copy, PartialEq, Properties)]
pub struct Props {
    pub now: Tick,
    pub par: Option<Tick>,
    pub deadline: Tick,
    pub rewinds: bool,
    /// It moves a playhead.
    pub seeks: bool,
}

#[component]
pub fn Ruler(props: &Props) -> Html {
    html! {
        if props.seeks {
            <Scrubber ..*props />
        } else {
            <div class={styled(style)}>{ notches(props) }</div>
        }
    }
}

#[component]
fn Scrubber(props: &Props) -> Html {
    // Bars may fill the lanes, so a chart that scrolls is swiped here.
    let scrub = use_scrubbing();
    let onpointerdown = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" || dom::around(&event, ".scrolls").is_none() {
            scrub.emit(event);
        }
    };
    html! { <div class={classes!(styled(style), "seeks")} {onpointerdown}>{ notches(props) }</div> }
}

fn notches(&Props { now, par, deadline, rewinds, seeks }: &Props) -> Html {
    let notch = |tick: Tick| {
        let look = match tick {
            _ if tick == now => "present",
            _ if par == Some(tick) => "at-par",
            _ if tick == deadline => "last",
            _ => "",
        };
        html! { <Notch {tick} {look} {seeks} is_now={tick == now} rewinds={rewinds && tick < now} /> }
    };
    (0..=deadline).map(notch).collect()
}

#[derive(PartialEq, Properties)]
struct NotchProps {
    tick: Tick,
    look: &'static str,
    is_now: bool,
    rewinds: bool,
    seeks: bool,
}

#[component]
fn Notch(&NotchProps { tick, look, is_now, rewinds, seeks }: &NotchProps) -> Html {
    let onclick =
        use_context::<Sender>().filter(|_| rewinds || seeks).map(|it| it.on(Seek::Tick(tick)));
    let number = if is_now && seeks { tr!("plan-now") } else { tick.to_string() };
    let number = plain(&number, classes!("number", look));
    html! {
        if rewinds {
            <button type="button" aria-label={tr!("plan-rewind-to", tick)} title={tr!("plan-rewind-to", tick)} {onclick}>
                { number }
            </button>
        } else {
            <span data-grip="" aria-hidden="true" {onclick}>{ number }</span>
        }
    }
}

/// Each notch is centred on its tick. The first and the last reach into the chart's margins.
fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        height: var(--ruler);
        color: var(--mist);
        font-size: 12px;
        -webkit-user-select: none;
        user-select: none;

        & > * {
            position: relative;
            flex: none;
            width: var(--tick);
            outline-offset: -3px;
        }
        &.seeks > * {
            cursor: pointer;
            touch-action: none;
        }
        .scrolls &.seeks > * {
            touch-action: pan-x;
        }
        .still.long & .number {
            min-width: 0;
            font-size: 10px;
        }
        & > :first-child,
        & > :last-child {
            width: calc(var(--tick) / 2 + var(--edge));
        }
        & > :first-child {
            margin-left: calc(-1 * var(--edge));
        }
        .number {
            position: absolute;
            top: 50%;
            left: 50%;
            min-width: 18px;
            padding-inline: 2px;
            border-radius: 9px;
            line-height: 17px;
            text-align: center;
            white-space: nowrap;
            translate: -50% -50%;
        }
        & > :first-child > .number {
            left: var(--edge);
        }
        & > :last-child > .number {
            left: calc(100% - var(--edge));
        }
        button > .number {
            color: var(--text);
            text-decoration: underline dotted;
            text-underline-offset: 2px;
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
        &.seeks .present {
            background: var(--mist);
            font-size: 10px;
            line-height: 14px;
        }
        @media (hover: hover) {
            button:hover > .number,
            &.seeks > :hover > .number:not(.present) {
                background: var(--sheen);
            }
        }
        "#
    )
}
