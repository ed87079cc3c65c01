//! Some copies of one card in a recipe: round if they come back, and square if they do not.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::picture::picture;
use crate::text::play::{self as text, Voice};
use crate::text::tr;
use crate::ui::screens::SMALL;
use crate::ui::{Glyph, Icon, Text, authored, plain, styled};
use crate::view::book::{Role, Tile};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tile: Tile,
    pub is_sought: bool,
    pub is_lacking: bool,
    pub voice: Voice,
}

#[component]
pub fn TileView(&Props { ref tile, is_sought, is_lacking, voice }: &Props) -> Html {
    let (shape, role) = match tile.role {
        Role::Released => (Some("round"), voice.released()),
        Role::Consumed => (None, voice.consumed()),
        Role::Created => (None, voice.created()),
        Role::Goal => (Some("gilt"), tr!("play-role-goal")),
    };
    let class = classes!(
        styled(style),
        shape,
        is_sought.then_some("sought"),
        (is_lacking && !is_sought).then_some("lacking"),
    );
    html! {
        <span {class} title={tile.name.clone()}>
            <span class="frame">
                { picture(&tile.art, "") }
                if let Some(lasts) = tile.lasts {
                    <span class="badge life"><Icon glyph={Glyph::HOURGLASS} />{ lasts }</span>
                }
                if tile.count > 1 {
                    <Text of={text::copies(tile.count)} class="badge copies" />
                }
            </span>
            { authored(&tile.name, "tile-name") }
            { plain(&role, "tile-role") }
        </span>
    }
}

/// A card that is lacking is veiled. Fading its picture instead would draw that all over again.
fn style() -> StyleSource {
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
        .frame::after {
            position: absolute;
            inset: 0;
            border-radius: 20%;
            background: var(--veil);
            visibility: hidden;
            content: "";
        }
        &.round .frame::after {
            border-radius: 50%;
        }
        &.lacking .frame::after {
            visibility: visible;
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
            white-space: nowrap;
        }
        @media ${small} {
            min-width: 0;

            .life {
                top: -1px;
            }
            .tile-name {
                display: none;
            }
            .sparse & .tile-name {
                display: block;
                max-width: calc(var(--tile) + 32px);
            }
        }
        "#,
        small = SMALL
    )
}
