//! Undo, Redo, Reset, Hint and Tick, around the status line.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::store::{use_sender, use_store};
use crate::features::shell::{Dock, Line, use_shell};
use crate::game_core::Action;
use crate::platform::focus;
use crate::store::{Autoplay, Intent};
use crate::text::{self, readout, reply};
use crate::ui::screens::{SMALL, WIDE};
use crate::ui::{Authored, Button, Look, Text, styled};
use crate::view::controls::BeforeTick;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A small screen's header has no room for it, so it stands here until the first reply.
    pub brief: AttrValue,
}

#[component]
pub fn Controls(Props { brief }: &Props) -> Html {
    let (store, shell) = (use_store(), use_shell());
    let (class, is_over) = (styled(style), !store.position().is_playing());
    let before = BeforeTick::of(&store, &store.coach);
    let words = store.reply.as_ref().map(|it| reply::reply(&store, it)).unwrap_or_default();
    let latest = use_mut_ref(|| store.clone());
    latest.replace(store.clone());
    let read_out = use_callback((), move |_, ()| shell.say(readout::position(&latest.borrow())));

    let controls = html! {
        <>
            <Control label={text::play::UNDO} intent={Intent::Undo} unavailable={!store.can_undo()} />
            <Control label={text::play::REDO} intent={Intent::Redo} unavailable={!store.can_redo()} />
            <Control label={text::play::RESET} intent={Intent::from(Action::Reset)} />
            <Control label={text::play::HINT} intent={Intent::Hint} unavailable={is_over} />
        </>
    };
    let note = html! {
        <div {class}>
            <Button label={text::play::READ_OUT} look={Look::Solid} class="read-out" onclick={read_out} />
            if matches!(store.autoplay, Some(Autoplay::Watching(_))) {
                <Control label={text::play::STOP_WATCHING} intent={Intent::Pause} look={Look::Solid} />
            } else if store.reply.is_none() && store.outcomes.is_empty() && before.wilting.is_empty() {
                <Authored of={brief} class="opening" />
            } else {
                <p class="caution">
                    <Text of={before.not_started.clone().unwrap_or_default()} class="not-started" />
                    <Text of={before.wilting.clone()} />
                </p>
                if let Some((workstation, recipe)) = &before.unstarted {
                    <Control label={text::play::begin(recipe)} intent={Intent::from(Action::start(*workstation))}
                        look={Look::Primary} class="begin" />
                }
            }
        </div>
    };
    let caution = text::sentences([before.not_started, Some(before.wilting)]);
    let main = html! {
        <Control label={text::play::TICK} intent={Intent::Tick} unavailable={is_over} class={focus::FALLBACK}
            look={if before.is_next { Look::Primary } else { Look::Solid }}
            description={(!caution.is_empty()).then(|| AttrValue::from(caution))} />
    };
    html! { <Dock {controls} {note} {main} reply={Line { serial: store.counts.replies, words: words.into() }} /> }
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
        gap: 6px;
        align-items: center;
        max-width: 45%;

        .caution {
            display: grid;
            color: var(--ember-pale);
            text-align: right;
        }
        .read-out {
            position: absolute;
            bottom: 100%;
            left: 0;
            white-space: nowrap;
        }
        .read-out:not(:focus) {
            opacity: 0;
            pointer-events: none;
        }
        @media ${wide} {
            .opening,
            .begin {
                display: none;
            }
        }
        @media ${small} {
            .not-started,
            .status:has(> :first-child:not(:empty)) + & .opening {
                display: none;
            }
            .status:has(> :first-child:empty) + &:has(.opening) {
                flex: 1 1 100%;
                max-width: none;
                margin-left: -8px;
            }
            .opening {
                display: -webkit-box;
                overflow: hidden;
                -webkit-box-orient: vertical;
                -webkit-line-clamp: var(--lines);
                color: var(--mist);
            }
            & > button {
                flex: none;
                min-height: 26px;
                padding: 0 8px;
                font-size: 1em;
            }
        }
        "#,
        wide = WIDE,
        small = SMALL
    )
}
