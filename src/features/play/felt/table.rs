//! The felt: workstations, loose cards and spent ones.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::spent::Spent;
use super::{CardView, Workstation};
use crate::features::play::stage::{Sought, use_stage};
use crate::features::play::store::{use_sender, use_store};
use crate::game_core::Happening;
use crate::text::{play as text, readout};
use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT};
use crate::ui::{Text, styled, use_before_paint};
use crate::view::card::spent;
use crate::view::piles::{Pile, table_places};

#[component]
pub fn Table() -> Html {
    let (store, stage, motion) = (use_store(), use_stage(), use_sender().motion);
    let turned = store.happened.iter().filter_map(|happening| match happening {
        Happening::Turned(turning) => Some(turning.card),
        _ => None,
    });
    let turned: Vec<_> = turned.collect();
    use_before_paint(store.counts.dispatches, move || motion.follow(&turned));

    let (position, count) = (store.position(), store.level().workstations());
    let piles = table_places(position);
    let rows = format!("--rows-of-8:{};--rows-of-13:{}", share(&piles, 8), share(&piles, 13));
    let class = classes!(styled(style), store.lesson.is_some().then_some("guided"));
    html! {
        <div ref={&stage.felt} {class} style={rows}>
            <div class={classes!("workstations", (count > 2).then_some("many"))}>
                for (id, _) in position.workstations() {
                    <Workstation {id} />
                }
            </div>
            if let Some(lesson) = store.lesson {
                <p class="guidance"><Text of={text::guidance(&store, lesson)} /></p>
            }
            <Places {piles} />
            <Spent piles={spent(&store)} />
            <Lookup />
        </div>
    }
}

/// A small screen keeps one more place, for the spent cards.
fn share(piles: &[Pile], parts: usize) -> usize {
    (piles.len() + 1).div_ceil(parts)
}

#[derive(PartialEq, Properties)]
struct PlacesProps {
    piles: Vec<Pile>,
}

/// The cards are as large as they can be in one, two or three rows.
#[component]
fn Places(PlacesProps { piles }: &PlacesProps) -> Html {
    let (all, half, third) = (piles.len().max(1), share(piles, 2), share(piles, 3));
    let style = format!("--piles:{all};--half:{half};--third:{third}");
    html! {
        <section class={styled(places)} aria-label={text::TABLE} {style}>
            <div>
                for (index, pile) in piles.iter().enumerate() {
                    <div key={index} class="place">
                        if !pile.is_empty() {
                            <CardView pile={pile.clone()} />
                        }
                    </div>
                }
            </div>
        </section>
    }
}

/// In words, what the book shows by marking a card's pictures.
#[component]
fn Lookup() -> Html {
    let (store, Sought(kind)) = (use_store(), use_context().unwrap_or_default());
    let words = kind.map(|kind| readout::lookup(store.level(), kind));
    html! { <p class="lookup"><Text of={words.unwrap_or_default()} /></p> }
}

