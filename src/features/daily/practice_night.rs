//! `#/nightly/practice/<weekday>/<seed>`: a nightly that belongs to no date.

use yew::prelude::*;

use super::dealing::{Dealing, Order, use_deal};
use super::practice::DealButton;
use crate::features::play::Play;
use crate::features::shell::use_language;
use crate::game_core::nightly::Night;
use crate::save::{Series, Slot};
use crate::text::{nightly, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub night: Night,
    pub seed: u32,
}

#[component]
pub fn PracticeNight(&Props { night, seed }: &Props) -> Html {
    use_language();
    let Some((level, secret_par)) = use_deal(Some(Order::PracticeNight(night, seed))) else {
        return html! { <Dealing series={Series::Nightly} /> };
    };
    let (slot, (preface, caption)) =
        (Slot::PracticeNight(night, seed), nightly::heading(night, None));
    let offer = html! { <DealButton label={tr!("daily-new-deal")} {night} /> };
    let onward = html! { <DealButton label={tr!("daily-another")} {night} /> };
    html! {
        <Play {level} {slot} {secret_par} {preface} {caption} {offer} {onward} />
    }
}
