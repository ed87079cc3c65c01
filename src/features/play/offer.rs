//! A slip in the header, for one button that must be seen even where the tools are in the menu.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::ui::screens::SMALL;
use crate::ui::styled;

pub fn slip(button: Html) -> Html {
    html! { <div class={styled(style)}>{ button }</div> }
}

/// On a small screen its words take two short lines, so that the header grows no taller.
fn style() -> StyleSource {
    css!(
        r#"
        --text: var(--lamplight);
        --control-edge: var(--gold);

        display: flex;
        flex: none;
        margin-right: 6px;

        [role="dialog"] & {
            display: none;
        }
        & > a,
        & > button {
            min-height: 30px;
        }
        @media ${small} {
            & > a,
            & > button {
                width: min-content;
                padding: 0 6px;
                font: 700 min(0.72rem, 13px) / 1.05 var(--sans);
                text-align: center;
                word-break: keep-all;
            }
        }
        "#,
        small = SMALL
    )
}
