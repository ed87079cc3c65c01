//! News that must not be missed: trouble with the save, a refused file, a new version.

use yew::prelude::*;

use super::settings::export_button;
use super::use_shell;
use crate::components::markup::{button, para, when, wrap};
use crate::components::style::{include_css, scoped};
use crate::platform::storage::save;
use crate::save::Notice;

static CSS: &str = include_css!("notices.css");

#[component]
pub fn Notices() -> Html {
    let shell = use_shell();
    let mut rows = Vec::new();
    for notice in save().notices() {
        let export = when(notice != Notice::LevelChanged, || export_button(&shell));
        rows.push(row(
            wording(notice),
            export,
            button("button small", "Dismiss", Callback::from(move |_| save().dismiss(notice))),
        ));
    }
    if let Some(refusal) = &shell.view.refusal {
        rows.push(row(
            refusal,
            Html::default(),
            button("button small", "Dismiss", shell.on(|shell| shell.refuse(None))),
        ));
    }
    if let Some(update) = shell.view.update.clone() {
        let (message, export) = if save().is_kept() {
            ("A new version is ready. Your run will be here after the update.", Html::default())
        } else {
            (
                "A new version is ready. Export first, since your progress is not being kept.",
                export_button(&shell),
            )
        };
        rows.push(row(
            message,
            export,
            button("button small primary", "Update now", Callback::from(move |_| update.accept())),
        ));
    }
    html! { <div class={scoped(CSS)} aria-live="polite">{ for rows }</div> }
}

fn row(message: &str, export: Html, close: Html) -> Html {
    html! { <div role="alert" class="notice paper">{ para("", message) }{ wrap("div", "actions", vec![export, close]) }</div> }
}

fn wording(notice: Notice) -> &'static str {
    match notice {
        Notice::Denied => {
            "This browser denies storage. You can play, but your progress will not be kept once you leave."
        }
        Notice::Full => {
            "Your latest progress could not be saved, because the browser's storage is full. Export it to keep it."
        }
        Notice::Damaged => {
            "Part of your save is damaged. It has been set aside untouched, and the rest has loaded."
        }
        Notice::Newer => {
            "Part of your save was made by a newer version. It has been set aside untouched, and the rest has loaded."
        }
        Notice::LevelChanged => {
            "This level has changed since your last run, so it starts afresh. Any win is kept."
        }
    }
}
