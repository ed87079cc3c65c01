//! Choosing among a few values.

use stylist::{StyleSource, css};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Text, styled};

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub label: AttrValue,
    pub checked: bool,
    pub onchange: Callback<bool>,
}

#[component]
pub fn Checkbox(&CheckboxProps { ref label, checked, ref onchange }: &CheckboxProps) -> Html {
    html! {
        <label class={styled(checkbox)}>
            <input type="checkbox" {checked} onchange={onchange.reform(move |_| !checked)} />
            <Text of={label} />
        </label>
    }
}

fn checkbox() -> StyleSource {
    css!(
        r#"
        display: flex;
        gap: 10px;
        align-items: center;
        cursor: pointer;

        input {
            flex: none;
            width: var(--target);
            height: var(--target);
            accent-color: var(--leaf);
        }
        "#
    )
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub name: AttrValue,
    /// Each option's value and label.
    pub options: Vec<(String, String)>,
    pub value: AttrValue,
    pub onchange: Callback<String>,
    /// Each value is the tag of the language that its label is in.
    #[prop_or_default]
    pub are_languages: bool,
    #[prop_or_default]
    pub class: Classes,
}

/// A list that always shows `value`, whatever was last picked in it.
#[component]
pub fn Select(
    SelectProps { name, options, value, onchange, are_languages, class }: &SelectProps,
) -> Html {
    let node = use_node_ref();
    use_effect({
        let (node, value) = (node.clone(), value.clone());
        move || node.cast::<HtmlSelectElement>().into_iter().for_each(|list| list.set_value(&value))
    });
    let onchange =
        onchange.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <select ref={node} class={class.clone()} aria-label={name} {onchange}>
            for (value, label) in options {
                <option key={format!("{value} {label}")} value={value.clone()}
                    lang={are_languages.then(|| value.clone())}>{ label }</option>
            }
        </select>
    }
}
