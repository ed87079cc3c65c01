//! Pages with nothing to play: one that explains why, and one that is about to have something.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::{Dock, Frame, use_language};
use crate::address::Address;
use crate::campaign::FIRST_LIGHT;
use crate::text::tr;
use crate::ui::{Actions, LinkButton, Look, Text, paper, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub message: AttrValue,
    /// It shows only after a moment, so that a short wait does not flash.
    #[prop_or_default]
    pub may_be_brief: bool,
    /// More ways on.
    #[prop_or_default]
    pub children: Html,
}

/// Names the cause, and offers the way back.
#[component]
pub fn Problem(Props { title, message, children, .. }: &Props) -> Html {
    use_language();
    let first_light = Address::Level(FIRST_LIGHT.id.to_owned());
    html! {
        <Waiting {title} {message}>
            <Actions>
                { children.clone() }
                <LinkButton label={tr!("shell-back-to-levels")} href={Address::Levels.to_string()} look={Look::Primary} />
                <LinkButton label={tr!("shell-play-first-light")} href={first_light.to_string()} />
            </Actions>
        </Waiting>
    }
}

#[component]
pub fn Waiting(Props { title, message, may_be_brief, children }: &Props) -> Html {
    html! {
        <Frame {title}>
            <div class={classes!(paper(), styled(style), may_be_brief.then_some("brief-wait"))}>
                <p><Text of={message} /></p>
                { children.clone() }
            </div>
            <Dock />
        </Frame>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        gap: 18px;
        width: min(560px, 100%);
        margin: 12vh auto 0;
        padding: 24px;
        font-size: 1.05rem;
        white-space: pre-line;

        &.brief-wait {
            animation: waiting var(--brisk) 300ms backwards;
        }
        @keyframes waiting {
            from {
                opacity: 0;
            }
        }
        "#
    )
}
