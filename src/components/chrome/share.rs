//! A button that copies text, and shows it to copy by hand where the browser will not.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::use_shell;
use crate::components::markup::{button, when};
use crate::platform::{clipboard, focus};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    /// Made on demand, since packing a link takes a moment.
    pub text: Callback<(), String>,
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
    let (make, state) = (props.text.clone(), shown.clone());
    let share = shell.on(move |shell| {
        let (text, shell, state) = (make.emit(()), shell.clone(), state.clone());
        spawn_local(async move {
            let copied = clipboard::copy(&text).await;
            shell.say(
                if copied {
                    "Copied to the clipboard."
                } else {
                    "The text is selected, for you to copy."
                }
                .to_owned(),
            );
            state.set((text, if copied { 0 } else { state.1 + 1 }));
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
