//! Pages with nothing to play: one that explains why, and one that is about to have something.

use yew::prelude::*;

use super::{Frame, dock};
use crate::address::Address;
use crate::campaign::FIRST_LIGHT;
use crate::components::markup::{link, para, wrap};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub cause: String,
}

/// Names the cause, and offers the way back.
#[component]
pub fn Problem(props: &Props) -> Html {
    let ways_back = vec![
        link("button primary", "Back to the levels", &Address::Levels),
        link("button", "Play First Light", &Address::Level(FIRST_LIGHT.id.to_owned())),
    ];
    page(props.title, vec![para("", &props.cause), wrap("div", "actions", ways_back)])
}

pub fn waiting(title: &'static str, message: &str) -> Html {
    page(title, vec![para("", message)])
}

fn page(title: &'static str, content: Vec<Html>) -> Html {
    html! {
        <Frame {title}>
            { wrap("div", "message paper", content) }
            { dock(Vec::new(), Html::default(), Html::default()) }
        </Frame>
    }
}
