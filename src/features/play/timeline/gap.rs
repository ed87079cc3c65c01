//! The wait before a job, and what it is for.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::use_naming;
use crate::features::play::picture::Picture;
use crate::text::tr;
use crate::ui::{Glyph, Icon, Text, styled};
use crate::view::timeline::chart::Gap;
use crate::view::timeline::fit::{Scale, text_width};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub gap: Gap,
    pub scale: Scale,
}

#[component]
pub fn GapView(&Props { ref gap, scale }: &Props) -> Html {
    let (name, width) = (use_naming(), f32::from(gap.to - gap.from) * scale.tick);
    let (count, letters) = (gap.cards.len().max(1) as f32, (0.2 * scale.lane).clamp(12.0, 15.0));
    let art = (0.5 * scale.lane)
        .clamp(17.0, 30.0)
        .min(0.9 * scale.tick)
        .min(width / count - 2.0)
        .max(8.0);
    let in_short = if gap.cards.is_empty() { tr!("plan-held") } else { tr!("plan-waits") };
    let room = width - count * (art + 2.0) - 6.0;
    let takes = |words| 0.92 * text_width(words, letters);
    // In a tall lane the words may take two lines, which never fill evenly.
    let lines = if scale.lane >= 3.0 * letters { 1.6 } else { 1.0 };
    let words = match gap.words.as_str() {
        whole if takes(whole) <= lines * room => whole,
        _ if takes(&in_short) <= room => &in_short,
        _ => "",
    };
    let style = format!(
        "--lane:{};--from:{};--to:{};--art:{}px;font-size:{}px",
        gap.lane, gap.from, gap.to, art as i32, letters as i32
    );
    html! {
        <span role="img" class={styled(sheet)} {style} title={gap.label.clone()} aria-label={gap.label.clone()}
            onclick={name.emit(gap.label.clone())}>
            for art in &gap.cards {
                <Picture art={art.clone()} />
            }
            if gap.cards.is_empty() {
                <Icon glyph={Glyph::LOCK} />
            }
            <Text of={words.to_owned()} />
        </span>
    }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        position: absolute;
        top: calc(var(--lane) * var(--lane-height));
        left: calc(var(--from) * var(--tick));
        display: flex;
        gap: 2px;
        align-items: center;
        justify-content: center;
        width: calc((var(--to) - var(--from)) * var(--tick));
        height: calc(var(--lane-height) - 4px);
        border-bottom: 2px dotted var(--slate);
        color: var(--mist);
        font-family: var(--serif);
        font-style: italic;
        line-height: 1.05;
        overflow-wrap: normal;
        text-wrap: balance;
        contain: strict;

        .picture {
            flex: none;
            width: var(--art);
            height: var(--art);
            border-radius: 50%;
        }
        span:not(:empty) {
            margin-left: 2px;
        }
        "#
    )
}
