//! Undo, Redo, Reset and Hint, then Tick and Play the plan. None of them ever moves.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::keys::PLAY_BUTTON;
use super::store::{use_sender, use_view};
use crate::game_core::{Action, Tick};
use crate::store::Intent;
use crate::text::tr;
use crate::ui::screens::{SIDEWAYS, SMALL};
use crate::ui::{Button, Glyph, Look, Text, styled};
use crate::view::breadth;
use crate::view::controls::{Caution, Lead, spending};

/// A phone's row has room for this many letters. Beyond them, Undo and Redo are arrows there.
const ROW_LETTERS: usize = 28;

pub fn controls() -> Html {
    html! { <><Lesser /><Greater /></> }
}

#[component]
fn Lesser() -> Html {
    let (can_undo, can_redo, can_hint) = *use_view(|store| {
        let own = store.own();
        (own.can_undo(), own.can_redo(), own.position().is_playing() && !own.is_par_secret())
    });
    let [undo, redo, reset, hint] =
        [tr!("play-undo"), tr!("play-redo"), tr!("play-reset"), tr!("play-hint")];
    let row =
        [&*undo, &redo, &reset, &hint, &tr!("play-tick"), &tr!("plan-play-in-short")].concat();
    let arrow = |glyph| (breadth::letters(&row) > ROW_LETTERS).then_some(glyph);
    html! {
        <div class={classes!(styled(style), "lesser")}>
            <Control label={undo} icon={arrow(Glyph::UNDO)} intent={Intent::Undo} unavailable={!can_undo} />
            <Control label={redo} icon={arrow(Glyph::REDO)} intent={Intent::Redo} unavailable={!can_redo} />
            <Control label={reset} intent={Intent::from(Action::Reset)} />
            <Control label={hint} intent={Intent::Hint} unavailable={!can_hint} />
        </div>
    }
}

#[component]
fn Greater() -> Html {
    let view = use_view(|store| {
        let own = store.own();
        (
            own.has_plan,
            own.position().is_playing(),
            store.lead == Lead::Tick,
            Caution::of(store.desk.settled()),
        )
    });
    let (has_plan, is_playing, leads, ref caution) = *view;
    let look = match (leads, has_plan) {
        (true, _) => Look::Primary,
        (_, true) => Look::Plain,
        (_, false) => Look::Solid,
    };
    let description = Some(caution.whole()).filter(|words| !words.is_empty()).map(AttrValue::from);
    html! {
        <div class={classes!(styled(style), "greater")}>
            <Control label={tr!("play-tick")} intent={Intent::Tick} unavailable={!is_playing} {look} {description} />
            if has_plan {
                <PlayButton />
            }
        </div>
    }
}

#[component]
fn PlayButton() -> Html {
    let view = use_view(|store| {
        let (own, leads) = (store.own(), store.lead == Lead::PlayPlan);
        (own.pace.is_some(), own.forecast.can_play(), leads, spending(own, Tick::MAX))
    });
    let (is_playing, can_play, leads, ref cost) = *view;
    let description = cost.clone().map(AttrValue::from);
    let look = if leads { Look::Primary } else { Look::Plain };
    let (sender, class) = (use_sender(), classes!("play", PLAY_BUTTON));
    let (icon, name, short) = match is_playing {
        true => (Glyph::PAUSE, tr!("plan-pause"), tr!("plan-pause")),
        false => (Glyph::PLAY, tr!("plan-play"), tr!("plan-play-in-short")),
    };
    html! {
        <Button {icon} label={name.clone()} {name} {look} {class} {description} unavailable={!can_play} onclick={sender.on(Intent::PlayPlan)}>
            <Text of={short} class="short" />
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ControlProps {
    pub label: AttrValue,
    pub intent: Intent,
    /// Its style may show this in place of the label, which is then still its name.
    #[prop_or_default]
    pub icon: Option<Glyph>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub unavailable: bool,
    #[prop_or_default]
    pub description: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
}

/// A button that sends an intent. Unlike a callback, that compares equal from move to move.
#[component]
pub fn Control(props: &ControlProps) -> Html {
    let sender = use_sender();
    html! {
        <Button label={&props.label} look={props.look} unavailable={props.unavailable}
            icon={props.icon} name={props.icon.map(|_| props.label.clone())}
            description={props.description.clone()} class={props.class.clone()}
            onclick={sender.on(props.intent.clone())} />
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: clamp(4px, 0.7vw, 8px);
        align-self: end;

        &.lesser {
            grid-area: controls;
        }
        &.greater {
            grid-area: main;
        }
        & > button {
            flex: 1 1 auto;
            min-height: var(--button-height);
            padding: 0 clamp(5px, 1.9vw, 16px);
            border-radius: 9px;
            font-size: min(1rem, 3.7vw, 20px);
        }
        &.greater > button {
            flex: 1 1 0;
            padding: 0;
            font-size: min(1.25rem, 4.4vw, 24px);
        }
        &.greater > .play {
            flex: 3 1 0;
            contain: size layout;
        }
        .play svg {
            fill: currentcolor;
        }
        .short,
        &.lesser svg {
            display: none;
        }
        @media ${small} {
            &.greater > :not(.play) {
                min-width: max-content;
                padding: 0 5px;
            }
            &.lesser svg {
                display: block;
                margin-inline: 3px;
                font-size: 1.25em;
            }
            &.lesser svg + span {
                display: none;
            }
            &.greater > .play {
                flex: 1.6 1 0;
                gap: 3px;
            }
            .play > span {
                display: none;
            }
            .play > .short {
                display: inline;
            }
        }
        @media ${sideways} {
            & > button {
                padding: 0 2px;
                font-size: min(0.875rem, 15px);
            }
            &.greater > button {
                font-size: min(1.05rem, 18px);
            }
        }
        "#,
        small = SMALL,
        sideways = SIDEWAYS
    )
}
