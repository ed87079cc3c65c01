//! `#/play/<code>`: a level from a link, which is a friend's or was dealt for practice.

use std::sync::Arc;

use yew::prelude::*;

use super::play::Play;
use super::shell::{Problem, Request, use_shell};
use crate::address::Address;
use crate::features::shell::use_language;
use crate::game_core::link;
use crate::save::Slot;
use crate::text::{files, sentence, tr};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
    /// Only for a practice level: the button that deals another.
    #[prop_or_default]
    pub redeal: Option<Html>,
    /// What to offer after a win.
    pub children: Html,
}

#[component]
pub fn SharedPage(Props { link, redeal, children }: &Props) -> Html {
    let (shell, level) =
        (use_shell(), use_memo(link.clone(), |link| link::read(link).map(Arc::new)));
    use_language();
    let is_practice = redeal.is_some() && level.is_ok();
    // A friend's level does not become the player's place.
    use_effect_with(is_practice.then(|| Address::Practice(link.to_string())), move |place| {
        place.iter().for_each(|place| shell.ask(Request::KeepPlace(place.clone())));
    });
    let caption = is_practice.then(|| tr!("daily-practice"));
    let preface = caption.as_deref().map(sentence).unwrap_or_default();
    let caption = caption.unwrap_or_default();
    match &*level {
        Ok(level) => html! {
            <Play level={level.clone()} slot={Slot::shared(level)} {preface} {caption}
                offer={redeal.clone()} onward={children.clone()} />
        },
        Err(error) => {
            html! { <Problem title={tr!("shell-bad-link")} message={files::refused(error)} /> }
        }
    }
}
