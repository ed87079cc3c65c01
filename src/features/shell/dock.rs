//! The strip at the foot of every page but a level's. It holds the status line, and never scrolls away.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::status_line::StatusLine;
use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT};
use crate::ui::styled;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The small buttons.
    #[prop_or_default]
    pub controls: Html,
    /// What to know before pressing the main button.
    #[prop_or_default]
    pub note: Html,
    /// The page's main button.
    #[prop_or_default]
    pub main: Option<Html>,
}

#[component]
pub fn Dock(Props { controls, note, main }: &Props) -> Html {
    html! {
        <div class={classes!(styled(style), main.is_some().then_some("manned"))}>
            <div class="dock">
                <div class="dock-controls">{ controls.clone() }</div>
                <div class="dock-words">
                    <StatusLine class="status" />
                    { note.clone() }
                </div>
                <div class="dock-main">{ main.clone() }</div>
            </div>
        </div>
    }
}

/// The outer element keeps the dock's room at the end of the page.
fn style() -> StyleSource {
    css!(
        r#"
        --button-height: 48px;
        --lines: 3;

        height: 36px;
        margin-top: auto;
        font-size: min(0.875rem, 18px);
        line-height: 1.15;

        &.manned {
            height: calc(var(--button-height) + 2 * var(--gap));
        }
        .dock {
            position: fixed;
            z-index: var(--above-page);
            inset: auto 0 0;
            max-width: var(--page-width);
            margin: 0 auto;
            padding: 0 var(--gutter);
            background: var(--night);
            will-change: var(--own-layer);
        }
        &.manned .dock {
            display: grid;
            grid-template: "controls words main" var(--button-height) / auto minmax(0, 1fr) clamp(90px, 100vw - 760px, var(--side));
            column-gap: 14px;
            padding-block: var(--gap);
        }
        &.manned .dock-words {
            contain: size layout;
        }
        &:not(.manned) .status > span:first-child:not(:empty) {
            margin-block: 8px;
        }
        .dock-controls {
            display: flex;
            grid-area: controls;
            gap: clamp(4px, 0.7vw, 8px);
        }
        .dock-controls > button {
            min-height: var(--button-height);
            padding: 0 clamp(6px, 2.6vw, 16px);
            font-size: min(1rem, 4vw, 20px);
        }
        .dock-words {
            display: flex;
            grid-area: words;
            gap: 8px;
            align-items: center;
        }
        .status {
            flex: 1;
            min-width: 0;
        }
        .status > span:first-child {
            display: -webkit-box;
            overflow: hidden;
            -webkit-box-orient: vertical;
            -webkit-line-clamp: var(--lines);
        }
        .dock-main {
            display: grid;
            grid-area: main;
        }
        .dock-main > button,
        .dock-main > a {
            min-height: var(--button-height);
            padding: 0 4px;
            font-size: min(1.3rem, 26px);
        }
        @media ${small} {
            --button-height: 44px;

            font-size: min(0.78rem, 16px);
        }
        @media ${upright} {
            &.manned {
                --lines: 2;

                height: calc(2.35em + 4px + var(--button-height) + var(--gap));
            }
            &.manned .dock {
                grid-template: "words words" 2.35em "controls main" var(--button-height) / auto minmax(0, 1fr);
                gap: 2px 5px;
                padding-top: 2px;
            }
        }
        @media ${sideways} {
            &.manned {
                --button-height: 40px;
            }
            &.manned .dock {
                grid-template-columns: auto minmax(0, 1fr) clamp(90px, 18vw, 200px);
                column-gap: 8px;
            }
            .dock-controls > button {
                padding: 0 9px;
                font-size: min(0.9rem, 18px);
            }
        }
        "#,
        small = SMALL,
        upright = UPRIGHT,
        sideways = SIDEWAYS
    )
}
