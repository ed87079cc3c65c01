//! The strip at the foot of every page. It holds the status line, and never scrolls away.

use yew::prelude::*;

use super::status_line::StatusLine;
use crate::components::markup::wrap;
use crate::components::style::{flags, include_css, scoped};

static CSS: &str = include_css!("dock.css");

/// Small controls, the status line, a note, and the page's main button.
pub fn dock(controls: Vec<Html>, note: Html, main: Html) -> Html {
    let class = flags(scoped(CSS), &[("dock", true), ("bare", main == Html::default())]);
    let parts = vec![
        wrap("div", "dock-controls", controls),
        html! { <StatusLine /> },
        wrap("div", "dock-note", vec![note]),
        wrap("div", "dock-main", vec![main]),
    ];
    html! { <div {class}>{ for parts }</div> }
}
