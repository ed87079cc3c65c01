//! Has the page speak the player's language: the one that they chose, or else the browser's.

use gloo::utils::body;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::features::shell::{SaveHandle, Shell, Spoken};
use crate::platform::{intl, languages};
use crate::save::LanguageChoice;
use crate::store::shell::{Alert, ShellIntent};
use crate::text::language::{Intl, Language};

const ENGLISH: &str = "en-GB";

/// Nothing, until the first catalogue has come.
#[hook]
pub fn use_spoken(save: &SaveHandle, choices: u32, shell: Shell) -> Option<Spoken> {
    let (spoken, latest) = (use_state_eq(|| None), use_mut_ref(String::new));
    let (set_spoken, is_first) = (spoken.setter(), spoken.is_none());
    let wanted =
        use_memo(save.clone(), |save| languages::or_browsers(save.get::<LanguageChoice>().tag));
    use_effect_with((wanted, choices), move |(wanted, _)| {
        let wanted = String::clone(wanted);
        latest.replace(wanted.clone());
        spawn_local(async move {
            let mut found = languages::catalogue(&wanted).await.map(|it| (&*wanted, it));
            let is_lacking = found.is_none();
            if is_lacking && is_first && wanted != ENGLISH {
                found = languages::catalogue(ENGLISH).await.map(|it| (ENGLISH, it));
            }
            match found {
                _ if *latest.borrow() != wanted => return,
                Some((tag, catalogue)) => {
                    Language::new(tag, catalogue, Intl { list: intl::list, date: intl::date })
                        .speak();
                    languages::show(tag);
                    shell.send(ShellIntent::Hush);
                    set_spoken.set(Some(Spoken(tag.to_owned().into())));
                }
                None if is_first => _ = body().set_attribute("data-state", "failed"),
                None => {}
            }
            if is_lacking {
                let alert = Alert::LanguageNotLoaded(languages::name(&wanted));
                shell.send(ShellIntent::Alert(Some(alert)));
            }
        });
    });
    (*spoken).clone()
}
