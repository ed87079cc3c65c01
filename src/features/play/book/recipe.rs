//! One recipe in the book: press it to lay it out, or its pips to plan it.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::plan_button::Pips;
use super::tile::TileView;
use crate::features::play::planning::Piece;
use crate::features::play::store::{use_sender, use_view};
use crate::features::play::surfaces::use_surfaces;
use crate::game_core::KindId;
use crate::platform::focus;
use crate::store::Intent;
use crate::text::play::Voice;
use crate::text::{readout, sentences, tr};
use crate::ui::screens::{SMALL, WIDE};
use crate::ui::{Glyph, Icon, authored, styled, unseen};
use crate::view::book::{Readiness, RecipeRow, Tile};
use crate::view::coach::NextMove;

/// Only the digits are keys.
const KEYED: i64 = 9;
const TILES_IN_A_ROW: usize = 7;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Rc<RecipeRow>,
    /// A kind in this recipe that is being looked up.
    #[prop_or_default]
    pub sought: Option<KindId>,
}

#[component]
pub fn RecipeView(&Props { ref row, sought }: &Props) -> Html {
    let id = row.id;
    let (has_plan, is_ready, is_hinted) = *use_view(move |store| {
        let (has_plan, hinted) =
            (store.own().has_plan, store.coach.next.as_ref().and_then(NextMove::recipe));
        (has_plan, !has_plan && store.shown().can_start(id), hinted == Some(id))
    });
    let node = use_node_ref();
    use_effect_with((node.clone(), is_hinted), |(node, is_hinted)| {
        node.cast().iter().filter(|_| *is_hinted).for_each(focus::reveal);
    });
    let class =
        classes!(styled(style), is_ready.then_some("ready"), is_hinted.then_some("hinted"),);
    html! {
        <li ref={node} {class}>
            <LayOutButton {row} {sought} />
            if has_plan {
                { Piece::PlanButton(id).show() }
            } else {
                <Pips ticks={row.ticks} captioned=true />
            }
        </li>
    }
}

#[component]
fn LayOutButton(&Props { ref row, sought }: &Props) -> Html {
    let id = row.id;
    let view = use_view(move |store| {
        (Readiness::of(store.desk.settled().shown(), id), Voice::of(store.own()))
    });
    let (ref readiness, voice) = *view;
    let (sender, surfaces) = (use_sender(), use_surfaces());
    let facts = use_memo((), |()| readout::recipe(&surfaces.level, row.id, voice));
    let tiles = |tiles: &[Tile], lacking: &[KindId]| -> Html {
        let view = |tile: &Tile| {
            let (is_sought, is_lacking) = (sought == Some(tile.kind), lacking.contains(&tile.kind));
            html! { <TileView tile={tile.clone()} {is_sought} {is_lacking} {voice} /> }
        };
        tiles.iter().map(view).collect()
    };
    let is_long = row.stack.len() + row.products.len() > TILES_IN_A_ROW;
    html! {
        <button type="button" class="recipe" onclick={sender.on(Intent::LayOut(id))} aria-keyshortcuts={key(row)}
            aria-description={sentences([Some((*facts).clone()), readiness.words(&surfaces.level)])}>
            <RecipeName {row} />
            <span class={classes!("tiles", is_long.then_some("long"))} aria-hidden="true">
                { tiles(&row.stack, &readiness.lacking) }
                <Icon glyph={Glyph::RIGHT} class="arrow" />
                { tiles(&row.products, &[]) }
            </span>
        </button>
    }
}

fn key(row: &RecipeRow) -> Option<String> {
    Some(row.id.number()).filter(|&key| key <= KEYED).map(|key| key.to_string())
}

#[component]
fn RecipeName(Props { row, .. }: &Props) -> Html {
    html! {
        <>
            { unseen(&tr!("play-lay-out", recipe = row.name)) }
            <span class="recipe-name" aria-hidden="true">
                if let Some(key) = key(row) {
                    <kbd>{ key }</kbd>
                }
                { authored(&row.name, "") }
                { authored(&row.makes(), "makes") }
                <Icon glyph={Glyph::CHECK} class="ready-mark" />
            </span>
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 2px;
        align-items: center;
        padding-right: 4px;

        &.ready,
        &.hinted {
            border-radius: 8px;
        }
        &.ready {
            background: var(--sage-pale);
        }
        &.hinted {
            background: var(--lamplight-pale);
            box-shadow: inset 0 0 0 2px var(--gold);
        }
        .recipe {
            position: relative;
            display: grid;
            flex: 1;
            grid-template-columns: minmax(0, 1fr);
            align-self: stretch;
            align-content: center;
            min-width: 0;
            padding: 0 0 2px 4px;
            border-radius: 8px;
            outline-offset: -2px;
            text-align: left;
        }
        .recipe-name {
            display: flex;
            gap: 4px;
            align-items: center;
            font: 700 clamp(0.875rem, 1.9vh, 1.2rem) / 1.1 var(--serif);
        }
        .recipe-name bdi {
            max-width: 8.5em;
            overflow-wrap: break-word;
        }
        .ready-mark {
            color: var(--leaf);
            font-size: 0.75em;
            stroke-width: 2.6;
            display: none;
        }
        &.ready .ready-mark {
            display: block;
        }
        .makes {
            display: none;
            overflow-x: clip;
            min-width: 0;
            color: var(--mist);
            font: 0.88em / 1.1 var(--sans);
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        kbd {
            display: none;
            flex: none;
            padding: 0 3px;
            border: 1px solid var(--paper-edge);
            border-radius: 3px;
            color: var(--mist);
            font: 0.625rem / 1.2 var(--sans);
        }
        .tiles {
            display: flex;
            gap: 2px;
            align-items: start;
        }
        .tiles.long {
            flex-wrap: wrap;
        }
        .arrow {
            width: 11px;
            height: var(--tile);
        }
        @media (forced-colors: active) {
            &.hinted {
                outline: 3px solid highlight;
                outline-offset: -3px;
            }
        }
        @media (any-hover: hover) and (any-pointer: fine) {
            kbd {
                display: block;
            }
        }
        @media ${wide} {
            & + & {
                border-top: 1px solid var(--hairline);
            }
            .recipe {
                grid-template-columns: minmax(32%, min-content) minmax(0, 1fr);
                gap: 4px;
                align-items: center;
                padding-block: 4px 1px;
            }
            .tiles {
                flex-wrap: wrap;
            }
            .tiles > span {
                flex: 1 1 0;
                min-width: min-content;
                max-width: max-content;
            }
            .roomy & .recipe {
                grid-template-columns: minmax(0, 1fr);
                gap: 3px;
                padding-left: 6px;
            }
            .roomy & .recipe-name {
                gap: 6px;
                font-size: 1.1rem;
            }
            .roomy & .tiles {
                gap: 6px;
            }
        }
        @media ${small} {
            padding-right: 2px;
            border-bottom: 1px solid var(--hairline);

            .recipe {
                gap: 1px;
                padding-left: 3px;
            }
            .recipe-name {
                gap: 3px;
                font-size: clamp(0.75rem, 1.85vh, 1rem);
            }
            .recipe-name > bdi:first-of-type {
                flex: none;
            }
            .makes {
                display: block;
            }
            .sparse & .makes,
            .recipe-name > kbd {
                display: none;
            }
            .sparse & .recipe {
                grid-template-columns: minmax(26%, min-content) minmax(0, 1fr);
                align-items: center;
                padding-block: 2px 0;
            }
            .sparse & .tiles {
                gap: 6px;
            }
        }
        "#,
        wide = WIDE,
        small = SMALL
    )
}
