//! Keyboard shortcuts, and the list of them.

use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::settings::{Setting, Switch};
use super::{PanelName, Request, SettingChange, use_contents, use_save, use_shell};
use crate::platform::keys::{self, Shortcut};
use crate::save::Settings;
use crate::store::shell::ShellIntent;
use crate::text::{shell as text, tr};
use crate::ui::{apart, styled, use_listener};

/// Offers each shortcut to a handler, which says whether it had a use for it.
#[hook]
pub fn use_shortcuts(handle: Callback<Shortcut, bool>) {
    let save = use_save();
    use_listener(
        "keydown",
        Callback::from(move |event: Event| {
            // Autofill sends a `keydown` that is no keyboard event.
            let shortcut = event.dyn_ref().and_then(keys::shortcut);
            if shortcut
                .is_some_and(|shortcut| save.get::<Settings>().shortcuts && handle.emit(shortcut))
            {
                event.prevent_default();
            }
        }),
    );
}

/// The shortcuts that work on every page but a form.
#[hook]
pub(super) fn use_shell_keys(is_form: bool) {
    let (shell, save) = (use_shell(), use_save());
    use_shortcuts(Callback::from(move |shortcut| {
        match shortcut {
            _ if is_form => return false,
            Shortcut::Letter('?') => shell.send(ShellIntent::Toggle(PanelName::Shortcuts)),
            Shortcut::Letter('m') => {
                shell.ask(Request::ChangeSetting(SettingChange::Sound(
                    !save.get::<Settings>().sound,
                )));
                let is_on = save.get::<Settings>().sound;
                shell.say(if is_on { tr!("shell-sound-is-on") } else { tr!("shell-sound-is-off") });
            }
            _ => return false,
        }
        true
    }));
}

apart!(SHORTCUTS in panels, |(): ()| keys());

#[component]
pub(super) fn Shortcuts() -> Html {
    use_contents(SHORTCUTS.show(()))
}

fn keys() -> Html {
    html! {
        <>
            <dl class={styled(style)}>
                for (key, effect) in text::keys() {
                    <dt>{ key }</dt>
                    <dd>{ effect }</dd>
                }
            </dl>
            <Switch of={Setting::Shortcuts} />
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: auto 1fr;
        gap: 6px 14px;

        dt {
            font-weight: 700;
        }
        "#
    )
}
