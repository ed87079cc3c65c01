//! A button that copies text, and shows it to copy by hand where the browser will not.

use stylist::css;
use web_sys::HtmlTextAreaElement;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::use_shell;
use crate::platform::{clipboard, focus};
use crate::text::tr;
use crate::ui::{Button, styled};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Called at the press, since a link takes some work to write.
    pub compose: Callback<(), String>,
}

#[derive(Clone, Default)]
struct Shown {
    words: AttrValue,
    /// How many times in a row the clipboard has refused them.
    refusals: u32,
}

#[component]
pub fn Share(Props { label, compose }: &Props) -> Html {
    let (shell, field, shown) = (use_shell(), use_node_ref(), use_state(Shown::default));
    use_effect_with((field.clone(), shown.refusals), |(field, refusals)| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>().filter(|_| *refusals > 0) {
            focus::give(&field);
            field.select();
        }
    });
    let onclick = {
        let (compose, shown) = (compose.clone(), shown.clone());
        move |_| {
            let (words, shell, shown) = (compose.emit(()), shell.clone(), shown.clone());
            spawn_local(async move {
                let is_copied = clipboard::copy(&words).await;
                shell.say(if is_copied { tr!("shell-copied") } else { tr!("shell-copy-by-hand") });
                let refusals = if is_copied { 0 } else { shown.refusals + 1 };
                shown.set(Shown { words: words.into(), refusals });
            });
        }
    };
    let class = styled(|| css!("order: 1; width: 100%; min-height: 64px; resize: vertical;"));
    html! {
        <>
            <Button {label} {onclick} />
            if !shown.words.is_empty() {
                <textarea ref={field} {class} aria-label={tr!("shell-text-to-share")} readonly=true value={&shown.words} />
            }
        </>
    }
}
