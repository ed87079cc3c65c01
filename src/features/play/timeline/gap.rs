//! The wait before a job, and what it is for.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::use_naming;
use crate::features::play::picture::Picture;
use crate::text::plan as text;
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
    let art = (0.5 * scale.lane).clamp(17.0, 30.0).min(width / count - 2.0).max(8.0);
    let in_short = if gap.cards.is_empty() { text::HELD } else { text::WAITS };
    let fits =
        |words: &&str| count * (art + 2.0) + 0.85 * text_width(words, letters) + 6.0 <= width;
    let words = [gap.words.as_str(), in_short].into_iter().find(fits).unwrap_or_default();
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
        white-space: nowrap;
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
