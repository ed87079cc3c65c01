//! A slip of paper under the book. Where the page has to scroll, it stays in view above the dock.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT};
use crate::ui::{paper, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: AttrValue,
    pub children: Html,
}

#[component]
pub fn Note(Props { name, children }: &Props) -> Html {
    html! {
        <section class={classes!(paper(), styled(style))} aria-label={name}>{ children.clone() }</section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: sticky;
        z-index: var(--above-table);
        bottom: calc(48px + 2 * var(--gap));
        display: flex;
        flex-wrap: wrap;
        gap: 4px 8px;
        align-items: center;
        padding: 8px 10px;
        border-left: 8px solid var(--sea);
        box-shadow: 0 0 8px var(--shade);
        font-size: 0.875rem;
        line-height: 1.2;

        h2 {
            font-size: 1.15em;
        }
        p {
            flex: 1 1 70%;
        }
        button,
        a {
            min-height: 32px;
        }
        @media ${small} {
            gap: 3px 6px;
            padding: 4px 6px;
            border-left-width: 5px;
            border-radius: 11px;
            font-size: 0.8rem;
            line-height: 1.15;

            p {
                flex-basis: 55%;
            }
            button,
            a {
                min-height: 28px;
                padding: 0 8px;
                font-size: 0.8rem;
            }
        }
        @media ${upright} {
            bottom: calc(52px + 2.35 * min(0.78rem, 16px));
        }
        @media ${sideways} {
            bottom: 48px;
        }
        "#,
        small = SMALL,
        upright = UPRIGHT,
        sideways = SIDEWAYS
    )
}
