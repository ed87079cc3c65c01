//! `#/play/<code>`.

use std::sync::Arc;

use yew::prelude::*;

use crate::address::Address;
use crate::components::chrome::use_place;
use crate::components::daily::Practice;
use crate::components::game::Play;
use crate::game_core::Level;
use crate::save::Slot;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: String,
    pub level: Arc<Level>,
}

#[component]
pub fn SharedPage(Props { link, level }: &Props) -> Html {
    use_place(Some(Address::Shared(link.clone())));
    html! { <Play level={level.clone()} slot={Slot::shared(level)} onward={html! { <Practice /> }} /> }
}
