//! A mark for each try: a light that is still to be spent, a cross for a late win, a star for par.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::game_core::nightly::{Tries, Try};
use crate::ui::{Glyph, Icon, styled};

/// Words beside them say the same.
pub fn marks(tries: &Tries) -> Html {
    let shown = tries.each().filter(|it| it.is_some() || tries.finish().is_none());
    html! { <span class={classes!(styled(row), "marks")}>{ for shown.map(mark) }</span> }
}

pub fn mark(it: Option<Try>) -> Html {
    let (glyph, class) = match it {
        None => (Glyph::DOT, "unspent"),
        Some(Try::Late(_)) => (Glyph::CROSS, "late"),
        Some(Try::Par) => (Glyph::STAR, "at-par"),
    };
    html! { <Icon {glyph} class={classes!(styled(style), class)} /> }
}

fn row() -> StyleSource {
    css!("display: inline-flex; font-size: 0.85em;")
}

fn style() -> StyleSource {
    css!(
        r#"
        &.unspent path,
        &.at-par path {
            fill: var(--lamplight);
            stroke: var(--gold);
            stroke-width: 1;
        }
        &.late path {
            stroke: var(--mist);
        }
        @media (forced-colors: active) {
            &.late path {
                stroke: currentcolor;
            }
        }
        "#
    )
}
