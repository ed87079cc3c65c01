//! The ways out of the editor and into it: a link, and files.

use yew::prelude::*;

use super::editing::use_editing;
use super::section::sheet;
use crate::features::shell::{Request, Share, download_json, use_save, use_shell};
use crate::game_core::link;
use crate::platform::location;
use crate::text::{editor as text, levels, tr};
use crate::ui::{Actions, Button, FileButton, Remark, paper};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: AttrValue,
}

#[component]
pub fn Exports(Props { id }: &Props) -> Html {
    let (shell, save, editing) = (use_shell(), use_save(), use_editing());
    let download = {
        let (shell, editing) = (shell.clone(), editing.clone());
        move |_| {
            shell.say(download_json(&levels::draft_title(&editing.draft), &editing.draft.to_json()))
        }
    };
    let share = editing.level.clone().map(|level| {
        // A link that is on show belongs to the level as it was, so an edit clears it.
        let key = level.to_json();
        let compose = move |()| location::absolute(&link::write(&level));
        html! { <Share {key} label={tr!("editor-share")} {compose} /> }
    });
    html! {
        <div class={classes!(paper(), sheet())}>
            <Actions>
                <>{ share }</>
                <Button label={tr!("editor-save-file")} onclick={download} />
                <FileButton label={tr!("editor-open-file")} onchoose={move |file| shell.ask(Request::OpenFile(file))} />
            </Actions>
            <Remark of={text::where_it_is(save.is_kept(), save.draft(id).is_some())} />
        </div>
    }
}
