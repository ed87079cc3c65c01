//! Exporting, importing and erasing the whole save.

use gloo::file::{Blob, File};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::{use_save, use_shell};
use crate::platform::files;
use crate::save;
use crate::text::saving as text;
use crate::ui::{Actions, Button, FileButton, Look, Text};

#[component]
pub fn Transfer() -> Html {
    let (shell, save) = (use_shell(), use_save());
    let (is_asking, outcome) = (use_state(|| false), use_state(String::new));
    let report = Callback::from({
        let (is_asking, outcome) = (is_asking.clone(), outcome.clone());
        move |message: String| {
            shell.say(&message);
            is_asking.set(message == text::ERASE_QUESTION);
            outcome.set(message);
        }
    });
    let erase = report.reform({
        let save = save.clone();
        move |_| text::erased(save.erase()).to_owned()
    });
    let import = Callback::from({
        let (save, report) = (save.clone(), report.clone());
        move |file: File| {
            let (save, report) = (save.clone(), report.clone());
            spawn_local(async move {
                report.emit(match files::read(&file, save::MAX_BYTES).await {
                    Ok(bytes) => text::import_report(&file.name(), &save.import(&bytes)),
                    Err(_) => text::not_imported(&file.name(), text::UNREADABLE),
                });
            });
        }
    });
    html! {
        <>
            <h3>{ text::HEADING }</h3>
            <p><Text of={text::where_it_is(save.is_kept())} /></p>
            <Actions>
                if *is_asking {
                    <Button label={text::CANCEL_ERASE} onclick={report.reform(|_| text::NOT_ERASED.into())} />
                    <Button label={text::CONFIRM_ERASE} look={Look::Danger} onclick={erase} />
                } else {
                    <Button label={text::ERASE} onclick={report.reform(|_| text::ERASE_QUESTION.into())} />
                    <FileButton label={text::IMPORT} onchoose={import} />
                    <ExportButton />
                }
            </Actions>
            if !outcome.is_empty() {
                <p><strong><Text of={(*outcome).clone()} /></strong></p>
            }
        </>
    }
}

#[component]
pub fn ExportButton() -> Html {
    let (shell, save) = (use_shell(), use_save());
    let onclick = move |_| shell.say(download_json(text::EXPORT_TITLE, &save.export()));
    html! { <Button label={text::EXPORT} {onclick} /> }
}

/// Hands a file to the browser, and says how that went.
pub fn download_json(title: &str, json: &str) -> String {
    text::downloaded(files::download(title, "json", Blob::new(json)).as_deref())
}
