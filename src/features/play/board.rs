//! Lays the whole puzzle out on one screen. The felt takes whatever height is left.
//!
//! The board and the felt take their heights from outside. If either asked its contents, the
//! browser would lay all of them out several times at each move.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::book::Book;
use super::coach::HintCard;
use super::controls::Controls;
use super::felt::Table;
use super::goal::Goal;
use super::timeline::TickBar;
use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT};
use crate::ui::styled;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub brief: AttrValue,
    /// Goes under the book. It may lay itself over the areas `timeline`, `felt` and `side`.
    pub children: Html,
}

#[component]
pub fn Board(Props { brief, children }: &Props) -> Html {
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
            <div class="foot"><Controls {brief} /></div>
        </div>
    }
}

/// `--rest` fills the window as `1fr` would, but also grows for a tall book that spans it.
fn style() -> StyleSource {
    css!(
        r#"
        --rest: minmax(auto, 200dvh);

        position: relative;
        display: grid;
        flex: 1 1 0;
        grid-template: "timeline side" auto "felt side" var(--rest) "foot foot" auto / minmax(0, 1fr) var(--side);
        gap: var(--gap) 14px;
        min-height: 0;

        .side {
            display: flex;
            flex-direction: column;
            grid-area: side;
            gap: var(--gap);
            min-width: 0;
        }
        .foot {
            grid-area: foot;
            margin-top: calc(-1 * var(--gap));
        }
        .side li button {
            scroll-margin-bottom: 110px;
        }
        @media ${small} {
            .side-goal {
                display: none;
            }
        }
        @media ${upright} {
            grid-template: "timeline" auto "felt" var(--rest) "side" auto "foot" auto / minmax(0, 1fr);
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
