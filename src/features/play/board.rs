//! Lays the whole puzzle out on one screen. The felt takes whatever height is left.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::book::Book;
use super::coach::HintCard;
use super::felt::Table;
use super::goal::Goal;
use super::timeline::TickBar;
use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT};
use crate::ui::styled;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Goes under the book. It may lay itself over the areas `timeline`, `felt` and `side`.
    pub children: Html,
}

#[component]
pub fn Board(Props { children }: &Props) -> Html {
    html! {
        <div class={styled(style)}>
            <TickBar />
            <Table />
            <div class="side">
                <div class="side-goal"><Goal /></div>
                <Book />
                <HintCard />
                { children.clone() }
            </div>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: grid;
        flex: 1;
        grid-template: "timeline side" auto "felt side" 1fr / minmax(0, 1fr) var(--side);
        gap: var(--gap) 14px;

        .side {
            display: flex;
            flex-direction: column;
            grid-area: side;
            gap: var(--gap);
            min-width: 0;
        }
        .side:has(> section ~ section) li button {
            scroll-margin-bottom: 110px;
        }
        @media ${small} {
            .side-goal {
                display: none;
            }
        }
        @media ${upright} {
            grid-template: "timeline" auto "felt" 1fr "side" auto / minmax(0, 1fr);
        }
        @media ${sideways} {
            --side: clamp(300px, 41vw, 520px);

            gap: var(--gap) 6px;
        }
        "#,
        small = SMALL,
        upright = UPRIGHT,
        sideways = SIDEWAYS
    )
}
