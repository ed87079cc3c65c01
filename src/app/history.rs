//! Follows the address bar, and lets Back close a panel.

use std::cell::Cell;

use yew::prelude::*;

use crate::address::Address;
use crate::features::shell::{PanelName, use_shell};
use crate::platform::location;
use crate::store::shell::ShellIntent;

/// The address's fragment. Going to another clears what belonged to the last.
#[hook]
pub fn use_fragment() -> String {
    let (shell, fragment) = (use_shell(), use_state_eq(location::fragment));
    let (show, last) = (fragment.setter(), Cell::new((*fragment).clone()));
    use_effect_with((), move |()| {
        let follow = move || {
            let left = last.replace(location::fragment());
            if left != location::fragment() {
                // These only stand for another address, so leaving one turns no page.
                if !matches!(
                    Address::parse(&left),
                    Address::Home | Address::Editor | Address::Wish(_)
                ) {
                    shell.send(ShellIntent::TurnPage);
                }
                show.set(location::fragment());
            }
        };
        // It may have changed since the first render.
        follow();
        let listener = location::listen(follow);
        move || drop(listener)
    });
    (*fragment).clone()
}

/// An open panel has a spare entry in the history. Closing it some other way leaves that entry,
/// since removing one races with the next link, so Back then goes on past it.
#[hook]
pub fn use_back_for_panels() {
    let (shell, is_open) = (use_shell(), use_context::<Option<PanelName>>().flatten().is_some());
    use_effect_with(is_open, move |&is_open| {
        if is_open && !location::is_on_spare_entry() {
            location::add_spare_entry();
        }
        let spare = || location::is_on_spare_entry().then(location::fragment);
        let last_spare = Cell::new(spare());
        let listener = location::listen(move || {
            if last_spare.replace(spare()) == Some(location::fragment()) && spare().is_none() {
                if is_open { shell.send(ShellIntent::ClosePanel) } else { location::back() }
            }
        });
        move || drop(listener)
    });
}
