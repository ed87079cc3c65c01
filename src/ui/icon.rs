//! Line icons, on a 16 by 16 grid.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::styled;

/// An icon's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const BIN: Self = Self("M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9");
    pub const CHECK: Self = Self("M3 8.5l3.5 3.5L13 4.5");
    pub const CROSS: Self = Self("M4 4l8 8M12 4l-8 8");
    pub const DASH: Self = Self("M4 8h8");
    pub const DOT: Self = Self("M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9z");
    pub const DOWN: Self = Self("M8 2.5v11M4 9.5l4 4 4-4");
    pub const HOURGLASS: Self = Self("M4 2h8M4 14h8M5 2c0 5 6 7 6 12M11 2c0 5-6 7-6 12");
    pub const LEFT: Self = Self("M13.5 8h-11M6.5 4l-4 4 4 4");
    pub const LOCK: Self = Self("M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5");
    pub const MENU: Self = Self("M2 4h12M2 8h12M2 12h12");
    pub const MOON: Self = Self("M13.5 9.6A6 6 0 1 1 6.4 2.5a5.2 5.2 0 0 0 7.1 7.1z");
    pub const PAUSE: Self = Self("M5.5 3.5v9M10.5 3.5v9");
    pub const PLAY: Self = Self("M5 3l8 5-8 5z");
    pub const PLUS: Self = Self("M8 3v10M3 8h10");
    pub const REDO: Self = Self("M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 0 0 0 8h3");
    pub const RIGHT: Self = Self("M2.5 8h11M9.5 4l4 4-4 4");
    pub const STAR: Self =
        Self("M8 1.5Q8.5 7.5 14.5 8 8.5 8.5 8 14.5 7.5 8.5 1.5 8 7.5 7.5 8 1.5z");
    pub const SUN: Self = Self(
        "M8 5.2a2.8 2.8 0 1 0 0 5.6a2.8 2.8 0 1 0 0-5.6zM8 1v1M8 14v1M1 8h1M14 8h1M3 3l.7.7M12.3 12.3l.7.7M3 13l.7-.7M12.3 3.7l.7-.7",
    );
    pub const UNDO: Self = Self("M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 0 1 0 8h-3");
    pub const UP: Self = Self("M8 13.5v-11M4 6.5l4-4 4 4");
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub glyph: Glyph,
    #[prop_or_default]
    pub class: Classes,
}

/// An icon is never alone: text beside it or a label on its parent says the same.
#[component]
pub fn Icon(Props { glyph, class }: &Props) -> Html {
    let class = classes!(styled(style), class.clone());
    html! { <svg {class} viewBox="0 0 16 16" aria-hidden="true"><path d={glyph.0} /></svg> }
}

fn style() -> StyleSource {
    css!(
        r#"
        flex: none;
        width: 1em;
        height: 1em;
        fill: none;
        stroke: currentcolor;
        stroke-linecap: round;
        stroke-linejoin: round;
        stroke-width: 1.8;
        "#
    )
}
