//! A list of cards in a draft. Pressing one removes it, and the last place adds more.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::editing::use_editing;
use super::field::captioned;
use super::picker::Picker;
use super::tile::Tile;
use crate::features::shell::{Panel, PanelName, use_is_open, use_shell};
use crate::game_core::level::DraftPlace;
use crate::platform::{focus, presses};
use crate::store::editor::Edit;
use crate::store::shell::ShellIntent;
use crate::text::editor as text;
use crate::ui::{Glyph, Icon, styled};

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
    pub label: &'static str,
    pub place: DraftPlace,
    pub cards: Vec<String>,
    pub role: Role,
}

#[component]
pub fn CardList(&Props { label, place, ref cards, role }: &Props) -> Html {
    let (shell, editing, panel) = (use_shell(), use_editing(), PanelName::Picker(place));
    let is_open = use_is_open(panel);
    let role = match role {
        Role::Table => Some("dealt"),
        Role::Goal => Some("gilt"),
        Role::Released => Some("round"),
        Role::Plain => None,
    };
    html! {
        <div role="group" aria-label={label} class={captioned()}>
            <span>{ label }</span>
            <div class={classes!(styled(style), role)}>
                for face in editing.looks.piles(cards) {
                    <button key={face.name.as_str()} type="button" class={classes!("listed", presses::COUNTING)}
                        onclick={editing.on(Edit::RemoveCard(place, face.name.clone()))}>
                        <Tile face={face.clone()} spoken={text::remove(&face.name, face.count)} removable=true />
                    </button>
                }
                <button type="button" class={classes!("vacant", focus::FALLBACK)}
                    aria-label={text::ADD_CARDS} title={text::ADD_CARDS} aria-expanded={is_open.to_string()}
                    onclick={move |_| shell.send(ShellIntent::Toggle(panel))}>
                    <Icon glyph={Glyph::PLUS} />
                </button>
            </div>
            <Panel name={panel} title={label}><Picker {place} cards={cards.clone()} /></Panel>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        --tile: clamp(36px, 3.3vw, 48px);

        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        align-items: start;
        padding-top: 2px;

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
