//! Buttons, links that look like them, and a row of either.

use gloo::file::File;
use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Glyph, Icon, Text, styled};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    Solid,
    /// The next thing to press.
    Primary,
    Danger,
    /// Bare words.
    Quiet,
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    #[prop_or_default]
    pub label: AttrValue,
    #[prop_or_default]
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub look: Look,
    #[prop_or_default]
    pub large: bool,
    /// It looks and is announced as unavailable, but keeps the focus and can still say why.
    #[prop_or_default]
    pub unavailable: bool,
    #[prop_or_default]
    pub icon: Option<Glyph>,
    /// The accessible name, where the label is not the whole of it.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub description: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    /// Follows the label.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Button(props: &Props) -> Html {
    let class =
        classes!(button_class(props.look), props.large.then_some("large"), props.class.clone());
    html! {
        <button type="button" {class} onclick={&props.onclick}
            aria-label={props.name.clone()} title={props.name.clone()}
            aria-description={props.description.clone()}
            aria-disabled={props.unavailable.then_some("true")}>
            if let Some(glyph) = props.icon {
                <Icon {glyph} />
            }
            if !props.label.is_empty() {
                <Text of={&props.label} />
            }
            { props.children.clone() }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub label: AttrValue,
    pub href: AttrValue,
    #[prop_or_default]
    pub look: Look,
}

#[component]
pub fn LinkButton(LinkProps { label, href, look }: &LinkProps) -> Html {
    html! { <a class={button_class(*look)} {href}><Text of={label} /></a> }
}

#[derive(PartialEq, Properties)]
pub struct FileProps {
    pub label: AttrValue,
    pub onchoose: Callback<File>,
}

#[component]
pub fn FileButton(FileProps { label, onchoose }: &FileProps) -> Html {
    let onchange = onchoose.filter_reform(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let file = input.files()?.get(0)?;
        // Otherwise the same file, mended, could not be chosen twice.
        input.set_value("");
        Some(File::from(file))
    });
    html! {
        <label class={button_class(Look::Plain)}>
            <Text of={label} />
            <input type="file" onchange={move |event| _ = onchange.emit(event)} />
        </label>
    }
}

#[derive(PartialEq, Properties)]
pub struct ActionsProps {
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A row of buttons, which wraps.
#[component]
pub fn Actions(ActionsProps { class, children }: &ActionsProps) -> Html {
    let row = styled(|| css!("display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center;"));
    html! { <div class={classes!(row, class.clone())}>{ children.clone() }</div> }
}

fn button_class(look: Look) -> Classes {
    let modifier = match look {
        Look::Plain => None,
        Look::Solid => Some("solid"),
        Look::Primary => Some("primary"),
        Look::Danger => Some("danger"),
        Look::Quiet => Some("quiet"),
    };
    classes!(styled(style), modifier)
}

/// The modifiers set variables, so that a parent's rule for size always wins.
fn style() -> StyleSource {
    css!(
        r#"
        --height: 36px;
        --inset: 12px;
        --type: 700 0.9rem / 1.1 var(--serif);

        position: relative;
        display: inline-flex;
        gap: 6px;
        align-items: center;
        justify-content: center;
        min-width: var(--target);
        min-height: var(--height);
        padding: 0 var(--inset);
        border: 1px solid var(--control-edge);
        border-radius: calc(var(--height) / 4);
        background: var(--control);
        color: var(--text);
        font: var(--type);
        overflow-wrap: normal;
        text-decoration: none;
        cursor: pointer;

        &.large {
            --height: 44px;
            --inset: 16px;
            --type: 700 1rem / 1.1 var(--serif);
        }
        &.solid {
            border-color: transparent;
            background: var(--paper);
            box-shadow: inset 0 -4px var(--paper-edge);
            color: var(--ink);
        }
        &.primary {
            border-color: var(--gold);
            background: var(--lamplight);
            box-shadow: inset 0 -3px var(--gold);
            color: var(--ink);
        }
        &.danger {
            border-color: transparent;
            background: var(--brick-deep);
            color: var(--paper-bright);
        }
        &.quiet {
            --height: 32px;
            --inset: 8px;
            --type: 0.9375rem / 1.1 var(--sans);

            border-color: transparent;
            background: none;
            text-decoration: var(--quiet-decoration, none);
            white-space: nowrap;
        }
        &[aria-disabled="true"] {
            opacity: 0.55;
            cursor: default;
        }
        &:not([aria-disabled="true"]):not(.quiet):active {
            box-shadow: inset 0 2px 4px var(--shade);
        }
        &:has(:focus-visible) {
            outline: 3px solid var(--ring);
            outline-offset: 2px;
        }
        input {
            position: absolute;
            inset: 0;
            width: 100%;
            opacity: 0;
            pointer-events: none;
        }
        @media (hover: hover) {
            &:not([aria-disabled="true"]):hover {
                background-image: linear-gradient(var(--sheen), var(--sheen));
            }
        }
        "#
    )
}
