//! Undo, Redo, Reset and Hint, then Tick and Play the plan. None of them ever moves.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::keys::PLAY_BUTTON;
use super::store::{use_sender, use_store};
use crate::game_core::Action;
use crate::store::Intent;
use crate::text::{plan, play as text};
use crate::ui::screens::{SIDEWAYS, SMALL};
use crate::ui::{Button, Glyph, Look, Text, styled};
use crate::view::controls::{Caution, Lead};

#[component]
pub fn Controls() -> Html {
    let store = use_store();
    let (own, caution) = (store.own(), Caution::of(store.desk.settled()).whole());
    let is_over = !own.position().is_playing();
    let look = |lead| if store.lead == lead { Look::Primary } else { Look::Plain };
    html! {
        <>
            <div class={classes!(styled(style), "lesser")}>
                <Control label={text::UNDO} intent={Intent::Undo} unavailable={!own.can_undo()} />
                <Control label={text::REDO} intent={Intent::Redo} unavailable={!own.can_redo()} />
                <Control label={text::RESET} intent={Intent::from(Action::Reset)} />
                <Control label={text::HINT} intent={Intent::Hint} unavailable={is_over} />
            </div>
            <div class={classes!(styled(style), "greater")}>
                <Control label={text::TICK} intent={Intent::Tick} unavailable={is_over} class="tick"
                    look={if store.lead == Lead::Tick || own.has_plan { look(Lead::Tick) } else { Look::Solid }}
                    description={(!caution.is_empty()).then(|| AttrValue::from(caution))} />
                if own.has_plan {
                    <PlayButton is_playing={own.pace.is_some()} look={look(Lead::PlayPlan)}
                        can_play={own.forecast.can_play()} />
                }
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PlayProps {
    is_playing: bool,
    can_play: bool,
    look: Look,
}

#[component]
fn PlayButton(&PlayProps { is_playing, can_play, look }: &PlayProps) -> Html {
    let (sender, class) = (use_sender(), classes!("play", PLAY_BUTTON));
    let (icon, name, short) = match is_playing {
        true => (Glyph::PAUSE, plan::PAUSE, plan::PAUSE),
        false => (Glyph::PLAY, plan::PLAY, plan::PLAY_IN_SHORT),
    };
    html! {
        <Button {icon} label={name} {name} {look} {class} unavailable={!can_play} onclick={sender.on(Intent::PlayPlan)}>
            <Text of={short} class="short" />
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct ControlProps {
    pub label: AttrValue,
    pub intent: Intent,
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
        .short {
            display: none;
        }
        @media ${small} {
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
