//! One card. It keeps its element wherever it goes, and only its numbers change.

use stylist::{StyleSource, css};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::card_carry::{Posed, use_card_carry};
use super::card_id;
use crate::features::play::picture::picture;
use crate::features::play::store::{use_sender, use_view};
use crate::features::play::surfaces::{Regard, Regarding, use_surfaces};
use crate::game_core::{Level, Location, Tick};
use crate::platform::{dom, focus};
use crate::store::{Held, Intent};
use crate::text::{cards, play as text};
use crate::ui::screens::SMALL;
use crate::ui::{Glyph, Icon, authored, plain, styled, unseen};
use crate::view::art::Art;
use crate::view::breadth;
use crate::view::felt::card::{CardFace, Ribbon};
use crate::view::felt::spread::Laid;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub laid: Laid,
}

/// Its parent gives the size of a card as `--card-width` and `--card-height`, and that of its type.
#[component]
pub fn CardView(Props { laid }: &Props) -> Html {
    let (&Laid { card, pose, top, entrance, .. }, pile) = (laid, laid.pile.clone());
    let (face, is_carried) = *use_view(move |store| {
        let face = CardFace::of(store, &store.coach, card, &pile);
        (
            face.map(|it| if store.desk.is_trying() { it.in_passing() } else { it }),
            store.desk.held == Some(Held::Card(card)),
        )
    });
    let (sender, surfaces, node) = (use_sender(), use_surfaces(), use_node_ref());
    let (level, is_top) = (&surfaces.level, !laid.pile.is_empty());
    let onpointerdown = use_card_carry(node.clone(), laid, face);
    // A card that is covered or spent is hidden from the keyboard, so it passes the focus on.
    use_effect_with((top, node.clone(), surfaces.table.clone()), move |(top, own, table)| {
        if *top != Some(card) && own.cast().is_some_and(|own| focus::is_on(&own)) {
            let heir = top.and_then(|top| dom::find(&format!("#{}", card_id(top))));
            heir.or_else(|| table.cast::<HtmlElement>()).iter().for_each(focus::give);
        }
    });
    let Some(face) = face else { return html! {} };
    let Regarding { onpointerenter, onpointerleave, onfocus, onblur } =
        surfaces.regarding(Regard::Card(face.kind));
    let onclick = {
        let surfaces = surfaces.clone();
        move |_| {
            surfaces.regard.set(Regard::Nothing);
            sender.send(Intent::Send(card));
        }
    };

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
    let Posed { button: style, face: face_style } = Posed::new(card, pose, entrance);
    html! {
        <button ref={node} type="button" id={card_id(card)} data-card="" {class} {style}
            aria-hidden={(!is_top).then_some("true")} tabindex={(!is_top).then_some("-1")}
            aria-description={is_top.then(|| face.description(level))}
            {onclick} {onpointerdown} {onpointerenter} {onpointerleave} {onfocus} {onblur}>
            { unseen(&if is_top { face.label(level) } else { String::new() }) }
            <span class="face" style={face_style} aria-hidden="true">{ front(&face, level) }</span>
        </button>
    }
}

fn front(face: &CardFace, level: &Level) -> Html {
    let (kind, name) = (level.kind(face.kind), cards::name(level, face.kind));
    let longest_word = name.split([' ', '-']).map(breadth::letters).max().unwrap_or(0);
    let letters = format!("--letters:{};--longest:{longest_word}", breadth::letters(&name));
    // A card that turns gets a new picture, which flips over.
    let art = picture(&Art::of(kind), if face.has_turned { "turned" } else { "" });
    html! {
        <>
            <bdi class="card-name" style={letters} ~textContent={name} />
            <><key={face.kind.index()}>{ art }</></>
            { for face.footer().map(|words| foot(&words, face.job.is_some())) }
            { for face.mark(level).map(|mark| authored(&mark, "badge mark")) }
            { for (face.count > 1).then(|| plain(&text::copies(face.count), "badge copies")) }
            { for face.life.map(|left| clock(face, level, left)) }
            { for face.ribbon_words().map(|ribbon| plain(&ribbon, "badge ribbon")) }
        </>
    }
}

fn foot(words: &str, is_reserved: bool) -> Html {
    let style = format!("--letters:{}", breadth::letters(words));
    html! { <span class={classes!("card-foot", is_reserved.then_some("reserved"))} {style} ~textContent={words} /> }
}

fn clock(face: &CardFace, level: &Level, left: Tick) -> Html {
    let (becomes, is_stopped) = (level.kind(face.kind).becomes(), face.job.is_some());
    let is_urgent = left == 1 && !is_stopped && becomes.is_none();
    html! {
        <span class={classes!("badge", "life", is_urgent.then_some("urgent"))}>
            <Icon glyph={if is_stopped { Glyph::PAUSE } else { Glyph::HOURGLASS }} />
            { plain(&left.to_string(), "") }
            { for becomes.map(|next| picture(&Art::of(level.kind(next)), "")) }
        </span>
    }
}

/// The picture is stretched, since WebKit takes a height of 100% from the face and not its row.
fn style() -> StyleSource {
    css!(
        r#"
        position: absolute;
        top: 0;
        left: 0;
        width: var(--card-width);
        height: var(--card-height);
        border: 0;
        border-radius: 0.62em;
        color: var(--ink);
        transform-origin: 0 0;
        contain: size layout;
        touch-action: none;
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;

        .face {
            position: absolute;
            inset: 0;
            display: grid;
            grid-template: "name" auto "art" minmax(0, 1fr) "foot" auto / minmax(0, 1fr);
            padding: 0 0.3em 0.3em;
            border-radius: inherit;
            background: var(--paper);
            box-shadow: 0 0.16em var(--paper-edge);
            transform-origin: 0 0;
            transition: transform var(--brisk) var(--glide);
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
            z-index: var(--above-cards) !important;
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
            place-items: center;
            min-height: calc(2px + var(--card-width) * 0.21);
            margin-inline: -0.3em;
            padding-top: 0.14em;
            font: 700 clamp(min(8px, var(--card-width) * 1.6 / var(--longest)), var(--card-width) * 1.6 / var(--letters), 1em) / 1 var(--serif);
        }
        .face > .picture {
            align-self: stretch;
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
            font-size: min(0.8em, var(--card-width) * 1.9 / var(--letters));
            white-space: nowrap;
        }
        .card-foot.reserved {
            background: var(--ink);
            color: var(--paper);
        }
        &.spent .card-name,
        &.covered .card-foot {
            visibility: hidden;
        }
        .badge {
            position: absolute;
            top: 0;
            display: flex;
            grid-area: art;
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
            font-size: calc(var(--card-width) * 0.3);
        }
        .mark {
            left: 2px;
            justify-content: center;
            min-width: 1.3em;
            margin-top: 2px;
        }
        &.spent .mark {
            display: none;
        }
        .copies {
            right: -0.5em;
        }
        .life {
            left: -0.5em;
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
            top: auto;
            bottom: -0.3em;
            left: 50%;
            grid-area: auto;
            background: var(--sage);
            color: var(--ink);
            translate: -50%;
        }
        .card-foot ~ .ribbon {
            top: -1.1em;
            bottom: auto;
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
                letter-spacing: -0.025em;
            }
            .face > .ribbon {
                font-size: 9.5px;
            }
            .copies ~ .life > .picture {
                display: none;
            }
        }
        @keyframes card-arrive {
            from {
                opacity: 0;
                transform: var(--entrance);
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
