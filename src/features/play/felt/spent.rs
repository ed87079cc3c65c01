//! The corner for cards that have left play. They lie over it, in the layer with all the rest.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::placed;
use crate::features::shell::use_shell;
use crate::text::{play as text, tr};
use crate::ui::styled;
use crate::view::felt::layout::Rect;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub area: Rect,
    /// Each pile, in words.
    pub piles: Vec<String>,
    /// Without room for them, a press has them said.
    pub has_words: bool,
}

#[component]
pub fn Spent(&Props { area, ref piles, has_words }: &Props) -> Html {
    let (shell, all) = (use_shell(), text::all_spent(piles));
    let class = classes!(
        styled(style),
        piles.is_empty().then_some("bare"),
        has_words.then_some("worded"),
        (area.height > area.width).then_some("upright"),
    );
    html! {
        <section {class} style={placed(area)} aria-label={tr!("play-spent")} onclick={move |_| shell.say(&all)}>
            <h2>{ tr!("play-spent") }</h2>
            <ul>
                for pile in piles {
                    <li ~textContent={pile.as_str()} />
                }
            </ul>
        </section>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        position: absolute;
        display: flex;
        align-items: center;
        color: var(--sage-pale);
        font-size: 13px;
        contain: size layout;

        h2 {
            flex: 0 0 126px;
            padding-left: 4px;
            font: inherit;
            font-weight: 700;
        }
        &.bare h2 {
            visibility: hidden;
        }
        &.upright {
            align-items: end;
            justify-content: end;
            font-size: 10px;
        }
        &.upright h2 {
            flex: none;
            padding: 0;
            font-weight: 400;
            white-space: nowrap;
        }
        ul {
            display: flex;
            overflow: hidden;
            flex-wrap: wrap;
            gap: 0 12px;
            max-height: 100%;
            line-height: 1.1;
        }
        &:not(.worded) ul {
            position: absolute;
            flex-wrap: nowrap;
            width: 1px;
            height: 1px;
            white-space: nowrap;
        }
        "#
    )
}
