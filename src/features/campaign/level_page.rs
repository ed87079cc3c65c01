//! `#/level/<id>`.

use std::sync::Arc;

use yew::prelude::*;

use super::wish_panel::wish_panel;
use crate::address::Address;
use crate::campaign::Entry;
use crate::features::play::{Play, use_onward};
use crate::features::shell::{PanelButton, PanelName, use_place, use_save, use_shell};
use crate::save::Slot;
use crate::store::Lesson;
use crate::store::shell::ShellIntent;
use crate::text::{campaign as text, wishes};
use crate::ui::{LinkButton, Look};
use crate::view::coast::{address_of, level_after};
use crate::view::shore::Shore;
use crate::view::wishes::can_wish;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub entry: &'static Entry,
    /// It opens with its wishes on offer, if the player has earned them.
    #[prop_or_default]
    pub invites: bool,
}

#[component]
pub fn LevelPage(&Props { entry, invites }: &Props) -> Html {
    let level = Arc::clone(&use_memo((), |()| Arc::new(entry.level())));
    let (shell, can_wish) = (use_shell(), can_wish(entry, &use_save()));
    use_place(address_of(entry));
    use_effect_with((), move |()| {
        if invites && can_wish {
            shell.send(ShellIntent::Toggle(PanelName::Wishes));
        }
    });
    let tools = html! {
        if can_wish {
            <PanelButton opens={PanelName::Wishes} label={wishes::MAKE} look={Look::Quiet} />
        }
    };
    html! {
        <Play {level} slot={Slot::Campaign(entry.id)} lesson={Lesson::of_level(entry.id)}
            shore={Shore::of(entry)} {tools} onward={html! { <><Onward {entry} /><WishButton {entry} /></> }}>
            if can_wish {
                { wish_panel(entry, None) }
            }
        </Play>
    }
}

#[component]
fn Onward(&Props { entry, .. }: &Props) -> Html {
    let (save, look) = (use_save(), use_onward().look);
    let (label, address) = match level_after(entry, &save) {
        Some(next) => (text::NEXT_LEVEL, address_of(next)),
        None => (text::SEE_ENDING[Shore::of(entry).act], Address::Levels),
    };
    html! { <LinkButton {label} href={address.to_string()} {look} /> }
}

/// After a late win it waits under More, since Try for par leads.
#[component]
fn WishButton(&Props { entry, .. }: &Props) -> Html {
    let (save, onward) = (use_save(), use_onward());
    html! {
        if can_wish(entry, &save) && (onward.look == Look::Primary || onward.is_whole) {
            <PanelButton opens={PanelName::Wishes} label={wishes::MAKE} />
        }
    }
}
