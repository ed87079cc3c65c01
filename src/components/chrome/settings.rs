//! Options, and export, import and erase.

use wasm_bindgen_futures::spawn_local;
use web_sys::File;
use yew::prelude::*;

use super::{Panel, PanelName, Shell, file_button, use_shell};
use crate::components::markup::{button, para, text, wrap};
use crate::game_core::words;
use crate::platform::files;
use crate::platform::storage::save;
use crate::save::{self, Settings as Options};

#[component]
pub fn Settings() -> Html {
    let shell = use_shell();
    let (erasing, result) = (use_state(|| false), use_state(String::new));
    let report = {
        let (shell, result) = (shell.clone(), result.clone());
        Callback::from(move |message: String| {
            shell.say(message.clone());
            result.set(message);
        })
    };
    let ask = |asking| {
        let (erasing, report) = (erasing.clone(), report.clone());
        Callback::from(move |_| {
            erasing.set(asking);
            report.emit(if asking { ERASE_QUESTION } else { "Nothing was erased." }.to_owned());
        })
    };
    let actions = if *erasing {
        let (erasing, report) = (erasing.clone(), report.clone());
        let erase = Callback::from(move |_| {
            save().erase();
            erasing.set(false);
            report.emit("Everything was erased.".to_owned());
        });
        vec![
            button("button small", "Keep it all", ask(false)),
            button("button small danger", "Yes, erase everything", erase),
        ]
    } else {
        let report = report.clone();
        let import = Callback::from(move |file| spawn_local(import(file, report.clone())));
        vec![
            button("button small", "Erase", ask(true)),
            file_button("Import", import),
            export_button(&shell),
        ]
    };
    let kept = if save().is_kept() {
        "Your runs, wins and levels are saved in this browser only. An import adds to them."
    } else {
        "This browser is not keeping your progress. Export it before you leave."
    };

    html! {
        <Panel title="Settings">
            { option("Sound", |options| &mut options.sound) }
            { option("Warn me as soon as a win is out of reach", |options| &mut options.warn) }
            { shortcuts_option() }
            { wrap("div", "actions", vec![button("button small", "List the shortcuts", shell.toggler(PanelName::Shortcuts))]) }
            { text("h3", "", "Your progress") }
            { para("", kept) }
            { wrap("div", "actions", actions) }
            { para(if *erasing { "caution" } else { "remark" }, &result) }
        </Panel>
    }
}

const ERASE_QUESTION: &str =
    "Erase every run, win, streak and level of your own? This cannot be undone.";

pub(super) fn shortcuts_option() -> Html {
    option("Keyboard shortcuts", |options| &mut options.shortcuts)
}

fn option(label: &'static str, field: fn(&mut Options) -> &mut bool) -> Html {
    let checked = *field(&mut save().settings());
    let onchange = move |_| save().change_settings(|options| *field(options) = !checked);
    html! { <label class="option"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

pub(super) fn toggle_sound(shell: &Shell) {
    save().change_settings(|options| options.sound = !options.sound);
    shell.say(if save().settings().sound { "Sound is on." } else { "Sound is off." }.to_owned());
}

pub(super) fn export_button(shell: &Shell) -> Html {
    button(
        "button small",
        "Export",
        shell.on(|shell| shell.say(files::save("Beacon Table save", &save().export()))),
    )
}

async fn import(file: File, report: Callback<String>) {
    let bytes = files::read(&file, save::MAX_BYTES).await;
    let name = words::quoted(&file.name());
    report.emit(
        match bytes.and_then(|bytes| save().import(&bytes).map_err(|error| error.to_string())) {
            Ok(_) => format!("{name} was merged with your progress."),
            Err(cause) => format!("{name} was not imported, and nothing has changed. {cause}"),
        },
    );
}
