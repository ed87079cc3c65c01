//! `#/play/<code>`: a level from a link.

use std::sync::Arc;

use yew::prelude::*;

use super::play::Play;
use super::shell::Problem;
use crate::game_core::link;
use crate::save::Slot;
use crate::text::shell as text;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
    /// What to offer after a win.
    pub children: Html,
}

/// It is someone else's level, so it does not become the player's place.
#[component]
pub fn SharedPage(Props { link, children }: &Props) -> Html {
    match &*use_memo(link.clone(), |link| link::read(link).map(Arc::new)) {
        Ok(level) => html! {
            <Play level={level.clone()} slot={Slot::shared(level)} onward={children.clone()} />
        },
        Err(error) => html! { <Problem title={text::BAD_LINK} message={error.to_string()} /> },
    }
}
