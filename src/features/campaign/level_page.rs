//! `#/level/<id>`.

use std::sync::Arc;

use yew::prelude::*;

use crate::address::Address;
use crate::campaign::Entry;
use crate::features::play::{Play, use_onward};
use crate::features::shell::{use_place, use_save};
use crate::save::Slot;
use crate::store::Lesson;
use crate::text::campaign as text;
use crate::ui::LinkButton;
use crate::view::coast::{address_of, level_after};
use crate::view::shore::Shore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
}

#[component]
pub fn LevelPage(&Props { entry }: &Props) -> Html {
    let level = Arc::clone(&use_memo((), |()| Arc::new(entry.level())));
    use_place(address_of(entry));
    html! {
        <Play {level} slot={Slot::Campaign(entry.id)} lesson={Lesson::of_level(entry.id)}
            shore={Shore::of(entry)} onward={html! { <Onward {entry} /> }} />
    }
}

#[component]
fn Onward(&Props { entry }: &Props) -> Html {
    let (save, look) = (use_save(), use_onward().look);
    let (label, address) = match level_after(entry, &save) {
        Some(next) => (text::NEXT_LEVEL, address_of(next)),
        None => (text::SEE_ENDING[Shore::of(entry).act], Address::Levels),
    };
    html! { <LinkButton {label} href={address.to_string()} {look} /> }
}
