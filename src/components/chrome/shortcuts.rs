//! Keyboard shortcuts, and the panel that lists them.

use yew::prelude::*;

use super::Panel;
use super::settings::shortcuts_option;
use crate::components::markup::{text, wrap};
use crate::platform::keys;

const SHORTCUTS: [(&str, &str); 13] = [
    ("Enter", "Send a card to the workstation, or back"),
    ("1 to 9", "Lay out that recipe"),
    ("S", "Start"),
    ("T", "Tick"),
    ("Z or Ctrl+Z", "Undo"),
    ("Y or Ctrl+Shift+Z", "Redo"),
    ("R", "Reset"),
    ("H", "Hint"),
    ("W", "Choose the next workstation"),
    ("P", "Read out the position"),
    ("M", "Mute or unmute"),
    ("?", "This list"),
    ("Escape", "Close a panel, or let go of a card"),
];

/// Offers each shortcut to the handler from the latest render, which says if it used it.
#[hook]
pub fn use_shortcuts(handle: Box<dyn Fn(char) -> bool>) {
    let latest = use_mut_ref(|| None);
    latest.replace(Some(handle));
    // Not in an effect, which may run only after the page shows.
    use_memo((), |()| {
        keys::listen(Box::new(move |key| {
            latest.borrow().as_ref().is_some_and(|handle| handle(key))
        }))
    });
}

pub(super) fn shortcuts_panel() -> Html {
    let rows =
        SHORTCUTS.iter().flat_map(|(key, effect)| [text("dt", "", key), text("dd", "", effect)]);
    html! { <Panel title="Keyboard shortcuts">{ wrap("dl", "keys", rows.collect()) }{ shortcuts_option() }</Panel> }
}
