//! Exporting, importing and erasing the whole save.

use gloo::file::{Blob, File};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{Request, Shell, Worded, use_language, use_save, use_shell};
use crate::game_core::ReadError;
use crate::platform::files;
use crate::save::{self, ImportReport, Notes};
use crate::text::{saving as text, tr};
use crate::ui::{Actions, Button, FileButton, Look, Remark, Text};

#[derive(Clone, PartialEq)]
enum Step {
    Resting,
    ConfirmingErasure,
    NotErased,
    /// Wholly, or not.
    Erased(bool),
    /// Each has the file's name.
    Unreadable(String),
    Imported(String, Result<ImportReport, ReadError>),
}

impl Step {
    fn words(&self) -> Option<String> {
        match self {
            Self::Resting => None,
            Self::ConfirmingErasure => Some(tr!("saving-erase-question")),
            Self::NotErased => Some(tr!("saving-not-erased")),
            Self::Erased(true) => Some(tr!("saving-erased")),
            Self::Erased(false) => Some(tr!("saving-partly-erased")),
            Self::Unreadable(name) => Some(text::not_imported(name, None)),
            Self::Imported(name, outcome) => Some(text::import_report(name, outcome)),
        }
    }
}

#[component]
pub fn Transfer() -> Html {
    let (shell, save, step) = (use_shell(), use_save(), use_state(|| Step::Resting));
    let language = use_language();
    let enter = Callback::from({
        let (shell, step) = (shell.clone(), step.setter());
        move |next: Step| {
            next.words().into_iter().for_each(|words| shell.say(words));
            step.set(next);
        }
    });
    // An erasure takes the choice of language with it, and must then be told in the browser's.
    use_effect_with(language, {
        let (shell, words) = (shell.clone(), step.words());
        move |_| words.into_iter().for_each(|words| shell.say(words))
    });
    let erase = {
        let (shell, then) = (shell.clone(), enter.reform(Step::Erased));
        move |_| shell.ask(Request::Erase { then: then.clone() })
    };
    let onchoose = {
        let enter = enter.clone();
        move |file| spawn_local(import(file, shell.clone(), enter.clone()))
    };
    html! {
        <Worded>
            <h3>{ tr!("saving-heading") }</h3>
            <p><Text of={if save.is_kept() { tr!("saving-is-kept") } else { tr!("saving-is-not-kept") }} /></p>
            <EvictionAdvice />
            if *step == Step::ConfirmingErasure {
                <p><strong>{ tr!("saving-erase-question") }</strong></p>
            }
            <Actions>
                if *step == Step::ConfirmingErasure {
                    <Button label={tr!("saving-cancel-erase")} onclick={enter.reform(|_| Step::NotErased)} />
                    <Button label={tr!("saving-confirm-erase")} look={Look::Danger} onclick={erase} />
                } else {
                    <Button label={tr!("saving-erase")} onclick={enter.reform(|_| Step::ConfirmingErasure)} />
                    <FileButton label={tr!("saving-import")} {onchoose} />
                    <ExportButton />
                }
            </Actions>
            if let Some(report) = step.words().filter(|_| *step != Step::ConfirmingErasure) {
                <p><strong><Text of={report} /></strong></p>
            }
        </Worded>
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

async fn import(file: File, shell: Shell, enter: Callback<Step>) {
    let name = file.name();
    match files::read(&file, save::MAX_BYTES).await {
        Ok(bytes) => {
            let then = enter.reform(move |outcome| Step::Imported(name.clone(), outcome));
            shell.ask(Request::Import { bytes: bytes.into(), then });
        }
        Err(_) => enter.emit(Step::Unreadable(name)),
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
