//! Exporting, importing and erasing the whole save.

use gloo::file::{Blob, File};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Request, Shell, use_save, use_shell};
use crate::platform::files;
use crate::save::{self, Notes};
use crate::text::{saving as text, tr};
use crate::ui::{Actions, Button, FileButton, Look, Remark, Text};

#[derive(Clone, PartialEq)]
enum Step {
    Resting,
    ConfirmingErasure,
    /// What became of an import or an erasure.
    Reporting(String),
}

impl Step {
    fn words(&self) -> Option<String> {
        match self {
            Self::Resting => None,
            Self::ConfirmingErasure => Some(tr!("saving-erase-question")),
            Self::Reporting(report) => Some(report.clone()),
        }
    }
}

#[component]
pub fn Transfer() -> Html {
    let (shell, save, step) = (use_shell(), use_save(), use_state(|| Step::Resting));
    let enter = Callback::from({
        let (shell, step) = (shell.clone(), step.setter());
        move |next: Step| {
            next.words().into_iter().for_each(|words| shell.say(words));
            step.set(next);
        }
    });
    let report = enter.reform(Step::Reporting);
    let erased = |wholly| if wholly { tr!("saving-erased") } else { tr!("saving-partly-erased") };
    let erase = {
        let (shell, then) = (shell.clone(), report.reform(erased));
        move |_| shell.ask(Request::Erase { then: then.clone() })
    };
    let onchoose = {
        let report = report.clone();
        move |file| spawn_local(import(file, shell.clone(), report.clone()))
    };
    html! {
        <>
            <h3>{ tr!("saving-heading") }</h3>
            <p><Text of={if save.is_kept() { tr!("saving-is-kept") } else { tr!("saving-is-not-kept") }} /></p>
            <EvictionAdvice />
            if *step == Step::ConfirmingErasure {
                <p><strong>{ tr!("saving-erase-question") }</strong></p>
            }
            <Actions>
                if *step == Step::ConfirmingErasure {
                    <Button label={tr!("saving-cancel-erase")} onclick={report.reform(|_| tr!("saving-not-erased"))} />
                    <Button label={tr!("saving-confirm-erase")} look={Look::Danger} onclick={erase} />
                } else {
                    <Button label={tr!("saving-erase")} onclick={enter.reform(|_| Step::ConfirmingErasure)} />
                    <FileButton label={tr!("saving-import")} {onchoose} />
                    <ExportButton />
                }
            </Actions>
            if let Step::Reporting(report) = &*step {
                <p><strong><Text of={report.clone()} /></strong></p>
            }
        </>
    }
}

/// A quiet line, for a browser that has not promised to keep the save.
#[component]
pub fn EvictionAdvice() -> Html {
    let save = use_save();
    html! {
        if save.get::<Notes>().may_be_cleared {
            <Remark of={tr!("saving-may-be-evicted")} />
        }
    }
}

async fn import(file: File, shell: Shell, report: Callback<String>) {
    let name = file.name();
    match files::read(&file, save::MAX_BYTES).await {
        Ok(bytes) => {
            let then = report.reform(move |outcome| text::import_report(&name, &outcome));
            shell.ask(Request::Import { bytes: bytes.into(), then });
        }
        Err(_) => report.emit(text::not_imported(&name, None)),
    }
}

#[component]
pub fn ExportButton() -> Html {
    let (shell, save) = (use_shell(), use_save());
    let onclick = move |_| shell.say(download_json(&tr!("saving-export-title"), &save.export()));
    html! { <Button label={tr!("saving-export")} {onclick} /> }
}

/// Hands a file to the browser, and says how that went.
pub fn download_json(title: &str, json: &str) -> String {
    text::downloaded(files::download(title, "json", Blob::new(json)).as_deref())
}
