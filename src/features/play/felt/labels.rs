//! The words that are on the felt, and not on a card.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::placed;
use crate::features::play::controls::Control;
use crate::features::play::store::use_view;
use crate::features::play::surfaces::{use_regard, use_surfaces};
use crate::store::{Intent, Lesson, Seek};
use crate::text::{guidance, readout, tr};
use crate::ui::screens::SMALL;
use crate::ui::{Look, Text, styled};
use crate::view::felt::layout::Rect;

/// Says that the table is not the player's own, as it is now.
#[component]
pub fn Rim() -> Html {
    let label = use_view(|store| {
        let stop = Some((tr!("play-stop-watching"), Intent::StopWatching));
        match store.desk.is_watching() {
            true if store.own().has_plan => Some((tr!("play-watching-par"), stop)),
            true => Some((tr!("play-watching"), stop)),
            _ if store.position().tick() < store.own().position().tick() => {
                Some((tr!("plan-would-rewind"), None))
            }
            _ if store.is_looking_ahead() => {
                Some((tr!("plan-looking-ahead"), Some((tr!("plan-back-to-now"), Seek::Now.into()))))
            }
            _ => None,
        }
    });
    html! {
        if let Some((words, way_back)) = (*label).clone() {
            <p class={styled(rim)}>
                <Text of={words} />
                if let Some((label, intent)) = way_back {
                    <Control {label} {intent} look={Look::Quiet} />
                }
            </p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub area: Rect,
}

#[component]
pub fn Guide(&GuideProps { area }: &GuideProps) -> Html {
    let guidance = use_view(|store| {
        let game = store.desk.settled();
        game.lesson
            .filter(|_| Lesson::is_on_the_felt(game.lesson))
            .map(|it| guidance::guidance(game, it))
    });
    html! {
        if let Some(words) = (*guidance).clone() {
            <p class={classes!(styled(guide), "guidance")} style={placed(area)}>
                <Text of={words} />
            </p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct LookupProps {
    pub is_in_strip: bool,
}

/// In words, what the book shows by marking a card's pictures.
#[component]
pub fn Lookup(&LookupProps { is_in_strip }: &LookupProps) -> Html {
    let (surfaces, kind) = (use_surfaces(), use_regard().card());
    let words = kind.map(|kind| readout::lookup(&surfaces.level, kind));
    let class = classes!(styled(lookup), is_in_strip.then_some("in-strip"));
    html! { <p {class} hidden={words.is_none()}><Text of={words.unwrap_or_default()} /></p> }
}

fn rim() -> StyleSource {
    css!(
        r#"
        --text: var(--ink);
        --ring: var(--paper-bright);
        --quiet-decoration: underline;

        position: absolute;
        z-index: 1;
        top: calc(-7px - var(--rim));
        left: 50%;
        display: flex;
        align-items: center;
        height: 21px;
        padding: 0 12px;
        border: 1px solid transparent;
        border-radius: 11px;
        background: var(--sea-pale);
        color: var(--ink);
        font-size: 13px;
        white-space: nowrap;
        translate: -50%;

        & > button {
            min-height: var(--target);
            margin-right: -8px;
            font-size: inherit;
        }
        @media ${small} {
            height: 19px;
            font-size: 12px;
        }
        "#,
        small = SMALL
    )
}

fn guide() -> StyleSource {
    css!(
        r#"
        position: absolute;
        display: flex;
        align-items: center;
        justify-content: center;
        padding-bottom: 4px;
        color: var(--lamplight-pale);
        font: italic min(1.05rem, 18px) / 1.05 var(--serif);
        text-align: center;
        text-wrap: balance;

        @media ${small} {
            font-size: min(0.82rem, 13.5px);
        }
        "#,
        small = SMALL
    )
}

fn lookup() -> StyleSource {
    css!(
        r#"
        position: absolute;
        z-index: var(--above-cards);
        inset: 10px 4px auto;
        padding: 6px 8px;
        border-radius: 8px;
        background: var(--night);
        color: var(--sage-pale);
        font-size: 0.8125rem;
        line-height: 1.15;
        text-align: center;
        pointer-events: none;

        &.in-strip {
            inset: auto 6px 5px auto;
            max-width: 75%;
        }
        "#
    )
}
