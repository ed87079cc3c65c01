//! A band for each card that turns: its names, tick by tick, hatched while work holds it.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::use_naming;
use crate::features::play::picture::Picture;
use crate::text::{sentence, tr};
use crate::ui::{Authored, Text, Unseen, styled};
use crate::view::timeline::bands::{BandRow, Spell, Tint};
use crate::view::timeline::fit::text_width;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bands: Vec<BandRow>,
    /// How many there is no room for.
    pub hidden: usize,
    /// The pixels in a tick.
    pub tick: f32,
    pub is_small: bool,
}

#[component]
pub fn Bands(&Props { ref bands, hidden, tick, is_small }: &Props) -> Html {
    let (name, about) = (use_naming(), tr!("plan-more-bands", count = hidden));
    let band = |band: &BandRow| {
        html! {
            <ul key={band.card.index()} aria-label={band.label.clone()} style={format!("--row:{}", band.row)}>
                for spell in &band.spells {
                    <SpellView spell={spell.clone()} {tick} {is_small} />
                }
            </ul>
        }
    };
    html! {
        <div class={styled(style)}>
            <>{ for bands.iter().map(band) }</>
            if hidden > 0 {
                <span role="img" class="more" aria-label={about.clone()} title={about.clone()} onclick={name.emit(about)}>
                    <Text of={format!("+{hidden}")} />
                </span>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SpellProps {
    spell: Spell,
    tick: f32,
    is_small: bool,
}

#[component]
fn SpellView(&SpellProps { ref spell, tick, is_small }: &SpellProps) -> Html {
    let (name, ticks) = (use_naming(), spell.to - spell.from);
    // About the size of a picture and of the type.
    let (art, letters) = if is_small { (22.0, 11.0) } else { (32.0, 13.0) };
    let spare = f32::from(ticks) * tick - text_width(&spell.name, letters) - 6.0;
    let tint = match spell.tint {
        Tint::Sand => "sand",
        Tint::Sea => "sea",
        Tint::Coral => "coral",
        Tint::Leaf => "leaf",
        Tint::Dim => "dim",
    };
    let class = classes!(tint, (ticks == 0).then_some("instant"));
    html! {
        <li {class} style={format!("--from:{};--ticks:{ticks}", spell.from)} title={spell.label.clone()}
            onclick={name.emit(sentence(&spell.label))}>
            <Unseen of={spell.label.clone()} />
            for (from, until) in &spell.held {
                <i style={format!("--start:{};--length:{}", from - spell.from, until - from)} />
            }
            if !(0.0..art).contains(&spare) {
                <Picture art={spell.art.clone()} />
            }
            if spare >= 0.0 {
                <span aria-hidden="true"><Authored of={spell.name.clone()} /></span>
            }
        </li>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: relative;
        height: calc(var(--bands) * var(--band-height));
        color: var(--ink);
        font-size: clamp(10.5px, 0.42 * var(--band-height), 13px);
        font-weight: 700;
        contain: size layout;

        ul {
            position: absolute;
            inset: calc(var(--row) * var(--band-height) + 2px) 0 auto;
            height: calc(var(--band-height) - 2px);
            pointer-events: none;
        }
        li {
            position: absolute;
            left: calc(var(--from) * var(--tick) + 1px);
            display: flex;
            overflow: hidden;
            align-items: center;
            width: calc(var(--ticks) * var(--tick) - 2px);
            height: 100%;
            border-radius: var(--band-height);
            white-space: nowrap;
            pointer-events: auto;
        }
        li.instant {
            width: calc(var(--band-height) - 2px);
            box-shadow: 0 0 0 1px var(--dusk);
            translate: -50%;
        }
        .sand {
            background: var(--band-sand);
        }
        .sea {
            background: var(--band-sea);
        }
        .coral {
            background: var(--band-coral);
        }
        .leaf {
            background: var(--sage);
        }
        .dim {
            background: var(--band-dim);
            color: var(--paper);
        }
        i {
            position: absolute;
            left: calc(100% * var(--start) / var(--ticks));
            width: calc(100% * var(--length) / var(--ticks));
            height: 100%;
            background: repeating-linear-gradient(120deg, var(--hatch) 0 4px, transparent 0 9px);
        }
        .picture {
            position: relative;
            flex: none;
            width: calc(var(--band-height) - 2px);
            height: 100%;
            border-radius: 50%;
        }
        li > [aria-hidden]:last-child:not(.picture) {
            position: relative;
            margin-inline: auto;
        }
        li > .picture + [aria-hidden]:last-child {
            margin-left: 4px;
        }
        .more {
            position: absolute;
            bottom: 0;
            left: calc(2px - var(--edge));
            color: var(--mist);
            font-size: 10px;
        }
        @media (forced-colors: active) {
            li {
                border: 1px solid;
            }
            li > [aria-hidden] {
                background: canvas;
            }
            i {
                --hatch: graytext;

                forced-color-adjust: none;
            }
        }
        "#
    )
}
