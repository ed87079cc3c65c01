//! One card in play, or a pile of identical ones.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::card_carry::use_card_carry;
use super::motion::tag;
use crate::features::play::carry::Carried;
use crate::features::play::picture::Picture;
use crate::features::play::stage::{Sought, use_stage};
use crate::features::play::store::{use_sender, use_store};
use crate::platform::dom;
use crate::store::Intent;
use crate::text::play as text;
use crate::ui::screens::{CRAMPED, SIDEWAYS, SMALL};
use crate::ui::{Authored, Glyph, Icon, Text, Unseen, styled};
use crate::view::card::{CardFace, Clock};
use crate::view::piles::Pile;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pile: Pile,
}

/// Its parent sets its size, and gives its width as `--card-width`.
#[component]
pub fn CardView(Props { pile }: &Props) -> Html {
    let store = use_store();
    html! {
        if let Some(face) = CardFace::of(&store, &store.coach, pile) {
            <Card {face} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    face: CardFace,
}

#[component]
fn Card(CardProps { face }: &CardProps) -> Html {
    let (sender, stage, node) = (use_sender(), use_stage(), use_node_ref());
    let seek = Callback::from(move |kind| stage.sought.set(Sought(kind)));
    let (kind, top) = (face.kind, face.pile[0]);
    let Carried { onpointerdown, class: carried } = use_card_carry(node.clone(), face.clone());
    let onclick = {
        let seek = seek.clone();
        move |_| {
            seek.emit(None);
            sender.send(Intent::Send(top));
        }
    };
    let hover = |kind| {
        let seek = seek.clone();
        move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                seek.emit(kind);
            }
        }
    };
    let onfocus =
        seek.reform(move |event: FocusEvent| dom::around(&event, ":focus-visible").map(|_| kind));
    let class = classes!(
        styled(style),
        carried,
        (face.pile.len() > 1).then_some("piled"),
        face.is_hinted.then_some("hinted"),
        face.can_move.then_some("movable"),
        face.may_be_bare.then_some("stacked"),
    );
    let longest_word = face.name.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
    let style = format!("--letters:{};--longest:{longest_word}", face.name.chars().count());
    html! {
        <button ref={node} type="button" {class} data-cards={tag(&face.pile)}
            aria-description={face.description.clone()}
            {onclick} {onpointerdown} {onfocus}
            onpointerenter={hover(Some(kind))} onpointerleave={hover(None)} onblur={seek.reform(|_| None)}>
            <Unseen of={face.label.clone()} />
            <span class="card-name" {style} aria-hidden="true"><Authored of={face.name.clone()} /></span>
            <span class="card-art" aria-hidden="true">
                <Picture art={face.art.clone()} />
                if let Some(mark) = &face.mark {
                    <Authored of={mark.clone()} class="badge mark" />
                }
                if face.pile.len() > 1 {
                    <Text of={text::copies(face.pile.len())} class="badge copies" />
                }
                { for face.clock.as_ref().map(clock) }
            </span>
            if let Some(footer) = face.footer {
                <span class={classes!("card-foot", (footer == text::RESERVED).then_some("reserved"))} aria-hidden="true">
                    <Text of={footer} />
                </span>
            }
            if let Some(ribbon) = face.ribbon {
                <span class="ribbon" aria-hidden="true"><Text of={ribbon} /></span>
            }
        </button>
    }
}

fn clock(clock: &Clock) -> Html {
    let is_urgent = clock.left == 1 && !clock.is_stopped && clock.becomes.is_none();
    html! {
        <span class={classes!("badge", "life", is_urgent.then_some("urgent"))}>
            <Icon glyph={if clock.is_stopped { Glyph::PAUSE } else { Glyph::HOURGLASS }} />
            <Text of={clock.left.to_string()} />
            if let Some(art) = &clock.becomes {
                <Picture art={art.clone()} />
            }
        </span>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: flex;
        flex-direction: column;
        min-width: 0;
        padding: 0 0.3em 0.3em;
        border-radius: 0.62em;
        background: var(--paper);
        box-shadow: 0 0.16em var(--paper-edge);
        color: var(--ink);
        font-size: clamp(9px, 4px + var(--card-width) * 0.12, 22px);
        contain: size layout;
        touch-action: none;
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;
        will-change: transform;

        &.movable {
            cursor: grab;
        }
        &.piled {
            box-shadow: 0 0.16em var(--paper-edge), 0.16em 0.16em var(--paper), 0.2em 0.32em var(--paper-edge);
        }
        &.hinted {
            box-shadow: 0 0 0 3px var(--lamplight), 0 0 14px var(--glow);
        }
        &.carried {
            z-index: var(--above-table);
            box-shadow: 0 8px 18px var(--shade);
            cursor: grabbing;
        }
        .card-name {
            display: grid;
            overflow: hidden;
            flex: none;
            place-items: center;
            min-height: calc(2px + var(--card-width) * 0.21);
            margin-inline: -0.25em;
            font: 700 clamp(min(8px, var(--card-width) * 1.6 / var(--longest)), var(--card-width) * 1.6 / var(--letters), 1em) / 1 var(--serif);
        }
        .card-art {
            position: relative;
            flex: 1;
        }
        .card-art > .picture {
            position: absolute;
            width: 100%;
            height: 100%;
            border-radius: 0.4em;
        }
        .card-foot {
            margin: 0.15em -0.35em -0.4em;
            padding: 0.1em 0 0.2em;
            border-radius: 0 0 0.75em 0.75em;
            color: var(--heather);
            font-size: 0.8em;
            white-space: nowrap;
        }
        .card-foot.reserved {
            background: var(--ink);
            color: var(--paper);
        }
        .badge,
        .ribbon {
            position: absolute;
            display: flex;
            align-items: center;
            padding: 0 0.35em;
            border-radius: 1em;
            background: var(--ink);
            color: var(--paper);
            font-size: max(10px, 0.84em);
            font-weight: 700;
            line-height: 1.3;
            white-space: nowrap;
        }
        .mark {
            bottom: 2px;
            left: 2px;
            justify-content: center;
            min-width: 1.3em;
        }
        .copies {
            top: 0;
            right: -0.45em;
        }
        .life {
            top: 0;
            left: -0.45em;
            gap: 1px;
        }
        .life.urgent {
            background: var(--brick-deep);
        }
        .life:has(.picture) {
            padding: 1px 1px 1px 0.25em;
        }
        .life .picture {
            width: 1.4em;
            height: 1.4em;
            margin-left: 1px;
            border-radius: 50%;
        }
        .ribbon {
            top: -1.15em;
            left: 50%;
            background: var(--sage);
            color: var(--ink);
            translate: -50%;
        }
        &.hinted .ribbon {
            background: var(--lamplight);
        }
        @media (hover: hover) {
            &.movable:not(.carried):not(:focus-visible):hover {
                outline: 2px solid var(--paper-bright);
            }
        }
        @media ${small} {
            .card-name {
                font-family: var(--sans);
            }
            .ribbon {
                top: auto;
                bottom: -3px;
                font-size: 9.5px;
            }
        }
        @media ${cramped} {
            &.stacked {
                padding: 1px;
            }
            &.stacked > [aria-hidden]:not(.card-art) {
                display: none;
            }
        }
        @media ${sideways} {
            .cards > & > [aria-hidden]:not(.card-art) {
                display: none;
            }
        }
        "#,
        small = SMALL,
        cramped = CRAMPED,
        sideways = SIDEWAYS
    )
}
