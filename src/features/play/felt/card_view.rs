//! One card. It keeps its element wherever it goes, and only its numbers change.

use stylist::{StyleSource, css};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::card_carry::use_card_carry;
use super::card_id;
use crate::features::play::picture::Picture;
use crate::features::play::store::{use_sender, use_store};
use crate::features::play::surfaces::{Regard, Regarding, use_surfaces};
use crate::game_core::{CardId, Level, Location, Tick};
use crate::platform::focus;
use crate::store::{Held, Intent};
use crate::text::play as text;
use crate::ui::screens::SMALL;
use crate::ui::{Authored, Glyph, Icon, Text, Unseen, styled};
use crate::view::art::Art;
use crate::view::felt::card::{CardFace, Ribbon};
use crate::view::felt::layout::Pose;
use crate::view::felt::spread::Laid;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
}

/// Its parent gives the size of a card as `--card-width` and `--card-height`.
#[component]
pub fn CardView(Props { laid }: &Props) -> Html {
    let (store, &Laid { card, pose, layer, entrance, .. }) = (use_store(), laid);
    let is_carried = store.desk.held == Some(Held::Card(card));
    html! {
        if let Some(face) = CardFace::of(&store, &store.coach, card, &laid.pile) {
            <Card {card} {face} {pose} {layer} {entrance} {is_carried} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    card: CardId,
    face: CardFace,
    pose: Pose,
    layer: usize,
    entrance: Option<Pose>,
    is_carried: bool,
}

#[component]
fn Card(&CardProps { card, face, pose, layer, entrance, is_carried }: &CardProps) -> Html {
    let (sender, surfaces, node) = (use_sender(), use_surfaces(), use_node_ref());
    let (level, is_top) = (&surfaces.level, face.count > 0);
    let onpointerdown = use_card_carry(node.clone(), card, face);
    let Regarding { onpointerenter, onpointerleave, onfocus, onblur } =
        surfaces.regarding(Regard::Card(face.kind));
    let onclick = {
        let surfaces = surfaces.clone();
        move |_| {
            surfaces.regard.set(Regard::Nothing);
            sender.send(Intent::Send(card));
        }
    };
    // A card that is covered or spent is hidden from the keyboard, so the table takes its focus.
    use_effect_with((is_top, node.clone(), surfaces.table.clone()), |(is_top, card, table)| {
        if !is_top && card.cast().is_some_and(|card| focus::is_on(&card)) {
            table.cast::<HtmlElement>().iter().for_each(focus::give);
        }
    });

    let class = classes!(
        styled(style),
        (!is_top).then_some("covered"),
        matches!(face.location, Location::Consumed | Location::Wilted).then_some("spent"),
        is_carried.then_some("carried"),
        face.can_move.then_some("movable"),
        (face.ribbon == Some(Ribbon::Next)).then_some("hinted"),
        face.is_wanted.then_some("wanted"),
        level.goal().contains(&face.kind).then_some("light"),
        entrance.is_some().then_some("made"),
        (pose.scale < 0.62).then_some("bare"),
    );
    let name = level.kind(face.kind).name();
    let longest_word = name.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
    let style = format!(
        "{};{};z-index:{layer};--letters:{};--longest:{longest_word}",
        lengths("", pose),
        lengths("from-", entrance.unwrap_or(pose)),
        name.chars().count(),
    );
    html! {
        <button ref={node} type="button" id={card_id(card)} data-card="" {class} {style}
            aria-hidden={(!is_top).then_some("true")} tabindex={(!is_top).then_some("-1")}
            aria-description={is_top.then(|| face.description(level))}
            {onclick} {onpointerdown} {onpointerenter} {onpointerleave} {onfocus} {onblur}>
            <Unseen of={if is_top { face.label(level) } else { String::new() }} />
            { front(&face, level) }
        </button>
    }
}

/// The scale is written in hundredths, since printing a fraction takes a good deal of code.
fn lengths(prefix: &str, Pose { x, y, scale }: Pose) -> String {
    let (x, y, size) = (x as i32, y as i32, (scale * 100.0) as i32);
    format!("--{prefix}x:{x}px;--{prefix}y:{y}px;--{prefix}size:{size}")
}

fn front(face: &CardFace, level: &Level) -> Html {
    let kind = level.kind(face.kind);
    html! {
        <span class="face" aria-hidden="true">
            <Authored of={kind.name().to_owned()} class="card-name" />
            // A card that turns gets a new picture, which flips over.
            <><Picture key={face.kind.index()} art={Art::of(kind)} class={classes!(face.has_turned.then_some("turned"))} /></>
            if let Some(footer) = face.footer() {
                <Text of={footer} class={classes!("card-foot", face.job.map(|_| "reserved"))} />
            }
            if let Some(mark) = face.mark(level) {
                <Authored of={mark.to_owned()} class="badge mark" />
            }
            if face.count > 1 {
                <Text of={text::copies(face.count)} class="badge copies" />
            }
            { for face.life.map(|left| clock(face, level, left)) }
            if let Some(ribbon) = face.ribbon_words() {
                <Text of={ribbon} class="badge ribbon" />
            }
        </span>
    }
}

fn clock(face: &CardFace, level: &Level, left: Tick) -> Html {
    let (becomes, is_stopped) = (level.kind(face.kind).becomes(), face.job.is_some());
    let is_urgent = left == 1 && !is_stopped && becomes.is_none();
    html! {
        <span class={classes!("badge", "life", is_urgent.then_some("urgent"))}>
            <Icon glyph={if is_stopped { Glyph::PAUSE } else { Glyph::HOURGLASS }} />
            <Text of={left.to_string()} />
            if let Some(next) = becomes {
                <Picture art={Art::of(level.kind(next))} />
            }
        </span>
    }
}

/// The button is at its place at once, so a press never waits for a card or hits one in passing.
/// Its face undoes that jump with `translate` and `scale`, and glides there with `transform`.
fn style() -> StyleSource {
    css!(
        r#"
        --left: calc(var(--x) + var(--dx, 0px));
        --top: calc(var(--y) + var(--dy, 0px));
        --scale: calc(var(--size) / 100);

        position: absolute;
        top: 0;
        left: 0;
        width: var(--card-width);
        height: var(--card-height);
        border: 0;
        border-radius: 0.62em;
        color: var(--ink);
        font-size: clamp(9px, 4px + var(--card-width) * 0.12, 22px);
        transform: translate(var(--left), var(--top)) scale(var(--scale));
        transform-origin: 0 0;
        contain: size layout;
        touch-action: none;
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;

        .face {
            position: absolute;
            inset: 0;
            display: flex;
            flex-direction: column;
            padding: 0 0.3em 0.3em;
            border-radius: inherit;
            background: var(--paper);
            box-shadow: 0 0.16em var(--paper-edge);
            transform: translate(var(--left), var(--top)) scale(var(--scale));
            transform-origin: 0 0;
            transition: transform var(--brisk) var(--glide);
            translate: calc(var(--left) / var(--scale) * -1) calc(var(--top) / var(--scale) * -1);
            scale: calc(1 / var(--scale));
            pointer-events: none;
            will-change: transform;
        }
        &.made > .face {
            animation: card-arrive var(--brisk) var(--glide);
        }
        &.covered {
            pointer-events: none;
        }
        &.movable {
            cursor: grab;
        }
        &.light:not(.covered) > .face {
            box-shadow: 0 0.16em var(--gold), 0 0 0.9em var(--glow);
        }
        &.wanted:not(.covered) > .face {
            box-shadow: 0 0 0 3px var(--sea-pale);
        }
        &.hinted:not(.covered) > .face {
            box-shadow: 0 0 0 3px var(--lamplight), 0 0 14px var(--glow);
        }
        &.carried {
            z-index: 99 !important;
            cursor: grabbing;
        }
        &.carried > .face {
            box-shadow: 0 8px 18px var(--shade);
            transition: none;
        }
        &.carried .copies {
            display: none;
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
        .face > .picture {
            flex: 1 1 0;
            width: 100%;
            min-height: 0;
            border-radius: 0.4em;
        }
        .turned {
            animation: card-turn var(--brisk) var(--glide);
        }
        &.bare:not(.spent) .card-name {
            height: 0.3em;
            min-height: 0;
            visibility: hidden;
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
        &.covered .card-foot {
            visibility: hidden;
        }
        .badge {
            position: absolute;
            top: calc(2px + var(--card-width) * 0.21);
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
        &.bare .badge {
            top: 0;
            font-size: calc(9.5px / var(--scale));
        }
        .mark {
            left: 0.5em;
            justify-content: center;
            min-width: 1.3em;
            margin-top: 2px;
        }
        &.spent .mark {
            display: none;
        }
        .copies {
            right: -0.2em;
        }
        .life {
            left: -0.2em;
            gap: 1px;
            padding-inline: 0.25em;
        }
        .life.urgent {
            background: var(--brick-deep);
        }
        .life > .picture {
            width: 1.4em;
            height: 1.4em;
            margin: 1px -0.18em 1px 1px;
            border-radius: 50%;
        }
        &.bare .life > .picture {
            display: none;
        }
        .face > .ribbon {
            top: -0.95em;
            left: 50%;
            background: var(--sage);
            color: var(--ink);
            translate: -50%;
        }
        &.hinted .ribbon {
            background: var(--lamplight);
        }
        @media (hover: hover) {
            &.movable:not(.carried):not(:focus-visible):hover > .face {
                outline: 2px solid var(--paper-bright);
            }
        }
        @media (forced-colors: active) {
            .face {
                border: 1px solid;
            }
            &.hinted > .face,
            &.wanted > .face {
                outline: 3px solid highlight;
            }
        }
        @media ${small} {
            .card-name {
                font-family: var(--sans);
            }
            .face > .ribbon {
                top: auto;
                bottom: -3px;
                font-size: 9.5px;
            }
            .card-foot ~ .ribbon {
                top: -1em;
                bottom: auto;
            }
        }
        @keyframes card-arrive {
            from {
                opacity: 0;
                transform: translate(var(--from-x), var(--from-y)) scale(calc(var(--from-size) / 100));
            }
        }
        @keyframes card-turn {
            from {
                transform: scaleX(0);
            }
        }
        "#,
        small = SMALL
    )
}
