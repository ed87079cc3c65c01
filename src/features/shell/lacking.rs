//! What stands in for a page or a panel whose code has not come.

use yew::prelude::*;

use super::transfer::ExportButton;
use super::{Waiting, use_aloud, use_language, use_save};
use crate::platform::location;
use crate::text::{shell as text, tr};
use crate::ui::{Actions, Button, Code, Look, Text, use_fetch};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Given once the fetch has failed.
    pub retry: Option<Callback<MouseEvent>>,
}

#[component]
pub fn LackingPage(Props { retry }: &Props) -> Html {
    use_language();
    let is_kept = use_save().is_kept();
    let (title, message) = match retry {
        Some(_) => (tr!("shell-page-not-loaded"), text::load_advice(is_kept)),
        None => (tr!("shell-loading"), tr!("shell-loading-page")),
    };
    html! { <Waiting {title} {message}>{ ways_on(retry, is_kept) }</Waiting> }
}

/// A panel's contents, or what stands in for them until their code has come.
#[hook]
pub fn use_contents(contents: Result<Html, Code>) -> Html {
    let retry = use_fetch(contents.as_ref().err().copied().as_slice());
    contents.unwrap_or_else(|_| html! { <LackingPanel {retry} /> })
}

#[component]
fn LackingPanel(Props { retry }: &Props) -> Html {
    let is_kept = use_save().is_kept();
    let message = match retry {
        Some(_) => text::not_loaded(is_kept),
        None => tr!("shell-loading-panel"),
    };
    use_aloud(message.clone(), 0);
    html! { <><p><Text of={message} /></p>{ ways_on(retry, is_kept) }</> }
}

/// After an update the host has only the new version's parts, which only a reload can use.
fn ways_on(retry: &Option<Callback<MouseEvent>>, is_kept: bool) -> Html {
    html! {
        if let Some(onclick) = retry {
            <Actions>
                <Button label={tr!("shell-load-again")} look={Look::Primary} {onclick} />
                if !is_kept {
                    <ExportButton />
                }
                <Button label={tr!("shell-reload")} onclick={|_| location::reload()} />
            </Actions>
        }
    }
}
