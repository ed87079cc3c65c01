//! Lays the whole puzzle out on one screen.
//!
//! Each part takes its height from the level and the window, never from what is in it. A note
//! covers nothing: the book gives way and scrolls or, on an upright phone, the felt does first.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::book::Book;
use super::coach::HintCard;
use super::controls::controls;
use super::felt::Table;
use super::goal::Goal;
use super::planning::Piece;
use super::surfaces::use_surfaces;
use super::timeline::TickBar;
use super::words::Words;
use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT};
use crate::ui::styled;
use crate::view::book::BookShape;
use crate::view::timeline::bands::{MOST, MOST_ON_A_PHONE, rows_needed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub brief: AttrValue,
    /// Goes under the book. It may lay itself over the areas `timeline`, `felt` and `side`.
    pub children: Html,
}

#[component]
pub fn Board(Props { brief, children }: &Props) -> Html {
    let level = &use_surfaces().level;
    let (book, lanes) = (BookShape::of(level), level.workstations());
    let (bands, few_bands) = (rows_needed(level, MOST), rows_needed(level, MOST_ON_A_PHONE));
    let measures = format!(
        "--lanes:{lanes};--all-bands:{bands};--few-bands:{few_bands};--book-tenths:{};--lines:{}",
        book.tenths_on_a_phone(),
        if book.tenths_on_a_phone() > 30 { 2 } else { 3 },
    );
    html! {
        <div class={styled(style)} style={measures}>
            <TickBar />
            <Table />
            <div class="side">
                <div class="shelf">
                    <div class="side-goal"><Goal /></div>
                    <Book />
                    { children.clone() }
                </div>
                <Words {brief} />
            </div>
            <div class="notes">{ Piece::JobTools.show() }<HintCard /></div>
            { controls() }
            { Piece::Hand.show() }
        </div>
    }
}

/// The timeline has a share of the height that the other parts leave. `--trim` is its head and ruler.
fn style() -> StyleSource {
    css!(
        r#"
        --bands: var(--all-bands);
        --band-height: clamp(24px, 4.3dvh, 38px);
        --trim: 82px;
        --share: calc(0.43 * (100dvh - 126px));
        --lane-height: clamp(32px, (var(--share) - var(--trim) - var(--bands) * var(--band-height)) / var(--lanes), 12dvh);
        --timeline: calc(var(--trim) + var(--lanes) * var(--lane-height) + var(--bands) * var(--band-height));
        --most-felt: calc(100dvh - var(--timeline) - 136px);
        --button-height: 48px;

        position: relative;
        display: grid;
        flex: 1 1 0;
        grid-template: "timeline timeline side" var(--timeline) "felt felt side" minmax(min-content, 1fr) "felt felt notes" min-content "controls words main" min-content / auto minmax(0, 1fr) var(--side);
        gap: var(--gap) 14px;
        min-height: 0;
        padding-bottom: var(--gap);

        .side {
            display: contents;
        }
        .shelf {
            display: flex;
            flex-direction: column;
            grid-area: side;
            gap: var(--gap);
            min-width: 0;
            margin-bottom: calc(-1 * var(--gap));
        }
        .notes {
            grid-area: notes;
        }
        .notes > * {
            margin-top: var(--gap);
        }
        @media ${small} {
            --bands: var(--few-bands);
            --band-height: clamp(18px, 3.3dvh, 30px);
            --trim: 64px;
            --button-height: 44px;
            --book-row: clamp(43px, 6.6dvh, 68px);
            --words-type: min(0.78rem, 16px);
            --lane-height: clamp(25px, (var(--share) - var(--trim) - var(--bands) * var(--band-height)) / var(--lanes), max(56px, 8.6dvh));

            column-gap: 5px;

            .side {
                display: flex;
                flex-direction: column;
                grid-area: side;
                gap: 2px;
                min-width: 0;
            }
            .shelf {
                flex: 1;
                gap: 3px;
                margin: 0;
            }
            .notes {
                margin-top: calc(-1 * var(--gap));
            }
            .side-goal {
                display: none;
            }
        }
        @media ${upright} {
            --book: calc(var(--book-tenths) / 10 * var(--book-row) + 8px + var(--lines) * 1.16 * var(--words-type));
            --most-felt: calc(100dvh - var(--timeline) - 190px);
            --share: calc(0.43 * (100dvh - 96px - var(--book)));

            grid-template: "timeline timeline" var(--timeline) "felt felt" minmax(min-content, 1fr) "notes notes" min-content "side side" minmax(min-content, var(--book)) "controls main" min-content / auto minmax(0, 1fr);
        }
        @media ${sideways} {
            --side: clamp(340px, 45vw, 520px);
            --most-felt: calc(100dvh - var(--timeline) - 46px);
            --share: calc(0.46 * (100dvh - 40px));
            --button-height: 40px;

            grid-template: "timeline side side" var(--timeline) "felt side side" minmax(min-content, 1fr) "felt notes notes" min-content "felt controls main" min-content / minmax(0, 1fr) calc(0.56 * var(--side)) calc(0.44 * var(--side));
        }
        "#,
        small = SMALL,
        upright = UPRIGHT,
        sideways = SIDEWAYS
    )
}
