//! `#/play/<code>`.

use std::sync::Arc;

use yew::prelude::*;

use crate::address::Address;
use crate::components::chrome::{Problem, use_place};
use crate::components::daily::Practice;
use crate::components::game::Play;
use crate::game_core::link;
use crate::save::Slot;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: String,
}

#[component]
pub fn SharedPage(props: &Props) -> Html {
    let level = use_memo((), |()| link::read(&props.link).map(Arc::new));
    use_place(level.is_ok().then(|| Address::Shared(props.link.clone())));
    match &*level {
        Ok(level) => {
            html! { <Play level={level.clone()} slot={Slot::shared(level)} onward={html! { <Practice /> }} /> }
        }
        Err(error) => {
            html! { <Problem title="This link cannot be opened" cause={error.to_string()} /> }
        }
    }
}
