//! The panel from which a win is sent, as words with a link or as a picture.

use std::cell::Cell;

use gloo::file::File;
use stylist::{StyleSource, css};
use web_sys::{HtmlTextAreaElement, ShareData};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::postcard::Postcard;
use crate::features::play::panels::{Contents, Topic};
use crate::features::play::store::{use_store, use_view};
use crate::features::shell::{
    Panel, PanelName, today, use_aloud, use_is_open, use_save, use_shell,
};
use crate::platform::share_sheet::{self, Outcome};
use crate::platform::{clipboard, files, focus, location};
use crate::save::Slot;
use crate::store::shell::ShellIntent;
use crate::text::{sharing as text, tr};
use crate::ui::screens::SIDEWAYS;
use crate::ui::{Actions, Button, Checkbox, Look, Text, styled};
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
    let can_share = *use_view(|store| sharing::can_share(store.own()));
    // Left open, it would come back unasked at the next win.
    let (shell, is_open) = (use_shell(), use_is_open(PanelName::Share));
    use_effect_with(is_open && !can_share, move |&is_stale| {
        if is_stale {
            shell.send(ShellIntent::ClosePanel);
        }
    });
    html! {
        if can_share {
            <Panel name={PanelName::Share} title={tr!("sharing-share")}>
                <Contents of={Topic::Share(slot, shore)} />
            </Panel>
        }
    }
}

#[component]
pub fn Ways(&Props { slot, shore }: &Props) -> Html {
    let (store, save, field) = (use_store(), use_save(), use_node_ref());
    // A nightly's link is short unless the player asks for more.
    let (with_run, picture) = (use_state(|| store.own().tries().is_none()), use_state(|| None));
    let story = sharing::story(store.own(), slot, &save, store.coach.par_tick(), today().ok());
    let best = sharing::best_run(store.own(), &sharing::result(store.own(), slot, &save));
    let challenge = best.as_ref().filter(|_| *with_run);
    let link = location::absolute(&sharing::fragment(store.own(), slot, challenge));
    let (message, has_challenge) =
        (AttrValue::from(text::message(&story, &link)), challenge.is_some());

    // The sheet covers the status line on a phone, so it says for itself what became of a press.
    let news = use_state(|| (0, String::new()));
    let tell = use_callback((), {
        let (news, presses) = (news.setter(), Cell::new(0));
        move |words, ()| news.set((presses.replace(presses.get() + 1), words))
    });
    use_aloud(news.1.clone(), news.0);

    // Without a share sheet, the press that opened the panel has meant Copy.
    let has_sheet = share_sheet::exists();
    let has_copied = use_mut_ref(|| !has_sheet);
    let copy = Callback::from({
        let (message, field, tell, has_copied) =
            (message.clone(), field.clone(), tell.clone(), has_copied.clone());
        move |()| {
            has_copied.replace(true);
            spawn_local(copy(message.clone(), has_challenge, field.clone(), tell.clone()));
        }
    });
    // The clipboard follows the message, so it never keeps a challenge that was taken out.
    use_effect_with(message.clone(), {
        let copy = copy.clone();
        move |_| {
            if has_copied.take() {
                copy.emit(());
            }
        }
    });
    let send = sending(share_sheet::words(&message), text::sent(has_challenge), tell.clone());
    html! {
        <div class={styled(style)}>
            <textarea ref={field} aria-label={tr!("shell-text-to-share")} readonly=true value={message} rows="4" />
            if let Some(best) = best {
                <Checkbox label={tr!("sharing-with-run", tick = best.position().tick())} checked={*with_run}
                    onchange={with_run.setter().to_callback()} />
            }
            <Actions>
                if has_sheet {
                    <Button label={tr!("sharing-send")} look={Look::Primary} onclick={send} />
                }
                <Button label={tr!("sharing-copy")} look={if has_sheet { Look::Plain } else { Look::Primary }}
                    onclick={copy.reform(drop)} />
                <Text of={news.1.clone()} class="news" />
            </Actions>
            <Postcard story={story.clone()} {shore} lights={goal(store.own().position())}
                onpaint={picture.setter().to_callback()} />
            if let Some(file) = (*picture).clone() {
                { picture_actions(file, story.title, tell) }
            }
        </div>
    }
}

fn picture_actions(file: File, title: String, tell: Callback<String>) -> Html {
    let send = share_sheet::file(file.as_ref())
        .map(|it| sending(it, tr!("sharing-picture-sent"), tell.clone()));
    let download = move |_| {
        if let Some(name) = files::download(&title, "png", (*file).clone()) {
            tell.emit(tr!("sharing-saved-as", name));
        }
    };
    html! {
        <Actions>
            if let Some(onclick) = send {
                <Button label={tr!("sharing-send-picture")} {onclick} />
            }
            <Button label={tr!("sharing-save-picture")} onclick={download} />
        </Actions>
    }
}

fn sending(data: ShareData, sent: String, tell: Callback<String>) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        let (data, sent, tell) = (data.clone(), sent.clone(), tell.clone());
        tell.emit(String::new());
        spawn_local(async move {
            let news = match share_sheet::offer(&data).await {
                Outcome::Sent => sent,
                Outcome::Cancelled => tr!("sharing-cancelled"),
                Outcome::Refused => tr!("sharing-not-sent"),
                Outcome::Busy => return,
            };
            tell.emit(news);
        });
    })
}

/// Where the browser will not copy, the text is selected for the player to.
async fn copy(message: AttrValue, has_challenge: bool, field: NodeRef, tell: Callback<String>) {
    if clipboard::copy(&message).await {
        tell.emit(text::copied(has_challenge));
    } else if let Some(field) = field.cast::<HtmlTextAreaElement>() {
        focus::give(&field);
        field.select();
        tell.emit(tr!("shell-copy-by-hand"));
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
        .news {
            flex: 1;
            font-size: 0.8125rem;
            line-height: 1.15;
        }
        @media ${sideways} {
            gap: 6px;
        }
        "#,
        sideways = SIDEWAYS
    )
}
