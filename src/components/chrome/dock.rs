//! The strip at the foot of every page. It holds the status line, and never scrolls away.

use yew::prelude::*;

use super::status_line::StatusLine;
use crate::components::markup::wrap;
use crate::components::style::{include_css, scoped};

static CSS: &str = include_css!("dock.css");

/// Small controls, the status line, a note, and the page's main button.
pub fn dock(controls: Vec<Html>, note: Html, main: Html) -> Html {
    let parts = vec![
        wrap("div", "dock-controls", controls),
        html! { <StatusLine /> },
        wrap("div", "dock-note", vec![note]),
        wrap("div", "dock-main", vec![main]),
    ];
    wrap("div", scoped(CSS), parts)
}
