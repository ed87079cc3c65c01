//! A sheet of paper over one side of the page.
//!
//! It is not modal: the table stays playable beside it, and the status line is still spoken.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::use_shell;
use crate::components::icon::{self, icon};
use crate::components::markup::text;
use crate::components::style::{include_css, scoped};
use crate::platform::{dom, focus};

static CSS: &str = include_css!("panel.css");

/// One is open at a time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PanelName {
    Settings,
    Shortcuts,
    HowTicksWork,
    Compare,
    Calendar,
    Shelf,
    Book,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    #[prop_or_default]
    pub wide: bool,
    pub children: Html,
}

#[component]
pub fn Panel(props: &Props) -> Html {
    let (shell, node) = (use_shell(), use_node_ref());
    let close = shell.on(|shell| shell.open(None));
    let sheet = node.clone();
    use_effect_with((), move |()| {
        let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        if let Some(sheet) = sheet.cast() {
            focus::give(&sheet);
        }
        let escaping = shell.clone();
        let escape = dom::listen("keydown", move |event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape") {
                escaping.open(None);
            }
        });
        // Otherwise the sheet could hide whatever the keyboard reaches next.
        let leave = dom::listen("focusin", move |event| {
            if dom::around(event, ":focus-visible").is_some()
                && dom::around(event, "[role=dialog]").is_none()
            {
                shell.open(None);
            }
        });
        move || {
            drop((escape, leave));
            let moved_on = dom::find(":focus:not([role=dialog], [role=dialog] *)").is_some();
            if let Some(opener) = opener.filter(|_| !moved_on) {
                focus::give(&opener);
            }
        }
    });
    html! {
        <div ref={node} role="dialog" aria-label={props.title} tabindex="-1"
            class={classes!(scoped(CSS), "paper", props.wide.then_some("wide"))}>
            <div class="panel-head">
                { text("h2", "", props.title) }
                <button type="button" class="button small" aria-label="Close" onclick={close} data-refocus="">
                    { icon(icon::CROSS) }
                </button>
            </div>
            { props.children.clone() }
        </div>
    }
}
