//! A sheet of paper over one side of the page.
//!
//! It is not modal: the page stays usable beside it, and the status line is still spoken.

use std::cell::RefCell;

use gloo::utils::document;
use stylist::{StyleSource, css};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::screens::SMALL;
use super::{Button, Glyph, Text, paper, styled, use_listener};
use crate::platform::{dom, focus};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub close_label: AttrValue,
    pub wide: bool,
    pub onclose: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Sheet(props: &Props) -> Html {
    let node = use_node_ref();
    use_borrowed_focus(node.clone());
    use_closing_keys(props.onclose.clone());
    let class = classes!(paper(), styled(style), props.wide.then_some("wide"));
    html! {
        <div ref={node} role="dialog" aria-label={&props.title} tabindex="-1" {class}>
            <div class="sheet-head">
                <h2><Text of={&props.title} /></h2>
                <Button icon={Glyph::CROSS} name={&props.close_label} class={focus::FALLBACK}
                    onclick={props.onclose.reform(drop)} />
            </div>
            { props.children.clone() }
        </div>
    }
}

/// Takes the focus, and gives it back on closing unless the player has moved on.
#[hook]
fn use_borrowed_focus(sheet: NodeRef) {
    thread_local! {
        /// A sheet that is opened from another owes the focus to that one's opener.
        static OPENER: RefCell<Option<HtmlElement>> = const { RefCell::new(None) };
    }
    use_effect_with(sheet, |sheet| {
        let active = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
        let is_in_a_sheet = |it: &HtmlElement| it.closest("[role=dialog]").ok().flatten().is_some();
        if !active.as_ref().is_some_and(is_in_a_sheet) {
            OPENER.set(active);
        }
        let sheet = sheet.cast::<HtmlElement>();
        sheet.iter().for_each(focus::give);
        move || {
            let is_inside =
                |sheet: HtmlElement| sheet.contains(document().active_element().as_deref());
            let has_stayed = focus::is_lost() || sheet.is_some_and(is_inside);
            if let Some(opener) = OPENER.with_borrow(Clone::clone).filter(|_| has_stayed) {
                focus::give(&opener);
            }
        }
    });
}

/// Escape closes it. So does tabbing out, or it could hide whatever the keyboard reaches next.
#[hook]
fn use_closing_keys(close: Callback<()>) {
    let escape = close.clone();
    use_listener(
        "keydown",
        Callback::from(move |event: Event| {
            // While Japanese is being composed, Escape only cancels that.
            let is_escape = |key: &KeyboardEvent| key.key() == "Escape" && !key.is_composing();
            if event.dyn_ref().is_some_and(is_escape) {
                escape.emit(());
            }
        }),
    );
    use_listener(
        "keyup",
        Callback::from(move |event: Event| {
            let is_tab = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Tab");
            if is_tab && dom::around(&event, "[role=dialog]").is_none() {
                close.emit(());
            }
        }),
    );
}

fn style() -> StyleSource {
    css!(
        r#"
        position: fixed;
        z-index: var(--above-dock);
        top: 56px;
        right: max(var(--gutter), 50vw - 880px);
        display: grid;
        overflow: auto;
        overscroll-behavior: contain;
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
        width: min(420px, 100vw - 2 * var(--gutter));
        max-height: calc(100dvh - 130px);
        padding: 0 20px 20px;
        outline: none;
        box-shadow: 0 0 0 1px var(--shade), 0 0 40px var(--night);
        font-size: 0.9rem;
        scroll-padding-top: 64px;

        &.wide {
            width: min(680px, 100vw - 2 * var(--gutter));
        }
        .sheet-head {
            position: sticky;
            z-index: var(--above-table);
            top: 0;
            display: flex;
            align-items: center;
            justify-content: space-between;
            padding: 14px 0 8px;
            border-bottom: 1px solid var(--hairline);
            background: var(--paper);
        }
        .sheet-head h2 {
            font-size: 1.35rem;
        }
        & > h3 {
            margin-top: 6px;
            font-size: 1.05rem;
        }
        @media ${small} {
            top: 6px;
            max-height: calc(100dvh - 12px - min(94px, 12dvh));
            padding: 0 14px 14px;
        }
        "#,
        small = SMALL
    )
}
