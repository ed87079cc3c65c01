//! The way from a level to the editor, which asks first if that would give par away.
//! While par is secret, the only way there is to give up.

use yew::prelude::*;

use super::store::use_store;
use crate::features::shell::{PanelButton, PanelName, Request, use_save, use_shell};
use crate::game_core::level::Draft;
use crate::save::Slot;
use crate::store::shell::ShellIntent;
use crate::text::tr;
use crate::ui::{Actions, Button, Look};
use crate::view::sharing;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
    /// It is the warning, and not the button in the menu.
    #[prop_or_default]
    pub is_warning: bool,
}

#[component]
pub fn Remix(&Props { slot, is_warning }: &Props) -> Html {
    let (store, save, shell) = (use_store(), use_save(), use_shell());
    let result = sharing::result(store.own(), Some(slot), &save);
    let remix = {
        let (shell, level) = (shell.clone(), store.position().shared_level());
        let spoiled = is_warning.then_some(slot);
        move |_| shell.ask(Request::Remix { spoiled, level: Draft::from(&*level) })
    };
    html! {
        if store.own().is_par_secret() {
            <PanelButton opens={PanelName::Tries} label={tr!("nightly-give-up")} look={Look::Quiet} />
        } else if is_warning {
            <p>{ tr!("play-remix-spoils") }</p>
            <Actions>
                <Button label={tr!("play-keep-playing")} look={Look::Primary}
                    onclick={move |_| shell.send(ShellIntent::ClosePanel)} />
                <Button label={tr!("play-remix-anyway")} onclick={remix} />
            </Actions>
        } else if sharing::can_be_spoiled(&result, store.coach.par.as_ref()) {
            <PanelButton opens={PanelName::Remix} label={tr!("play-remix")} look={Look::Quiet} />
        } else {
            <Button label={tr!("play-remix")} look={Look::Quiet} onclick={remix} />
        }
    }
}
