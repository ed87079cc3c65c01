//! The coast, over the felt, with the lights that the player has made.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::picture::Picture;
use crate::text::tr;
use crate::ui::screens::{SIDEWAYS, SMALL, UPRIGHT, WIDE};
use crate::ui::{Authored, Glyph, Icon, paper, styled};
use crate::view::goal::GoalPart;
use crate::view::shore::Shore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shore: Shore,
    pub lights: Vec<GoalPart>,
    pub at_par: bool,
    /// It rises over the level's own lamp.
    pub has_star: bool,
    /// For the result's own element, which can take the focus.
    pub node: NodeRef,
    /// The result, in words and buttons.
    pub children: Html,
}

#[component]
pub fn WinScene(Props { shore, lights, at_par, has_star, node, children }: &Props) -> Html {
    let cards: Vec<_> = lights.iter().flat_map(|part| vec![part; part.wanted]).collect();
    // At par the whole shore answers.
    let lamps = shore.lamps_from_own().take(if *at_par { usize::MAX } else { cards.len() });
    let star = shore.lamps_from_own().next().filter(|_| *has_star);
    let class = classes!(styled(layout), shore.is_western().then_some("western"));
    let eye = star.map_or(shore.eye_level(), |(_, y)| y);
    let (width, centre) = (shore.width(), shore.centre());
    let style = format!("--width:{width};--centre:{centre};--eye:{eye};--cards:{}", cards.len());
    html! {
        <div {class}>
            <div class={classes!(styled(scene), "scene", at_par.then_some("grand"))} {style} aria-hidden="true">
                <div class="shore">
                    <img src={shore.picture()} alt="" />
                    for (order, (x, y)) in lamps.enumerate() {
                        <span class="lamp" style={format!("--x:{x};--y:{y};--order:{order}")} />
                    }
                    if let Some((x, y)) = star {
                        <div class="star" style={format!("--x:{x};--y:{y}")}><Icon glyph={Glyph::STAR} /></div>
                    }
                </div>
                <div class="fan">
                    for (order, part) in cards.into_iter().enumerate() {
                        <span style={format!("--order:{order}")}>
                            <Authored of={part.name.clone()} />
                            <Picture art={part.art.clone()} />
                        </span>
                    }
                </div>
            </div>
            <section ref={node} class={paper()} aria-label={tr!("result-result")} tabindex="-1">{ children.clone() }</section>
        </div>
    }
}

/// It takes the board's own areas. The keyboard can still reach what it hides, and then it fades.
fn layout() -> StyleSource {
    css!(
        r#"
        position: absolute;
        z-index: var(--above-table);
        inset: 0;
        display: grid;
        overflow: hidden;
        grid-area: felt;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
        border: 8px solid var(--wood-deep);
        border-radius: 20px;
        background: var(--night);

        :has(> div [data-card]:focus-visible) > div > div > &,
        :has(> div [data-card]:focus-visible) > div > div > & > * {
            opacity: 0;
        }
        section {
            position: relative;
            display: flex;
            overflow: auto;
            flex-wrap: wrap;
            gap: 8px;
            align-content: safe center;
            padding: 16px 20px;
            outline-offset: -4px;
            font-size: 0.9rem;
        }
        h2,
        p {
            width: 100%;
        }
        h2 {
            font-size: 1.75rem;
        }
        h2 .marks {
            float: right;
            margin-top: 0.25em;
            font-size: 0.7em;
        }
        i {
            font: italic 1rem / 1.3 var(--serif);
        }
        @media ${wide} {
            --anchor: 75cqw;

            .scene,
            section {
                grid-area: 1 / 1;
            }
            section {
                place-self: end start;
                width: min(52%, 480px);
                max-height: calc(100% - 28px);
                margin: 14px;
            }
            &.western {
                --anchor: 25cqw;
            }
            &.western section {
                justify-self: end;
            }
        }
        @media ${small} {
            --anchor: 50cqw;

            border-width: 4px;
            border-radius: var(--corner);

            :has(> section :focus-visible) > &,
            :has(> section :focus-visible) > & > * {
                opacity: 0;
            }
            section {
                gap: 5px 6px;
                padding: 8px 10px 10px;
                border-radius: 0;
                font-size: 0.8125rem;
            }
            h2 {
                font-size: 1.3rem;
            }
            i {
                font-size: 0.85rem;
                line-height: 1.15;
            }
            section > button,
            section > a {
                flex: 1 0 auto;
                padding: 0 8px;
                font-size: 0.8125rem;
            }
        }
        @media ${upright} {
            grid-area: felt / felt / side / side;
            grid-template-rows: minmax(96px, 1fr) minmax(0, auto);
        }
        @media ${sideways} {
            display: contents;

            .scene,
            section {
                position: absolute;
                z-index: var(--above-table);
                inset: 0;
                border-radius: 11px;
            }
            .scene {
                grid-area: felt;
            }
            section {
                grid-area: side;
            }
        }
        "#,
        wide = WIDE,
        small = SMALL,
        upright = UPRIGHT,
        sideways = SIDEWAYS
    )
}