/// `--work` and `--loose` are the least heights of those rows, and `--trim` is the height of the rest.
fn style() -> StyleSource {
    css!(
        r#"
        --work: 96px;
        --loose: calc(var(--rows-of-13) * 62px + 14px);
        --trim: 66px;

        position: relative;
        display: grid;
        grid-area: felt;
        grid-template: "work work" minmax(var(--work), 10fr) "guide guide" auto "loose loose" minmax(var(--loose), 11fr) "spent lookup" 32px / minmax(0, 1fr) minmax(0, 1fr);
        min-height: calc(var(--work) + var(--loose) + var(--trim));
        padding: 12px 12px 6px;
        border: 8px solid var(--wood-deep);
        border-radius: 20px;
        background: radial-gradient(var(--felt-lit), var(--felt) 45%, var(--felt-deep));
        will-change: var(--own-layer);

        &.guided {
            min-height: auto;
        }
        &:has(.carried) {
            z-index: var(--above-table);
        }
        .workstations {
            display: flex;
            grid-area: work;
            gap: clamp(4px, 0.8vw, 12px);
            justify-content: center;
        }
        &:has(.place .carried) [role="group"] {
            outline: 2px dashed var(--lamplight);
            outline-offset: 2px;
        }
        .guidance {
            grid-area: guide;
            min-height: 1lh;
            margin-top: 14px;
            color: var(--lamplight-pale);
            font: italic 1.05rem / 1.15 var(--serif);
            text-align: center;
        }
        .lookup {
            overflow: hidden;
            grid-area: lookup;
            align-self: center;
            max-height: 32px;
            padding-left: 16px;
            color: var(--sage-pale);
            font-size: 0.8125rem;
            line-height: 16px;
            text-align: right;
        }
        @media ${small} {
            --work: 44px;
            --loose: calc(var(--rows-of-8) * 48px + 4px);
            --trim: 14px;

            grid-template: "work" minmax(var(--work), 1fr) "guide" auto "loose" minmax(var(--loose), 2fr) / minmax(0, 1fr);
            padding: 4px 3px 2px;
            border-width: 4px;
            border-radius: var(--corner);

            .guidance {
                margin-top: 5px;
                font-size: 0.82rem;
            }
            .lookup {
                position: absolute;
                z-index: var(--above-table);
                inset: 0 0 auto;
                grid-area: work;
                padding: 6px;
                border-radius: 8px;
                background: var(--night);
                max-height: none;
                text-align: center;
                pointer-events: none;
            }
            .lookup:has(:empty),
            &:has(.carried) .lookup {
                display: none;
            }
        }
        @media ${upright} {
            .guidance {
                display: grid;
                align-items: center;
                min-height: 2lh;
            }
            &.guided {
                grid-template-rows: minmax(76px, 3fr) auto minmax(var(--loose), 4fr);
            }
            &:has(.many) {
                --work: 58px;
            }
        }
        @media ${sideways} {
            --work: 40px;
            --loose: calc(var(--rows-of-13) * 46px + 4px);

            grid-template-rows: minmax(var(--work), 2fr) auto minmax(var(--loose), 3fr);
        }
        "#,
        small = SMALL,
        upright = UPRIGHT,
        sideways = SIDEWAYS
    )
}

/// `--room` only estimates the height, and the rows give way if it is less. To ask for the true one,
/// with a size container, makes every move lay the felt out many times over.
fn places() -> StyleSource {
    css!(
        r#"
        --all: var(--piles);
        --shape: 0.74;
        --room: calc(46dvh - 160px);
        --least: 44px;
        --margin: 3px;

        position: relative;
        grid-area: loose;
        margin-top: 14px;
        container-type: inline-size;

        &:has(.carried) {
            z-index: var(--above-table);
        }
        & > div {
            --place-width: max(
                var(--least),
                min(99.9cqw / var(--all), var(--room) * var(--shape)),
                min(99.9cqw / var(--half), var(--room) / 2 * var(--shape)),
                min(99.9cqw / var(--third), var(--room) / 3 * var(--shape))
            );
            --card-width: calc(var(--place-width) - 2 * var(--margin));

            position: absolute;
            inset: 0;
            display: grid;
            grid-auto-rows: minmax(0, calc(var(--place-width) / var(--shape)));
            grid-template-columns: repeat(auto-fit, var(--place-width));
            place-content: center;
        }
        .place {
            position: relative;
        }
        .place > button {
            position: absolute;
            inset: var(--margin);
            width: var(--card-width);
            height: calc(100% - 2 * var(--margin));
        }
        @media ${small} {
            --all: calc(var(--piles) + 1);
            --room: max(112px, 50dvh - 194px);
            --shape: 0.96;
            --margin: 2px;

            margin-top: 4px;

            & > div {
                grid-auto-rows: minmax(0, calc(var(--place-width) / 0.8));
                grid-template-columns: repeat(auto-fill, var(--place-width));
            }
        }
        @media ${sideways} {
            --room: calc(55dvh - 130px);
            --least: 34px;
        }
        "#,
        small = SMALL,
        sideways = SIDEWAYS
    )
}
