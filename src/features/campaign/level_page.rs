//! `#/level/<id>`.

use std::sync::Arc;

use yew::prelude::*;

use super::new_ending::use_new_ending;
use super::wish_panel::wish_panel;
use crate::campaign::Entry;
use crate::features::play::{Play, use_onward};
use crate::features::shell::{PanelButton, PanelName, use_language, use_place, use_save};
use crate::save::Slot;
use crate::store::Lesson;
use crate::text::tr;
use crate::ui::{LinkButton, Look};
use crate::view::coast::{address_of, way_on};
use crate::view::shore::Shore;
use crate::view::wishes::can_wish;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
}

#[component]
pub fn LevelPage(&Props { entry }: &Props) -> Html {
    let level = Arc::clone(&use_memo((), |()| Arc::new(entry.level())));
    let can_wish = can_wish(entry, &use_save());
    use_language();
    use_place(address_of(entry));
    let tools = html! {
        if can_wish {
            <PanelButton opens={PanelName::Wishes} label={tr!("wishes-make")} look={Look::Quiet} />
        }
    };
    let onward = use_new_ending().unwrap_or_else(|| html! { <Onward {entry} /> });
    let shore = Shore::of(entry);
    let (caption, preface) = match shore.is_summit() {
        true => (tr!("campaign-summit"), tr!("campaign-summit-preface")),
        false => Default::default(),
    };
    html! {
        <Play {level} slot={Slot::Campaign(entry.id)} lesson={Lesson::of_level(entry.id)}
            {shore} {caption} {preface} {tools} onward={html! { <>{ onward }<WishButton {entry} /></> }}>
            if can_wish {
                { wish_panel(entry, None) }
            }
        </Play>
    }
}

#[component]
fn Onward(&Props { entry }: &Props) -> Html {
    let (save, look) = (use_save(), use_onward().look);
    let (label, address) = way_on(entry, &save);
    html! { <LinkButton {label} href={address.to_string()} {look} /> }
}

/// After a late win it waits under More, since Try for par leads.
#[component]
fn WishButton(&Props { entry }: &Props) -> Html {
    let (save, onward) = (use_save(), use_onward());
    html! {
        if can_wish(entry, &save) && (onward.look == Look::Primary || onward.is_whole) {
            <PanelButton opens={PanelName::Wishes} label={tr!("wishes-make")} />
        }
    }
}
