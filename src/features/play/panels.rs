//! What is in a level's larger panels. Play needs none of it, so its code is fetched apart.

use yew::prelude::*;

use super::attempts::Attempts;
use super::coach::Compare;
use super::help::Help;
use super::sharing::{ChallengePanel, Rival, Ways};
use super::tries::TriesPanel;
use crate::features::shell::use_contents;
use crate::save::Slot;
use crate::ui::apart;
use crate::view::shore::Shore;

#[derive(Clone, PartialEq)]
pub enum Topic {
    Help,
    Compare(Option<Slot>),
    Attempts(Slot),
    Tries,
    Challenge(Rival, Option<Slot>),
    Share(Option<Slot>, Shore),
}

apart!(PANELS in panels, |topic: Topic| match topic {
    Topic::Help => html! { <Help /> },
    Topic::Compare(slot) => html! { <Compare {slot} /> },
    Topic::Attempts(slot) => html! { <Attempts {slot} /> },
    Topic::Tries => html! { <TriesPanel /> },
    Topic::Challenge(rival, slot) => html! { <ChallengePanel {rival} {slot} /> },
    Topic::Share(slot, shore) => html! { <Ways {slot} {shore} /> },
});

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: Topic,
}

#[component]
pub fn Contents(Props { of }: &Props) -> Html {
    use_contents(PANELS.show(of.clone()))
}
