//! A button that copies text, and shows it to copy by hand where the browser will not.

use std::sync::Arc;

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::use_shell;
use crate::address::Address;
use crate::components::markup::{button, when};
use crate::game_core::{Level, link};
use crate::platform::{clipboard, focus, location};

#[derive(Clone, PartialEq)]
pub enum Message {
    Words(String),
    LinkTo(Arc<Level>),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub message: Message,
}

#[component]
pub fn Share(props: &Props) -> Html {
    let (shell, field) = (use_shell(), use_node_ref());
    // The text, and how many times the clipboard has refused it.
    let shown = use_state(|| (String::new(), 0_u32));
    let selectable = field.clone();
    use_effect_with(shown.1, move |&refusals| {
        if let Some(field) = selectable.cast::<HtmlTextAreaElement>().filter(|_| refusals > 0) {
            focus::give(&field);
            field.select();
        }
    });
    let (message, state) = (props.message.clone(), shown.clone());
    let share = shell.on(move |shell| {
        let (message, shell, state) = (message.clone(), shell.clone(), state.clone());
        spawn_local(async move {
            let text = match message {
                Message::Words(words) => words,
                Message::LinkTo(level) => location::absolute(&Address::Shared(link::write(&level))),
            };
            let (reply, refusals) = if clipboard::copy(&text).await {
                ("Copied to the clipboard.", 0)
            } else {
                ("The text is selected, for you to copy.", state.1 + 1)
            };
            shell.say(reply.to_owned());
            state.set((text, refusals));
        });
    });
    html! {
        <>
            { button("button small", props.label, share) }
            { when(!shown.0.is_empty(), || html! {
                <textarea ref={field} class="shared" aria-label="Text to share" readonly=true value={shown.0.clone()} />
            }) }
        </>
    }
}
