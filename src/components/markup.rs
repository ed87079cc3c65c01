//! The commonest leaves of the page. Each `html!` adds to the download, so these are shared.

use yew::prelude::*;

use crate::address::Address;

/// Any element that holds only text. No text gives no element.
pub fn text(tag: &'static str, class: &'static str, content: &str) -> Html {
    if content.is_empty() {
        return Html::default();
    }
    html! { <@{tag} {class}>{ content }</@> }
}

pub fn span(class: &'static str, content: &str) -> Html {
    text("span", class, content)
}

pub fn para(class: &'static str, content: &str) -> Html {
    text("p", class, content)
}

/// Text for screen readers alone.
pub fn unseen(content: &str) -> Html {
    span("unseen", content)
}

/// Something drawn for the eye, and the words that a screen reader gets in its place.
pub fn spoken_as(words: &str, face: Vec<Html>) -> Html {
    html! { <>{ unseen(words) }<span class="face" aria-hidden="true">{ for face }</span></> }
}

/// Any element that only groups others.
pub fn wrap(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} {class}>{ for children }</@> }
}

pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    control(class, label, onclick, true)
}

/// A button that may have nothing to do. It stays focusable, and pressing it then says why.
pub fn control(
    class: &'static str,
    label: &str,
    onclick: Callback<MouseEvent>,
    enabled: bool,
) -> Html {
    html! { <button type="button" {class} {onclick} aria-disabled={(!enabled).then_some("true")}>{ label }</button> }
}

pub fn link(class: &'static str, label: &str, to: &Address) -> Html {
    html! { <a {class} href={to.to_string()}>{ label }</a> }
}

/// A drop-down list of (value, label) pairs.
pub fn choice(
    name: &str,
    options: Vec<(String, String)>,
    chosen: &str,
    choose: Callback<String>,
) -> Html {
    let onchange = choose
        .reform(|event: Event| event.target_unchecked_into::<web_sys::HtmlSelectElement>().value());
    let option = |(value, label): (String, String)| {
        html! { <option value={value.clone()} selected={value == chosen}>{ label }</option> }
    };
    // Once the player has chosen, a browser ignores `selected`, so the property is set too.
    html! { <Chosen value={chosen.to_owned()} name={name.to_owned()} {onchange}>{ for options.into_iter().map(option) }</Chosen> }
}

#[derive(PartialEq, Properties)]
struct ChosenProps {
    name: AttrValue,
    value: AttrValue,
    onchange: Callback<Event>,
    children: Html,
}

#[component]
fn Chosen(props: &ChosenProps) -> Html {
    let (node, value) = (use_node_ref(), props.value.clone());
    let select = node.clone();
    use_effect(move || {
        if let Some(select) = select.cast::<web_sys::HtmlSelectElement>() {
            select.set_value(&value);
        }
    });
    html! { <select ref={node} aria-label={&props.name} onchange={&props.onchange}>{ props.children.clone() }</select> }
}

/// `html` if `shown`.
pub fn when(shown: bool, html: impl FnOnce() -> Html) -> Html {
    if shown { html() } else { Html::default() }
}
