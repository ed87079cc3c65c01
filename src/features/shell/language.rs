//! The choice of language, and how a page follows it.
//!
//! A new language must not lose a move, so whatever owns a store stays mounted, and subscribes with
//! [`use_language`]. All that it shows is inside a [`Worded`], which builds it afresh.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Request, use_aloud, use_shell};
use crate::platform::languages;
use crate::text::tr;
use crate::ui::{Actions, Remark, Select, Text, plain};

/// The tag of the language that the page speaks.
#[derive(Clone, Default, PartialEq)]
pub struct Spoken(pub AttrValue);

/// Renders again when the language changes.
#[hook]
pub fn use_language() -> AttrValue {
    use_context::<Spoken>().unwrap_or_default().0
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

#[component]
pub fn Worded(Props { children }: &Props) -> Html {
    let language = use_language();
    html! { <><key={language.as_str()}>{ children.clone() }</></> }
}

/// Of a catalogue, by its tag.
enum Fetch {
    Over,
    Going(String),
    Failed(String),
}

/// A language is chosen only once its catalogue has come, so a failure changes nothing.
#[component]
pub fn LanguagePicker() -> Html {
    let (shell, spoken) = (use_shell(), use_language());
    let (latest, fetch) = (use_mut_ref(String::new), use_state(|| Fetch::Over));
    let options: Vec<_> = languages::all().iter().map(|it| (it.tag(), it.name())).collect();
    let (value, news) = match &*fetch {
        Fetch::Over => (spoken, String::new()),
        Fetch::Going(tag) => (tag.clone().into(), tr!("shell-loading-panel")),
        Fetch::Failed(tag) => {
            (spoken, tr!("shell-language-not-loaded", language = languages::name(tag)))
        }
    };
    use_aloud(news.clone(), 0);
    let onchange = move |tag: String| {
        let (shell, latest, fetch) = (shell.clone(), latest.clone(), fetch.clone());
        latest.replace(tag.clone());
        fetch.set(Fetch::Going(tag.clone()));
        spawn_local(async move {
            match languages::catalogue(&tag).await {
                _ if *latest.borrow() != tag => {}
                Some(_) => {
                    fetch.set(Fetch::Over);
                    shell.ask(Request::ChooseLanguage(tag));
                }
                None => fetch.set(Fetch::Failed(tag)),
            }
        });
    };
    html! {
        <>
            <Actions>
                { plain(&tr!("shell-language"), "") }
                <Select name={tr!("shell-language")} {options} {value} {onchange} are_languages=true />
                <strong><Text of={news} /></strong>
            </Actions>
            <Remark of={tr!("shell-about-languages")} />
        </>
    }
}
