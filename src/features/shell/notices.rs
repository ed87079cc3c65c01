//! News that must not be missed: trouble with the save, a refused file, a new version.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::transfer::ExportButton;
use super::{Request, Shell, use_save, use_shell};
use crate::platform::updates::Update;
use crate::save::Notice as SaveNotice;
use crate::store::shell::{Alert, ShellIntent};
use crate::text::{saving as text, shell, tr};
use crate::ui::{Button, Look, Notice, apart, styled, use_fetch};

#[component]
pub fn Notices() -> Html {
    let (shell, save) = (use_shell(), use_save());
    let alert = use_context::<Option<Alert>>().flatten();
    let update = use_context::<Option<Update>>().flatten();
    let about_save = |notice: SaveNotice| {
        let shell = shell.clone();
        html! {
            <Notice key={notice as usize} message={text::notice(notice)}>
                if notice != SaveNotice::LevelChanged {
                    <ExportButton />
                }
                <Button label={tr!("saving-dismiss")} onclick={move |_| shell.ask(Request::DismissNotice(notice))} />
            </Notice>
        }
    };
    html! {
        <div class={styled(style)} aria-live="polite">
            <>{ for save.notices().into_iter().map(about_save) }</>
            if let Some(alert) = alert {
                <AlertNotice {alert} />
            }
            if let Some(update) = update {
                <Notice message={shell::update_is_ready(save.is_kept())}>
                    if !save.is_kept() {
                        <ExportButton />
                    }
                    <Button label={tr!("shell-update")} look={Look::Primary} onclick={move |_| update.accept()} />
                </Notice>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct AlertProps {
    alert: Alert,
}

// Any fault of any file may need words.
apart!(ALERT in panels -> (String, Option<Html>), |(alert, shell): (Alert, Shell)| {
    (shell::alert(&alert), import_button(&alert, shell))
});

#[component]
fn AlertNotice(AlertProps { alert }: &AlertProps) -> Html {
    let (shell, save) = (use_shell(), use_save());
    let is_lost = use_fetch(ALERT.get().err().as_slice()).is_some()
        || matches!(alert, Alert::NotLoaded { .. });
    let (message, offer) = match ALERT.get() {
        Ok(word) => word((alert.clone(), shell.clone())),
        Err(_) if is_lost => (shell::not_loaded(save.is_kept()), None),
        Err(_) => return html! {},
    };
    html! {
        <Notice {message}>
            { offer }
            <Button label={tr!("saving-dismiss")} onclick={move |_| shell.send(ShellIntent::Alert(None))} />
        </Notice>
    }
}

fn import_button(alert: &Alert, shell: Shell) -> Option<Html> {
    let Alert::SaveOffered { name, bytes } = alert.clone() else { return None };
    let then = shell.dispatcher.clone().to_callback().reform(move |outcome| {
        ShellIntent::Alert(Some(Alert::Imported { name: name.clone(), outcome }))
    });
    let onclick = move |_| shell.ask(Request::Import { bytes: bytes.clone(), then: then.clone() });
    Some(html! { <Button label={tr!("saving-import")} look={Look::Primary} {onclick} /> })
}

/// It takes its own room, so it covers nothing, and stays in view when the page scrolls.
fn style() -> StyleSource {
    css!(
        r#"
        position: sticky;
        z-index: var(--above-page);
        top: 0;
        overflow: auto;
        flex: none;
        max-height: 50dvh;
        "#
    )
}
