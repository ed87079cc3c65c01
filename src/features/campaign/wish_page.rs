//! `#/level/<id>/wish/<number>`: a level with one thing different.

use std::rc::Rc;
use std::sync::Arc;

use yew::prelude::*;

use super::new_ending::use_new_ending;
use super::wish_panel::wish_panel;
use crate::address::Address;
use crate::campaign::Entry;
use crate::features::play::Play;
use crate::features::shell::{PanelButton, PanelName, use_language, use_place, use_save};
use crate::platform::location;
use crate::save::Slot;
use crate::text::{tr, wishes as text};
use crate::ui::{LinkButton, Look};
use crate::view::coast::{address_of, level_after};
use crate::view::shore::Shore;
use crate::view::wishes::{can_wish, next_wish, wishing};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
    pub choice: usize,
}

#[component]
pub fn WishPage(&Props { entry, choice }: &Props) -> Html {
    let (save, new_ending) = (use_save(), use_new_ending());
    let wished = use_memo(can_wish(entry, &save), |_| {
        let (level, wishing) = wishing(entry, choice, &save)?;

        Some((Arc::new(level), Rc::new(wishing)))
    });
    use_language();
    use_place(Address::UnderWish(entry.id.to_owned(), choice));
    // A link may have come from a friend, or the save been erased.
    use_effect_with(wished.is_none(), move |&is_barred| {
        if is_barred {
            location::replace(&address_of(entry));
        }
    });
    let Some((level, wishing)) = (*wished).clone() else { return html! {} };
    let preface = text::brief(wishing.wish, &entry.level(), entry.par);

    // Someone who is making their way along the coast goes on. Anyone else has more to wish for.
    let is_dark = |next: &&Entry| save.result(Slot::Campaign(next.id)).best().is_none();
    let way_on = match (level_after(entry, &save).filter(is_dark), next_wish(entry, &save)) {
        (Some(next), _) => Some((tr!("campaign-next-level"), address_of(next))),
        (None, next) => next.map(|next| (tr!("wishes-next"), Address::Wish(next.id.to_owned()))),
    };
    let onward = html! {
        <>
            if let Some((label, address)) = &way_on {
                <LinkButton label={label.clone()} href={address.to_string()} look={Look::Primary} />
            }
            <LinkButton label={tr!("wishes-see-star")} href={Address::Levels.to_string()}
                look={if way_on.is_some() { Look::Plain } else { Look::Primary }} />
        </>
    };
    let onward = new_ending.unwrap_or(onward);
    let offer = html! { <PanelButton opens={PanelName::Wishes} label={tr!("wishes-change")} /> };
    let tools = html! {
        <LinkButton label={tr!("wishes-leave")} href={address_of(entry).to_string()} look={Look::Quiet} />
    };
    html! {
        <Play {level} slot={Slot::Wish(entry.id, choice)} shore={Shore::of(entry)}
            caption={text::label(wishing.wish)} {wishing} {preface} {offer} {tools} {onward}>
            { wish_panel(entry, Some(choice)) }
        </Play>
    }
}
