//! A card of a draft: its picture and name, with its count and lifetime.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::features::play::Picture;
use crate::text::play as text;
use crate::ui::{Glyph, Icon, Text, authored, styled, unseen};
use crate::view::editor::Face;

/// A screen reader says `spoken` in its place. Its parent gives its picture's width as `--tile`, and
/// may give `--tile-corner` and `--tile-edge`.
pub fn tile(face: &Face, spoken: Option<&str>) -> Html {
    html! {
        <span class={styled(style)}>
            { spoken.map(unseen) }
            <span class="frame" aria-hidden="true">
                <Picture art={face.art.clone()} />
                if !face.lasts.is_empty() {
                    <span class="badge life"><Icon glyph={Glyph::HOURGLASS} /><Text of={face.lasts.clone()} /></span>
                }
                if face.count > 1 {
                    <Text of={text::copies(face.count)} class="badge copies" />
                }
            </span>
            <span class="tile-name" aria-hidden={spoken.map(|_| "true")}>{ authored(&face.card.bare(), "") }</span>
        </span>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: grid;
        gap: 2px;
        justify-items: center;
        font-size: 0.6875rem;
        line-height: 1.1;
        text-align: center;

        .frame {
            position: relative;
            forced-color-adjust: none;
        }
        .picture {
            width: var(--tile);
            height: var(--tile);
            border: var(--tile-edge, 0);
            border-radius: var(--tile-corner, 16%);
        }
        .badge {
            position: absolute;
            display: flex;
            overflow: hidden;
            align-items: center;
            max-width: var(--tile);
            padding: 1px 3px;
            border-radius: 8px;
            background: var(--ink);
            color: var(--paper);
            font: 700 10px / 1.1 var(--sans);
            white-space: nowrap;
        }
        .life {
            top: -3px;
            left: -3px;
        }
        .copies {
            right: -3px;
            bottom: -1px;
        }
        .tile-name {
            max-width: calc(var(--tile) + 26px);
        }
        "#
    )
}