/// `--unit` is one unit of the picture, which is 340 high.
fn scene() -> StyleSource {
    css!(
        r#"
        position: relative;
        overflow: hidden;
        container-type: size;

        .shore {
            --unit: max(100cqh / 340, 100cqw / 640, min(100cqw / 380, 100cqh / 190));

            position: absolute;
            top: clamp(100cqh - 340 * var(--unit), 42cqh - var(--eye) * var(--unit), 0px);
            left: clamp(100cqw - var(--width) * var(--unit), var(--anchor) - var(--centre) * var(--unit), 0px);
            width: calc(var(--width) * var(--unit));
            height: calc(340 * var(--unit));
            animation: scene-dawn var(--brisk);
        }
        .shore img {
            display: block;
            width: 100%;
            height: 100%;
            filter: brightness(0.8);
        }
        &.grand .shore img {
            filter: none;
        }
        .lamp {
            position: absolute;
            top: calc(var(--y) * var(--unit));
            left: calc(var(--x) * var(--unit));
            width: calc(44 * var(--unit));
            aspect-ratio: 1;
            background: radial-gradient(closest-side, var(--paper-bright) 12%, var(--lamplight) 26%, var(--glow) 42%, transparent);
            animation: scene-kindle var(--brisk) calc(var(--order) * 140ms + 140ms) backwards;
            translate: -50% -50%;
        }
        &.grand .lamp:first-of-type {
            width: calc(76 * var(--unit));
        }
        &.grand .lamp:first-of-type::before {
            position: absolute;
            inset: -260%;
            background: repeating-conic-gradient(from 10deg, var(--glow) 0 8deg, transparent 11deg 27deg, var(--glow) 30deg);
            mask: radial-gradient(closest-side, transparent 4%, var(--shade) 12%, transparent);
            content: "";
        }
        .star {
            position: absolute;
            top: calc(max(var(--y) - 58, 24) * var(--unit));
            left: calc(var(--x) * var(--unit));
            display: grid;
            padding: calc(14 * var(--unit));
            background: radial-gradient(closest-side, var(--glow), transparent);
            color: var(--paper-bright);
            font-size: calc(36 * var(--unit));
            animation: scene-rise 1.6s 0.5s var(--glide) backwards;
            translate: -50% -50%;
        }
        .star svg {
            fill: currentcolor;
            stroke-width: 0.4;
        }
        .fan {
            --card: min(25cqh, 104px, 2 * min(var(--anchor), 100cqw - var(--anchor)) / var(--cards));

            position: absolute;
            bottom: 3cqh;
            left: var(--anchor);
            display: flex;
            translate: -50%;
        }
        .fan > span {
            --from-middle: calc(var(--order) - (var(--cards) - 1) / 2);

            width: var(--card);
            margin-inline: calc(var(--card) * -0.05);
            padding: 0 0.3em 0.3em;
            border-radius: 0.6em;
            background: var(--paper);
            box-shadow: 0 0 18px var(--glow);
            color: var(--ink);
            font: 700 calc(var(--card) * 0.14) / 1.8 var(--serif);
            text-align: center;
            animation: scene-kindle var(--brisk) calc(var(--order) * 140ms) backwards;
            rotate: calc(var(--from-middle) * 4deg);
            translate: 0 calc(var(--from-middle) * var(--from-middle) * 0.12em);
        }
        .fan bdi {
            display: block;
            overflow: hidden;
            text-overflow: ellipsis;
            white-space: nowrap;
        }
        .fan .picture {
            width: 100%;
            aspect-ratio: 1;
            border-radius: 0.4em;
        }
        @keyframes scene-dawn {
            from {
                opacity: 0;
            }
        }
        @keyframes scene-rise {
            from {
                opacity: 0;
                scale: 0.2;
                translate: -50% 60%;
            }
        }
        @keyframes scene-kindle {
            from {
                opacity: 0;
                scale: 0.4;
            }
        }
        "#
    )
}
