//! The panel from which a win is sent, as words with a link or as a picture.

use gloo::file::File;
use stylist::{StyleSource, css};
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::postcard::Postcard;
use crate::features::play::store::{use_store, use_view};
use crate::features::shell::{Panel, PanelName, Shell, today, use_is_open, use_save, use_shell};
use crate::platform::{clipboard, files, focus, location, share_sheet};
use crate::save::Slot;
use crate::store::shell::ShellIntent;
use crate::text::{sharing as text, shell as shell_text};
use crate::ui::screens::SIDEWAYS;
use crate::ui::{Actions, Button, Checkbox, Look, styled};
use crate::view::goal::goal;
use crate::view::sharing;
use crate::view::shore::Shore;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Option<Slot>,
    pub shore: Shore,
}

#[component]
pub fn Sharing(&Props { slot, shore }: &Props) -> Html {
    let is_won = *use_view(|store| store.own().is_own_win());
    // Left open, it would come back unasked at the next win.
    let (shell, is_open) = (use_shell(), use_is_open(PanelName::Share));
    use_effect_with(is_open && !is_won, move |&is_stale| {
        if is_stale {
            shell.send(ShellIntent::ClosePanel);
        }
    });
    html! {
        if is_won {
            <Panel name={PanelName::Share} title={text::SHARE}>
                <Ways {slot} {shore} />
            </Panel>
        }
    }
}

#[component]
fn Ways(&Props { slot, shore }: &Props) -> Html {
    let (store, save) = (use_store(), use_save());
    let (with_run, picture) = (use_state(|| true), use_state(|| None));
    let story = sharing::story(store.own(), slot, &save, store.coach.par_tick(), today().ok());
    let best = sharing::best_run(store.own(), &sharing::result(store.own(), slot, &save));
    let fragment = sharing::fragment(store.own(), slot, best.as_ref().filter(|_| *with_run));
    let message = text::message(&story, &location::absolute(&fragment));
    html! {
        <div class={styled(style)}>
            <Words message={message.clone()}>
                if let Some(best) = best {
                    <Checkbox label={text::with_run(best.position().tick())} checked={*with_run}
                        onchange={with_run.setter().to_callback()} />
                }
            </Words>
            <Postcard story={story.clone()} {shore} lights={goal(store.own().position())}
                onpaint={picture.setter().to_callback()} />
            if let Some(file) = (*picture).clone() {
                <PictureActions {file} title={story.title} {message} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct WordsProps {
    message: AttrValue,
    children: Html,
}

#[component]
fn Words(WordsProps { message, children }: &WordsProps) -> Html {
    let (shell, field, has_sheet) = (use_shell(), use_node_ref(), share_sheet::exists());
    let copy = Callback::from({
        let (shell, field, message) = (shell.clone(), field.clone(), message.clone());
        move |()| spawn_local(copy(message.clone(), field.clone(), shell.clone()))
    });
    // Without a share sheet, the press that opened the panel has meant Copy.
    use_effect_with((), {
        let copy = copy.clone();
        move |()| {
            if !has_sheet {
                copy.emit(());
            }
        }
    });
    html! {
        <>
            <textarea ref={field} aria-label={shell_text::TEXT_TO_SHARE} readonly=true value={message} rows="4" />
            { children.clone() }
            <Actions>
                if has_sheet {
                    <Button label={text::SEND} look={Look::Primary} onclick={sending(shell, message.clone(), None)} />
                }
                <Button label={text::COPY} look={if has_sheet { Look::Plain } else { Look::Primary }}
                    onclick={copy.reform(drop)} />
            </Actions>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PictureProps {
    file: File,
    title: AttrValue,
    message: AttrValue,
}

#[component]
fn PictureActions(PictureProps { file, title, message }: &PictureProps) -> Html {
    let shell = use_shell();
    let download = {
        let (shell, file, title) = (shell.clone(), file.clone(), title.clone());
        move |_| {
            if let Some(name) = files::download(&title, "png", (*file).clone()) {
                shell.say(text::saved_as(&name));
            }
        }
    };
    html! {
        <Actions>
            if share_sheet::takes(file.as_ref()) {
                <Button label={text::SEND_PICTURE} onclick={sending(shell, message.clone(), Some(file.clone()))} />
            }
            <Button label={text::SAVE_PICTURE} onclick={download} />
        </Actions>
    }
}

fn sending(shell: Shell, message: AttrValue, file: Option<File>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let (shell, message, file) = (shell.clone(), message.clone(), file.clone());
        spawn_local(async move {
            if !share_sheet::offer(&message, file.as_ref().map(File::as_ref)).await {
                shell.say(text::NOT_SENT);
            }
        });
    })
}

/// Where the browser will not copy, the text is selected for the player to.
async fn copy(message: AttrValue, field: NodeRef, shell: Shell) {
    if clipboard::copy(&message).await {
        shell.say(shell_text::COPIED);
    } else if let Some(field) = field.cast::<HtmlTextAreaElement>() {
        focus::give(&field);
        field.select();
        shell.say(shell_text::COPY_BY_HAND);
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;

        textarea {
            resize: vertical;
        }
        @media ${sideways} {
            gap: 6px;
        }
        "#,
        sideways = SIDEWAYS
    )
}
