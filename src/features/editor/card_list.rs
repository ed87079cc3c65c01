//! A list of cards in a draft. Pressing one opens it, its cross removes a copy, and the last place
//! adds more.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::field::captioned;
use super::tile::tile;
use crate::game_core::level::DraftPlace;
use crate::platform::{focus, presses};
use crate::store::editor::{Edit, Subject};
use crate::text::{editor as text, tr};
use crate::ui::{Glyph, Icon, styled, unseen};
use crate::view::editor::Face;

/// How the cards look, which is as they do in play.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Table,
    Goal,
    Released,
    Plain,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// With none, nothing can be added or removed.
    pub place: Option<DraftPlace>,
    pub cards: Vec<String>,
    pub role: Role,
}

#[component]
pub fn CardList(&Props { ref label, place, ref cards, role }: &Props) -> Html {
    let editing = use_editing();
    let role = match role {
        Role::Table => Some("dealt"),
        Role::Goal => Some("gilt"),
        Role::Released => Some("round"),
        Role::Plain => None,
    };
    let pile = |face: Face| {
        // The panel goes by the draft's first spelling, which a file need not repeat.
        let card = Subject::Card(editing.looks.find(&face.name).unwrap_or(&face).name.clone());
        html! {
            <span key={face.name.as_str()} class="pile">
                <button type="button" class="listed" aria-expanded={editing.is_open(&card).to_string()}
                    onclick={editing.toggle(card.clone())}>
                    { tile(&face, Some(&tr!("editor-details-of", card = face.card))) }
                </button>
                if let Some(place) = place {
                    <button type="button" class={classes!("remove", presses::COUNTING)}
                        onclick={editing.on(Edit::RemoveCard(place, face.name.clone()))}>
                        { unseen(&text::remove(&face.card, face.count)) }
                        <Icon glyph={Glyph::CROSS} class="badge" />
                    </button>
                }
            </span>
        }
    };
    html! {
        <div role="group" aria-label={label} class={captioned()}>
            <span>{ label }</span>
            <div class={classes!(styled(style), role)}>
                <>{ for editing.looks.piles(cards).into_iter().map(pile) }</>
                if let Some(list) = place.map(Subject::List) {
                    <button type="button" class={classes!("vacant", focus::FALLBACK)}
                        aria-label={tr!("editor-add-cards")} title={tr!("editor-add-cards")}
                        aria-expanded={editing.is_open(&list).to_string()} onclick={editing.toggle(list.clone())}>
                        <Icon glyph={Glyph::PLUS} />
                    </button>
                }
            </div>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --tile: clamp(36px, 3.3vw, 48px);

        display: flex;
        flex-wrap: wrap;
        gap: 9px;
        align-items: start;
        padding-top: 4px;

        &.round {
            --tile-corner: 50%;
            --tile-edge: 2px solid var(--leaf);
        }
        &.gilt {
            --tile: clamp(44px, 4vw, 60px);
            --tile-corner: 50%;
            --tile-edge: 2px solid var(--gold);
        }
        &.dealt {
            --tile: clamp(52px, 4.8vw, 84px);
        }
        &.dealt .listed {
            padding: 4px 4px 3px;
            border-radius: 8px;
            background: var(--paper);
            box-shadow: 0 2px var(--paper-edge);
            color: var(--ink);
            font-family: var(--serif);
            font-weight: 700;
        }
        .pile {
            position: relative;
            display: grid;
        }
        .listed {
            border-radius: 8px;
        }
        .listed[aria-expanded="true"]:not(:focus-visible) {
            outline: 3px solid var(--gold);
            outline-offset: 1px;
        }
        .remove {
            position: absolute;
            top: -8px;
            right: -8px;
            display: grid;
            place-items: center;
            width: var(--target);
            height: var(--target);
            border: 0;
            border-radius: 50%;
            outline-offset: -2px;
        }
        .remove .badge {
            box-sizing: content-box;
            padding: 3px;
            border-radius: 50%;
            background: var(--heather);
            color: var(--paper);
            font-size: 10px;
            forced-color-adjust: none;
        }
        @media (hover: hover) {
            .remove:hover .badge {
                background: var(--brick-deep);
            }
        }
        .vacant {
            display: grid;
            place-items: center;
            width: min(var(--tile), 32px);
            height: var(--tile);
            border: 1px dashed var(--mist);
            border-radius: 8px;
        }
        &.gilt .vacant {
            width: var(--tile);
            border-radius: 50%;
        }
        &.dealt .vacant {
            width: calc(var(--tile) + 8px);
            height: calc(var(--tile) + 23px);
            font-size: 1.3rem;
        }
        .vacant[aria-expanded="true"] {
            border-style: solid;
            background: var(--lamplight);
            color: var(--ink);
        }
        @media (forced-colors: active) {
            &:not(.dealt) .listed {
                border: 0;
            }
        }
        "#
    )
}
