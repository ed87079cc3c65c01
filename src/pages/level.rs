//! `#/level/<id>`.

use std::sync::Arc;

use yew::prelude::*;

use crate::address::Address;
use crate::campaign::{self, Entry};
use crate::components::chrome::{use_place, use_shell};
use crate::components::game::Play;
use crate::components::markup::link;
use crate::game_core::Level;
use crate::platform::storage::save;
use crate::save::Slot;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
    pub level: Arc<Level>,
}

#[component]
pub fn LevelPage(Props { entry, level }: &Props) -> Html {
    // What the banner offers depends on the save.
    use_shell();
    use_place(Some(Address::Level(entry.id.to_owned())));
    html! { <Play level={level.clone()} slot={Slot::Campaign(entry.id)} onward={onward(entry)} /> }
}

/// The next level; after the last, the first that is still dark; with none dark, the ending.
fn onward(here: &Entry) -> Html {
    let is_dark = |entry: &&Entry| {
        *entry != here && save().progress(&Slot::Campaign(entry.id)).best.is_none()
    };
    let Some(dark) = campaign::entries().find(is_dark) else {
        return link("button small primary", "See the coast alight", &Address::Levels);
    };
    let next = campaign::entries().skip_while(|entry| *entry != here).nth(1).unwrap_or(dark);
    link("button small primary", "Next level", &Address::Level(next.id.to_owned()))
}
