//! One recipe in the book: press it to lay it out, or its pips to plan it.

use std::rc::Rc;

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::plan_button::{Pips, PlanButton};
use crate::features::play::picture::Picture;
use crate::features::play::store::use_sender;
use crate::game_core::KindId;
use crate::store::Intent;
use crate::text::play as text;
use crate::ui::screens::{SIDEWAYS, SMALL, WIDE};
use crate::ui::{Authored, Glyph, Icon, Text, Unseen, styled};
use crate::view::book::{RecipeRow, Role, Tile};

/// Only the digits are keys.
const KEYED: i64 = 9;
const TILES_IN_A_ROW: usize = 7;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub row: Rc<RecipeRow>,
    pub is_hinted: bool,
    pub can_plan: bool,
    /// A kind in this recipe that is being looked up.
    pub sought: Option<KindId>,
}

#[component]
pub fn RecipeView(&Props { ref row, is_hinted, can_plan, sought }: &Props) -> Html {
    let sender = use_sender();
    let class =
        classes!(styled(style), row.is_ready.then_some("ready"), is_hinted.then_some("hinted"));
    let tiles = |tiles: &[Tile]| -> Html {
        let view = |tile: &Tile| html! { <TileView tile={tile.clone()} is_sought={sought == Some(tile.kind)} /> };
        tiles.iter().map(view).collect()
    };
    let is_long = row.stack.len() + row.products.len() > TILES_IN_A_ROW;
    let key = Some(row.id.number()).filter(|&key| key <= KEYED).map(|key| key.to_string());
    html! {
        <li {class}>
            <button type="button" class="recipe" onclick={sender.on(Intent::LayOut(row.id))}
                aria-description={row.description.clone()}
                aria-keyshortcuts={key.clone()}>
                <Unseen of={text::lay_out(&row.name)} />
                <span class="recipe-name" aria-hidden="true">
                    if let Some(key) = key {
                        <kbd>{ key }</kbd>
                    }
                    <Authored of={row.name.clone()} />
                    if row.is_ready {
                        <Icon glyph={Glyph::CHECK} class="ready-mark" />
                    }
                </span>
                <span class={classes!("tiles", is_long.then_some("long"))} aria-hidden="true">
                    { tiles(&row.stack) }
                    <Icon glyph={Glyph::RIGHT} class="arrow" />
                    { tiles(&row.products) }
                </span>
            </button>
            if can_plan {
                <PlanButton recipe={row.id} name={row.name.clone()} ticks={row.ticks} />
            } else {
                <Pips ticks={row.ticks} captioned=true />
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    tile: Tile,
    is_sought: bool,
}

#[component]
fn TileView(TileProps { tile, is_sought }: &TileProps) -> Html {
    let (shape, role) = match tile.role {
        Role::Released => (Some("round"), text::ROLE_RELEASED),
        Role::Consumed => (None, text::ROLE_CONSUMED),
        Role::Created => (None, text::ROLE_CREATED),
        Role::Goal => (Some("gilt"), text::ROLE_GOAL),
    };
    let class = classes!(
        styled(tile_style),
        shape,
        is_sought.then_some("sought"),
        (tile.is_lacking && !is_sought).then_some("lacking"),
    );
    html! {
        <span {class} title={tile.name.clone()}>
            <span class="frame">
                <Picture art={tile.art.clone()} />
                if let Some(lasts) = tile.lasts {
                    <span class="badge life"><Icon glyph={Glyph::HOURGLASS} />{ lasts }</span>
                }
                if tile.count > 1 {
                    <Text of={text::copies(tile.count)} class="badge copies" />
                }
            </span>
            <Authored of={tile.name.clone()} class="tile-name" />
            <Text of={role} class="tile-role" />
        </span>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 2px;
        align-items: center;
        padding-right: 4px;
        border-radius: 8px;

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
        }
        kbd {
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
                gap: 6px;
                padding-left: 8px;
            }
            .roomy & .recipe-name {
                gap: 6px;
                font-size: 1.2rem;
            }
            .roomy & .tiles {
                gap: 6px;
            }
        }
        @media ${small} {
            padding-right: 2px;

            .recipe {
                gap: 1px;
                padding-left: 3px;
            }
            .recipe-name {
                font-size: clamp(0.78rem, 1.9vh, 1rem);
            }
            .sparse & .recipe {
                grid-template-columns: minmax(26%, min-content) minmax(0, 1fr);
                align-items: center;
                padding-top: 4px;
            }
            .sparse & .tiles {
                gap: 6px;
            }
        }
        @media ${sideways} {
            .sparse & .recipe {
                grid-template-columns: minmax(0, 1fr);
                gap: 6px;
                padding-left: 8px;
            }
            .roomy & .tiles {
                gap: 8px;
            }
        }
        "#,
        sideways = SIDEWAYS,
        wide = WIDE,
        small = SMALL
    )
}

fn tile_style() -> StyleSource {
    css!(
        r#"
        display: flex;
        flex: 0 1 auto;
        flex-direction: column;
        align-items: center;
        font-size: clamp(0.625rem, var(--tile) * 0.27, 0.875rem);
        line-height: 1;
        overflow-wrap: break-word;
        text-align: center;

        .frame {
            position: relative;
            width: var(--tile);
            max-width: 100%;
        }
        .picture {
            width: 100%;
            aspect-ratio: 1;
            border-radius: 20%;
        }
        &.round .picture {
            border: 2px solid var(--leaf);
            border-radius: 50%;
        }
        &.gilt .picture {
            border: 2px solid var(--gold);
        }
        &.lacking .picture {
            opacity: 0.42;
        }
        &.sought .picture {
            box-shadow: 0 0 0 1px var(--paper), 0 0 0 3px var(--sea);
        }
        .badge {
            position: absolute;
            z-index: 1;
            right: -4px;
            display: flex;
            align-items: center;
            padding: 1px 3px;
            border-radius: 8px;
            background: var(--ink);
            color: var(--paper);
            font-size: 10px;
            font-weight: 700;
            white-space: nowrap;
        }
        .life {
            top: -4px;
        }
        .copies {
            bottom: -1px;
        }
        .tile-name {
            max-width: calc(var(--tile) + 22px);
            margin-top: 2px;
        }
        .tile-role {
            display: none;
            color: var(--mist);
            font-size: 0.85em;
        }
        .sparse & .tile-role {
            display: block;
            margin-top: 1px;
        }
        @media ${small} {
            min-width: 0;

            .tile-name {
                display: none;
            }
            .sparse & .tile-name {
                display: block;
            }
        }
        @media ${sideways} {
            .roomy:last-child & .tile-name {
                display: block;
            }
        }
        "#,
        small = SMALL,
        sideways = SIDEWAYS
    )
}
