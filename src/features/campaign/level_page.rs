//! `#/level/<id>`.

use std::sync::Arc;

use yew::prelude::*;

use crate::address::Address;
use crate::campaign::{self, Entry};
use crate::features::play::{Play, use_onward_look};
use crate::features::shell::use_place;
use crate::save::Slot;
use crate::store::Lesson;
use crate::ui::LinkButton;
use crate::view::shore::Shore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
}

#[component]
pub fn LevelPage(&Props { entry }: &Props) -> Html {
    let level = Arc::clone(&use_memo((), |()| Arc::new(entry.level())));
    use_place(Address::Level(entry.id.to_owned()));
    let lesson = match entry.id {
        "first-light" => Some(Lesson::Table),
        "two-ways-round" => Some(Lesson::Plan),
        "side-by-side" => Some(Lesson::DraggingJobs),
        _ => None,
    };
    html! {
        <Play {level} slot={Slot::Campaign(entry.id)} {lesson} shore={Shore::of(entry)} onward={html! { <Onward {entry} /> }} />
    }
}

#[component]
fn Onward(&Props { entry }: &Props) -> Html {
    let look = use_onward_look();
    let next = campaign::entries().skip_while(|other| *other != entry).nth(1).unwrap_or(entry);
    html! { <LinkButton label="Next level" href={Address::Level(next.id.to_owned()).to_string()} {look} /> }
}
