//! Has the page speak the player's language: the one that they chose, or else the browser's.

use gloo::utils::body;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::features::shell::{SaveHandle, Shell, Spoken};
use crate::platform::{intl, languages};
use crate::save::LanguageChoice;
use crate::store::shell::ShellIntent;
use crate::text::language::{Intl, Language};

/// Nothing, until the first catalogue has come.
#[hook]
pub fn use_spoken(save: &SaveHandle, shell: Shell) -> Option<Spoken> {
    let (spoken, latest) = (use_state_eq(|| None), use_mut_ref(String::new));
    let (speak, is_first) = (spoken.setter(), spoken.is_none());
    use_effect_with(save.get::<LanguageChoice>().tag, move |chosen| {
        let tag = languages::or_browsers(chosen.clone());
        if latest.replace(tag.clone()) == tag {
            return;
        }
        spawn_local(async move {
            match languages::catalogue(&tag).await {
                _ if *latest.borrow() != tag => {}
                Some(catalogue) => {
                    Language::new(&tag, catalogue, Intl { list: intl::list, date: intl::date })
                        .speak();
                    languages::show(&tag);
                    shell.send(ShellIntent::Hush);
                    speak.set(Some(Spoken(tag.into())));
                }
                None if is_first => _ = body().set_attribute("data-state", "failed"),
                // Another tab chose it. This one speaks as it did, and may be asked again.
                None => latest.borrow_mut().clear(),
            }
        });
    });
    (*spoken).clone()
}
